"""Odd names, places and geometries, through every algorithm and command."""

import csv
import os
from datetime import UTC, datetime

import processing
import pytest
from qgis.core import QgsProcessingException, QgsVectorLayer

from skyshade_qgis.cli.main import main
from skyshade_qgis.core.dome.grid import Dome
from skyshade_qgis.core.notes import REMARK
from skyshade_qgis.core.place import Place
from tests import years
from tests.layers import make_layer, rows, save_layer
from tests.painted import fisheye, garden, horizon
from tests.plugin.assessed import assessed_layer
from tests.surveyed import point

NAMES = [os.fsdecode(b"caf\xe9"), "=1+1", "<b>o'brien\"s", "100% {x} #1; [a]"]
ENDS_OF_THE_EARTH = [(90.0, 0.0), (-90.0, 10.0), (-16.8, 180.0), (-16.8, -180.0), (65.0, -179.99)]


@pytest.fixture(params=["processing", "command line"])
def job(request, provider):
    """Runs it, and gives the output's rows if it is a layer."""

    def job(name, source, output, **given):
        if request.param == "processing":
            texts = {k.upper(): str(v) if hasattr(v, "suffix") else v for k, v in given.items()}
            processing.run(
                f"skyshade:{name}", texts | {"INPUT": str(source), "OUTPUT": str(output)}
            )
        else:
            flags = [f"--{key.replace('_', '-')}={value}" for key, value in given.items()]
            assert not main([name.removesuffix("photos"), str(source), f"-o{output}", *flags])
        return rows(QgsVectorLayer(str(output))) if output.suffix else None

    return job


def follow_up(job, sites, folder):
    """The rows of each job that takes assessed points."""
    job("export", sites, folder / "exported")
    processing.run("skyshade:report", {"INPUT": str(sites), "OUTPUT": str(folder / "r.pdf")})
    assert (folder / "r.pdf").stat().st_size
    given = {
        "recalculate": {},
        "battery": {"weather": "clearsky", "chart": folder / "chart.html"},
        "obstacles": {},
        "summarise": {"point_id": "photo"},
    }
    return {name: job(name, sites, folder / f"{name}.gpkg", **more) for name, more in given.items()}


def test_any_file_name_keeps_its_row_and_stays_text(job, folder, tmp_path):
    for name in NAMES:
        folder.add(f"{name}.jpg", fisheye(horizon(30), side=320), direction=0)
    (folder.photos / f"{NAMES[0]} cut.jpg").touch()
    sites, given = tmp_path / "sites.gpkg", {"fov": 180, "masks": folder.masks}
    found = job("assessphotos", folder.photos, sites, **given)
    assert sorted(round(row["svf"] or 0, 2) for row in found) == [0, *[0.75] * len(NAMES)]
    assert sum("caf" in row["photo"] for row in found) == 2
    assert all(len(each) >= len(NAMES) for each in follow_up(job, sites, tmp_path).values())
    assert "<b>o" not in (tmp_path / "chart.html").read_text()

    job("segment", folder.photos, tmp_path / "made", quality="fast")
    assert len(list((tmp_path / "made").glob("*.png"))) == len(NAMES)
    for table in (tmp_path / "made/skyshade_photos.csv", *(tmp_path / "exported").glob("*.csv")):
        assert not any(
            c.startswith("=") for row in csv.reader(table.read_text().splitlines()) for c in row
        )


def test_a_horizon_file_may_have_any_name(job, tmp_path):
    (tmp_path / "in").mkdir()
    for name in NAMES:
        (tmp_path / f"in/{name}.txt").write_text("30\n" * 36)
    found = job("importhorizons", tmp_path / "in", tmp_path / "o.gpkg", latitude=-90, longitude=180)
    assert [round(row["svf"], 2) for row in found] == [0.75] * len(NAMES)


def test_the_poles_and_the_date_line_get_figures(job, folder, tmp_path):
    for at, place in enumerate(ENDS_OF_THE_EARTH):
        folder.add(f"{at}.jpg", fisheye(garden, side=320), place=place, direction=0, reference="M")
    sites = tmp_path / "sites.gpkg"
    found = job("assessphotos", folder.photos, sites, fov=180, masks=folder.masks, tilt=0)
    north, south, east, west, _ = found
    assert all(0 < row["access"] < 1 for row in found)
    assert north["shade_12"] is south["shade_06"] is None
    assert east["access"] == pytest.approx(west["access"], abs=0.001)
    results = follow_up(job, sites, tmp_path)
    assert [row["access"] for row in results["recalculate"]] == [row["access"] for row in found]
    assert [row["lasts"] for row in results["battery"][:4]] == [0, 0, 1, 1]
    assert {row["point"] for row in results["obstacles"]} == {1, 2, 3, 4, 5}


def test_a_layer_s_photos_may_have_any_name_and_lie_anywhere(run, folder):
    features = []
    for name, (latitude, longitude) in zip([*NAMES[1:], "é", "a"], ENDS_OF_THE_EARTH, strict=True):
        folder.add(f"{name}.jpg", fisheye(horizon(30), side=320), place=None)
        features.append((f"Point ({longitude} {latitude})", f"{name}.jpg"))
    source = make_layer("Point?crs=EPSG:4326&field=photo:string", features)
    given = {"PHOTO_FOLDER": folder.photos, "MASKS": folder.masks, "FOV": 180, "HEADING": 0}
    found = rows(run("assesslayer", INPUT=source, TILT=0, **given))
    assert [(row["photo"], round(row["svf"], 2)) for row in found] == [
        (photo, 0.75) for _, photo in features
    ]
    # At a pole the sun never clears a horizon of 30°.
    assert [row["beam_yr"] for row in found[:2]] == [1, 1] and 0 < found[2]["beam_yr"] < 0.2


def test_a_roof_across_the_date_line_is_as_near_as_any(job, tmp_path):
    gains = []
    for at, (longitude, wall) in enumerate([(179.99999, -179.99999), (169.99999, 170.00001)]):
        place, far = Place(-16.8, longitude), wall + 0.0001
        row = point(Dome.from_horizon(0), weather="clearsky", place=place)
        sites, roofs = tmp_path / f"sites{at}.gpkg", tmp_path / f"roofs{at}.gpkg"
        save_layer(assessed_layer([(place, row)]), sites, sites.stem)
        ring = f"{wall} -16.801, {wall} -16.799, {far} -16.799, {far} -16.801, {wall} -16.801"
        layer = make_layer("Polygon?crs=EPSG:4326&field=height:double", [(f"Polygon(({ring}))", 9)])
        save_layer(layer, roofs, roofs.stem)
        (roof,) = job("summarise", sites, tmp_path / "sums.gpkg", arrays=roofs, snap=3)
        changed = tmp_path / f"changed{at}.gpkg"
        job("obstacles", sites, tmp_path / "wedges.gpkg", planned=roofs, what_if=changed)
        gains.append(rows(QgsVectorLayer(str(changed)))[0]["gain"])
        assert roof["points"] == 1
    assert gains[0] == pytest.approx(gains[1], abs=0.005) and gains[0] < -0.2


@pytest.mark.parametrize(
    ("kind", "wkt"),
    [
        ("PointZ", "PointZ (594510 3995550 270)"),
        ("PointM", "PointM (594510 3995550 7)"),
        ("MultiPoint", "MultiPoint (594510 3995550, 594512 3995550)"),
        ("MultiPointZ", "MultiPointZ (594510 3995550 270)"),
    ],
)
def test_projected_points_of_any_kind_keep_their_figures(job, tmp_path, kind, wkt):
    row = point(garden)
    plain = assessed_layer([(None, row)] * 2)
    layer = make_layer(f"{kind}?crs=EPSG:32617", [])
    layer.dataProvider().addAttributes(plain.fields())
    layer.updateFields()
    shape = next(make_layer(kind, [(wkt,)]).getFeatures()).geometry()
    placed, unplaced = plain.getFeatures()
    placed.setGeometry(shape)
    layer.dataProvider().addFeatures([placed, unplaced])
    save_layer(layer, sites := tmp_path / "sites.gpkg", "sites")
    for name in ("recalculate", "battery"):
        first, second = job(name, sites, output := tmp_path / f"{name}.gpkg")
        assert first["kwh_m2"] == row["kwh_m2"] and "no position" in second["note"]
        kept = next(QgsVectorLayer(str(output)).getFeatures()).geometry()
        assert kept.constGet().is3D() == ("Z" in kind) and kept.distance(shape) < 0.001


def test_weather_without_temperatures_is_noted_in_the_row(job, tmp_path):
    weather, sites = tmp_path / "bare.epw", tmp_path / "sites.gpkg"
    weather.write_text(years.epw(table=years.hours().assign(temp_air=99.9, wind_speed=999)))
    save_layer(assessed_layer([(Place(*years.GREENSBORO), point(garden))]), sites, "sites")
    (row,) = job("recalculate", sites, tmp_path / "o.gpkg", weather_file=weather)
    assert row["kwh_kwp"] and "20 °C" in row["note"] and "1 m/s" in row["note"]


def test_a_geopackage_with_lost_pages_is_refused_and_not_read_in_part(provider, tmp_path, capsys):
    sites, output = tmp_path / "sites.gpkg", tmp_path / "o.gpkg"
    save_layer(assessed_layer([(Place(*years.GREENSBORO), point(garden))] * 200), sites, "sites")
    with sites.open("r+b") as file:
        file.seek(sites.stat().st_size // 8192 * 4096)
        file.write(bytes(16384))
    with pytest.raises(QgsProcessingException, match=r"sites\.gpkg is damaged"):
        processing.run("skyshade:recalculate", {"INPUT": str(sites), "OUTPUT": str(output)})
    assert main(["recalculate", str(sites), "-o", str(output)]) == 2
    assert "sites.gpkg is damaged" in capsys.readouterr().err and not output.exists()


@pytest.mark.parametrize("suffix", [".gpkg", ".geojson", ".csv"])
def test_outputs_without_rows_or_domes_can_be_written_again(job, tmp_path, suffix):
    row, sites = point(Dome.from_horizon(0), weather="clearsky"), tmp_path / "sites.gpkg"
    save_layer(assessed_layer([(Place(*years.GREENSBORO), row)], "street"), sites, "sites")
    strays = {"point_id": "street", "unmatched": tmp_path / f"strays{suffix}"}
    for _ in range(2):
        assert job("obstacles", sites, tmp_path / f"wedges{suffix}") == []
        assert job("summarise", sites, tmp_path / f"sums{suffix}", **strays) == []
    assert len(rows(QgsVectorLayer(str(strays["unmatched"])))) == 1


def test_a_shapefile_keeps_the_row_of_a_long_note_and_its_time(run, tmp_path):
    taken = datetime(2024, 6, 1, 9, tzinfo=UTC)
    row = point(Dome.from_horizon(30).described(notes=(REMARK(text="é" * 400),)), taken=taken)
    source = assessed_layer([(Place(*years.GREENSBORO), row)])
    (found,) = rows(run("recalculate", INPUT=source, OUTPUT=tmp_path / "s.shp"))
    assert found["note"].startswith("é" * 40) and found["kwh_m2"] == row["kwh_m2"]
    assert "09:00" in str(found["taken"])
