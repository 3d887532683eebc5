"""Trees, grown branch by branch from a seed."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from scenes.shapes import UP, Flakes, Rods, lengths, pick_colour, unit

BARKS = [(0.09, 0.07, 0.05), (0.05, 0.04, 0.035), (0.16, 0.14, 0.11)]
GREENS = [(0.09, 0.17, 0.035), (0.05, 0.1, 0.03), (0.15, 0.23, 0.045), (0.07, 0.13, 0.06)]
AUTUMN = (0.3, 0.17, 0.04)
FORKS = (5, 4, 3, 3, 3, 3)  # how many branches each one carries, from the trunk outwards
LEAF_LENGTH_M = 0.17
LEAVES_PER_M2 = 600  # of the crown's shadow
CLEARANCE_M = 2  # a photographer holds nearer leaves out of the way
FULL_DETAIL_M = 14  # further off, fewer and larger leaves cover the same area


@dataclass(frozen=True)
class Tree:
    east_m: float
    north_m: float
    height_m: float
    radius_m: float
    leafiness: float = 1  # 0 is bare; at 1 the crown's middle has few gaps
    seed: int = 0

    @property
    def crown_m(self) -> np.ndarray:
        return np.array([self.east_m, self.north_m, 0.65 * self.height_m])

    def flakes(self, position_m: np.ndarray) -> Flakes:
        """The wood and the leaves, in the detail that shows from there."""
        coarseness = max(1.0, float(lengths(self.crown_m - position_m)) / FULL_DETAIL_M)
        hidden_orders = int(np.log2(coarseness)) + (self.leafiness > 0)
        wood = self._branches[: max(3, len(self._branches) - hidden_orders)]
        leaves = self._leaves(coarseness)
        kept = lengths(leaves.corners_m[:, 0] - position_m) > CLEARANCE_M
        leaves = Flakes(leaves.corners_m[kept], leaves.colours[kept])
        return Flakes.joined([*(rods.flakes(position_m) for rods in wood), leaves])

    @cached_property
    def _branches(self) -> list[Rods]:
        """The trunk, then each order of branches."""
        rng = np.random.default_rng(self.seed)
        orders = [_grown(rng, np.zeros((1, 3)), UP[None], length=1.3, steps=12)]
        for order, forks in enumerate(FORKS):
            parents = np.repeat(orders[-1], forks, axis=0)
            steps = parents.shape[1] - 1
            joints = rng.integers((steps + 1) // 2, steps + 1, len(parents))
            joints[::forks] = steps  # one branch carries on from the tip
            onwards = unit(parents[:, -1] - parents[:, 0])
            aside = unit(np.cross(onwards, rng.normal(size=onwards.shape)))
            headings = onwards + aside * rng.uniform(0.4, 1.3, (len(parents), 1))
            starts = parents[np.arange(len(parents)), joints]
            orders.append(_grown(rng, starts, headings, 0.9 * 0.68**order, max(2, 6 - order)))

        tips = orders[-1][:, -1]
        stretch = [self.radius_m / np.quantile(lengths(tips[:, :2]), 0.95)] * 2
        stretch.append(self.height_m / tips[:, 2].max())
        bark, foot_m = pick_colour(rng, BARKS), np.array([self.east_m, self.north_m, 0])
        branches = []
        for order, paths in enumerate(orders):
            taper = np.linspace(1, 0.6, paths.shape[1]) * np.ones((len(paths), 1))
            diameters_m = 0.04 * self.height_m * 0.52**order * taper
            branches.append(Rods(paths * stretch + foot_m, diameters_m, bark))
        return branches

    def _leaves(self, coarseness: float) -> Flakes:
        rng = np.random.default_rng([self.seed, 1])
        green = pick_colour(rng, [*GREENS, *GREENS, AUTUMN])
        sprays_m = self._branches[-3].paths_m[:, -1]
        outwards = (sprays_m - self.crown_m) / self.radius_m
        light = np.exp(rng.normal(0, 0.3, len(sprays_m)) + 0.4 * outwards[:, 2])

        count = int(self.leafiness * LEAVES_PER_M2 * np.pi * (self.radius_m / coarseness) ** 2)
        spray = np.arange(count) % len(sprays_m)
        draws = rng.standard_normal((count, 4, 3), np.float32)
        offsets, axes, rolls, tints = np.moveaxis(draws, 1, 0)
        centres_m = sprays_m[spray] + np.tanh(offsets / 2) * 0.22 * self.radius_m
        along_m = unit(axes * [1, 1, 0.6]) * coarseness * LEAF_LENGTH_M / 2
        across_m = 0.6 * np.cross(along_m, unit(rolls + UP))
        outline_m = np.stack(
            [along_m, across_m - along_m / 4, -along_m, -across_m - along_m / 4], 1
        )
        shades = light[spray, None] * np.exp(0.45 * tints[:, :1] + 0.08 * tints)
        return Flakes(centres_m[:, None] + outline_m, shades * green)


def _grown(
    rng: np.random.Generator, starts: np.ndarray, headings: np.ndarray, length: float, steps: int
) -> np.ndarray:
    """Paths that wander from each start and bend towards the light."""
    wander = np.cumsum(rng.normal(0.03 * UP, 0.4 / steps, (len(starts), steps, 3)), axis=1)
    strides = unit(unit(headings)[:, None] + wander) * rng.uniform(0.7, 1.2, (len(starts), 1, 1))
    return np.cumsum(np.concatenate([starts[:, None], strides * length / steps], axis=1), axis=1)
