"""The image circle of a fisheye photo, found without a calibration: candidates and one score.

A rim is an oval that edges follow, with a scene just inside it and none outside. A barrel has no
scene inside it, and a skyline has one outside. Where dark leaves hide the rim, the smallest circle
around all that is lit scores best. Rivals that score nearly as well give the spread.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, permutations

import numpy as np

from skyshade_qgis.core.sources.photo.disk.ovals import Oval
from skyshade_qgis.core.sources.photo.disk.sketch import Evidence, Sketch
from skyshade_qgis.core.sources.photo.lens.models import Disk

SMALLEST_SIDE_PX, WIDEST_ASPECT = 64, 2.5

# Scores count in rims that edges follow all round. `benchmarks/rims.py` measures these choices.
WEIGHTS = Evidence(
    traced=0.6,
    fading=0.4,
    detail_inside=1.3,
    detail_outside=-1.8,
    light_inside=0.3,
    light_outside=-0.45,
)
FEATURELESS, DETAILED = 0.03, 0.15  # shares of a ring
OVAL_COST = 0.4  # few pictures are squashed, and an oval fits a skyline more easily
CROPPED_BONUS = 0.6  # a square picture has mostly been cropped to its disk
MARGIN_COST = 2.5  # so a small circle in its very middle is rather the sky above dark walls
BARE = 0.2  # unless it has more light than this in its corners
LEAST_SCORE = 0.42  # an ordinary photo's best oval stays under this
RIVALRY = 0.07  # an oval that scores this much less is e times less likely
LEAST_TRACED, LEAST_ECHO = 0.3, 0.4  # of a dark ring

# Shares of the radius. One hundredth is about one degree at the horizon.
NEARLY_FILLING = 0.06
RING_WIDTHS = (0.025, 0.15)
UNTRACED_SPREAD = 0.055  # of a circle that no edge follows
SETTLED_SPREAD, DOUBTFUL_SPREAD, WIDEST_SPREAD = 0.012, 0.04, 0.08


@dataclass(frozen=True)
class Rim:
    """A photo's visible circle. An oval one is `disk` wide, and `stretch` times less high."""

    disk: Disk
    spread: float = 0  # one standard deviation, as a share of the radius
    stretch: float = 1

    @property
    def doubtful(self) -> bool:
        return self.spread > DOUBTFUL_SPREAD


def find_disk(rgb: np.ndarray, others: Callable[[], Sequence[Sketch]] = tuple) -> Rim | None:
    """The visible rim of a circular fisheye photo; None for any other picture.

    `others` gives a few more photos of the same camera and size. They decide together where this
    one leaves a doubt, so a clip-on lens may still be moved between shots.
    """
    short_px, long_px = sorted(rgb.shape[:2])
    if short_px < SMALLEST_SIDE_PX or long_px > WIDEST_ASPECT * short_px:
        return None
    sketch = Sketch(rgb)
    scores = _scores(sketch, sketch.candidates)
    if max(scores.values(), default=0) < LEAST_SCORE:
        return None
    rim = _best_rim(scores, [sketch])
    if rim.spread < SETTLED_SPREAD or not (more := others()):
        return rim
    return _best_rim(_joint_scores(sketch, scores, more), [sketch, *more])


def is_dual_fisheye(rgb: np.ndarray) -> bool:
    """Whether the picture is two unstitched disks side by side."""
    height_px, width_px = rgb.shape[:2]
    if not 1.7 <= width_px / height_px <= 2.3 or height_px < SMALLEST_SIDE_PX:
        return False
    return all(_is_filled_by_disk(Sketch(half)) for half in np.array_split(rgb, 2, axis=1))


def _is_filled_by_disk(sketch: Sketch) -> bool:
    filling = [oval for oval in sketch.candidates if sketch.filling.gap(oval) < 0.25]
    return any(sketch.evidence(oval).fading > 0.45 for oval in filling)


def _scores(sketch: Sketch, ovals: Iterable[Oval]) -> dict[Oval, float]:
    """The oval around a dark ring outdoes the one inside it, which stays as a close rival."""
    own = {oval: _score(sketch, oval) for oval in ovals}
    scores = dict(own)
    for inner, outer in permutations(own, 2):
        if own[inner] > scores[outer] and _is_dark_ring(sketch, inner, outer):
            scores[outer] = own[inner] + RIVALRY * sketch.evidence(outer).traced
    return scores


def _is_dark_ring(sketch: Sketch, inner: Oval, outer: Oval) -> bool:
    """Unlike a barrel, a lens's dim edge still shows the scene."""
    narrowest, widest = RING_WIDTHS
    return (
        narrowest < outer.radius_px / inner.radius_px - 1 < widest
        and abs(outer.centre - inner.centre) < narrowest * inner.radius_px
        and sketch.evidence(outer).traced > LEAST_TRACED
        and sketch.echo(inner, outer) > LEAST_ECHO
    )


def _score(sketch: Sketch, oval: Oval) -> float:
    evidence = sketch.evidence(oval)
    # A featureless ring that cuts a scene off is a barrel, however brightly it is lit.
    if evidence.detail_outside < FEATURELESS and evidence.detail_inside > DETAILED:
        evidence = evidence._replace(light_outside=0)
    score = float(np.dot(WEIGHTS, evidence))
    if oval.stretch != 1:
        score -= OVAL_COST * (1 - evidence.traced)
    if sketch.is_square and evidence.light_outside < BARE:
        gap = sketch.filling.gap(oval)
        if gap < NEARLY_FILLING:
            score += CROPPED_BONUS
        elif abs(oval.centre - sketch.filling.centre) < 1:
            score -= MARGIN_COST * gap
    return score


def _joint_scores(
    sketch: Sketch, own: dict[Oval, float], others: Sequence[Sketch]
) -> dict[Oval, float]:
    """Of each photo's best ovals, but for those that this photo's scene spills over."""
    favourites = [_leading(_scores(other, other.candidates), 1) for other in others]
    ovals = [*_leading(own, 3), *chain(*favourites)]
    most_outside = sketch.evidence(ovals[0]).detail_outside + DETAILED
    fitting = [oval for oval in ovals if sketch.evidence(oval).detail_outside < most_outside]
    # Photos of one camera share their flaws, so they count for less than independent ones.
    weight = (1 + len(others)) ** -0.5
    by_photo = [_scores(each, fitting) for each in (sketch, *others)]
    return {oval: weight * sum(scores[oval] for scores in by_photo) for oval in fitting}


def _leading(scores: dict[Oval, float], count: int) -> list[Oval]:
    return sorted(scores, key=scores.__getitem__, reverse=True)[:count]


def _best_rim(scores: dict[Oval, float], sketches: Sequence[Sketch]) -> Rim:
    [best] = _leading(scores, 1)
    odds = np.exp((np.array([*scores.values()]) - scores[best]) / RIVALRY)
    rivals = np.average([best.gap(oval) ** 2 for oval in scores], weights=odds) ** 0.5
    untraced = 1 - max(sketch.evidence(best).traced for sketch in sketches)
    spread = min(float(np.hypot(rivals, UNTRACED_SPREAD * untraced**2)), WIDEST_SPREAD)
    disk = Disk(best.centre.real, best.centre.imag, best.radius_px)
    return Rim(disk.scaled(1 / sketches[0].scale), spread, best.stretch)
