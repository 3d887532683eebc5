"""Folders of views: photos/NAME.jpg, masks/NAME.png and a manifest.csv that gives their places.

A view is square and its disk fills it. A mask holds the share of sky, white for all.
"""

import csv
import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from itertools import cycle, dropwhile
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from skyshade_qgis.core.errors import PhotoError, SkyShadeError
from skyshade_qgis.core.io.files import replacing
from skyshade_qgis.core.io.text import read_cells
from skyshade_qgis.core.sources.photo.image.pixels import SUFFIXES, read_pixels
from skyshade_qgis.core.sources.photo.lens.panorama import in_disk
from skyshade_qgis.core.sources.photo.masks.files import read_mask
from skyshade_qgis.core.sources.photo.upward_view import resampled

SIDE_PX = 1024
MANIFEST = "manifest.csv"
PROJECTIONS = ("equidistant", "equisolid")
# Places are dealt in this order, so that even two of them give something to train and stop on.
DEAL = ("cnn", "validation", "cnn", "cnn", "refiner", "cnn", "cnn", "cnn", "cnn", "refiner")


@dataclass(frozen=True)
class View:
    photo: Path
    mask: Path
    place: str

    @classmethod
    def named(cls, folder: Path, name: str, place: str = "") -> "View":
        return cls(folder / "photos" / f"{name}.jpg", folder / "masks" / f"{name}.png", place)

    @property
    def entry(self) -> str:
        """The photo's name in the manifest."""
        return f"photos/{self.photo.name}"

    def read(self, side_px: int = SIDE_PX) -> tuple[np.ndarray, np.ndarray]:
        """uint8 RGB and the uint8 share of sky, both 0 outside the disk."""
        inside = in_disk(side_px).view(np.uint8)
        picture = _read_square(self.photo, side_px, lambda path: read_pixels(path, side_px))
        return cv2.copyTo(picture, inside), _read_square(self.mask, side_px, read_mask) * inside

    def write(self, picture: np.ndarray, mask: np.ndarray) -> None:
        for path, pixels in ((self.photo, picture), (self.mask, mask)):
            with replacing(path) as scratch:
                Image.fromarray(pixels).save(scratch, quality=95, subsampling=0)


def pictures_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("[!.]*") if path.suffix.lower() in SUFFIXES)


def read_views(folder: Path) -> list[View]:
    """Every photo that has a mask. One that the manifest does not list is a place of its own."""
    places = read_places(folder)
    views = [
        View(photo, mask, places.get(f"photos/{photo.name}", photo.stem))
        for photo in pictures_in(folder / "photos")
        if (mask := folder / "masks" / f"{photo.stem}.png").is_file()
    ]
    if not views:
        raise SkyShadeError(
            f"{folder} holds no views. It needs photos/NAME.jpg with masks/NAME.png, "
            "as training.data.collect and training.data.render write them."
        )
    return views


def read_places(folder: Path) -> dict[str, str]:
    """The place of each file in the manifest, by its path within the folder."""
    manifest = folder / MANIFEST
    if not manifest.exists():
        return {}
    lines = read_cells(manifest).rows.values()
    header, *rows = list(dropwhile(lambda row: "split_group" not in str(row).lower(), lines)) or [
        []
    ]
    records = [dict(zip(map(str.lower, header), row, strict=False)) for row in rows]
    if not header or not all(each.get("file") and each.get("split_group") for each in records):
        raise SkyShadeError(f"Each row of {manifest} needs a file and a split_group. Add them.")
    return {record["file"]: record["split_group"] for record in records}


def write_places(folder: Path, places: dict[str, str]) -> None:
    with (
        replacing(folder / MANIFEST) as scratch,
        scratch.open("w", encoding="utf-8", newline="") as file,
    ):
        csv.writer(file).writerows([("file", "split_group"), *places.items()])


def split_by_place(views: list[View]) -> dict[str, list[View]]:
    """Seven places in ten for the "cnn", one for "validation" and two for the "refiner"."""
    places = sorted({v.place for v in views}, key=lambda p: hashlib.sha256(p.encode()).digest())
    splits = dict(zip(places, cycle(DEAL)))
    return {split: [view for view in views if splits[view.place] == split] for split in DEAL}


def _read_square(path: Path, side_px: int, read: Callable[[Path], np.ndarray]) -> np.ndarray:
    try:
        pixels = read(path)
    except PhotoError as error:
        raise SkyShadeError(f"{path}: {error}") from error
    if pixels.shape[0] != pixels.shape[1]:
        raise SkyShadeError(f"{path} is not square. Make views with training.data.collect.")
    return resampled(pixels, (side_px, side_px))
