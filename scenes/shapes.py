"""What a scene is made of: large flat faces, and flakes too small to show a pattern."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

UP = np.array([0.0, 0.0, 1.0])
Colour = tuple[float, float, float]


@dataclass(frozen=True)
class Finish:
    """How a face looks. Patterns run from its first corner, along its first edge."""

    colour: Colour
    texture: int = 0  # which of the neighbourhood's textures, counted round
    grain: float = 0.15  # how strongly the texture shows, 0 to 1
    course_m: float = np.inf  # the height of a row of boards, bricks or tiles
    bay_m: float = np.inf  # the spacing of windows
    glazing: float = 0.4  # the share of a bay's width that is window


@dataclass(frozen=True, eq=False)
class Face:
    """A flat convex polygon, visible from the side on which its corners run anticlockwise."""

    corners_m: np.ndarray
    finish: Finish

    @property
    def normal(self) -> np.ndarray:
        first, second, third = self.corners_m[:3]
        return unit(np.cross(second - first, third - second))


@dataclass(frozen=True, eq=False)
class Flakes:
    """Small convex quadrilaterals of one colour each: (n, 4, 3) corners and (n, 3) colours."""

    corners_m: np.ndarray
    colours: np.ndarray

    @classmethod
    def joined(cls, parts: Iterable["Flakes"]) -> "Flakes":
        parts = [cls(np.empty((0, 4, 3)), np.empty((0, 3))), *parts]
        return cls(
            np.concatenate([part.corners_m for part in parts], dtype=np.float32),
            np.concatenate([part.colours for part in parts], dtype=np.float32),
        )


@dataclass(frozen=True, eq=False)
class Rods:
    """Branches, poles or wires: (n, k, 3) paths in short steps, and their (n, k) diameters."""

    paths_m: np.ndarray
    diameters_m: np.ndarray
    colour: Colour

    def flakes(self, position_m: np.ndarray) -> Flakes:
        """The rods' outlines as seen from there."""
        sideways = unit(np.cross(np.gradient(self.paths_m, axis=1), self.paths_m - position_m))
        half_m = sideways * self.diameters_m[..., None] / 2
        left, right = self.paths_m - half_m, self.paths_m + half_m
        corners_m = np.stack([left[:, :-1], right[:, :-1], right[:, 1:], left[:, 1:]], axis=2)
        corners_m = corners_m.reshape(-1, 4, 3)
        return Flakes(corners_m, np.tile(self.colour, (len(corners_m), 1)))


def straight_rod(start_m: np.ndarray, end_m: np.ndarray, diameter_m: float, colour: Colour) -> Rods:
    return Rods(np.linspace(start_m, end_m, 24)[None], np.full((1, 24), diameter_m), colour)


def unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.maximum(lengths(vectors), 1e-12)[..., None]


def lengths(vectors: np.ndarray) -> np.ndarray:
    return np.sqrt(np.einsum("...i,...i", vectors, vectors))


def turning(clockwise_deg: float) -> np.ndarray:
    """`points @ turning(a)` adds `a` to the azimuth of each point."""
    cos, sin = np.cos(np.radians(clockwise_deg)), np.sin(np.radians(clockwise_deg))
    return np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]], np.float32)


def rectangle(width_m: float, depth_m: float) -> np.ndarray:
    """Anticlockwise corners on the ground, around the origin, with the width running east."""
    return np.array([[-1, -1, 0], [1, -1, 0], [1, 1, 0], [-1, 1, 0]]) * [width_m, depth_m, 0] / 2


def prism(base_m: np.ndarray, height_m: float, sides: Finish, ends: Finish) -> list[Face]:
    """The solid that an anticlockwise polygon sweeps as it rises."""
    top_m = base_m + UP * height_m
    rings = np.stack([base_m, np.roll(base_m, -1, 0), np.roll(top_m, -1, 0), top_m], axis=1)
    return [*(Face(ring, sides) for ring in rings), Face(top_m, ends), Face(base_m[::-1], ends)]


def pick_colour(rng: np.random.Generator, palette: list[Colour]) -> Colour:
    """One of the palette's colours, slightly varied."""
    red, green, blue = rng.choice(palette) * rng.uniform(0.85, 1.1) * rng.normal(1, 0.02, 3)
    return red, green, blue
