"""Lens files: ours, and those of OCamCalib, py-OCamCalib, py-omnicalib and OpenCV."""

import json
import re
from dataclasses import astuple, replace
from pathlib import Path

from defusedxml import ElementTree

from skyshade_qgis.core.errors import Malformed, SkyShadeError, cause_of
from skyshade_qgis.core.io.files import replacing
from skyshade_qgis.core.io.text import read_text
from skyshade_qgis.core.sources.photo.calibration import foreign
from skyshade_qgis.core.sources.photo.calibration.curve import RadialCurve
from skyshade_qgis.core.sources.photo.calibration.fields import (
    Fields,
    image_size,
    numbers,
    optional_number,
    point,
    stretch,
)
from skyshade_qgis.core.sources.photo.calibration.model import Calibration
from skyshade_qgis.core.sources.photo.lens.models import Disk

FORMAT = "skyshade-lens"
FORMAT_VERSION = 1
_LARGEST_FILE_MB = 1

_STARTS_WITH_NUMBERS = re.compile(r"(?:\s*#.*\n)*\s*\d+[ \t]+[-+\d]")
_OPENCV_MARKUP = re.compile(r"^%YAML.*|!!opencv-[\w-]+", re.MULTILINE)


def read_lens_file(path: Path | str) -> Calibration:
    """The calibration in a lens file, whose format is told by its content."""
    path = Path(path)
    if not path.is_file():
        raise SkyShadeError("There is no lens file at {path}. Check the path.", path=path)
    try:
        if path.stat().st_size > _LARGEST_FILE_MB * 2**20:
            raise Malformed(
                "it is over {megabytes} MB, far more than a calibration", megabytes=_LARGEST_FILE_MB
            )
        return _parse("\n".join(read_text(path).splitlines()))
    except ValueError as error:
        raise SkyShadeError(
            "The lens file {path} cannot be used: {cause}. Give a file from Calibrate lens, "
            "OCamCalib (calib_results.txt), py-OCamCalib, py-omnicalib or OpenCV's fisheye "
            "calibration.",
            path=path,
            cause=cause_of(error),
        ) from error


def write_lens_file(calibration: Calibration, path: Path | str) -> None:
    fields = {
        "format": FORMAT,
        "version": FORMAT_VERSION,
        "heading_offset_deg": calibration.heading_offset_deg,
        "image_size": calibration.size_px,
        "centre": calibration.centre_px,
        "rms_px": calibration.rms_px,
        "fov_deg": calibration.fov_deg,
        "measured_to_deg": calibration.measured_to_deg,
        "rim": astuple(calibration.rim) if calibration.rim else None,
        "rim_scatter_px": calibration.rim_scatter_px,
        "model": calibration.curve.model,
        "polynomial": calibration.curve.polynomial,
        "stretch": calibration.stretch,
        "looks_like_mirror": calibration.looks_like_mirror,
    }
    with replacing(Path(path)) as scratch:
        scratch.write_text(json.dumps(fields, indent=2) + "\n", encoding="utf-8")


def _parse(text: str) -> Calibration:
    if _STARTS_WITH_NUMBERS.match(text):
        calibration = foreign.from_ocamcalib(text)
    else:
        fields = _fields(text.strip())
        offset_deg = optional_number(fields, "heading_offset_deg")
        calibration = replace(_from_fields(fields), heading_offset_deg=offset_deg)
    size_px, (x_px, y_px) = calibration.size_px, calibration.centre_px
    if size_px and (x_px > size_px[0] or y_px > size_px[1]):
        raise Malformed("its centre lies outside its image")
    return calibration


def _from_fields(fields: Fields) -> Calibration:
    if fields.get("format") == FORMAT:
        return _from_skyshade(fields)
    if "taylor_coefficient" in fields:
        return foreign.from_py_ocamcalib(fields)
    if "poly_incident_angle_to_radius" in fields:
        return foreign.from_py_omnicalib(fields)
    if any(name in fields for name in foreign.OPENCV_MATRIX_NAMES):
        return foreign.from_opencv(fields)
    raise Malformed("it holds no calibration in a known format")


def _fields(text: str) -> Fields:
    """The top level of a JSON, XML or YAML document."""
    try:
        if text.startswith(("{", "//")):
            return json.loads(text)
        if text.startswith("<"):
            nodes = ElementTree.fromstring(text)
            return {node.tag: node.findtext("data", node.text or "").split() for node in nodes}
    except json.JSONDecodeError as error:
        raise Malformed(
            "its JSON is broken on line {line} ({cause})", line=error.lineno, cause=error.msg
        ) from error
    except ElementTree.ParseError as error:
        raise Malformed("its XML is broken ({cause})", cause=error) from error
    return _yaml_fields(text)


def _yaml_fields(text: str) -> Fields:
    try:
        import yaml
    except ImportError as error:
        raise Malformed("a YAML file needs the Python package PyYAML, which is missing") from error
    try:
        document = yaml.safe_load(_OPENCV_MARKUP.sub("", text))
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise Malformed(
            "line {line} is not valid YAML ({cause})", line=line, cause=error.problem
        ) from error
    except (yaml.YAMLError, RecursionError):
        return {}
    return document if isinstance(document, dict) else {}


def _from_skyshade(fields: Fields) -> Calibration:
    (version,) = numbers(fields, "version", 1)
    if version > FORMAT_VERSION:
        raise Malformed("its format version, {version:g}, needs a newer SkyShade", version=version)
    rim = None if fields.get("rim") is None else Disk(*numbers(fields, "rim", 3))
    if rim and rim.radius_px <= 0:
        raise Malformed("its rim has no radius")
    measured_to_deg = optional_number(fields, "measured_to_deg")
    return Calibration(
        RadialCurve(str(fields.get("model")), numbers(fields, "polynomial"), measured_to_deg),
        point(fields, "centre"),
        stretch(numbers(fields, "stretch", 4)),
        image_size(fields),
        rim,
        optional_number(fields, "rms_px"),
        looks_like_mirror=fields.get("looks_like_mirror") is True,
        rim_scatter_px=optional_number(fields, "rim_scatter_px") or 0,
    )
