"""Houses with gabled roofs, eaves and chimneys, and flat-roofed blocks."""

from dataclasses import dataclass, replace

import numpy as np

from scenes.shapes import UP, Face, Finish, pick_colour, prism, rectangle, turning

STOREY_M = 2.8
WHITE = (0.85, 0.85, 0.83)
BRICK = (0.3, 0.12, 0.07)
WALLS = [WHITE, WHITE, BRICK, (0.7, 0.6, 0.42), (0.4, 0.4, 0.39), (0.4, 0.5, 0.6), (0.5, 0.3, 0.2)]
ROOFS = [(0.28, 0.09, 0.05), (0.07, 0.07, 0.08), (0.13, 0.09, 0.07), (0.22, 0.23, 0.25)]


@dataclass(frozen=True, eq=False)
class Building:
    footprint_m: np.ndarray  # (4, 3) anticlockwise corners of the walls, on the ground
    height_m: float
    roof_spot_m: np.ndarray  # where a panel might lie
    faces: tuple[Face, ...]

    def placed(self, centre_m: np.ndarray, clockwise_deg: float) -> "Building":
        """The same building, turned about the origin and then moved."""
        turn = turning(clockwise_deg)
        return Building(
            self.footprint_m @ turn + centre_m,
            self.height_m,
            self.roof_spot_m @ turn + centre_m,
            tuple(Face(face.corners_m @ turn + centre_m, face.finish) for face in self.faces),
        )


def box(width_m: float, depth_m: float, height_m: float, walls: Finish) -> Building:
    """A plain cuboid around the origin, with its width running east."""
    footprint_m = rectangle(width_m, depth_m)
    faces = prism(footprint_m, height_m, walls, Finish((0.2, 0.2, 0.2)))
    return Building(footprint_m, height_m, UP * height_m, tuple(faces))


def block(rng: np.random.Generator) -> Building:
    """Flats or offices, with a cornice and a lift house."""
    width_m, depth_m = rng.uniform(13, 16), rng.uniform(10, 13)
    height_m = STOREY_M * int(rng.integers(4, 9))
    walls = replace(_walls(rng), course_m=STOREY_M, glazing=rng.uniform(0.4, 0.85))
    body, plain = box(width_m, depth_m, height_m, walls), Finish(walls.colour)
    cornice_m = rectangle(width_m + 0.5, depth_m + 0.5) + UP * height_m
    lift_house_m = rectangle(3, 4) + np.array([width_m / 3, 0, height_m])
    extras = prism(cornice_m, 0.3, plain, Finish((0.2, 0.2, 0.2)))
    extras += prism(lift_house_m, 2.6, plain, plain)
    return replace(body, roof_spot_m=UP * (height_m + 0.3), faces=(*body.faces, *extras))


def house(rng: np.random.Generator) -> Building:
    """A house around the origin, with its ridge running east."""
    width_m, depth_m = rng.uniform(9, 13), rng.uniform(7, 9)
    eaves_m, slope = STOREY_M * int(rng.choice([1, 2, 2])) + 0.3, rng.uniform(0.5, 1)
    ridge_m = eaves_m + slope * depth_m / 2
    walls = _walls(rng)
    body = box(width_m, depth_m, eaves_m, walls)

    gable_m = np.array([[width_m / 2, -depth_m / 2, eaves_m]] * 3)
    gable_m[1:, 1:] = [[depth_m / 2, eaves_m], [0, ridge_m]]
    overhang_m = rng.uniform(0.3, 0.8)
    pitch_m = rectangle(width_m + 2 * overhang_m, depth_m / 2 + overhang_m)
    pitch_m[:, 1] -= pitch_m[:, 1].max()
    pitch_m[:, 2] = ridge_m + slope * pitch_m[:, 1]
    tiles = Finish(pick_colour(rng, ROOFS), int(rng.integers(99)), grain=0.4, course_m=0.3)
    trim = Finish(pick_colour(rng, [WHITE, WHITE, (0.1, 0.06, 0.04)]))
    *roof, underside = prism(pitch_m, 0.2, trim, tiles)
    half = [Face(gable_m, replace(walls, bay_m=np.inf)), *roof, Face(underside.corners_m, trim)]
    other_half = [Face(face.corners_m @ turning(180), face.finish) for face in half]

    stack_m = np.array([rng.choice([-1, 1]) * (width_m / 2 - 1), rng.uniform(-1.5, 1.5), eaves_m])
    chimney = _chimney(rng, stack_m, ridge_m - eaves_m + rng.uniform(0.7, 1.4))
    roof_spot_m = np.array([0, -depth_m / 4, ridge_m + 0.2 - slope * depth_m / 4])
    faces = (*body.faces[:4], *half, *other_half, *chimney)
    return Building(body.footprint_m, ridge_m, roof_spot_m, faces)


def _chimney(rng: np.random.Generator, foot_m: np.ndarray, height_m: float) -> list[Face]:
    masonry = Finish(pick_colour(rng, [BRICK, BRICK, WHITE]), grain=0.5, course_m=0.1)
    cap, top_m = Finish((0.25, 0.23, 0.2)), foot_m + UP * height_m
    return [
        *prism(rectangle(0.6, 0.8) + foot_m, height_m, masonry, cap),
        *prism(rectangle(0.75, 0.95) + top_m, 0.1, cap, cap),
        *prism(rectangle(0.2, 0.2) + top_m, 0.5, masonry, cap),
    ]


def _walls(rng: np.random.Generator) -> Finish:
    colour = pick_colour(rng, WALLS)
    return Finish(
        colour,
        texture=int(rng.integers(99)),
        grain=rng.uniform(0.1, 0.3) if min(colour) > 0.6 else rng.uniform(0.3, 0.7),
        course_m=float(rng.choice([np.inf, 0.1, 0.2])),
        bay_m=rng.uniform(2.3, 3.2),
    )
