"""Checkerboard photos to a lens file and a picture of its coverage and errors."""

from contextlib import suppress
from pathlib import Path

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.io.files import check_writable
from skyshade_qgis.core.io.staging import has_content
from skyshade_qgis.core.io.text import read_text
from skyshade_qgis.core.runtime.progress import Progress
from skyshade_qgis.core.sources.photo.calibration.files import (
    FORMAT,
    read_lens_file,
    write_lens_file,
)
from skyshade_qgis.core.sources.photo.calibration.fit import calibrate
from skyshade_qgis.core.sources.photo.calibration.model import Calibration
from skyshade_qgis.core.sources.photo.image.listing import list_photos
from skyshade_qgis.core.sources.photo.products.pictures import write_jpeg


def picture_path(lens_file: Path) -> Path:
    return lens_file.with_suffix(".coverage.jpg")


def calibrate_folder(source: Path, lens_file: Path, board: str, progress: Progress) -> Calibration:
    if lens_file.suffix.lower() != ".json":
        raise SkyShadeError(f"A lens file is JSON. Name it {lens_file.stem}.json.")
    _refuse_losses(lens_file)
    photos = [path for path in list_photos(source).values() if ".coverage" not in path.suffixes]
    result = calibrate(photos, board, progress)
    lens = result.calibration
    write_lens_file(lens, lens_file)
    if not write_jpeg(picture_path(lens_file), result.picture, quality=90):
        progress.warn(f"{picture_path(lens_file).name} is a file of yours, so it was left.")
    for path, cause in result.dropped.items():
        progress.warn(f"{path.name} was dropped. {cause}")
    for warning in result.warnings:
        progress.warn(warning)
    x_px, y_px = lens.centre_px
    progress.inform(
        f"{len(result.used)} photos fit within {lens.rms_px:.2f} px. The centre is at "
        f"{x_px:.1f}, {y_px:.1f} and the field of view is {lens.fov_deg:.0f}°."
    )
    return lens


def _refuse_losses(lens_file: Path) -> None:
    check_writable(lens_file)
    if not has_content(lens_file):
        return
    earlier = None
    with suppress(SkyShadeError):
        earlier = read_lens_file(lens_file)
    if earlier is None or f'"{FORMAT}"' not in read_text(lens_file):
        raise SkyShadeError(f"{lens_file} is not SkyShade's lens file. Choose another name.")
    if earlier.heading_offset_deg is not None:
        raise SkyShadeError(f"{lens_file} holds your heading offset. Choose another name.")
