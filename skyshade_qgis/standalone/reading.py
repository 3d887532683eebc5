"""Opening whatever a user gives as a layer."""

from pathlib import Path
from types import ModuleType

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.io.geopackage import default_layer_name
from skyshade_qgis.core.io.layers import path_and_layer
from skyshade_qgis.standalone.table import Table

TEXT_TABLES = (".csv", ".tsv", ".txt", ".xlsx")
PARQUET = (".parquet", ".geoparquet")


def read_table(given: str | Path) -> Table:
    """Of several layers the one that is named, else the one that is named like the file."""
    path, wanted = path_and_layer(given)
    if path.suffix.lower() in TEXT_TABLES:
        from skyshade_qgis.standalone.csv_points import read_csv_points

        return read_csv_points(path)
    if path.suffix.lower() in PARQUET:
        return parquet().read_parquet(path)
    from skyshade_qgis.standalone import gdal_files

    found = gdal_files.layer_names(path) if path.exists() else []
    names = {name.lower(): name for name in found if name != "layer_styles"}
    if not names:
        raise SkyShadeError(f"{path} is missing or is not a map layer. Check the path.")
    if not wanted:
        wanted = next(iter(names)) if len(names) == 1 else default_layer_name(path)
    if wanted.lower() not in names:
        raise SkyShadeError(
            f"{path.name} has the layers {', '.join(names.values())}. "
            f"Name one of them, as in {path.name}|layername={next(iter(names.values()))}"
        )
    return gdal_files.read_layer(path, names[wanted.lower()])


def parquet() -> ModuleType:
    try:
        from skyshade_qgis.standalone import parquet
    except ImportError as error:
        raise SkyShadeError(
            "GeoParquet needs pyarrow. Install it with: pip install 'skyshade[parquet]'"
        ) from error
    return parquet
