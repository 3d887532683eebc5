"""Accuracy of the disk finder and the sun finder: `scripts/run python -m benchmarks.disk_and_sun`.

sun_labels.csv is model-labelled: `clear` where the sun's centre can be seen, `unclear` where it
is veiled, partly hidden or lost in a burnt-out sky, and `none` where nothing shows its place.
"""

import argparse
import csv
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from scenes import render
from scenes.lighting import Lighting
from scenes.neighbourhood import Neighbourhood
from skyshade_qgis.core.dome.directions import LOOKING_UP, angles_deg
from skyshade_qgis.core.errors import PhotoError
from skyshade_qgis.core.place import turn_deg
from skyshade_qgis.core.sources.photo.disk.circle_fit import centre_of
from skyshade_qgis.core.sources.photo.disk.finder import Rim, find_disk
from skyshade_qgis.core.sources.photo.image.pixels import read_pixels
from skyshade_qgis.core.sources.photo.lens.models import Disk
from skyshade_qgis.core.sources.photo.lens.panorama import Sphere, in_disk, upward_view, view_lens
from skyshade_qgis.core.sources.photo.pose.sun_spot import find_sun
from skyshade_qgis.core.sources.photo.segmentation.segmenter import Segmenter

FRAMES_PX = ((1200, 900), (1280, 720), (900, 1200), (1000, 1000))
GROUNDS = {"black": 0, "dark grey": 64, "grey": 128, "white": 255}
VIEW_PX = 1024

# Takes a photo, and each pixel's complex offset from the disk's centre in radii.
Flaw = Callable[[np.ndarray, np.ndarray, np.random.Generator], np.ndarray]


def pasted(square: np.ndarray, ground: int, seed: int) -> tuple[np.ndarray, Disk]:
    """A disk pasted off-centre, cut more often than not, overprinted, and saved as a JPEG."""
    rng = np.random.default_rng(seed)
    width, height = FRAMES_PX[rng.integers(len(FRAMES_PX))]
    short = min(width, height)
    x_px, y_px = np.array([width, height]) / 2 + rng.uniform(-0.08, 0.08, 2) * short
    disk = Disk(x_px, y_px, rng.uniform(0.33 * short, 0.42 * np.hypot(width, height)))
    placed = _moved(square, Disk.filling(len(square), len(square)), disk, (width, height))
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
    scene = _moved(square, whole, replace(disk, radius_px=1.025 * disk.radius_px), (width, height))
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


def _moved(picture: np.ndarray, source: Disk, target: Disk, size_px: tuple[int, int]) -> np.ndarray:
    factor = target.radius_px / source.radius_px
    shift = centre_of(target) - factor * centre_of(source)
    matrix = np.array([[factor, 0, shift.real], [0, factor, shift.imag]])
    return cv2.warpAffine(picture, matrix, size_px)


def disk_error(rim: Rim | None, truth: Disk) -> float:
    """The larger of the centre's and the radius's error, in radii; infinite if none is found."""
    if rim is None:
        return np.inf
    centre_px = abs(centre_of(rim.disk) - centre_of(truth))
    return max(centre_px, abs(rim.disk.radius_px - truth.radius_px)) / truth.radius_px


def heading_error_deg(photos: Path, row: dict[str, str], segmenter: Segmenter) -> float | None:
    """How far the heading from the found disk and sun is from that of a row of sun.csv."""
    photo, lens = read_pixels(photos / row["file"]), view_lens(VIEW_PX, fov_deg=190)
    seen = in_disk(VIEW_PX)
    if row["kind"] == "panorama":
        view, _ = upward_view(photo, Sphere(), lens)
    elif rim := find_disk(photo):
        view = _moved(photo, rim.disk, lens.disk, (VIEW_PX, VIEW_PX)) * seen[..., None]
    else:
        return None
    spot = find_sun(view, segmenter.segment(view, seen).sky, lens)
    if spot is None:
        return None
    from_top_deg, _ = angles_deg(lens.rays(np.array([spot.x_px, spot.y_px])) * LOOKING_UP)
    heading_deg = float(row["sun_azimuth"]) - float(from_top_deg)
    return turn_deg(heading_deg - float(row["heading_derived"]))


def _rows(path: Path) -> list[dict[str, str]]:
    return list(csv.DictReader(path.read_text(encoding="utf-8").splitlines()))


def _rendered() -> Iterator[tuple[np.ndarray, np.ndarray, Lighting]]:
    neighbourhood, rng = Neighbourhood.generate(seed=7), np.random.default_rng(7)
    for seed, spot in enumerate(neighbourhood.spots(40)):
        lighting = Lighting(rng.uniform(0, 360), rng.uniform(5, 75), 0.15 * (seed % 3), seed=seed)
        yield (*render.fisheye(neighbourhood, spot, lighting, view_lens(640)), lighting)


def _report_disks(name: str, cases: Iterable[tuple[np.ndarray, Disk]]) -> None:
    rims = [(find_disk(photo), truth) for photo, truth in cases]
    errors = 100 * np.array([disk_error(*found) for found in rims])
    noted = np.array([rim is None or rim.doubtful for rim, _ in rims])
    print(
        f"{name:28}{(errors <= 1).sum()} of {len(errors)} within 1 %, "
        f"median {np.median(errors):.2f} %, worst {errors.max():.2f} %; {noted.sum()} noted; "
        f"unnoted: {(errors[~noted] > 1.5).sum()} over 1.5 %, {(errors[~noted] > 4).sum()} over 4 %"
    )


def _report_pasted(name: str, squares: list[np.ndarray]) -> None:
    for ground_name, ground in GROUNDS.items():
        cases = (pasted(square, ground, 1000 * ground + n) for n, square in enumerate(squares))
        _report_disks(f"{name} on {ground_name}", cases)


def _report_rendered_suns(scenes: list[tuple[np.ndarray, np.ndarray, Lighting]]) -> None:
    errors_deg, in_view = [], 0
    for view, sky, lighting in scenes:
        lens, sun = view_lens(len(view)), lighting.sun * LOOKING_UP
        x_px, y_px = np.rint(lens.pixels(sun)).astype(int)
        in_view += int(sky[y_px, x_px] > 127)
        if spot := find_sun(view, sky, lens):
            cosine = lens.rays(np.array([spot.x_px, spot.y_px])) @ sun
            errors_deg.append(np.degrees(np.arccos(min(cosine, 1))))
    print(
        f"rendered suns: {len(errors_deg)} found, {in_view} in open sky, "
        f"median error {np.median(errors_deg):.2f}°, worst {max(errors_deg):.2f}°"
    )


def _count_suns(paths: list[Path], segmenter: Segmenter) -> str:
    lens, found = view_lens(VIEW_PX), []
    seen = in_disk(VIEW_PX)
    for path in paths:
        view = cv2.resize(read_pixels(path), (VIEW_PX, VIEW_PX)) * seen[..., None]
        with suppress(PhotoError):
            found.append(find_sun(view, segmenter.segment(view, seen).sky, lens) is not None)
    return f"a sun in {sum(found)} of {len(found)}, {len(paths) - len(found)} refused as sky photos"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shared", type=Path, default=Path("../shared"))
    shared, segmenter = parser.parse_args().shared, Segmenter("fast")

    evaluation = sorted((shared / "evaluation/photos").iterdir())
    squares, scenes = [read_pixels(path) for path in evaluation], list(_rendered())
    _report_disks("evaluation as they are", ((s, Disk.filling(len(s), len(s))) for s in squares))
    _report_pasted("evaluation", squares)
    views = [view for view, _, _ in scenes]
    _report_pasted("rendered", views)
    for flaw in (lit_barrel, dark_rim, underexposed):
        cases = (through_flawed_lens(view, flaw, n) for n, view in enumerate(squares + views))
        _report_disks(f"both, {flaw.__name__.replace('_', ' ')}", cases)

    _report_rendered_suns(scenes)
    labels = _rows(Path(__file__).with_name("sun_labels.csv"))
    for label in ("clear", "unclear", "none"):
        paths = [shared / "training" / row["file"] for row in labels if row["sun"] == label]
        print(f"training, labelled {label}: {_count_suns(paths, segmenter)}")
    print(f"evaluation, mostly burnt out: {_count_suns(evaluation, segmenter)}")
    for row in _rows(shared / "samples/photos/sun/sun.csv"):
        error_deg = heading_error_deg(shared / "samples/photos", row, segmenter)
        print(row["file"], "no sun" if error_deg is None else f"heading {error_deg:+.1f}°")


if __name__ == "__main__":
    main()
