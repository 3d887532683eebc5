"""One stored point while it is looked at and corrected: its history and its live figures."""

import math
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import numpy as np

from skyshade_qgis.core.angles import NO_ANGLES, Angles
from skyshade_qgis.core.calculator import Calculator
from skyshade_qgis.core.dome.directions import angles_deg
from skyshade_qgis.core.dome.grid import TOLD_SPREAD_DEG, Dome
from skyshade_qgis.core.errors import PhotoError, SkyShadeError
from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.notes.editing import LANDMARK_TOO_NEAR, NO_TIME
from skyshade_qgis.core.notes.points import NO_PLACE
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.point import Failure, Point
from skyshade_qgis.core.solar.hourly import month_by_hour
from skyshade_qgis.core.sources.photo.editing import backdrop, correction, sharing
from skyshade_qgis.core.sources.photo.editing.correction import COMPASS_SPREAD_DEG, Pixel
from skyshade_qgis.core.sources.photo.image import clock
from skyshade_qgis.core.sources.photo.image.tags import read_tags
from skyshade_qgis.core.sources.photo.lens.models import Disk
from skyshade_qgis.core.sources.photo.pose.sun_fix import sun_fix
from skyshade_qgis.core.sources.photo.upward_view import SKY_PX, ViewMapping
from skyshade_qgis.core.stored_point import read_point

DOUBT_FIELDS = ("status", "access", "confidence")
USUAL_GPS_ERROR_M = 3
NEAREST_LANDMARK_M = 2
CLICKED_SUN_SPREAD_DEG = 3.0  # mostly from what is left of the camera's lean
UNDO_STEPS = 200  # 130 kB each


class Figures(NamedTuple):
    row: Row
    by_month_and_hour: np.ndarray | None = None


def doubt(row: Row) -> tuple[bool, bool, float] | None:
    """Sorts the worst first: failed, then without sun figures, then by the mask's confidence."""
    if row.get("status") not in ("failed", "warning"):
        return None
    confidence = row.get("confidence")
    trust = confidence if isinstance(confidence, float) else 1
    return row["status"] != "failed", row.get("access") is not None, trust


class Inspection:
    """Pixels are the backdrop's. A correction is first tried, as often as need be, then kept."""

    def __init__(
        self, stored: Row, place: Place | None, calculator: Calculator, folders: Sequence[Path] = ()
    ) -> None:
        """Reads the photo but no weather. Raises SkyShadeError for a point without a dome."""
        self.stored, self.place, self.calculator = stored, place, calculator
        point = read_point(stored, place)
        if isinstance(point, Failure):
            raise SkyShadeError(point.cause)
        self.dome = self._saved = point.dome
        self._done, self._undone = [self.dome], list[Dome]()
        self._last_move: tuple[Dome, Dome] | None = None
        path = backdrop.find_photo(stored.get("photo"), self.dome, folders)
        self.backdrop = backdrop.backdrop_of(path, self.dome)

    @property
    def mapping(self) -> ViewMapping:
        return self.backdrop.mapping_of(self.dome)

    @property
    def heading_deg(self) -> float | None:
        return self.dome.provenance.heading_deg

    @property
    def is_unsaved(self) -> bool:
        return self._done[-1] is not self._saved

    @property
    def is_corrected(self) -> bool:
        return correction.correction_id(self.dome) is not None

    @property
    def has_doubts(self) -> bool:
        return correction.has_doubts(self.dome)

    @property
    def has_north_to_share(self) -> bool:
        """Whether a person has set it, so that other photos may follow."""
        north_from = self.dome.provenance.north_from
        return north_from == "user" or (north_from == "sun" and self.is_corrected)

    @property
    def can_undo(self) -> bool:
        return len(self._done) > 1

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def fetch_weather(self) -> bool:
        """The one slow step before `figures`, whatever is corrected. False if there is none."""
        with suppress(SkyShadeError):
            month_by_hour(
                self.calculator.site(read_point(self.stored, self.place, Angles(0, 180, 0)))
            )
            return True
        return False

    def row(self, plane: Angles = NO_ANGLES) -> Row:
        return self.calculator.row(read_point(self._as_stored(), self.place, plane))

    def figures(self, plane: Angles = NO_ANGLES) -> Figures:
        point = read_point(self._as_stored(), self.place, plane)
        row = self.calculator.row(point)
        with suppress(SkyShadeError):  # the row's note has the cause
            return Figures(row, month_by_hour(self.calculator.site(point)))
        if self.dome is self._saved and self.stored.get("access") is not None:
            return Figures(self.stored | {"note": row["note"]})  # as from a weather file now gone
        return Figures(row)

    def rows_that_follow(self, others: Mapping[int, tuple[Row, Place | None]]) -> dict[int, Row]:
        """The new rows of those other points whose north follows from this one's."""
        read = {key: read_point(*other) for key, other in others.items()}
        points = {key: point for key, point in read.items() if isinstance(point, Point)}
        domes = sharing.following(Point(self.dome, self.place), points)
        return {
            key: self.calculator.row(points[key].with_dome(dome)) for key, dome in domes.items()
        }

    def _as_stored(self) -> Row:
        return self.stored | {"dome": self.dome.png, "heading": self.heading_deg}

    def direction_deg(self, pixel: Pixel) -> tuple[float, float] | None:
        """Azimuth from the photo's heading, and elevation; None where the lens sees nothing."""
        mapping = self.mapping
        offset_px = np.subtract(pixel, (mapping.disk.x_px, mapping.disk.y_px))
        in_view = offset_px * SKY_PX / (2 * mapping.disk.radius_px) + (SKY_PX - 1) / 2
        azimuth_deg, elevation_deg = map(float, angles_deg(mapping.directions(in_view, SKY_PX)))
        return None if math.isnan(azimuth_deg) else (azimuth_deg, elevation_deg)

    def try_paint(self, outline: Sequence[Pixel], is_sky: bool, brush_px: float | None) -> None:
        self.dome = correction.painted(self._done[-1], self.mapping, outline, is_sky, brush_px)

    def try_heading(
        self, heading_deg: float, north_from: str = "user", spread_deg: float = TOLD_SPREAD_DEG
    ) -> None:
        self.dome = correction.turned(self._done[-1], heading_deg, north_from, spread_deg)

    def try_compass(self) -> None:
        if (compass_deg := self.dome.provenance.compass_deg) is not None:
            self.try_heading(compass_deg, "user", COMPASS_SPREAD_DEG)

    def try_quarter_turn(self, quarters: int) -> None:
        """Of the heading, else of the compass's reading. That makes neither any finer."""
        made = self._done[-1].provenance
        start_deg = made.compass_deg if made.heading_deg is None else made.heading_deg
        if start_deg is not None:
            spread_deg = min(made.north_err_deg or COMPASS_SPREAD_DEG, COMPASS_SPREAD_DEG)
            self.try_heading(start_deg + 90 * quarters, "user", spread_deg)

    def try_bearing(
        self, pixel: Pixel, bearing_deg: float, spread_deg: float = TOLD_SPREAD_DEG
    ) -> None:
        """Turns north so that what shows at the pixel lies at that azimuth."""
        if direction_deg := self.direction_deg(pixel):
            self.try_heading(bearing_deg - direction_deg[0], "user", spread_deg)

    def try_landmark(self, pixel: Pixel, landmark: Place) -> float:
        """Returns how many degrees north may be out, from the error of the point's position."""
        if self.place is None:
            raise SkyShadeError(NO_PLACE())
        if (distance_m := self.place.distance_m(landmark)) < NEAREST_LANDMARK_M:
            raise SkyShadeError(LANDMARK_TOO_NEAR())
        error_m = self.stored.get("gps_err_m") or USUAL_GPS_ERROR_M
        spread_deg = max(math.degrees(math.atan2(error_m, distance_m)), TOLD_SPREAD_DEG)
        self.try_bearing(pixel, self.place.bearing_deg(landmark), spread_deg)
        return spread_deg

    def try_sun(self, pixel: Pixel) -> None:
        if self.place is None:
            raise SkyShadeError(NO_PLACE())
        taken = self.stored.get("taken")
        readings = [clock.ClockReading(clock.STATED, taken)] if taken else []
        if not readings and self.backdrop.path:
            with suppress(PhotoError):
                readings = clock.readings(read_tags(self.backdrop.path), self.place)
        if not readings:
            raise SkyShadeError(NO_TIME())
        if direction_deg := self.direction_deg(pixel):
            fix = sun_fix(direction_deg, self.place, readings)
            if fix.refusal:
                raise SkyShadeError(fix.refusal)
            self.try_heading(fix.heading_deg, "sun", CLICKED_SUN_SPREAD_DEG)

    def try_disk(self, disk: Disk) -> None:
        """Moves in a row all start from the same mask, so that none cuts or blurs the next."""
        start = self._done[-1]
        if self._last_move and self._last_move[1] is start:
            start = self._last_move[0]
        self.dome = correction.with_disk(start, self.backdrop, disk)
        self._last_move = start, self.dome

    def try_confirmed(self) -> None:
        self.dome = correction.confirmed(self._done[-1])

    def try_uncorrected(self) -> None:
        self.dome = correction.uncorrected(self._done[-1])

    def keep(self) -> None:
        if self.dome is not self._done[-1]:
            self._done, self._undone = [*self._done[-UNDO_STEPS:], self.dome], []

    def undo(self) -> None:
        if self.can_undo:
            self._undone.append(self._done.pop())
        self.dome = self._done[-1]

    def redo(self) -> None:
        if self.can_redo:
            self._done.append(self._undone.pop())
        self.dome = self._done[-1]

    def saved_as(self, stored: Row) -> None:
        self.stored, self._saved = stored, self._done[-1]
