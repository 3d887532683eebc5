"""Accuracy of the sun finder: `scripts/run python -m benchmarks.disk_and_sun`.

sun_labels.csv is model-labelled: `clear` where the sun's centre can be seen, `unclear` where it
is veiled, partly hidden or lost in a burnt-out sky, and `none` where nothing shows its place.
"""

import argparse
import csv
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import cv2
import numpy as np

from benchmarks.rims import moved
from scenes import render
from scenes.lighting import Lighting
from scenes.neighbourhood import Neighbourhood
from skyshade_qgis.core.dome.directions import LOOKING_UP, angles_deg
from skyshade_qgis.core.errors import PhotoError
from skyshade_qgis.core.place import turn_deg
from skyshade_qgis.core.sources.photo.disk.finder import find_disk
from skyshade_qgis.core.sources.photo.image.pixels import read_pixels
from skyshade_qgis.core.sources.photo.lens.panorama import Sphere, in_disk, upward_view, view_lens
from skyshade_qgis.core.sources.photo.pose.sun_spot import find_sun
from skyshade_qgis.core.sources.photo.segmentation.segmenter import Segmenter

VIEW_PX = 1024


def heading_error_deg(photos: Path, row: dict[str, str], segmenter: Segmenter) -> float | None:
    """How far the heading from the found disk and sun is from that of a row of sun.csv."""
    photo, lens = read_pixels(photos / row["file"]), view_lens(VIEW_PX, fov_deg=190)
    seen = in_disk(VIEW_PX)
    if row["kind"] == "panorama":
        view, _ = upward_view(photo, Sphere(), lens)
    elif rim := find_disk(photo):
        view = moved(photo, rim.disk, lens.disk, (VIEW_PX, VIEW_PX)) * seen[..., None]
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
    _report_rendered_suns(list(_rendered()))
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
