"""The jobs' options. Processing's parameters, the command line and the docs all come from here.

Imports nothing heavy, since the Toolbox lists the algorithms before any package is installed.
"""

from dataclasses import dataclass, replace
from enum import Enum, auto

DEFAULT_ALBEDO = 0.2


class Kind(Enum):
    CHOICE = auto()
    NUMBER = auto()
    ANGLE = auto()  # a number, or in QGIS an expression for each feature
    FLAG = auto()
    TEXT = auto()
    FILE = auto()
    FOLDER = auto()


@dataclass(frozen=True)
class Option:
    name: str
    kind: Kind
    label: str
    help: str
    default: object = None
    choices: tuple[str, ...] = ()
    advanced: bool = True

    @property
    def key(self) -> str:
        return self.name.lower()


# fmt: off
FOV = Option(
    "FOV", Kind.NUMBER, "Field of view (°)",
    "The angle across a fisheye photo's visible rim. Clip-on lenses run from 150° to 235°. "
    "Not needed for panoramas, or with a lens file.", advanced=False)
LENS = Option(
    "LENS", Kind.CHOICE, "Lens projection", "How the fisheye lens maps angles to the picture.",
    "equidistant", ("equidistant", "equisolid", "stereographic", "orthographic"))
LENS_FILE = Option(
    "LENS_FILE", Kind.FILE, "Lens file",
    "A calibration from SkyShade, OCamCalib, py-OCamCalib, py-omnicalib or OpenCV fisheye. "
    "It replaces the field of view and the projection.")
DISK = Option(
    "DISK", Kind.TEXT, "Fisheye disk",
    "auto finds it; full says that it fills the frame; diagonal is a full-frame fisheye, whose "
    "field of view is across the diagonal; x,y,radius gives it in the upright photo's pixels.",
    "auto")
MIRROR = Option(
    "MIRROR", Kind.FLAG, "Fisheye photos are mirrored",
    "For fisheye pictures that have east on the right when north is at the top.", False)
QUALITY = Option(
    "QUALITY", Kind.CHOICE, "Mask quality", "More scales find finer twigs and take longer.",
    "balanced", ("fast", "balanced", "precise"))
MODEL = Option(
    "MODEL", Kind.FOLDER, "Model folder", "A model of your own, in place of the built-in one.")
MASKS = Option(
    "MASKS", Kind.FOLDER, "Folder of masks",
    "PNG masks, white for sky, used instead of the model for photos of the same relative path "
    "and stem.")
POSITIONS = Option(
    "POSITIONS", Kind.FILE, "Positions (CSV or GPX)",
    "For cameras without GPS: a table of photo, latitude, longitude, time and heading, or a track.")
TIMEZONE = Option(
    "TIMEZONE", Kind.TEXT, "Camera's time zone",
    "The zone of a camera clock that names none, such as Europe/Paris or +05:30.", "")
HEADING = Option(
    "HEADING", Kind.ANGLE, "Heading (°)",
    "The azimuth of a fisheye photo's top edge, or of a panorama's centre column. "
    "Empty: from the sun, else from the photo's tag.", advanced=False)
HEADING_OFFSET = Option(
    "HEADING_OFFSET", Kind.NUMBER, "Offset of the heading tag (°)",
    "Added to the heading tag of fisheye photos. A phone's tag is trusted once this is given; "
    "0 will do.")
CAMERA_PITCH = Option(
    "CAMERA_PITCH", Kind.ANGLE, "Camera pitch (°)",
    "How far a fisheye photo's top edge, or a panorama's centre, was raised.")
CAMERA_ROLL = Option(
    "CAMERA_ROLL", Kind.ANGLE, "Camera roll (°)",
    "How far a fisheye photo's right edge was raised, or a panorama's right side lowered.")
TILT = Option(
    "TILT", Kind.ANGLE, "Panel tilt (°)",
    "From 0 (level) to 90. Empty: that of the site's best unshaded plane.",
    advanced=False)
AZIMUTH = Option(
    "AZIMUTH", Kind.ANGLE, "Panel azimuth (°)",
    "Clockwise from true north: 90 is east, 180 south. Empty with a tilt: towards the equator.",
    advanced=False)
WEATHER = Option(
    "WEATHER", Kind.CHOICE, "Weather",
    "pvgis (NASA where it has no data), nasa, or the built-in clearsky, which is the default "
    "when working offline.", None, ("pvgis", "nasa", "clearsky"), advanced=False)
WEATHER_FILE = Option(
    "WEATHER_FILE", Kind.FILE, "Weather file",
    "An EPW, TMY3 or PVGIS typical year. It wins over the choice of weather.")
ALBEDO = Option(
    "ALBEDO", Kind.NUMBER, "Albedo", "The share of light that the ground reflects.", DEFAULT_ALBEDO)
MONTHS = Option(
    "MONTHS", Kind.TEXT, "Months for the best plane",
    "best_tilt and best_azim are sought for these months, such as 11-2 or Jun-Aug, or for the "
    "year.", "year")
MERGE = Option(
    "MERGE", Kind.NUMBER, "Merge repeat shots within (m)",
    "Photos that follow one another, this close and of the same view, become one point whose sky "
    "is sky in all of them. 0 merges nothing.", 0)
BOARD = Option(
    "BOARD", Kind.TEXT, "Inner corners of the board",
    "The corners where four squares meet: a board of 9 by 7 squares is 8x6.", "8x6", advanced=False)
SIZE = Option("SIZE", Kind.NUMBER, "Side of the views (px)", "From 128 to 4096.", 1024)

_KEEP = "Empty: each point keeps its own."
KEEP_WEATHER = "keep"

CAMERA = (FOV, LENS, LENS_FILE, DISK, MIRROR)
POSE = (HEADING, HEADING_OFFSET, TIMEZONE, CAMERA_PITCH, CAMERA_ROLL)
SUN = (TILT, AZIMUTH, WEATHER, WEATHER_FILE, ALBEDO, MONTHS)

ASSESS_LAYER = (*CAMERA, *SUN, *POSE, QUALITY, MODEL, MASKS)
ASSESS_PHOTOS = (*ASSESS_LAYER, POSITIONS, MERGE)
SEGMENT = (replace(QUALITY, advanced=False), *CAMERA, *POSE, MODEL, MASKS, POSITIONS)
# For jobs that start from stored points.
STORED_SITE = (
    replace(TILT, help=f"From 0 (level) to 90. {_KEEP}"),
    replace(AZIMUTH, help=f"Clockwise from true north: 90 is east, 180 south. {_KEEP}"),
    replace(HEADING, help=f"The azimuth of the photo's top edge or centre column. {_KEEP}"),
    replace(WEATHER, help="keep leaves each point its own source.", default=KEEP_WEATHER,
            choices=(KEEP_WEATHER, *WEATHER.choices)),
    WEATHER_FILE,
    replace(ALBEDO, help=f"{ALBEDO.help} {_KEEP}", default=None),
)
RECALCULATE = (*STORED_SITE, replace(MONTHS, help=f"{MONTHS.help} {_KEEP}", default=""))
CLOCK_ZONE = replace(
    TIMEZONE, label="Time zone",
    help="Of the hours, such as Asia/Tokyo or +05:30, always without daylight saving. "
    "Empty: each point's own civil zone.")
CALIBRATE = (BOARD,)
PANORAMA_TO_FISHEYE = (
    replace(LENS, help="The projection of the views.", advanced=False),
    replace(FOV, help="The angle across the views.", default=180),
    SIZE, HEADING, TIMEZONE, CAMERA_PITCH, CAMERA_ROLL, POSITIONS,
)
# fmt: on
