"""Photos and masks of skies given by a formula, painted without any of the product's geometry.

A scene is a function from azimuth and elevation, in degrees, to True where the sky is open.
"""

from datetime import datetime

import numpy as np
import pandas as pd
import pvlib
from PIL import Image
from PIL.ExifTags import GPS, IFD, Base

SKY, WALL, SUN = (120, 170, 240), (96, 84, 70), (255, 255, 255)
TURIN = (45.0, 8.0)
ZENITH_AT = {
    "equidistant": lambda r, rim: r * rim,
    "equisolid": lambda r, rim: 2 * np.arcsin(np.minimum(r * np.sin(rim / 2), 1)),
    "stereographic": lambda r, rim: 2 * np.arctan(r * np.tan(rim / 2)),
    "orthographic": lambda r, rim: np.arcsin(np.minimum(r * np.sin(rim), 1)),
}
# What turns an upright picture into the stored pixels of each EXIF orientation.
STORED = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_90,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_270,
}


def horizon(height_deg):
    return lambda azimuth, elevation: elevation > height_deg


def eastern_wall(azimuth, elevation):
    return (azimuth > 180) & (elevation > 0)


def garden(azimuth, elevation):
    """A hedge, a house to the south-east, and a crown to the west with sky under it."""
    house = (azimuth > 100) & (azimuth < 165) & (elevation < 42)
    crown = separation_deg(azimuth, elevation, 245, 40) < 16
    return (elevation > 8 + 4 * np.sin(np.radians(3 * azimuth))) & ~house & ~crown


def separation_deg(azimuth, elevation, other_azimuth, other_elevation):
    a, e, b, f = map(np.radians, (azimuth, elevation, other_azimuth, other_elevation))
    cosine = np.sin(e) * np.sin(f) + np.cos(e) * np.cos(f) * np.cos(a - b)
    return np.degrees(np.arccos(np.clip(cosine, -1, 1)))


def sun_at(utc, place=TURIN):
    sun = pvlib.solarposition.spa_python(pd.DatetimeIndex([utc], tz="UTC"), *place).iloc[0]
    return sun["azimuth"], sun["apparent_elevation"]


def _posed(right, forward, up, heading, pitch, roll):
    """GPano's rotation: roll lowers the right, pitch raises the front, heading turns clockwise."""
    p, r = np.radians([pitch, roll])
    right, up = right * np.cos(r) + up * np.sin(r), up * np.cos(r) - right * np.sin(r)
    forward, up = forward * np.cos(p) - up * np.sin(p), up * np.cos(p) + forward * np.sin(p)
    azimuth = (np.degrees(np.arctan2(right, forward)) + heading) % 360
    return azimuth, np.degrees(np.arcsin(np.clip(up, -1, 1)))


def _paint(scene, azimuth, elevation, sun):
    is_sky = np.broadcast_to(scene(azimuth, elevation), azimuth.shape)
    picture = np.where(is_sky[..., None], SKY, WALL).astype(float)
    if sun:
        glare = np.minimum(1.6 * np.exp(-separation_deg(azimuth, elevation, *sun) / 6), 1) * is_sky
        picture += (SUN - picture) * glare[..., None]
    return picture.astype(np.uint8), is_sky.astype(np.uint8) * 255


def fisheye(scene, heading=0, fov=180, lens="equidistant", pitch=0, roll=0, sun=None, side=640):
    """The picture, with a black margin around its disk, and the mask of the disk's square."""
    axis = (np.arange(side) + 0.5) / side * 2 - 1
    x, y = np.meshgrid(axis, axis)
    radius = np.hypot(x, y)
    zenith = ZENITH_AT[lens](radius, np.radians(fov / 2))
    outward = np.sin(zenith) / radius
    # Seen from below, the camera's own right is on the picture's left.
    angles = _posed(-x * outward, -y * outward, np.cos(zenith), heading, pitch, roll)
    picture, mask = _paint(scene, *angles, sun)
    inside = radius <= 1
    return np.pad(picture * inside[..., None], ((30, 50), (170, 110), (0, 0))), mask * inside


def panorama(scene, heading=0, pitch=0, roll=0, sun=None, width=1440):
    across = np.radians((np.arange(width) + 0.5) / width * 360 - 180)
    down = np.radians(90 - (np.arange(width // 2) + 0.5) / width * 360)
    a, e = np.meshgrid(across, down)
    in_camera = np.cos(e) * np.sin(a), np.cos(e) * np.cos(a), np.sin(e)
    return _paint(scene, *_posed(*in_camera, heading, pitch, roll), sun)


def gpano(**properties):
    attributes = " ".join(f'GPano:{name}="{value}"' for name, value in properties.items())
    return (
        '<x:xmpmeta xmlns:x="adobe:ns:meta/">'
        '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">'
        '<rdf:Description xmlns:GPano="http://ns.google.com/photos/1.0/panorama/" '
        f'GPano:ProjectionType="equirectangular" {attributes}/></rdf:RDF></x:xmpmeta>'
    ).encode()


def save(
    path,
    picture,
    place=TURIN,
    direction=None,
    reference="T",
    clock=datetime(2024, 6, 1, 9),
    offset="+00:00",
    make=None,
    orientation=1,
    **options,
):
    exif = Image.Exif()
    gps, times = {}, {}
    if place:
        gps[GPS.GPSLatitude], gps[GPS.GPSLongitude] = ((abs(v), 0.0, 0.0) for v in place)
        gps[GPS.GPSLatitudeRef], gps[GPS.GPSLongitudeRef] = "NS"[place[0] < 0], "EW"[place[1] < 0]
    if direction is not None:
        gps[GPS.GPSImgDirection] = float(direction)
    if direction is not None and reference:
        gps[GPS.GPSImgDirectionRef] = reference
    if clock:
        times[Base.DateTimeOriginal] = f"{clock:%Y:%m:%d %H:%M:%S}"
    if clock and offset:
        times[Base.OffsetTimeOriginal] = offset
    if make:
        exif[Base.Make] = make
    exif[IFD.GPSInfo], exif[IFD.Exif] = gps, times
    image = Image.fromarray(picture)
    if orientation != 1:
        image, exif[Base.Orientation] = image.transpose(STORED[orientation]), orientation
    if path.suffix.lower() in (".jpg", ".jpeg") and "xmp" in options:  # Pillow 10 would drop it
        segment = b"http://ns.adobe.com/xap/1.0/\0" + options.pop("xmp")
        options["extra"] = b"\xff\xe1" + (len(segment) + 2).to_bytes(2, "big") + segment
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path, exif=exif.tobytes(), **{"quality": 92, **options})


class Folder:
    """A survey on disk: photos, each with its exact mask."""

    def __init__(self, root):
        self.root, self.photos, self.masks = root, root / "photos", root / "masks"
        self.photos.mkdir()
        self.masks.mkdir()

    def add(self, name, painting, **tags):
        picture, mask = painting
        save(self.photos / name, picture, **tags)
        mask_path = (self.masks / name).with_suffix(".png")
        mask_path.parent.mkdir(parents=True, exist_ok=True)
        Image.fromarray(mask).save(mask_path)
        return self.photos / name
