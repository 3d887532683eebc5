"""Inputs of any size for the benchmarks, made from real photos."""

import json
import sqlite3
from collections.abc import Iterable
from contextlib import closing
from datetime import timedelta
from itertools import cycle, product
from pathlib import Path

import numpy as np
import shapely.affinity
from PIL import Image

from scenes.survey import START, place_of
from skyshade_qgis.core.dome.grid import Dome
from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.io.layers import Record
from skyshade_qgis.core.runtime.progress import Progress, Tally
from skyshade_qgis.core.sources.photo.editing.correction import turned
from skyshade_qgis.core.sources.photo.image.geotag import geotag
from skyshade_qgis.core.sources.photo.image.pixels import read_pixels
from skyshade_qgis.jobs.job import NEW_POINTS
from skyshade_qgis.standalone.output import TableOutput
from skyshade_qgis.standalone.reading import read_table

TOWN_M, HOUSE_SPACING_M = 3000, 40


def geotagged(sources: list[Path], count: int, folder: Path, width_px: int | None = None) -> Path:
    """Copies about one town, each with a time and a heading, so that the sun is sought in all.

    With `width_px`, a fisheye disk is enlarged and set in a frame of 4:3, as a phone would.
    """
    folder.mkdir(parents=True)
    rng = np.random.default_rng(0)
    for number, source in zip(range(count), cycle(sources)):
        image = Image.fromarray(read_pixels(source))
        if width_px and image.width == image.height:
            side_px = width_px * 3 // 4
            frame = Image.new("RGB", (width_px, side_px))
            frame.paste(image.resize((side_px, side_px)), (width_px // 8, 0))
            image = frame
        elif width_px:
            image = image.resize((width_px, width_px // 2))
        taken = START + timedelta(hours=number)
        exif = geotag(place_of(*rng.uniform(0, TOWN_M, 2)), taken, round(rng.uniform(0, 360), 1))
        image.save(folder / f"{number:05}.jpg", quality=92, exif=exif)
    return folder


def multiplied(assessed: Path, count: int, path: Path) -> Path:
    """A GeoPackage of `count` points, which repeat those of an assessed one."""
    path.write_bytes(assessed.read_bytes())
    with closing(sqlite3.connect(path)) as database, database:
        # These keep the spatial index, with functions that only GDAL has.
        for (name,) in database.execute(
            "SELECT name FROM sqlite_master WHERE type = 'trigger'"
        ).fetchall():
            database.execute(f'DROP TRIGGER "{name}"')
        table = assessed.stem
        columns = ", ".join(
            f'"{c[1]}"' for c in database.execute(f"PRAGMA table_info({table})") if not c[5]
        )
        while (
            missing := count - database.execute(f"SELECT count(*) FROM {table}").fetchone()[0]
        ) > 0:
            database.execute(
                f"INSERT INTO {table} ({columns}) SELECT {columns} FROM {table} LIMIT {missing}"
            )
        database.execute("UPDATE gpkg_ogr_contents SET feature_count = NULL")
        database.execute("DELETE FROM gpkg_extensions WHERE extension_name = 'gpkg_rtree_index'")
    return path


def corrected(assessed: Path, path: Path) -> Path:
    """The same points, each with its north turned by hand."""
    records = (
        Record(p.row | {"dome": turned(Dome.from_png(p.row["dome"]), 10).png}, shape=p.place)
        for p in read_table(assessed).features()
    )
    path.unlink(missing_ok=True)
    write_points(path, records)
    return path


def in_a_row(source: Path, count: int, path: Path) -> Path:
    """A layer of one house, repeated for a street of them from west to east."""
    house = list(read_table(source).features())
    step_deg = place_of(HOUSE_SPACING_M, 0).longitude - place_of(0, 0).longitude
    street = [
        (number, each.row, shapely.affinity.translate(each.shape, number * step_deg))
        for number, each in product(range(count), house)
    ]
    if "dome" in house[0].row:
        write_points(path, (Record(row | {"written": None}, shape=at) for _, row, at in street))
        return path
    return write_shapes(path, ((row | {"name": f"{row['name']} {n}"}, at) for n, row, at in street))


def write_shapes(path: Path, shapes: Iterable[tuple[Row, shapely.Geometry]]) -> Path:
    features = [
        {"type": "Feature", "properties": row, "geometry": shape.__geo_interface__}
        for row, shape in shapes
    ]
    path.write_text(json.dumps({"type": "FeatureCollection", "features": features}))
    return path


def write_points(path: Path, records: Iterable[Record]) -> None:
    TableOutput(NEW_POINTS, path, "", {}, Progress(), Tally(Progress())).write(records)
