"""The import job: horizon files become points with domes, like any photo's."""

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

from skyshade_qgis.core.angles import Angles
from skyshade_qgis.core.calculator import Calculator
from skyshade_qgis.core.dome.horizon_line import dome_above
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.exports.folders import ABOUT
from skyshade_qgis.core.exports.horizon_writers import HORIZON_FILES
from skyshade_qgis.core.exports.job import INDEX
from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.notes.horizons import NO_POSITION
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.point import Origin, PlaneChoice, Point
from skyshade_qgis.core.runtime.progress import Progress
from skyshade_qgis.core.sources.horizon.readers import Skyline, read_skylines
from skyshade_qgis.core.sources.photo.image.positions import Position, read_positions

SUFFIXES = {".csv", ".txt", ".hor", ".json", ".xlsx"}
SUNEYE = HORIZON_FILES["suneye"].name.lower()


def import_horizons(
    source: Path,
    values: Mapping[str, Any],
    angles_of: Callable[[Path], Angles],
    calculator: Calculator,
    progress: Progress,
) -> Iterator[tuple[Place | None, Row]]:
    """A row for each skyline, and a failed one for each file that cannot be read."""
    given, files = _given_place(values), _horizon_files(source, values)
    table, crs = values["positions"], values.get("positions_crs")
    positions = read_positions(table, list(files), crs, progress) if table else {}
    for name, path in progress.over(files.items(), len(files)):
        place = positions.get(name, Position()).place or given
        try:
            skylines = read_skylines(path, values["azimuth_zero"], place)
        except SkyShadeError as error:
            yield place, {"photo": str(path)} | calculator.voice.failed(error.note)
            continue
        for skyline in skylines:
            if skyline.unused:
                progress.warn(progress.voice.say(skyline.unused))
            yield skyline.place, calculator.row(_point(skyline, name, path, angles_of(path)))


def _point(skyline: Skyline, name: str, path: Path, angles: Angles) -> Point:
    return Point(
        dome_above(skyline.line_deg).described(photo=name, notes=skyline.notes),
        skyline.place,
        PlaneChoice.given(angles.tilt, angles.azimuth),
        Origin(photo=f"{path} {skyline.label}".strip(), model="horizon"),
        hindrance=angles.fault or (None if skyline.place else NO_POSITION()),
    )


def _given_place(values: Mapping[str, Any]) -> Place | None:
    place = Place(values["latitude"], values["longitude"])
    if place == (None, None):
        return None
    if None in place or not place.is_on_earth:
        raise SkyShadeError("Give both LATITUDE (-90 to 90) and LONGITUDE (-180 to 180).")
    return place


def _horizon_files(source: Path, values: Mapping[str, Any]) -> dict[str, Path]:
    """By relative name. Beside a SunEye's horizons lie its other tables, which are passed over."""
    source = source.absolute()
    if source.is_file():
        return {source.name: source}
    not_horizons = {values[key].absolute() for key in ("positions", "weather_file") if values[key]}
    paths = [
        path
        for path in sorted(source.rglob("*"))
        if path.suffix.lower() in SUFFIXES
        and not path.name.startswith((".", "~$", "sam_"))
        and path.name not in (INDEX, ABOUT, "hourly.csv")
        and path not in not_horizons
    ]
    surveys = {path.parent for path in paths if path.name.lower().endswith(SUNEYE)}
    paths = [p for p in paths if p.parent not in surveys or p.name.lower().endswith(SUNEYE)]
    if not paths:
        raise SkyShadeError(
            "There is no horizon file in {source}. Choose a .csv, .txt, .hor or .json file, or a "
            "folder of them.",
            source=source,
        )
    return {path.relative_to(source).as_posix(): path for path in paths}
