"""What a stored row stands for: its dome and its plane, once typed cells and new angles count."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.place import Place, turn_deg
from skyshade_qgis.core.solar.best_plane import best_unshaded_plane
from skyshade_qgis.core.solar.dome import Dome
from skyshade_qgis.core.solar.sky import Plane, Sky
from skyshade_qgis.core.survey.angles import Angles


@dataclass(frozen=True, slots=True)
class PlaneChoice:
    """What is None is chosen for the site. `plane_from` is as in the table of fields."""

    tilt_deg: float | None
    azimuth_deg: float | None
    plane_from: str

    @classmethod
    def given(cls, tilt_deg: float | None, azimuth_deg: float | None) -> "PlaneChoice":
        plane_from = ["best", "tilt", "azimuth", "user"]
        index = (tilt_deg is not None) + 2 * (azimuth_deg is not None)
        return cls(tilt_deg, azimuth_deg, plane_from[index])

    def plane(self, sky: Sky, place: Place, albedo: float) -> Plane:
        if self.tilt_deg is None:
            return best_unshaded_plane(sky, albedo, self.azimuth_deg)
        towards_equator_deg = 180 if place.latitude >= 0 else 0
        azimuth_deg = towards_equator_deg if self.azimuth_deg is None else self.azimuth_deg % 360
        return Plane(self.tilt_deg, azimuth_deg)


class Reading(NamedTuple):
    dome: Dome
    png: bytes
    choice: PlaneChoice
    problem: str  # angles that make no sense


def read_stored(stored: Row, angles: Angles) -> Reading:
    """The table's own cells count, so that a value typed into it takes effect."""
    if not stored.get("dome"):
        had_failed = stored.get("status") == "failed" and stored.get("note")
        raise SkyShadeError(had_failed or "The point has no dome. Assess its photo again.")
    cells = Angles.parse(**{name: stored.get(name) for name in ("tilt", "azimuth", "heading")})
    dome, png = _unpacked(stored["dome"], angles.heading, cells.heading)
    is_replaced = angles.tilt is not None and angles.azimuth is not None
    problem = angles.problem or ("" if is_replaced else cells.problem)
    return Reading(dome, png, _plane_choice(angles, cells, stored.get("plane_from")), problem)


@lru_cache(maxsize=1)  # a job asks for one point's row, dome and site in turn
def _unpacked(png: bytes, heading_deg: float | None, cell_deg: float | None) -> tuple[Dome, bytes]:
    dome = Dome.from_png(png)
    if heading_deg is None and _was_retyped(cell_deg, dome.provenance.heading_deg):
        heading_deg = cell_deg
    if heading_deg is None:
        return dome, png
    dome = dome.facing(heading_deg, "user")
    return dome, dome.to_png()


def _was_retyped(cell_deg: float | None, dome_deg: float | None) -> bool:
    return cell_deg is not None and (dome_deg is None or abs(turn_deg(cell_deg - dome_deg)) > 0.01)


def _plane_choice(new: Angles, old: Angles, plane_from: str | None) -> PlaneChoice:
    """With one new angle, the other is kept only if it was the user's own."""
    if new.tilt is None and new.azimuth is None:
        return PlaneChoice(old.tilt, old.azimuth, plane_from or "user")
    own_tilt = old.tilt if plane_from in ("user", "tilt") else None
    own_azimuth = old.azimuth if plane_from in ("user", "azimuth") else None
    return PlaneChoice.given(
        own_tilt if new.tilt is None else new.tilt,
        own_azimuth if new.azimuth is None else new.azimuth,
    )
