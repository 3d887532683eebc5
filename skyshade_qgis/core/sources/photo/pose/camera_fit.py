"""What the photos of one camera settle together: its clock, mirroring, lens and compass.

Every combination is weighed by its usual chance, and by how well it explains the photos. The sun's
elevation speaks of the clock, the lens and the lean. Its azimuth, against a compass or a heading
from the user, speaks of the clock, the mirroring and the compass's offset.
"""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import logsumexp, softmax

from skyshade_qgis.core.dome.directions import unit_vectors
from skyshade_qgis.core.dome.grid import TOLD_SPREAD_DEG
from skyshade_qgis.core.sources.photo.image import clock
from skyshade_qgis.core.sources.photo.pose import steadiness, sunlight
from skyshade_qgis.core.sources.photo.pose.bearings import (
    BEARINGS_DEG,
    bell,
    convolved,
    levelled,
    measured,
    negated,
)
from skyshade_qgis.core.sources.photo.pose.clues import Witness
from skyshade_qgis.core.sources.photo.pose.compass import Compass
from skyshade_qgis.core.sources.photo.pose.lenses import LensChoice, Lenses
from skyshade_qgis.core.sources.photo.pose.level import Lean
from skyshade_qgis.core.sources.photo.pose.sunlight import Suns

MOST_WITNESSES = 32  # of each compass; more would settle nothing further
MIRRORED_CHANCE = 0.01
GIVEN_BLUNDER_SHARE = 0.01
WRONG_EDGE_SHARE = 0.005  # of given headings, for each other edge of the picture
# Else the least bad clock or side would be taken for the right one, however badly it fits.
WRONG_TIMES_CHANCE = 0.001  # that a camera's dates or positions have nothing to do with its photos
WRONG_HEADINGS_CHANCE = 0.002  # the same for the given headings, as when one is typed for all
SAME_SKY_S = 900  # photos this near in time show the same clouds, so their glows err together
SAME_PLACE_DEG = 15  # suns this near in the frame share the error of a camera that is fixed askew
NEGLIGIBLE, IMPOSSIBLE = 1e-4, 1e-99


@dataclass(frozen=True, eq=False)
class CameraFit:
    shifts: list[timedelta]  # of the clock's first reading; those that keep a chance
    chances: np.ndarray  # shifts x the photos as they are, and mirrored
    offset_chances: dict[str, np.ndarray]  # by compass: of its offsets, for each of those
    votes: dict[Hashable, np.ndarray]  # by witness: its own factor in them
    lens: LensChoice
    steadiness_chances: np.ndarray
    shows_sun: bool
    is_sun_set_aside: bool = False  # it fits no reading of the clock

    @property
    def mirrored_chance(self) -> float:
        return float(self.chances[:, 1].sum())

    @property
    def is_mirrored(self) -> bool:
        return self.mirrored_chance > 0.5

    @property
    def shift_chances(self) -> np.ndarray:
        return self.chances.sum(axis=1)

    def heading_odds(self, witness: Witness) -> np.ndarray:
        """Shifts x sides x headings: from the photo's compass, and all that the others say."""
        vote = self.votes.get(witness.key, np.ones(1))  # its own clues must not count twice
        if not isinstance(compass := witness.compass, Compass):
            return self.chances[..., None] / vote
        offsets = self.offset_chances.get(witness.compass_name, compass.habits.offset_chances)
        offsets = self.chances[..., None] * offsets / vote
        return convolved(360 * offsets[..., :-1], compass.odds) + offsets[..., -1:]


def fit_camera(
    witnesses: Sequence[Witness], is_projection_given: bool = False, side_log_odds: ArrayLike = 0
) -> CameraFit:
    """Of the photos of one camera, or the pictures of one street sequence.

    `side_log_odds` is any further evidence that they are as they seem, and that they are mirrored.
    """
    chosen = _most_telling(witnesses)
    sunny = [witness for witness in chosen if witness.shows_sun]
    first = (sunny or chosen)[0]
    shift_chances = clock.shift_chances(first.clues.readings, first.clues.tags)
    shifts = list(shift_chances)
    suns = dict(zip(sunny, sunlight.suns_of(sunny, shifts), strict=True))
    lenses = Lenses.of(first, is_projection_given)
    by_elevation = _log_odds_by_elevation(chosen, suns, lenses, list(shift_chances.values()))
    lens, steadiness_chances = _lens_and_steadiness(lenses, by_elevation)

    of_shift = logsumexp(by_elevation, axis=(1, 2, 3))
    sun_odds, by_glows = _sun_odds(suns, lens, steadiness_chances)
    if logsumexp(of_shift[:, None] + by_glows, axis=0).max() < np.log(WRONG_TIMES_CHANCE):
        sunless = [witness.without_sun() for witness in chosen]
        fit = fit_camera(sunless, is_projection_given, side_log_odds)
        return replace(fit, is_sun_set_aside=True)

    of_side = _side_log_chances(first) + np.asarray(side_log_odds)
    log_odds, votes, offset_chances = _after_votes(
        of_shift[:, None] + of_side + by_glows, chosen, sun_odds
    )
    chances = softmax(log_odds)

    # A clock that the azimuths have settled leaves the elevations free to speak of the lens.
    by_azimuth = np.log(chances.sum(axis=1) + IMPOSSIBLE) - of_shift
    by_elevation += by_azimuth[:, None, None, None]
    lens, steadiness_chances = _lens_and_steadiness(lenses, by_elevation)
    kept = np.flatnonzero(chances.sum(axis=1) > NEGLIGIBLE)
    return CameraFit(
        [shifts[at] for at in kept],
        chances[kept],
        {name: each[kept] for name, each in offset_chances.items()},
        {key: vote[kept] for key, vote in votes.items()},
        lens,
        steadiness_chances,
        bool(sunny),
    )


def given_odds(heading_deg: float) -> np.ndarray:
    other_edges = bell(heading_deg + np.array([90, 180, 270]), TOLD_SPREAD_DEG).sum(axis=0)
    usual = measured(heading_deg, TOLD_SPREAD_DEG, GIVEN_BLUNDER_SHARE)
    return levelled(usual + WRONG_EDGE_SHARE * other_edges)


def _most_telling(witnesses: Sequence[Witness]) -> list[Witness]:
    def worth(witness: Witness) -> tuple[bool, bool, float]:
        spot, glow = witness.clues.spot, witness.clues.glow
        return witness.given.heading is not None, bool(spot), glow.trust if glow else 0

    by_compass = defaultdict(list)
    for witness in witnesses:
        by_compass[witness.compass_name].append(witness)
    groups = (sorted(group, key=worth, reverse=True) for group in by_compass.values())
    return [witness for group in groups for witness in group[:MOST_WITNESSES]]


def _log_odds_by_elevation(
    witnesses: list[Witness], suns: dict[Witness, Suns], lenses: Lenses, shift_chances: list[float]
) -> np.ndarray:
    """Shifts x steadiness x projections x fields of view, from the suns' spots and the edges.

    They add up to how much better the spots fit than any bright patches would.
    """
    of_steadiness = np.log(steadiness.usual_chances(witnesses[0]))
    of_steadiness += np.sum([steadiness.log_likelihood(each) for each in witnesses], axis=0)
    of_lens = lenses.log_chances + lenses.edge_log_likelihood(witnesses)
    log_odds = np.add.outer(np.add.outer(np.log(shift_chances), of_steadiness), of_lens)
    log_odds -= logsumexp(log_odds)
    spots = {w: spot for w in witnesses if (spot := w.clues.spot)}
    level = Lean.within(0)
    places = np.array([unit_vectors(*w.spot_deg(spot, level)) for w, spot in spots.items()])
    for (witness, spot), place in zip(spots.items(), places, strict=True):
        count = np.count_nonzero(places @ place > np.cos(np.radians(SAME_PLACE_DEG)))
        drops_deg = lenses.drops_deg(
            witness.mapping, np.array([spot.x_px, spot.y_px]), spot.side_px
        )
        for at, lean in enumerate(steadiness.leans(witness)):
            azimuth_deg, elevation_deg = witness.spot_deg(spot, lean)
            gaps_deg = elevation_deg - np.add.outer(suns[witness].elevation_deg, drops_deg)
            spread_deg = sunlight.elevation_spread_deg(spot, azimuth_deg, lean)
            odds = sunlight.elevation_odds(gaps_deg, spread_deg) + sunlight.FALSE_SPOT_SHARE
            log_odds[:, at] += np.log(odds) / np.sqrt(count)
    return log_odds


def _lens_and_steadiness(lenses: Lenses, log_odds: np.ndarray) -> tuple[LensChoice, np.ndarray]:
    chances = softmax(log_odds).sum(axis=0)
    return lenses.choice(chances.sum(axis=0)), chances.sum(axis=(1, 2))


def _side_log_chances(witness: Witness) -> np.ndarray:
    is_settled = witness.clues.is_panorama or witness.mapping.mirror  # by the user's word
    return np.log([1, IMPOSSIBLE] if is_settled else [1 - MIRRORED_CHANCE, MIRRORED_CHANCE])


def _sun_odds(
    suns: dict[Witness, Suns], lens: LensChoice, steadiness_chances: np.ndarray
) -> tuple[dict[Witness, np.ndarray], np.ndarray]:
    """Each photo's odds of its heading; and what the glows' heights say of each shift."""
    by_witness, by_glows = {}, np.zeros(())
    glow_counts = _glows_under_one_sky(list(suns))
    for witness, own_suns in suns.items():
        lean = steadiness.lean_of(witness, steadiness_chances)
        odds = sunlight.heading_odds(lens.fitted_to(witness), lean, own_suns, lens.spread_deg)
        if count := glow_counts.get(witness):
            by_glows = by_glows + np.log(odds.mean(axis=-1)) / count
            odds **= count**-0.5
        by_witness[witness] = levelled(odds)
    return by_witness, by_glows


def _glows_under_one_sky(witnesses: list[Witness]) -> dict[Witness, int]:
    """For each photo with a glow, how many there are of about its time."""
    times_s = {w: w.clues.readings[0].utc.timestamp() for w in witnesses if w.clues.glow}
    return {
        witness: sum(abs(other_s - time_s) <= SAME_SKY_S for other_s in times_s.values())
        for witness, time_s in times_s.items()
    }


def _after_votes(
    log_odds: np.ndarray, witnesses: list[Witness], sun_odds: dict[Witness, np.ndarray]
) -> tuple[np.ndarray, dict[Hashable, np.ndarray], dict[str, np.ndarray]]:
    """The new log odds of each shift and side, the votes, and the chances of each offset."""
    unlit, outcomes = np.ones((*log_odds.shape, len(BEARINGS_DEG))), []
    for is_told, chance in (True, 1.0), (False, WRONG_HEADINGS_CHANCE):
        votes = {w.key: _vote(w, sun_odds.get(w, unlit), is_told) for w in witnesses}
        by_votes, offset_chances = _counted(witnesses, votes)
        outcomes.append((log_odds + by_votes + np.log(chance), votes, offset_chances))
        if all(witness.given.heading is None for witness in witnesses):
            break
    return max(outcomes, key=lambda outcome: logsumexp(outcome[0]))


def _vote(witness: Witness, sun_odds: np.ndarray, is_told: bool) -> np.ndarray:
    """How well the photo's headings agree, by shift, side and, with a compass, its offset."""
    if is_told and witness.given.heading is not None:
        sun_odds = sun_odds * given_odds(witness.given.heading)
    without_compass = sun_odds.mean(axis=-1, keepdims=True)
    if not isinstance(witness.compass, Compass):
        return without_compass
    return np.append(convolved(sun_odds, negated(witness.compass.odds)), without_compass, axis=-1)


def _counted(
    witnesses: list[Witness], votes: dict[Hashable, np.ndarray]
) -> tuple[np.ndarray, dict[str, np.ndarray]]:
    """The log odds of each shift and side, and for each the chances of a compass's offsets."""
    total = np.zeros(())
    by_compass: dict[str, np.ndarray] = {}
    for witness in witnesses:
        if isinstance(compass := witness.compass, Compass):
            usual = np.log(compass.habits.offset_chances + IMPOSSIBLE)
            so_far = by_compass.get(witness.compass_name, usual)
            by_compass[witness.compass_name] = so_far + np.log(votes[witness.key])
        else:
            total = total + np.log(votes[witness.key][..., 0])
    total = total + sum(logsumexp(log_odds, axis=-1) for log_odds in by_compass.values())
    return total, {name: softmax(log_odds, axis=-1) for name, log_odds in by_compass.items()}
