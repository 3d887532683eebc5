"""The options that several jobs share, in the groups in which the core takes them."""

from dataclasses import replace
from pathlib import Path

from skyshade_qgis.core.parameters import Kind, Parameters, option

DEFAULT_ALBEDO = 0.2
KEEP_WEATHER = "keep"
_KEEP = "Empty: each point keeps its own."

# fmt: off
FOV = option(
    Kind.NUMBER, "Field of view (°)",
    "The angle across a fisheye photo's visible rim. Clip-on lenses run from 150° to 235°. "
    "Not needed for panoramas, or with a lens file.", main=True, remembered=True)
PROJECTIONS = {"equidistant": "Equidistant", "equisolid": "Equisolid",
               "stereographic": "Stereographic", "orthographic": "Orthographic"}
LENS = option(
    Kind.CHOICE, "Lens projection",
    "How the fisheye lens maps angles to the picture. Unless you choose one, it is taken from the "
    "lens's name or from the photos themselves, and is otherwise equidistant.",
    "auto", choices=PROJECTIONS | {"auto": "Work it out"})
QUALITY = option(
    Kind.CHOICE, "Mask quality", "More scales find finer twigs and take longer.", "balanced",
    choices={"fast": "Fast", "balanced": "Balanced", "precise": "Precise"})
MASKS = option(
    Kind.FOLDER, "Folder of masks",
    "PNG masks, white for sky, used instead of the model for photos of the same relative path "
    "and stem.")
POSITIONS = option(
    Kind.FILE, "Positions (CSV, Excel or GPX)",
    "For cameras without GPS: a table of photo, latitude, longitude, time and heading, or a track.")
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
    "Where relative paths start, if not at the project or the layer.")
HEADING = option(
    Kind.ANGLE, "Direction of the photo's top edge (°)",
    "Clockwise from true north. For a panorama it is the direction of its centre. "
    "Empty: from the sun, else from the photo's compass.", main=True)
TILT = option(
    Kind.ANGLE, "Panel tilt (°)",
    "From 0 (level) to 90, or a pitch such as 6/12. Empty: that of the site's best unshaded plane.",
    main=True)
AZIMUTH = option(
    Kind.ANGLE, "Panel azimuth (°)",
    "Clockwise from true north: 90 is east, 180 south. Empty with a tilt: towards the equator.",
    main=True)
WEATHER = option(
    Kind.CHOICE, "Weather",
    "PVGIS falls back on NASA where it has no data. The built-in cloudless year is the default "
    "when working offline.", main=True,
    choices={"pvgis": "PVGIS typical year", "nasa": "NASA POWER",
             "clearsky": "Cloudless year (no kWh)"})
WEATHER_FILE = option(
    Kind.FILE, "Weather file",
    "A typical year, such as an EPW, TMY3 or PVGIS file. It wins over the choice of weather.",
    main=True)
ALBEDO = option(
    Kind.NUMBER, "Albedo", "The share of light that the ground reflects.", DEFAULT_ALBEDO,
    limits=(0, 1))
MONTHS = option(
    Kind.TEXT, "Months for the best plane",
    "best_tilt and best_azim are sought for these months, such as 11-2 or Jun-Aug, or for the "
    "year.", "year")
STORED_MONTHS = replace(MONTHS, help=f"{MONTHS.help} {_KEEP}", default="")
CLOCK_ZONE = option(
    Kind.TEXT, "Time zone",
    "Of the hours, such as Asia/Tokyo or +05:30, always without daylight saving. "
    "Empty: each point's own civil zone.", "")
SCHEDULER = option(
    Kind.TEXT, "Dask scheduler",
    "Its address, such as tcp://HOST:8786. Its workers then do the heavy work.", in_qgis=False)


class CameraOptions(Parameters):
    fov: float | None = FOV
    lens: str = LENS
    lens_file: Path | None = option(
        Kind.FILE, "Lens file",
        "A calibration from SkyShade, OCamCalib, py-OCamCalib, py-omnicalib or OpenCV fisheye. "
        "It replaces the field of view and the projection.")
    disk: str = option(
        Kind.TEXT, "Fisheye disk",
        "auto finds it; full says that it fills the frame; diagonal is a full-frame fisheye, whose "
        "field of view is across the diagonal; x,y,radius gives it in the upright photo's pixels.",
        "auto")
    mirror: bool = option(
        Kind.FLAG, "Fisheye photos are mirrored",
        "For fisheye pictures that have east on the right when north is at the top.", False)
    heading_offset: float | None = option(
        Kind.NUMBER, "Offset of the photo's compass (°)",
        "Added to the compass direction of fisheye photos. A phone's compass is trusted once this "
        "is given; 0 will do.")


class PoseOptions(Parameters):
    heading: str | None = HEADING
    timezone: str = option(
        Kind.TEXT, "Camera's time zone",
        "The zone of a camera clock that names none, such as Europe/Paris or +05:30.", "")
    camera_pitch: str | None = option(
        Kind.ANGLE, "Camera pitch (°)",
        "How far a fisheye photo's top edge, or a panorama's centre, was raised.")
    camera_roll: str | None = option(
        Kind.ANGLE, "Camera roll (°)",
        "How far a fisheye photo's right edge was raised, or a panorama's right side lowered.")


class ModelOptions(Parameters):
    quality: str = QUALITY
    model: Path | None = option(
        Kind.FOLDER, "Model folder", "A model of your own, in place of the built-in one.")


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
        WEATHER, help="By default each point keeps its own source.", default=KEEP_WEATHER,
        choices={KEEP_WEATHER: "As each point has it", **WEATHER.choices})
    weather_file: Path | None = WEATHER_FILE
    albedo: float | None = replace(ALBEDO, help=f"{ALBEDO.help} {_KEEP}", default=None)
# fmt: on
