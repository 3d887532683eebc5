"""Accuracy of the disk finder and the sun finder: `scripts/run python -m benchmarks.disk_and_sun`.

sun_labels.csv is model-labelled: `clear` where the sun's centre can be seen, `unclear` where it
is veiled, partly hidden or lost in a burnt-out sky, and `none` where nothing shows its place.
"""

import argparse
import csv
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

import cv2
import numpy as np

from scenes import render
from scenes.lighting import Lighting
from scenes.neighbourhood import Neighbourhood
from skyshade_qgis.core.errors import PhotoError
from skyshade_qgis.core.optics.circle_fit import centre_of
from skyshade_qgis.core.optics.directions import LOOKING_UP, angles_deg
from skyshade_qgis.core.optics.disk import find_disk
from skyshade_qgis.core.optics.lens import Disk
from skyshade_qgis.core.optics.panorama import Sphere, upward_view, view_lens
from skyshade_qgis.core.optics.sun_spot import find_sun
from skyshade_qgis.core.photo.pixels import read_pixels
from skyshade_qgis.core.place import turn_deg
from skyshade_qgis.core.segment.segmenter import Segmenter

FRAMES_PX = ((1200, 900), (1280, 720), (900, 1200), (1000, 1000))
GROUNDS = {"black": 0, "dark grey": 64, "grey": 128, "white": 255}
VIEW_PX = 1024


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
    _, jpeg = cv2.imencode(".jpg", photo, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(75, 96))])
    return cv2.imdecode(jpeg, cv2.IMREAD_COLOR), disk


def inside(disk: Disk, width_px: int, height_px: int) -> np.ndarray:
    y_px, x_px = np.ogrid[:height_px, :width_px]
    return (x_px - disk.x_px) ** 2 + (y_px - disk.y_px) ** 2 <= disk.radius_px**2


def _moved(picture: np.ndarray, source: Disk, target: Disk, size_px: tuple[int, int]) -> np.ndarray:
    factor = target.radius_px / source.radius_px
    shift = centre_of(target) - factor * centre_of(source)
    matrix = np.array([[factor, 0, shift.real], [0, factor, shift.imag]])
    return cv2.warpAffine(picture, matrix, size_px)


def disk_error(photo: np.ndarray, truth: Disk) -> float:
    """The larger of the centre's and the radius's error, in radii; infinite if none is found."""
    rim = find_disk(photo)
    if rim is None:
        return np.inf
    centre_px = abs(centre_of(rim.disk) - centre_of(truth))
    return max(centre_px, abs(rim.disk.radius_px - truth.radius_px)) / truth.radius_px


def heading_error_deg(photos: Path, row: dict[str, str], segmenter: Segmenter) -> float | None:
    """How far the heading from the found disk and sun is from that of a row of sun.csv."""
    photo, lens = read_pixels(photos / row["file"]), view_lens(VIEW_PX, fov_deg=190)
    seen = inside(lens.disk, VIEW_PX, VIEW_PX)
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
    errors = 100 * np.array([disk_error(*case) for case in cases])
    within = f"{(errors <= 1).sum()} of {len(errors)} within 1 %"
    print(f"{name:34}{within}, median {np.median(errors):.2f} %, worst {errors.max():.2f} %")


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
    seen = inside(lens.disk, VIEW_PX, VIEW_PX)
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
    _report_pasted("rendered", [view for view, _, _ in scenes])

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
