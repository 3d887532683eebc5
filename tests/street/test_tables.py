"""The command's layers, in and out."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import date

import pyproj
import pytest
import shapely

from skyshade_qgis.cli.main import main
from skyshade_qgis.core.dome.grid import Dome
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.sources.photo.editing import correction
from skyshade_qgis.core.sources.photo.lens.panorama import view_lens
from skyshade_qgis.core.sources.photo.upward_view import ViewMapping
from skyshade_qgis.standalone.gdal_files import write_geopackage
from skyshade_qgis.standalone.reading import read_table
from skyshade_qgis.standalone.table import Schema
from tests.painted import TURIN
from tests.street.running import read_csv, write_points
from tests.street.services import Pano, east

TURIN_UTM = (421184.70, 4983436.77)


def skyshade(*arguments):
    return main([*map(str, arguments)])


@pytest.fixture
def streets(tmp_path, serve, by_colour):
    serve(Pano("a"), Pano("b", east(0, 40)))
    line = [TURIN_UTM, (TURIN_UTM[0], TURIN_UTM[1] + 45)]
    types = {"name": "string", "author": "string", "lanes": "int32", "paved": "date32"}
    row = ["Via Roma", "me", 2, date(2020, 5, 1)], shapely.LineString(line).wkb
    schema = Schema(types, "LineString", "EPSG:32632")
    write_geopackage(tmp_path / "streets.gpkg", "streets", schema, [row])
    return tmp_path / "streets.gpkg"


@pytest.mark.parametrize("suffix", ["gpkg", "parquet", "geojson", "csv"])
def test_a_street_goes_into_each_format_and_can_be_read_and_written_again(streets, suffix):
    output = streets.with_name(f"out.{suffix}")
    assert [skyshade("street", streets, "-o", output, "--spacing", 40) for _ in range(2)] == [0, 0]
    table = read_table(output)
    start, end = table.features()
    first, second = start.row, end.row
    assert start.place == pytest.approx(TURIN, abs=1e-7)
    assert (first["name"], first["author_in"]) == ("Via Roma", "me")
    assert str(first["paved"]) == "2020-05-01"
    assert (first["author"], second["photo"], float(second["along_m"])) == ("Ada", "b", 40)
    is_full = suffix in ("gpkg", "parquet")
    assert (
        pyproj.CRS(table.crs).to_epsg() == (32632 if is_full else 4326)
        and ("dome" in first) == is_full
    )


def test_gdal_reads_our_geoparquet_and_we_read_its(streets):
    theirs, ours = streets.with_suffix(".parquet"), streets.with_name("out.parquet")
    subprocess.run(["ogr2ogr", theirs, streets], check=True)
    assert skyshade("street", theirs, "-o", ours) == 0
    told = subprocess.run(["ogrinfo", "-json", "-features", ours], capture_output=True, check=True)
    (layer,) = json.loads(told.stdout)["layers"]
    assert layer["geometryFields"][0]["coordinateSystem"]["projjson"]["id"]["code"] == 32632
    assert layer["features"][0]["geometry"]["coordinates"] == pytest.approx(TURIN_UTM, abs=0.01)
    assert layer["features"][0]["properties"]["lanes"] == 2


def test_without_pyarrow_only_geoparquet_is_refused(streets, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "skyshade_qgis.standalone.parquet", None)
    monkeypatch.delattr("skyshade_qgis.standalone.parquet", raising=False)
    assert skyshade("street", streets, "-o", streets.with_name("out.parquet")) == 2
    assert "skyshade[parquet]" in capsys.readouterr().err


def test_recalculated_points_keep_their_credits(streets):
    assessed, flat = streets.with_name("assessed.parquet"), streets.with_name("flat.csv")
    skyshade("street", streets, "-o", assessed)
    assert skyshade("recalculate", assessed, "--tilt", 0, "-o", flat) == 0
    row = read_csv(flat)[0]
    assert (row["photo"], row["author"], row["licence"]) == ("a", "Ada", "CC-BY-SA-4.0")
    assert (row["tilt"], row["taken"][:16]) == ("0.0", "2024-06-01T09:00")


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("id,latitude,longitude\n007,45.5,-8.25\n", "utf-8"),
        ("Survey of 2024\r\n\r\nid;Lat;Lon;\r\n007;45,5;-8,25;\r\n;;;\r\n", "utf-8-sig"),
        ("id\tX\tY\n007\t8.25 W\t45.5° N\n", "utf-16"),
    ],
)
def test_a_csv_is_read_as_people_save_it(tmp_path, text, encoding):
    (tmp_path / "points.csv").write_bytes(text.encode(encoding))
    (point,) = read_table(tmp_path / "points.csv").features()
    assert point.place == (45.5, -8.25) and point.row["id"] == "007"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("id,address\n1,Via Roma\n", "latitude and longitude columns"),
        ("id,x,y\n1,421185,4983437\n", "may be metres"),
        ("id,lat,lon\n1,45,5,8,25\n", "decimal commas"),
    ],
)
def test_a_csv_that_cannot_be_read_says_why(tmp_path, text, cause):
    (tmp_path / "points.csv").write_text(text)
    with pytest.raises(SkyShadeError, match=cause):
        list(read_table(tmp_path / "points.csv").features())


def test_a_csv_s_own_position_and_fid_stay_beside_the_result_s(streets, tmp_path):
    points = tmp_path / "points.csv"
    points.write_text("fid,latitude,longitude\nx,45.00001,8\nx,,\n")
    assert skyshade("street", points, "-o", tmp_path / "out.gpkg") == 0
    assert skyshade("street", points, "-o", tmp_path / "out.csv") == 0
    moved, blank = read_csv(tmp_path / "out.csv")
    assert (moved["latitude_in"], moved["latitude"]) == ("45.00001", "45.0")
    assert blank["status"] == "failed"


def test_a_result_with_a_correction_by_hand_is_not_replaced(streets, tmp_path, capsys):
    points, output = write_points(tmp_path / "points.csv", [TURIN]), tmp_path / "out.gpkg"
    skyshade("street", points, "-o", output)
    with closing(sqlite3.connect(output)) as database, database:
        triggers = database.execute("SELECT name FROM sqlite_master WHERE type = 'trigger'")
        for (name,) in triggers.fetchall():
            database.execute(f'DROP TRIGGER "{name}"')  # they need GDAL's functions
        (png,) = database.execute("SELECT dome FROM out").fetchone()
        lens, stroke = view_lens(100), [(40, 50), (60, 50)]
        corrected = correction.painted(
            Dome.from_png(png), ViewMapping(lens, lens.disk), stroke, False, 5
        )
        database.execute("UPDATE out SET edited = 1, dome = ?", [corrected.png])
    before = output.read_bytes()
    assert skyshade("street", points, "-o", output) == 2
    assert "corrections made by hand" in capsys.readouterr().err and output.read_bytes() == before
    copy = ["recalculate", output, "-o", tmp_path / "copy.gpkg"]
    assert [skyshade(*copy) for _ in range(2)] == [0, 0]


def test_arcs_and_coded_fields_are_read_as_qgis_reads_them(tmp_path):
    script = """if True:
        import sys
        from osgeo import ogr, osr
        file = ogr.GetDriverByName("GPKG").CreateDataSource(sys.argv[1])
        pitches = ogr.CreateCodedFieldDomain("pitches", "", ogr.OFTInteger, 0, {30: "steep"})
        file.AddFieldDomain(pitches)
        (crs := osr.SpatialReference()).ImportFromEPSG(32632)
        layer = file.CreateLayer("roofs", crs, ogr.wkbCurvePolygon)
        (field := ogr.FieldDefn("tilt", ogr.OFTInteger)).SetDomainName("pitches")
        layer.CreateField(field)
        (roof := ogr.Feature(layer.GetLayerDefn()))["tilt"] = 30
        roof.SetGeometry(ogr.CreateGeometryFromWkt("CURVEPOLYGON(CIRCULARSTRING(0 0,2 0,0 0))"))
        layer.CreateFeature(roof)
    """
    subprocess.run([sys.executable, "-c", script, tmp_path / "roofs.gpkg"], check=True)
    (roof,) = read_table(tmp_path / "roofs.gpkg").features()
    assert roof.row["tilt"] == 30 and roof.own_shape.area == pytest.approx(3.1416, abs=0.01)
