"""A surface model as one more clue to a photo's heading, and as the only one to its position."""

from collections.abc import Sequence

from skyshade_qgis.core.runtime.progress import Progress
from skyshade_qgis.core.sources.photo.frame_mask import FrameMask
from skyshade_qgis.core.sources.photo.pose.bearings import measured
from skyshade_qgis.core.sources.photo.pose.evidence import Evidence
from skyshade_qgis.core.sources.surface.matching import Match, match
from skyshade_qgis.core.sources.surface.model import Surface

BLUNDER_SHARE = 0.001
LEAST_ODDS = 0.001  # of any heading, so that a skyline can contradict even the user's


def with_surface(evidence: Evidence, mask: FrameMask | None, surface: Surface | None) -> Evidence:
    """The same evidence, to which the match is added if there is one."""
    clues = evidence.witness.clues
    if not (surface and mask and clues.place):
        return evidence
    dome = mask.dome(evidence.mapping).described(
        level_err_deg=evidence.lean.spread_deg, horizon_err_deg=evidence.camera.lens.spread_deg
    )
    odds = evidence.own_odds + LEAST_ODDS
    evidence.match = found = match(surface, dome, clues.place, clues.tags.gps_error_m, odds)
    if found and found.north_err_deg:
        evidence.add("surface", measured(found.heading_deg, found.north_err_deg, BLUNDER_SHARE))
    return evidence


def tell_of_matches(matches: Sequence[Match | None], progress: Progress) -> None:
    if not (found := [each for each in matches if each]):
        progress.warn(
            progress.voice.worded(
                "No photo could be compared with the surface model. Check that the model covers "
                "the photos' positions, and that the photos show the horizon."
            )
        )
        return
    progress.inform(
        progress.voice.worded(
            "Of {total} photos, the surface model shows north for {north} and the position for "
            "{placed}.",
            total=len(matches),
            north=sum(each.north_err_deg is not None for each in found),
            placed=sum(each.place_err_m is not None for each in found),
        )
    )
