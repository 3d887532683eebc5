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
        raise SkyShadeError(
            "A lens file's name ends in .json. Name it {stem}.json.", stem=lens_file.stem
        )
    _refuse_losses(lens_file)
    photos = [path for path in list_photos(source).values() if ".coverage" not in path.suffixes]
    result = calibrate(photos, board, progress)
    lens = result.calibration
    write_lens_file(lens, lens_file)
    if not write_jpeg(picture_path(lens_file), result.picture, quality=90):
        progress.warn(
            progress.voice.worded(
                "{name} is a file of yours, so it was not overwritten.",
                name=picture_path(lens_file).name,
            )
        )
    for path, cause in result.dropped.items():
        progress.warn(
            progress.voice.worded("{name} was dropped. {cause}", name=path.name, cause=cause)
        )
    for warning in result.warnings:
        progress.warn(warning)
    x_px, y_px = lens.centre_px
    progress.inform(
        progress.voice.worded(
            "{count} photos fit within {rms_px:.2f} px. The centre is at {x_px:.1f}, {y_px:.1f} "
            "and the field of view is {fov_deg:.0f}°.",
            count=len(result.used),
            rms_px=lens.rms_px,
            x_px=x_px,
            y_px=y_px,
            fov_deg=lens.fov_deg,
        )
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
        raise SkyShadeError(
            "{lens_file} is not SkyShade's lens file. Choose another name.", lens_file=lens_file
        )
    if earlier.heading_offset_deg is not None:
        raise SkyShadeError(
            "{lens_file} holds your compass offset, which would be lost. Choose another name.",
            lens_file=lens_file,
        )
