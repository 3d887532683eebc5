"""The sample survey that ships with the plugin: one house, ten photos and an aerial picture.

scripts/run python -m scenes.sample
"""

import json
from datetime import timedelta
from pathlib import Path

import numpy as np
import pandas as pd
from osgeo import gdal, gdal_array
from PIL import Image
from pyproj import Transformer

from scenes import render
from scenes.aerial import aerial_photo
from scenes.buildings import Building, house
from scenes.lighting import Lighting
from scenes.neighbourhood import Neighbourhood
from scenes.shapes import UP, Face, Finish, rectangle, turning
from scenes.survey import FOV_DEG, START, place_of
from scenes.trees import Tree
from skyshade_qgis.core.dome.directions import angles_deg
from skyshade_qgis.core.runtime.resources import PACKAGE
from skyshade_qgis.core.sources.photo.image.geotag import geotag
from skyshade_qgis.core.sources.photo.lens.panorama import view_lens
from skyshade_qgis.core.sun_path import sun_angles_deg

HOUSE_SEED = 5828  # a wide house with a pitch of 6/12
TURN_DEG = 250  # so that its faces look a little south of west, and a little north of east
TREES = (
    Tree(-9.5, -8, 17, 5.2, seed=1),
    Tree(9, -12, 13, 4.2, seed=8),
    Tree(15, 7, 9, 3.2, seed=5),
    Tree(-14, 13, 8, 2.8, seed=11),
)
# Shares of the way along the eave and up to the ridge: four corners and the middle.
SPOTS = ((0.12, 0.2), (0.88, 0.2), (0.5, 0.5), (0.2, 0.8), (0.8, 0.8))
CAMERA_HEIGHT_M = 0.2
DISK_PX, MARGINS_PX = 900, ((30, 30), (190, 190), (0, 0))
AERIAL_M, AERIAL_PX = 48, 1200


def neighbourhood() -> Neighbourhood:
    """Its first building is the client's."""
    turn = turning(TURN_DEG)
    lots = {HOUSE_SEED: [0, 0, 0], 4: [22, 0, 0], 9: [-27, 1, 0]}
    houses = (
        house(np.random.default_rng(seed)).placed(np.array(centre_m) @ turn, TURN_DEG)
        for seed, centre_m in lots.items()
    )
    street_m = (rectangle(90, 6.5) + np.array([0, 21, 0.02])) @ turn
    drive_m = (rectangle(3, 17) + np.array([9, 10, 0.01])) @ turn
    paved = Face(street_m, Finish((0.11, 0.11, 0.115))), Face(drive_m, Finish((0.3, 0.29, 0.27)))
    return Neighbourhood(tuple(houses), TREES, streets=paved)


def roof_faces(building: Building) -> dict[str, Face]:
    """Each one's corners start with its eave."""
    east, west = (face for face in building.faces if 0.1 < face.normal[2] < 0.99)
    return {"West": west, "East": east}


def write_photos(town: Neighbourhood, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    lens, rng = view_lens(DISK_PX, fov_deg=FOV_DEG), np.random.default_rng(0)
    taken = START + timedelta(hours=1.5)
    for name, face in roof_faces(town.buildings[0]).items():
        first_m, second_m, _, last_m = face.corners_m
        for number, (along, up) in enumerate(SPOTS, start=1):
            spot_m = first_m + along * (second_m - first_m) + up * (last_m - first_m)
            place, heading_deg = place_of(*spot_m[:2]), round(rng.uniform(0, 360), 1)
            taken += timedelta(minutes=3)
            azimuth_deg, elevation_deg = sun_angles_deg(pd.DatetimeIndex([taken]), place)
            lighting = Lighting(azimuth_deg[0], elevation_deg[0], cloud_cover=0.15, seed=2)
            camera_m = tuple(spot_m + UP * CAMERA_HEIGHT_M)
            disk, _ = render.fisheye(town, camera_m, lighting, lens, heading_deg)
            Image.fromarray(np.pad(disk, MARGINS_PX)).save(
                folder / f"{name.lower()}_{number}.jpg",
                quality=85,
                optimize=True,
                exif=geotag(place, taken, heading_deg),
            )


def write_aerial(town: Neighbourhood, path: Path, side_m: float = AERIAL_M) -> None:
    """A GeoTIFF in Web Mercator, as a base map would be."""
    picture = aerial_photo(town, Lighting(105, 55, cloud_cover=0), side_m, AERIAL_PX)
    to_map, edge_m = Transformer.from_crs("EPSG:4326", "EPSG:3857"), side_m / 2
    corners = place_of(-edge_m, edge_m), place_of(edge_m, -edge_m)
    gdal.Translate(
        str(path),
        gdal_array.OpenArray(np.moveaxis(picture, -1, 0).copy()),
        outputSRS="EPSG:3857",
        outputBounds=[value for corner in corners for value in to_map.transform(*corner)],
        creationOptions=["COMPRESS=JPEG", "PHOTOMETRIC=YCBCR", "TILED=YES"],
    )


def write_roof(building: Building, folder: Path) -> None:
    """The faces and the chimney, as the user would draw them."""
    faces = []
    for name, face in roof_faces(building).items():
        azimuth_deg, elevation_deg = map(float, angles_deg(face.normal))
        plane = {"tilt": round(90 - elevation_deg, 1), "azimuth": round(azimuth_deg, 1)}
        faces.append(_feature(face, name=name, **plane))
    _, cap, _ = (face for face in building.faces if face.normal[2] > 0.99)
    middle_m = cap.corners_m.mean(axis=0)
    roof_m = min(_height_m(face, middle_m) for face in roof_faces(building).values())
    chimney = _feature(cap, name="Chimney", height=round(float(middle_m[2] - roof_m), 1))
    for name, features in {"faces": faces, "obstacles": [chimney]}.items():
        collection = {"type": "FeatureCollection", "features": features}
        (folder / f"{name}.geojson").write_text(json.dumps(collection) + "\n")


def _height_m(face: Face, over_m: np.ndarray) -> float:
    return float(over_m[2] + face.normal @ (face.corners_m[0] - over_m) / face.normal[2])


def _feature(face: Face, **properties: object) -> dict:
    corners_m = [*face.corners_m.tolist(), face.corners_m[0].tolist()]
    ring = [place_of(*corner_m[:2]).rounded(8)[::-1] for corner_m in corners_m]
    geometry = {"type": "Polygon", "coordinates": [ring]}
    return {"type": "Feature", "properties": properties, "geometry": geometry}


if __name__ == "__main__":
    gdal.UseExceptions()
    sample, target = neighbourhood(), PACKAGE / "sample"
    write_photos(sample, target / "photos")
    write_aerial(sample, target / "aerial.tif")
    write_roof(sample.buildings[0], target)
