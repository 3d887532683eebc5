"""All that a report says of one point, worked out before any page is drawn."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path, PureWindowsPath

import cv2
import numpy as np
import shapely
from shapely.ops import polylabel

from skyshade_qgis.core.calculator import Calculator
from skyshade_qgis.core.dome.grid import COLUMNS, OPEN, ROWS, UNSEEN, Dome
from skyshade_qgis.core.dome.leaves import leafless_note
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.months import Months
from skyshade_qgis.core.notes.photos import LEAFLESS
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.point import Failure
from skyshade_qgis.core.siting.faces import Face
from skyshade_qgis.core.siting.obstacles import Cost, costliest
from skyshade_qgis.core.siting.on_face import FaceFinder
from skyshade_qgis.core.solar.hourly import month_by_hour, site_clock
from skyshade_qgis.core.solar.site import Site
from skyshade_qgis.core.sources.photo.editing import backdrop
from skyshade_qgis.core.stored_point import FACE_FIELD, read_point

LARGEST_PICTURE_PX = 900
PIXELS_IN_ALL = 33e6  # of a report's photos, which come to about 14 MB of JPEG
SKYLINE_PER_PHOTO = 1.5  # in width
CREDIT_FIELDS = ("author", "provider", "licence")
RANK_COLOURS = ((213, 94, 0), (0, 114, 178), (0, 140, 100), (175, 80, 140))
SKY_COLOUR, OTHER_COLOUR = (236, 244, 251), (110, 116, 124)
_HATCHING = np.where(np.indices((ROWS, COLUMNS, 1)).sum(axis=0) % 8 < 2, 150, 225)


@dataclass(frozen=True)
class Culprit:
    """A `Cost` without its grids, which would fill the memory in a long report."""

    loss: float
    kwh_kwp: float | None
    months: Months
    sector_deg: tuple[float, float]
    top_deg: float
    middle_deg: tuple[float, float]  # azimuth and elevation, within its shape


@dataclass(frozen=True, eq=False)
class Shade:
    by_month_and_hour: np.ndarray
    utc_offset_h: float
    culprits: Sequence[Culprit]
    skyline: bytes  # a PNG of the unrolled dome, with the culprits in their ranks' colours


@dataclass(frozen=True, eq=False)
class PointReport:
    number: int
    name: str
    row: Row  # without the dome
    place: Place | None
    face: Face | None = None
    credit: str = ""  # for a street picture
    what_if: Sequence[str] = ()  # the changes that are not in the photo
    picture: bytes = b""  # a JPEG
    has_photo: bool = False
    shade: Shade | None = None

    @property
    def has_figures(self) -> bool:
        return self.row.get("access") is not None

    @property
    def has_lost_photo(self) -> bool:
        return bool(self.picture and self.row["photo"]) and not self.has_photo

    @property
    def label(self) -> str:
        return f"{self.name} ({self.face.name})" if self.face else self.name


def picture_side_px(count: int) -> int:
    """The more points, the smaller their pictures, so that a report can still be sent by e-mail."""
    return min(4 * round(math.sqrt(PIXELS_IN_ALL / count) / 4), LARGEST_PICTURE_PX)


@dataclass(frozen=True)
class Examiner:
    calculator: Calculator
    finder: FaceFinder
    folders: Sequence[Path]  # where photos are sought
    picture_px: int | None  # None: no pictures and no charts

    def point_report(self, number: int, name: str, stored: Row, place: Place | None) -> PointReport:
        """Its figures are worked out afresh, so that they agree with its charts."""
        face, _ = self.finder.find(place, stored.get(FACE_FIELD))
        point = self.finder.on_its_face(read_point(stored, place))
        row, voice = self.calculator.row(point), self.calculator.voice
        name = name or PureWindowsPath(row["photo"] or "").name
        if isinstance(point, Failure):
            return PointReport(number, name, row | {"dome": None}, place, face)
        dome, site = point.dome, None
        with suppress(SkyShadeError):  # the row's note has the cause
            site = self.calculator.site(point)
        if LEAFLESS() not in dome.provenance.notes:
            row = voice.noted(row, leafless_note(dome, place, point.origin.taken))
        changes = [voice.say(change) for change in dome.provenance.what_if]
        row = row | {"dome": None}
        report = PointReport(number, name, row, place, face, _credit(stored), changes)
        return self._illustrated(report, dome, site, self.picture_px) if self.picture_px else report

    def _illustrated(
        self, report: PointReport, dome: Dome, site: Site | None, side_px: int
    ) -> PointReport:
        written, voice = report.row["photo"], self.calculator.voice
        picture = backdrop.picture(written, dome, report.place, self.folders, side_px, voice)
        has_photo = backdrop.find_photo(written, dome, self.folders) is not None
        shade = _shade(site, round(SKYLINE_PER_PHOTO * side_px)) if site else None
        return replace(report, picture=_encoded(picture, ".jpg"), has_photo=has_photo, shade=shade)


def _credit(stored: Row) -> str:
    if not stored.get("provider"):
        return ""
    return ", ".join(str(stored[field]) for field in CREDIT_FIELDS if stored.get(field))


def _shade(site: Site, skyline_px: int) -> Shade:
    costs = costliest(site, len(RANK_COLOURS))
    scale = skyline_px / COLUMNS
    skyline = cv2.resize(_skyline(site.dome, costs), None, None, scale, scale, cv2.INTER_AREA)
    return Shade(
        month_by_hour(site),
        site_clock(site).utc_offset_h,
        [_culprit(cost) for cost in costs],
        _encoded(skyline, ".png"),
    )


def _culprit(cost: Cost) -> Culprit:
    obstacle = cost.obstacle
    middle = polylabel(max(obstacle.shape.geoms, key=shapely.area), tolerance=1)
    sector_deg, top_deg = obstacle.sector_deg, obstacle.heights_deg[1]
    at_deg = middle.x % 360, middle.y
    return Culprit(cost.loss, cost.kwh_kwp, cost.worst_months, sector_deg, top_deg, at_deg)


def _skyline(dome: Dome, costs: Sequence[Cost]) -> np.ndarray:
    """Leaves that are there in some months only are drawn pale."""
    colours = np.full((*dome.cells.shape, 3), OTHER_COLOUR, np.float32)
    for cost, colour in zip(costs, RANK_COLOURS, strict=False):
        colours[cost.obstacle.region] = colour
    fullest = dome.in_leaf if dome.provenance.leaf_months else dome
    open_share = (dome.at_most + fullest.at_most)[..., None] / np.float32(2 * OPEN)
    picture = colours + (SKY_COLOUR - colours) * open_share
    picture[dome.cells == UNSEEN] = _HATCHING[dome.cells == UNSEEN]
    return picture.astype(np.uint8)


def _encoded(picture: np.ndarray, suffix: str) -> bytes:
    return cv2.imencode(suffix, cv2.cvtColor(picture, cv2.COLOR_RGB2BGR))[1].tobytes()
