"""A seeded suburb: streets of houses, a few blocks, a green, a copse and overhead wires."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, product

import cv2
import numpy as np

from scenes.buildings import Building, block, house
from scenes.shapes import UP, Face, Finish, Flakes, Rods, lengths, rectangle, straight_rod
from scenes.trees import Tree
from skyshade_qgis.core.dome.directions import unit_vectors

LOT_WIDTH_M = 18
LOTS_EAST_M = LOT_WIDTH_M * (np.arange(8) - 3.5)
STREETS_NORTH_M = (-28, 28)
STREET_WIDTH_M = 6.5
SETBACK_M = 13  # from the middle of the street to the middle of a house
EYE_HEIGHT_M = 1.5
GROUND = Face(rectangle(2e5, 2e5), Finish((0.08, 0.13, 0.04), grain=0.7))

Position = tuple[float, float, float]


@dataclass(frozen=True, eq=False)
class Neighbourhood:
    """Things on flat ground around the origin. `textures` are uint8 RGB pictures of surfaces."""

    buildings: tuple[Building, ...] = ()
    trees: tuple[Tree, ...] = ()
    rods: tuple[Rods, ...] = ()
    streets: tuple[Face, ...] = ()
    textures: tuple[np.ndarray, ...] = ()
    seed: int = 0

    @classmethod
    def generate(cls, seed: int, textures: Sequence[np.ndarray] = ()) -> "Neighbourhood":
        """About 150 m by 110 m, with the green at its south-west corner."""
        rng = np.random.default_rng(seed)
        buildings, trees = [], []
        bare_share = float(rng.choice([0.1, 0.1, 0.2, 0.6]))
        lots = list(product(LOTS_EAST_M, STREETS_NORTH_M, (-1, 1)))
        copse, *blocks = rng.choice(np.arange(12, len(lots)), 4, replace=False)
        for lot, (east_m, street_m, side) in enumerate(lots):
            if east_m < LOTS_EAST_M[3] and street_m < 0:
                continue
            centre_m = np.array([east_m, street_m + side * SETBACK_M, 0])
            plantings = [(x, side * y) for x, y in [(-8, -7.5), (-5, 12), (5, 13)]]
            plantings = [offset for offset in plantings if rng.random() < 0.5]
            if lot == copse:
                ring_m = 4.5 * unit_vectors(np.arange(0, 360, 60), 0)[:, :2]
                trees += [_tree(rng, centre_m[:2] + offset, bare_share=0) for offset in ring_m]
            else:
                building = block(rng) if lot in blocks else house(rng)
                turn_deg = rng.normal(0, 3) + 90 * (lot not in blocks and rng.random() < 0.3)
                buildings.append(building.placed(centre_m, turn_deg))
            trees += [_tree(rng, centre_m[:2] + offset, bare_share) for offset in plantings]

        asphalt = Finish((0.11, 0.11, 0.115), grain=0.25)
        outline_m = rectangle(LOT_WIDTH_M * (len(LOTS_EAST_M) + 1), STREET_WIDTH_M)
        streets = [Face(outline_m + np.array([0, y, 0.02]), asphalt) for y in STREETS_NORTH_M]
        rods = [rod for north_m in STREETS_NORTH_M for rod in _power_line(rng, north_m + 4)]
        return cls(tuple(buildings), tuple(trees), tuple(rods), tuple(streets), (*textures,), seed)

    def footprints_m(self) -> list[np.ndarray]:
        """The (east, north) corners of each building, for a map."""
        return [building.footprint_m[:, :2] for building in self.buildings]

    def faces(self) -> list[Face]:
        return [GROUND, *self.streets, *(face for each in self.buildings for face in each.faces)]

    def flakes(self, position_m: np.ndarray) -> Flakes:
        things: list[Tree | Rods] = [*self.trees, *self.rods]
        return Flakes.joined(thing.flakes(position_m) for thing in things)

    def spots(self, count: int) -> list[Position]:
        """Camera positions in gardens, streets and on roofs, roughly from open to most shaded."""
        rng = np.random.default_rng([self.seed, 1])
        reach_m = [LOTS_EAST_M[-1] + 5, STREETS_NORTH_M[-1] + 24, 0]
        on_foot = rng.uniform(-1, 1, (200 + 4 * count, 3)) * reach_m + UP * EYE_HEIGHT_M
        under_trees = [np.array([t.east_m, t.north_m + 2.5, EYE_HEIGHT_M]) for t in self.trees]
        candidates = np.array(
            [spot_m for spot_m in (*on_foot, *under_trees) if self._has_room(spot_m)]
            + [building.roof_spot_m + UP * 0.4 for building in self.buildings]
        )
        ranked = candidates[np.argsort(self._openness(candidates), kind="stable")[::-1]]
        chosen = np.empty((0, 3))
        for turn, band in enumerate(np.array_split(ranked, count)):
            band = band if turn < count / 2 else band[::-1]  # ties go to the extremes
            apart_m = lengths(band[:, None, :2] - chosen[:, :2]).min(axis=1, initial=20)
            in_street = np.abs(band[:, 1:2] - STREETS_NORTH_M).min(axis=1) < STREET_WIDTH_M / 2
            on_roof = band[:, 2] > EYE_HEIGHT_M
            wanted = (~in_street & ~on_roof, on_roof, in_street)[turn % 3] & (turn < count - 1)
            chosen = np.vstack([chosen, band[np.argmax(apart_m + 10 * wanted)]])
        return [(east_m, north_m, up_m) for east_m, north_m, up_m in chosen.tolist()]

    def _has_room(self, spot_m: np.ndarray) -> bool:
        clear_of_walls = all(
            cv2.pointPolygonTest(corners_m.astype(np.float32), tuple(spot_m[:2]), True) < -1.5
            for corners_m in self.footprints_m()
        )
        posts_m = [tree.crown_m for tree in self.trees] + [rod.paths_m[0, 0] for rod in self.rods]
        offsets_m = np.reshape(posts_m, (-1, 3))[:, :2] - spot_m[:2]
        return clear_of_walls and bool((lengths(offsets_m) > 1.5).all())

    def _openness(self, spots_m: np.ndarray) -> list[float]:
        """A quick stand-in for each spot's sky view factor, with the things as balls."""
        balls = [(*tree.crown_m, 0.8 * tree.radius_m) for tree in self.trees if tree.leafiness]
        balls += [
            (*building.footprint_m.mean(axis=0)[:2], up_m, 5)
            for building in self.buildings
            for up_m in np.arange(building.height_m - 4, 0, -5)
        ]
        centres_m, radii_m = np.hsplit(np.reshape(balls, (-1, 4)), [3])
        elevations_deg = np.degrees(np.arcsin(np.linspace(0.05, 0.95, 10) ** 0.5))
        directions = unit_vectors(np.arange(0, 360, 20), elevations_deg[:, None]).reshape(-1, 3)
        shares = []
        for offsets_m in centres_m - spots_m[:, None]:
            tangents_m = np.sqrt((lengths(offsets_m) ** 2 - radii_m[:, 0] ** 2).clip(0))
            shares.append(float((directions @ offsets_m.T < tangents_m).all(axis=1).mean()))
        return shares


def _tree(rng: np.random.Generator, near_m: np.ndarray, bare_share: float) -> Tree:
    east_m, north_m = near_m + rng.uniform(-1, 1, 2)
    height_m = rng.uniform(7, 16)
    leafiness = 0 if rng.random() < bare_share else rng.uniform(0.5, 1.3)
    radius_m = height_m * rng.uniform(0.28, 0.4)
    return Tree(east_m, north_m, height_m, radius_m, leafiness, int(rng.integers(2**31)))


def _power_line(rng: np.random.Generator, north_m: float) -> list[Rods]:
    """Poles with a cross-arm and a lamp, and the wires that sag between them."""
    wood, steel, rubber = (0.12, 0.09, 0.06), (0.3, 0.31, 0.32), (0.02, 0.02, 0.02)
    arm_m = np.array([0, 0.9, 0])
    tops_m = [np.array([x, north_m, rng.uniform(8, 9)]) for x in np.arange(-2, 3) * 2 * LOT_WIDTH_M]
    rods = []
    for top_m in tops_m:
        lamp_m = top_m - 2 * arm_m - UP
        rods += [
            straight_rod(top_m * [1, 1, 0], top_m + 0.4 * UP, 0.24, wood),
            straight_rod(top_m - arm_m, top_m + arm_m, 0.1, wood),
            straight_rod(top_m - 1.6 * UP, lamp_m, 0.06, steel),
            straight_rod(lamp_m, lamp_m - 0.7 * arm_m, 0.25, steel),
        ]
    hooks_m = np.array([-arm_m, 0.4 * UP, arm_m, -2 * UP])[:, None]
    for start_m, end_m in pairwise(tops_m):
        dip = 1 - np.linspace(-1, 1, 80)[:, None] ** 2
        sags_m = rng.uniform(0.4, 1, (len(hooks_m), 1, 1)) * dip * UP
        paths_m = np.linspace(start_m, end_m, len(dip)) + hooks_m - sags_m
        rods.append(
            Rods(paths_m, np.outer([0.018, 0.018, 0.018, 0.035], np.ones(len(dip))), rubber)
        )
    return rods
