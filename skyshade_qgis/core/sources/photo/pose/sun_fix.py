"""North from a sun that the user has pointed out in one photo."""

from dataclasses import dataclass

from skyshade_qgis.core.dome.directions import unit_vectors
from skyshade_qgis.core.notes import Note
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.sources.photo.image.clock import ClockReading
from skyshade_qgis.core.sources.photo.lens.panorama import view_lens
from skyshade_qgis.core.sources.photo.pose.clues import Clues, Witness
from skyshade_qgis.core.sources.photo.pose.estimate import estimate_poses
from skyshade_qgis.core.sources.photo.pose.sun_spot import SunSpot
from skyshade_qgis.core.sources.photo.upward_view import PANORAMA_VIEW_DEG, SKY_PX, ViewMapping

CLICK_DEG = 1


@dataclass(frozen=True, slots=True)
class SunFix:
    heading_deg: float = 0
    refusal: Note | None = None  # why the sun gives none


def sun_fix(sun_deg: tuple[float, float], place: Place, readings: list[ClockReading]) -> SunFix:
    """`sun_deg` is the spot's azimuth from the photo's heading, and its elevation."""
    lens = view_lens(SKY_PX, fov_deg=PANORAMA_VIEW_DEG)
    mapping = ViewMapping(lens, lens.disk)
    x_px, y_px = mapping.pixels(unit_vectors(sun_deg[0], max(sun_deg[1], 0)), SKY_PX).tolist()
    clues = Clues(place=place, readings=readings, spot=SunSpot(x_px, y_px, CLICK_DEG, SKY_PX))
    (pose,) = estimate_poses([Witness.of(0, clues, mapping)])
    if pose.heading_deg is None:
        _, of_sun, _ = pose.north_notes  # between the compass's cause and the remedy
        return SunFix(refusal=of_sun)
    return SunFix(pose.heading_deg)
