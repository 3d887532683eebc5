"""The options that several jobs share, in the groups in which the core takes them."""

from dataclasses import replace
from pathlib import Path

from skyshade_qgis.core.parameters import Kind, Parameters, option

DEFAULT_ALBEDO = 0.2
USUAL_WATTS = 430
SYSTEM_LOSSES = 0.14  # soiling, wiring, ageing and the like, as PVWatts and PVGIS assume
KEEP_WEATHER = "keep"
_KEEP = "If empty, each point keeps its own."

# fmt: off
FOV = option(
    Kind.NUMBER, "Field of view (°)",
    "The angle across a fisheye photo's circle, as the lens's maker states it. Clip-on lenses run "
    "from 150° to 235°. It is not needed for panoramas, or with a lens file.",
    main=True, remembered=True)
PROJECTIONS = {"equidistant": "Equidistant", "equisolid": "Equisolid",
               "stereographic": "Stereographic", "orthographic": "Orthographic"}
LENS = option(
    Kind.CHOICE, "Lens projection",
    "How the fisheye lens spreads the sky over the photo. Unless you choose one, it is taken from "
    "the lens's name or from the photos themselves. Failing that, it is equidistant.",
    "auto", choices=PROJECTIONS | {"auto": "Automatic"})
QUALITY = option(
    Kind.CHOICE,
    "Quality of sky detection", "A higher quality finds finer twigs, and takes longer.", "balanced",
    choices={"fast": "Fast", "balanced": "Balanced", "precise": "Precise"})
MASKS = option(
    Kind.FOLDER, "Folder of masks",
    "Your own masks, used instead of SkyShade's sky detection. Each is a PNG that is white for "
    "sky, with the same name and subfolder as its photo.")
POSITIONS = option(
    Kind.FILE, "Positions (CSV, Excel or GPX)",
    "For cameras without GPS: a GPS track, or a table with the columns photo, latitude and "
    "longitude, and optionally time and heading.")
POSITIONS_CRS = option(
    Kind.TEXT, "CRS of the positions",
    "For a table with x and y in place of longitude and latitude, such as EPSG:25832.", "")
KEEP_BARE = option(
    Kind.FLAG, "Keep bare trees bare",
    "Normally, trees that sky shows through in a winter photo count as in leaf from May to "
    "October, or November to April south of the equator. This counts them as photographed all "
    "year.", False)
PHOTO_FOLDER = option(
    Kind.FOLDER, "Folder of the photos",
    "Where to look for the photos, if they are not beside the project or the layer.")
HEADING = option(
    Kind.ANGLE, "Direction of the photo's top edge (°)",
    "Clockwise from true north. For a panorama it is the direction of its centre. If empty, north "
    "is found from the sun, the compass reading and the other photos.", main=True)
TILT = option(
    Kind.ANGLE, "Panel tilt (°)",
    "From 0 (level) to 90, or a pitch such as 6/12. If empty, it is that of the roof face or, "
    "without one, the ideal tilt for the site.",
    main=True)
AZIMUTH = option(
    Kind.ANGLE, "Panel azimuth (°)",
    "The direction that the panel faces, clockwise from true north: 90 is east, 180 south. If you "
    "give only a tilt and no roof faces, the panel faces the equator.",
    main=True)
WEATHER = option(
    Kind.CHOICE, "Weather",
    "Where PVGIS has no data, NASA POWER is used. If you choose nothing, it is PVGIS, or the "
    "cloudless year when SkyShade is set to work offline.", main=True,
    choices={"pvgis": "PVGIS typical year", "nasa": "NASA POWER",
             "clearsky": "Cloudless year (no kWh)"})
WEATHER_FILE = option(
    Kind.FILE, "Weather file",
    "A year of hourly weather: an EPW, TMY2, TMY3, NSRDB, SAM, SolarAnywhere or PVGIS file. It is "
    "used instead of the weather that is chosen.",
    main=True)
ALBEDO = option(
    Kind.NUMBER, "Albedo", "The share of light that the ground reflects.", DEFAULT_ALBEDO,
    limits=(0, 1))
MONTHS = option(
    Kind.TEXT, "Months for the best tilt and azimuth",
    "The best tilt and azimuth are those that get the most light in these months. Write them like "
    "11-2 or Jun-Aug, or write year.", "year")
STORED_MONTHS = replace(MONTHS, help=f"{MONTHS.help} {_KEEP}", default="")
CLOCK_ZONE = option(
    Kind.TEXT, "Time zone",
    "The time zone of the hourly figures, such as Asia/Tokyo or +05:30. Daylight saving is never "
    "applied. If empty, each point uses its local time zone.", "")
SCHEDULER = option(
    Kind.TEXT, "Dask scheduler",
    "The address of a Dask scheduler, such as tcp://HOST:8786. Its workers then do the heavy work.",
    in_qgis=False)


class CameraOptions(Parameters):
    fov: float | None = FOV
    lens: str = LENS
    lens_file: Path | None = option(
        Kind.FILE, "Lens file",
        "A calibration from SkyShade, OCamCalib, py-OCamCalib, py-omnicalib or OpenCV fisheye. "
        "It replaces the field of view and the projection.")
    disk: str = option(
        Kind.TEXT, "Circle of the fisheye photo",
        "Leave auto to have the circle found. Write full if it just fills the photo, diagonal for "
        "a full-frame fisheye whose field of view is across the diagonal, or x,y,radius in pixels "
        "of the upright photo.",
        "auto")
    mirror: bool = option(
        Kind.FLAG, "Fisheye photos are mirrored",
        "For fisheye pictures that have east on the right when north is at the top.", False)
    heading_offset: float | None = option(
        Kind.NUMBER, "Correction to the compass reading (°)",
        "Added to the compass reading of fisheye photos. A phone that points up can be out by 90° "
        "or 180°, so give this once you know it, even if it is 0. The reading is then trusted.")


class PoseOptions(Parameters):
    heading: str | None = HEADING
    timezone: str = option(
        Kind.TEXT, "Camera's time zone",
        "The time zone that the camera's clock was set to, if the photos do not say. Write it "
        "like Europe/Paris or +05:30.", "")
    camera_pitch: str | None = option(
        Kind.ANGLE, "Camera pitch (°)",
        "How far a fisheye photo's top edge, or a panorama's centre, was raised. If empty, it is "
        "estimated from the photo.")
    camera_roll: str | None = option(
        Kind.ANGLE, "Camera roll (°)",
        "How far a fisheye photo's right edge was raised, or a panorama's right side lowered. If "
        "empty, it is estimated from the photo.")


class ModelOptions(Parameters):
    quality: str = QUALITY
    model: Path | None = option(
        Kind.FOLDER, "Model folder",
        "A sky detection model that you have trained, in place of the built-in one.")


class SunOptions(Parameters):
    """For jobs that make new points."""

    tilt: str | None = TILT
    azimuth: str | None = AZIMUTH
    weather: str | None = WEATHER
    weather_file: Path | None = WEATHER_FILE
    albedo: float = ALBEDO
    months: str = MONTHS


class StoredSiteOptions(Parameters):
    """For jobs that start from assessed points."""

    tilt: str | None = replace(TILT, help=f"From 0 (level) to 90, or a pitch such as 6/12. {_KEEP}")
    azimuth: str | None = replace(
        AZIMUTH, help=f"Clockwise from true north: 90 is east, 180 south. {_KEEP}")
    heading: str | None = replace(HEADING, help=f"Clockwise from true north. {_KEEP}")
    weather: str = replace(
        WEATHER, help=
        "By default each point keeps the weather that it was assessed with.", default=KEEP_WEATHER,
        choices={KEEP_WEATHER: "Keep each point's weather", **WEATHER.choices})
    weather_file: Path | None = WEATHER_FILE
    albedo: float | None = replace(ALBEDO, help=f"{ALBEDO.help} {_KEEP}", default=None)
# fmt: on
