"""Ovals through edge points of which most belong to something else. Points are x + iy."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from skyshade_qgis.core.sources.photo.lens.polar import spokes

ALONG = float(np.cos(np.radians(14)))  # an edge within this angle of an oval runs along it
TOLERANCE_PX = 1.0
FEWEST_EDGES = 16
MINOR = 0.25  # an oval with a smaller share of the best one's edges is not worth a look
TRIPLES, TRIED, JURY = 1500, 150, 200  # in the search: drawn, put to the vote, and voting edges


@dataclass(frozen=True)
class Edges:
    points: np.ndarray
    normals: np.ndarray  # of unit length

    def __getitem__(self, chosen: np.ndarray | slice) -> "Edges":
        return Edges(self.points[chosen], self.normals[chosen])

    def __len__(self) -> int:
        return len(self.points)

    def facing(self, centre: complex | np.ndarray) -> np.ndarray:
        """1 where a normal points away from the centre, -1 towards it, and 0 across."""
        offsets = self.points - centre
        return (offsets * self.normals.conj()).real / (np.abs(offsets) + 1e-6)


@dataclass(frozen=True)
class Oval:
    """A circle, or one that a resize or a video's oblong pixels have squashed."""

    centre: complex
    radius_px: float  # half its width
    stretch: float = 1  # its width over its height

    def at(self, offsets: np.ndarray) -> np.ndarray:
        """The points at these offsets from the centre, in radii."""
        return self.centre + self.radius_px * _stretched(offsets, 1 / self.stretch)

    def offsets(self, points: np.ndarray) -> np.ndarray:
        return _stretched(points - self.centre, self.stretch) / self.radius_px

    def gap(self, other: "Oval") -> float:
        """How far the other runs from this one, as a root mean square in radii."""
        misses = np.abs(self.offsets(other.at(spokes(6)))) - 1
        return float(misses @ misses / len(misses)) ** 0.5

    def settled(self, edges: Edges) -> "Oval":
        """Fitted to the edges that follow it, ever more closely. A circle stays a circle."""
        oval, edges = self, self._followers(edges, 5 * TOLERANCE_PX)
        for slack in (2, 1.3, 1):
            if len(near := oval._followers(edges, slack * TOLERANCE_PX)) >= FEWEST_EDGES:
                oval = oval._fitted(near.points)
        return oval

    def _followers(self, edges: Edges, tolerance_px: float) -> Edges:
        near = edges[np.abs(np.abs(self.offsets(edges.points)) - 1) * self.radius_px < tolerance_px]
        return near[np.abs(near.facing(self.centre)) > ALONG]

    def _fitted(self, points: np.ndarray) -> "Oval":
        """One step of least squares on the points' distances from the oval."""
        offsets = self.offsets(points)
        outwards = offsets / np.abs(offsets)
        ones = np.ones(len(points))
        squashing = 0 * ones if self.stretch == 1 else -(outwards.imag**2)
        terms = np.array([outwards.real, outwards.imag, ones, squashing])
        step = np.linalg.solve(terms @ terms.T + 0.01 * np.eye(4), terms @ (np.abs(offsets) - 1))
        right, down, growth, squash = step.tolist()
        centre = self.centre + self.radius_px * complex(right, down)
        return Oval(centre, self.radius_px * (1 + growth), self.stretch + squash)


def likely_ovals(edges: Edges, stretches: Sequence[float], count: int, effort: int) -> list[Oval]:
    """Up to `count` ovals that hold the most edges, no edge counting twice (RANSAC).

    `effort` multiplies the number of ovals that are drawn and tried.
    """
    if len(edges) < FEWEST_EDGES:
        return []
    centres, radii, shapes = _through_triples(edges, stretches, effort)
    jury = edges[:: 1 + len(edges) // JURY]
    misses_px = np.abs(_stretched(jury.points - centres[:, None], shapes[:, None])) - radii[:, None]
    votes = (np.abs(misses_px) < TOLERANCE_PX) & (jury.facing(centres[:, None]) > ALONG)
    ovals: list[Oval] = []
    least = max(MINOR * votes.sum(axis=1).max(initial=0), 1)
    while len(ovals) < count and (tally := votes.sum(axis=1)).max(initial=0) >= least:
        best = tally.argmax()
        ovals.append(Oval(complex(centres[best]), float(radii[best]), float(shapes[best])))
        votes &= ~votes[best]
    return ovals


def _through_triples(
    edges: Edges, stretches: Sequence[float], effort: int
) -> tuple[np.ndarray, ...]:
    """Centres, radii and stretches of ovals through three edges that all run along them."""
    rng = np.random.default_rng(0)  # one photo always gives one answer
    triples = edges[rng.integers(len(edges), size=(3, effort * TRIPLES))]
    shapes = rng.choice(np.array(stretches, np.float32), effort * TRIPLES)
    first = triples.points[0]
    second, third = _stretched(triples.points[1:] - first, shapes)
    with np.errstate(divide="ignore", invalid="ignore"):
        twice_area = 2j * (second.conj() * third).imag
        to_centre = (np.abs(second) ** 2 * third - np.abs(third) ** 2 * second) / twice_area
        centres = first + _stretched(to_centre, 1 / shapes)
        fitting = np.flatnonzero((triples.facing(centres) > ALONG).all(axis=0))
    chosen = fitting[: effort * TRIED]
    return centres[chosen], np.abs(to_centre[chosen]), shapes[chosen]


def _stretched(offsets: np.ndarray, stretch: float | np.ndarray) -> np.ndarray:
    return offsets.real + 1j * (offsets.imag * stretch)
