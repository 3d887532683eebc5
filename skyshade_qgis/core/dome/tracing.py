"""A dome's blocked sky, divided into obstacles and traced as shapes.

A photo does not tell one thing from the next, so the skyline is cut where a person would cut it:
at its dips, its steps and the feet of whatever stands out. What has sky under it, such as a
crown, goes with whatever bears it.
"""

import math
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import cv2
import numpy as np
import shapely
from scipy import ndimage, signal

from skyshade_qgis.core.dome.grid import CELL_DEG, COLUMNS, ELEVATIONS_DEG, OPEN, UNSEEN, Dome

PROMINENCE_DEG = 6  # how far a thing must stand out from its neighbours
STEP_DEG = 10  # a jump in the skyline that parts two things
NARROWEST_DEG = 10  # of a stretch of skyline without a peak of its own
WIDEST_DEG = 200  # of one thing: an endless wall takes 180°
FOOT = 0.15  # share of a peak's rise at which it ends
SMALLEST_OVERHANG_DEG2 = 60
OVERHEAD_DEG = 70  # what is higher has no direction to speak of
_SMALLEST_GAP = np.ones((13, 1), np.uint8)  # of sky under an overhang
_THINNEST = np.ones((3, 3), np.uint8)


@dataclass(frozen=True, eq=False)
class Obstacle:
    region: np.ndarray  # the dome's cells that are its share of the sky, blocked or not
    body: np.ndarray  # those of them that it fills

    @cached_property
    def shape(self) -> shapely.Geometry:
        """In azimuth and elevation. Across north, the azimuth runs on past 360°."""
        first = _after_widest_gap(self.body.any(axis=0))
        body = np.roll(self.body, -first, axis=1).view(np.uint8)
        # On a grid of the cells' corners, the outline runs around the cells and not through them.
        corners = cv2.dilate(np.pad(body, ((0, 1), (0, 1))), np.ones((2, 2), np.uint8))
        outlines, _ = cv2.findContours(corners, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
        rings = (o[:, 0] * (CELL_DEG, -CELL_DEG) + (first * CELL_DEG, 90) for o in outlines)
        return shapely.MultiPolygon([shapely.Polygon(ring) for ring in rings])

    @property
    def span_deg(self) -> tuple[float, float]:
        """Its left and right edges, which run on past 360° as the shape does."""
        lower = self.body[ELEVATIONS_DEG < OVERHEAD_DEG]
        is_filled = (lower if lower.any() else self.body).any(axis=0)
        first = _after_widest_gap(is_filled)
        width = int(np.flatnonzero(np.roll(is_filled, -first))[-1]) + 1
        return first * CELL_DEG, (first + width) * CELL_DEG

    @property
    def sector_deg(self) -> tuple[float, float]:
        """Clockwise from the first azimuth to the second."""
        start_deg, end_deg = self.span_deg
        return start_deg, end_deg - 360 * (end_deg > 360)

    @property
    def heights_deg(self) -> tuple[float, float]:
        return self.shape.bounds[1::2]


def trace(dome: Dome) -> list[Obstacle]:
    """Every cell belongs to one obstacle at most. Unseen sky is no obstacle."""
    cells, unseen = dome.in_leaf.at_most, dome.cells == UNSEEN  # so that a bare crown is one thing
    bulk = _bulk(cells < OPEN / 2) & ~unseen
    # The work starts at the skyline's lowest column, so that nothing that stands is cut in two.
    first = int(ndimage.uniform_filter1d(bulk.sum(axis=0, dtype=float), 9, mode="wrap").argmin())
    labels = np.roll(_labels(np.roll(bulk, -first, 1), np.roll(unseen, -first, 1)), first, 1)

    obstacles = []
    for label in np.flatnonzero(np.bincount(labels.ravel())):
        region = (labels == label) & ~unseen
        bodies = (region & filled for filled in (bulk, cells < OPEN))
        if (body := next((body for body in bodies if body.any()), None)) is not None:
            obstacles.append(Obstacle(region, body))
    return obstacles


def _bulk(blocked: np.ndarray) -> np.ndarray:
    """Without wires and specks."""
    return cv2.morphologyEx(blocked.view(np.uint8), cv2.MORPH_OPEN, _THINNEST).view(bool)


def _labels(bulk: np.ndarray, unseen: np.ndarray) -> np.ndarray:
    """Each cell gets the label of the nearest thing."""
    bridged = cv2.morphologyEx((bulk | unseen).view(np.uint8), cv2.MORPH_CLOSE, _SMALLEST_GAP)
    standing = np.logical_and.accumulate(bridged[::-1], axis=0)[::-1]
    tops_deg = ((standing & ~unseen) * (ELEVATIONS_DEG[:, None] + CELL_DEG / 2)).max(axis=0)
    cuts = _cuts(tops_deg)
    stretches = np.searchsorted(cuts, np.arange(COLUMNS), "right") + 1
    labels = stretches * (standing & ~unseen)
    labels[-1] = stretches

    for label, overhang in enumerate(_overhangs(bulk & ~standing), start=len(cuts) + 2):
        rim = cv2.dilate(overhang.view(np.uint8), _THINNEST).view(bool)
        contacts = np.bincount(labels[rim & standing], minlength=2)
        contacts[0] = 0
        bearers = np.flatnonzero(contacts > contacts.max() / 3)
        labels[overhang | np.isin(labels, bearers)] = label
    is_free = (labels == 0).view(np.uint8)
    _, nearest = cv2.distanceTransformWithLabels(
        is_free, cv2.DIST_L2, 3, labelType=cv2.DIST_LABEL_PIXEL
    )
    return labels[labels > 0][nearest - 1]


def _overhangs(aloft: np.ndarray) -> list[np.ndarray]:
    """The larger pieces of what has sky under it."""
    _, pieces = cv2.connectedComponents(aloft.view(np.uint8))
    for row in np.flatnonzero(aloft[:, 0] & aloft[:, -1]):
        if (left := pieces[row, 0]) != (right := pieces[row, -1]):
            pieces[pieces == right] = left
    areas_deg2 = np.bincount(pieces[aloft]) * CELL_DEG**2
    return [pieces == piece for piece in np.flatnonzero(areas_deg2 >= SMALLEST_OVERHANG_DEG2)]


def _cuts(heights_deg: np.ndarray) -> list[int]:
    """The columns at which a new stretch of the skyline starts."""
    heights_deg = ndimage.median_filter(heights_deg, 5, mode="nearest")
    # The slight slope keeps two equal tops of one thing from both counting as peaks.
    closed = np.append(heights_deg, heights_deg[0]) + np.linspace(0, 1e-3, COLUMNS + 1)
    peaks, _ = signal.find_peaks(closed, prominence=PROMINENCE_DEG)
    bounds = [0, *(a + closed[a:b].argmin() for a, b in pairwise(peaks)), COLUMNS]
    cuts = set()
    for peak, (left, right) in zip(peaks, pairwise(bounds), strict=False):
        cuts |= {
            peak + 1 - _foot(closed[left : peak + 1][::-1]),
            peak + _foot(closed[peak : right + 1]),
        }
    jumps_deg = np.abs(heights_deg[2:] - heights_deg[:-2])
    for step in signal.find_peaks(jumps_deg, STEP_DEG, distance=NARROWEST_DEG / CELL_DEG)[0]:
        cuts.add(step + 1 + np.abs(np.diff(heights_deg[step : step + 3])).argmax())

    edges = sorted({0, *map(int, cuts), COLUMNS})
    while sliver := next((s for s in pairwise(edges) if _is_sliver(*s, peaks)), None):
        start, end = sliver
        left_deg, right_deg = np.abs(
            closed[[start - 2, min(end + 1, COLUMNS)]] - closed[start:end].mean()
        )
        joins_left = end == COLUMNS or (start > 0 and left_deg < right_deg)
        edges.remove(start if joins_left else end)
    return [cut for stretch in pairwise(edges) for cut in _parts(*stretch)][1:]


def _parts(start: int, end: int) -> list[int]:
    """Where each starts. A closed canopy or a ring of hills is ranked side by side."""
    width_deg = (end - start) * CELL_DEG
    count = math.ceil(width_deg / 90) if width_deg > WIDEST_DEG else 1
    return [start + (end - start) * part // count for part in range(count)]


def _foot(flank_deg: np.ndarray) -> int:
    """How many columns from its peak a flank has come down."""
    return int(np.argmax(flank_deg <= flank_deg.min() + FOOT * np.ptp(flank_deg)))


def _is_sliver(start: int, end: int, peaks: np.ndarray) -> bool:
    return (end - start) * CELL_DEG < NARROWEST_DEG and not ((start <= peaks) & (peaks < end)).any()


def _after_widest_gap(is_filled: np.ndarray) -> int:
    filled = np.flatnonzero(is_filled)
    return int(filled[np.diff(filled, prepend=filled[-1] - COLUMNS).argmax()])
