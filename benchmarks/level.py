"""Levelling from edges, on real pictures that are leant by a known angle or left as they are."""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from skyshade_qgis.core.dome.directions import levelling
from skyshade_qgis.core.errors import PhotoError
from skyshade_qgis.core.sources.photo.camera import Camera, read_photo
from skyshade_qgis.core.sources.photo.pose.edges import SIDE_PX, find_edges
from skyshade_qgis.core.sources.photo.pose.level import Lean, combined, lean_from_edges
from skyshade_qgis.core.sources.photo.segmentation.segmenter import Segmenter
from skyshade_qgis.core.sources.photo.upward_view import UpwardView, look_up

LARGEST_LEAN_DEG, TRIALS = 10, 2
HAND_HELD = Lean.within(3.5)
LEANT = ("evaluation/photos/*", "wild/photos/panoramax/*", "wild/photos/amsterdam/*")
LEVEL = [f"wild/photos/{name}/*" for name in ("canopy", "japan_forest", "allsky", "lex", "wsiseg")]
Picture = tuple[UpwardView, np.ndarray]


def pictures(paths: list[Path]) -> Iterator[Picture]:
    segmenter = Segmenter("fast")
    for path in sorted(paths):
        try:
            upward = Camera(fov_deg=180).upward_view(read_photo(path, SIDE_PX), SIDE_PX)
            sky = segmenter.segment(upward.view, upward.seen).sky
        except PhotoError as error:
            print(f"{path.name} is left out: {error}")
            continue
        yield upward, cv2.resize(sky, (SIDE_PX, SIDE_PX))


def leant(upward: UpwardView, sky: np.ndarray, pitch_deg: float, roll_deg: float) -> Picture:
    pixels = np.dstack(np.meshgrid(*[np.arange(SIDE_PX, dtype=np.float32)] * 2))
    tipped = replace(upward.mapping, pitch_deg=pitch_deg, roll_deg=roll_deg)
    at = upward.mapping.pixels(tipped.directions(pixels, SIDE_PX), SIDE_PX)
    seen = upward.seen & (look_up(upward.seen.view(np.uint8) * 255, at) == 255)
    return replace(upward, view=look_up(upward.view, at), seen=seen), look_up(sky, at)


def found(upward: UpwardView, sky: np.ndarray) -> Lean:
    return combined([HAND_HELD, lean_from_edges(find_edges(upward, sky), upward.mapping)])


def miss_deg(picture: Picture, rng: np.random.Generator) -> float:
    """A real photo's own lean is unknown, so the measure is how well an added one is found."""
    size_deg, turn = rng.uniform(0, LARGEST_LEAN_DEG), rng.uniform(0, 2 * np.pi)
    added_deg = size_deg * np.cos(turn), size_deg * np.sin(turn)
    expected = levelling(*found(*picture).angles_deg)[2] @ levelling(*added_deg)
    zenith = levelling(*found(*leant(*picture, *added_deg)).angles_deg)[2]
    return float(np.degrees(np.linalg.norm(zenith - expected)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path, nargs="?", default=Path("../shared"))
    shared, rng = parser.parse_args().shared, np.random.default_rng(0)
    for pattern in LEANT:
        each = pictures(list(shared.glob(pattern)))
        misses = np.array([miss_deg(picture, rng) for picture in each for _ in range(TRIALS)])
        print(f"{pattern}: {(misses < 1.5).sum()} of {len(misses)} added leans within 1.5°")
    for pattern in LEVEL:
        each = pictures(list(shared.glob(pattern)))
        leans = np.array([np.hypot(*found(*picture).angles_deg) for picture in each])
        print(
            f"{pattern}: {(leans > 1).sum()} of {len(leans)} moved over 1°, most {max(leans):.1f}°"
        )


if __name__ == "__main__":
    main()
