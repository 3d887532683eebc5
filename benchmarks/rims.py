"""Accuracy of the rim finder: `scripts/run python -m benchmarks.rims`.

Real and rendered disks are pasted into frames, or seen through flawed lenses, at known places.
"""

import argparse
import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from scenes import render
from scenes.lighting import Lighting
from scenes.neighbourhood import Neighbourhood
from skyshade_qgis.core.sources.photo.disk.finder import Rim, find_disk
from skyshade_qgis.core.sources.photo.image.pixels import read_pixels
from skyshade_qgis.core.sources.photo.lens.models import Disk
from skyshade_qgis.core.sources.photo.lens.panorama import view_lens

FRAMES_PX = ((1200, 900), (1280, 720), (900, 1200), (1000, 1000))
GROUNDS = {"black": 0, "dark grey": 64, "grey": 128, "white": 255}

# Takes a photo, and each pixel's complex offset from the disk's centre in radii.
Flaw = Callable[[np.ndarray, np.ndarray, np.random.Generator], np.ndarray]


def pasted(square: np.ndarray, ground: int, seed: int) -> tuple[np.ndarray, Disk]:
    """A disk pasted off-centre, cut more often than not, overprinted, and saved as a JPEG."""
    rng = np.random.default_rng(seed)
    width, height = FRAMES_PX[rng.integers(len(FRAMES_PX))]
    short = min(width, height)
    x_px, y_px = np.array([width, height]) / 2 + rng.uniform(-0.08, 0.08, 2) * short
    disk = Disk(x_px, y_px, rng.uniform(0.33 * short, 0.42 * np.hypot(width, height)))
    placed = moved(square, Disk.filling(len(square), len(square)), disk, (width, height))
    photo = np.where(inside(disk, width, height)[..., None], placed, np.uint8(ground))
    ink = (0, 0, 0) if ground > 150 else (255, 255, 255)
    for corner in ((10, 35), (width - 420, height - 20), (10, height - 20))[: rng.integers(4)]:
        cv2.putText(photo, "2024-05-06 12:31 Cam 3", corner, cv2.FONT_HERSHEY_SIMPLEX, 1, ink, 2)
    return _as_jpeg(photo, int(rng.integers(75, 96))), disk


def lit_barrel(scene: np.ndarray, offsets: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """A grey or tinted ring out to 1.5 to 17 % beyond the rim, lit evenly or from one side."""
    start = 1 + float(rng.choice([0, rng.uniform(0.01, 0.05)]))
    end, softness = start + rng.uniform(0.015, 0.12), rng.uniform(0.004, 0.02)
    ring = _within(offsets, end, softness) - _within(offsets, start, softness)
    light = 1 + rng.choice([0, 0.5, 1]) * np.cos(np.angle(offsets) - rng.uniform(0, 2 * np.pi))
    colour = rng.uniform(15, 110) * rng.choice([(1, 1, 1), (0.8, 0.9, 1.1), (1.1, 1, 0.85)])
    return scene + (ring * light)[..., None] * colour


def dark_rim(scene: np.ndarray, offsets: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """The outer 2 to 12 % of the radius keeps only 2 to 20 % of its level."""
    waves = 1 + rng.uniform(0, 0.02) * np.cos(rng.integers(2, 9) * np.angle(offsets))
    clear = _within(offsets * waves, rng.uniform(0.88, 0.98), rng.uniform(0.01, 0.12))
    return scene * np.maximum(clear, rng.choice([0.02, 0.05, 0.1, 0.2]))[..., None]


def underexposed(scene: np.ndarray, offsets: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    return 255 * (scene / 255) ** rng.uniform(2, 4)


def through_flawed_lens(square: np.ndarray, flaw: Flaw, seed: int) -> tuple[np.ndarray, Disk]:
    """A disk with a soft rim, on black, as a noisy JPEG."""
    rng = np.random.default_rng(seed)
    width, height = FRAMES_PX[rng.integers(3)]
    short = min(width, height)
    x_px, y_px = np.array([width, height]) / 2 + rng.uniform(-0.04, 0.04, 2) * short
    disk = Disk(x_px, y_px, rng.uniform(0.38, 0.6) * short)
    whole = Disk.filling(len(square), len(square))
    scene = moved(square, whole, replace(disk, radius_px=1.025 * disk.radius_px), (width, height))
    offsets = (
        np.arange(width) + 1j * np.arange(height)[:, None] - centre_of(disk)
    ) / disk.radius_px
    photo = flaw(scene * _within(offsets, 1, rng.uniform(0.003, 0.02))[..., None], offsets, rng)
    noise = rng.normal(rng.uniform(0, 6), rng.uniform(0.5, 2.5), (height, width, 1))
    return _as_jpeg((photo + noise).clip(0, 255).astype(np.uint8), 90), disk


def _within(offsets: np.ndarray, radius: float, softness: float) -> np.ndarray:
    return np.clip((radius - np.abs(offsets)) / softness + 0.5, 0, 1)


def _as_jpeg(photo: np.ndarray, quality: int) -> np.ndarray:
    _, jpeg = cv2.imencode(".jpg", photo, [cv2.IMWRITE_JPEG_QUALITY, quality])
    return cv2.imdecode(jpeg, cv2.IMREAD_COLOR)


def inside(disk: Disk, width_px: int, height_px: int) -> np.ndarray:
    y_px, x_px = np.ogrid[:height_px, :width_px]
    return (x_px - disk.x_px) ** 2 + (y_px - disk.y_px) ** 2 <= disk.radius_px**2


def moved(picture: np.ndarray, source: Disk, target: Disk, size_px: tuple[int, int]) -> np.ndarray:
    factor = target.radius_px / source.radius_px
    shift = centre_of(target) - factor * centre_of(source)
    matrix = np.array([[factor, 0, shift.real], [0, factor, shift.imag]])
    return cv2.warpAffine(picture, matrix, size_px)


def disk_error(rim: Rim | None, truth: Disk) -> float:
    """The larger of the centre's and the radius's errors, in radii; infinite if none is found."""
    if rim is None:
        return np.inf
    centre_px = abs(centre_of(rim.disk) - centre_of(truth))
    halves_px = np.array([rim.disk.radius_px, rim.disk.radius_px / rim.stretch])
    return float(max(centre_px, *abs(halves_px - truth.radius_px)) / truth.radius_px)


def centre_of(disk: Disk) -> complex:
    return complex(disk.x_px, disk.y_px)


def _report(name: str, cases: Iterable[tuple[np.ndarray, Disk]]) -> None:
    rows = []
    for photo, truth in cases:
        started = time.process_time()
        rim = find_disk(photo)
        is_noted = rim is None or rim.doubtful
        rows.append((100 * disk_error(rim, truth), is_noted, time.process_time() - started))
    errors, noted, seconds = np.transpose(rows)
    print(
        f"{name:16}{len(errors)} photos, median {np.median(errors):.2f} %; "
        f"{(errors > 1.5).sum()} over 1.5 %, {(errors > 4).sum()} over 4 %; "
        f"{noted.sum():.0f} noted; {1000 * seconds.mean():.0f} ms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shared", type=Path, default=Path("../shared"))
    photos = sorted((parser.parse_args().shared / "evaluation/photos").iterdir())
    town, lens = Neighbourhood.generate(seed=11), view_lens(512)
    squares = [read_pixels(path) for path in photos[1::2]] + [
        render.fisheye(town, spot, Lighting(47 * seed, 10 + 4 * seed, seed=seed), lens)[0]
        for seed, spot in enumerate(town.spots(12))
    ]
    _report("as they are", ((each, Disk.filling(len(each), len(each))) for each in squares))
    for name, ground in GROUNDS.items():
        _report(f"on {name}", (pasted(each, ground, ground + n) for n, each in enumerate(squares)))
    for flaw in (lit_barrel, dark_rim, underexposed):
        cases = (through_flawed_lens(each, flaw, 100 + n) for n, each in enumerate(squares))
        _report(flaw.__name__.replace("_", " "), cases)


if __name__ == "__main__":
    main()
