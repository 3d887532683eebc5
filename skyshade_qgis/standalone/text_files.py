"""Writing layers as CSV and as GeoJSON. Both take their geometries in WGS 84."""

import csv
import json
from datetime import date
from pathlib import Path

import shapely

from skyshade_qgis.core.io.text import spreadsheet_safe
from skyshade_qgis.core.place import Place
from skyshade_qgis.standalone.table import Rows, Schema, place_of


def write_csv(path: Path, schema: Schema, rows: Rows) -> None:
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow(spreadsheet_safe([*schema.types, *Place._fields]))
        for values, wkb in rows:
            place = place_of(shapely.from_wkb(wkb)) or (None, None)
            writer.writerow(spreadsheet_safe([*map(_cell, values), *place]))


def write_geojson(path: Path, schema: Schema, rows: Rows) -> None:
    with path.open("w", encoding="utf-8") as file:
        file.write('{"type": "FeatureCollection", "features": [')
        for number, (values, wkb) in enumerate(rows):
            feature = {
                "type": "Feature",
                "properties": dict(zip(schema.types, map(_cell, values), strict=True)),
                "geometry": wkb and shapely.from_wkb(wkb).__geo_interface__,
            }
            file.write((",\n" if number else "\n") + json.dumps(feature, ensure_ascii=False))
        file.write("\n]}\n")


def _cell(value: object) -> object:
    if isinstance(value, bytes):
        return value.hex()
    return value.isoformat().replace("+00:00", "Z") if isinstance(value, date) else value
