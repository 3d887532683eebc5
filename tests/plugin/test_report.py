"""The PDF, read back with Poppler, which comes with QGIS."""

import re
import subprocess

import numpy as np
import processing
import pytest
import shapely
from PIL import Image
from qgis.core import (
    QgsFillSymbol,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingOutputLayerDefinition,
    QgsProject,
)

from skyshade_qgis.core.dome.grid import Dome
from skyshade_qgis.core.notes.photos import DOUBTFUL_MASK, LEAFLESS
from skyshade_qgis.core.place import Place
from skyshade_qgis.gui.report.conclusion import MOST_NAMED
from skyshade_qgis.gui.words import about, percent
from skyshade_qgis.jobs import report
from tests.layers import make_layer, rows
from tests.painted import fisheye, garden
from tests.plugin.assessed import MARKUP, assessed_layer, two_faces
from tests.plugin.test_outputs import files_up_to
from tests.sites import OPEN, wall
from tests.surfaces import raster
from tests.surveyed import FAILED, HERE, mapped, place_at, point
from tests.test_roof_faces import footprint
from tests.test_surface_jobs import layer

ORANGE = (213, 94, 0)
AWKWARD = "[% 6*7 %] <b>Müller</b> & Söhne {title} $CURRENT_DATE"


@pytest.fixture
def pdf(tmp_path):
    return tmp_path / "report.pdf"


def poppler(*command):
    return subprocess.run(command, capture_output=True, check=True, encoding="utf-8").stdout


def pages_of(pdf):
    pages = poppler("pdftotext", "-layout", pdf, "-").split("\f")[:-1]
    return [" ".join(page.split()) for page in pages]


def pixels_near(pdf, page, colour):
    number = str(page)
    poppler("pdftoppm", "-r", "50", "-f", number, "-singlefile", "-png", pdf, pdf.with_suffix(""))
    pixels = np.asarray(Image.open(pdf.with_suffix(".png")).convert("RGB"), int)
    return np.argwhere(np.abs(pixels - colour).max(axis=2) < 12)


def test_a_report_has_its_parts_and_accounts_for_every_point(run, pdf):
    house = point(wall(100, 160, 40), (30, 180), photo="house.jpg", name=AWKWARD)
    northless = point(Dome.from_horizon(60), has_north=False, photo="north.jpg")
    points = assessed_layer([(HERE, house), (place_at(9, 0), northless), (None, FAILED)], "name")
    roof = mapped(shapely.box(-4, -4, 4, 4)).wkt
    roofs = make_layer("Polygon?crs=EPSG:4326&field=name:string", [(roof, AWKWARD)])
    summary = run("summarise", INPUT=points, ARRAYS=roofs, SNAP=0, THRESHOLD=0.99)
    run("report", INPUT=points, SUMMARY=summary, NAME_FIELD="name", CLIENT=AWKWARD, OUTPUT=pdf)

    cover, face, tables, first, second, method = pages_of(pdf)
    assert f"Prepared for {AWKWARD}" in cover and f"Point 1 · {AWKWARD}" in first
    assert "and are left out: 2" in cover and f"Roof face · {AWKWARD}" in face
    assert "Fail" in tables and "worst TSRF ≥ 99 %" in tables and "[% 6*7 %]" in tables
    assert "broken.jpg" in tables and "3 The photo could not be used" in tables
    assert f"{house['kwh_kwp']:.0f}" in first and "SE, 100°–160° 40°" in first
    assert "UTC−5" in first and "stands behind it" in first and "The open sky" in first
    assert "25.0 %" in second and "Shades most in" in first and "Shades most in" not in second
    assert "723170TYA.CSV" in method and "site-packages" not in method and "optimisers" in method
    assert "Page 6 of 6" in method


def test_the_photo_is_found_after_a_move_and_the_background_is_on_the_map(run, folder, pdf):
    picture, mask = fisheye(garden)
    picture[300:400, 440:540] = (0, 255, 0)
    folder.add("a.jpg", (picture, mask), direction=0, place=HERE)
    points = run("assessphotos", INPUT=folder.photos, MASKS=folder.masks, FOV=180, HEADING=0)
    moved = folder.photos.rename(folder.root / "moved")
    east = make_layer("Polygon?crs=EPSG:4326", [(mapped(shapely.box(3, -3, 9, 3)).wkt,)])
    east.renderer().setSymbol(QgsFillSymbol.createSimple({"color": "#ff00ff"}))
    run("report", INPUT=points, PHOTOS=moved, BACKGROUND=[east], PAPER="letter", OUTPUT=pdf)

    assert len(pixels_near(pdf, 3, (0, 255, 0))) > 200
    assert pixels_near(pdf, 1, (255, 0, 255))[:, 1].min() > 8.5 * 50 / 2
    cover, _, page, _ = pages_of(pdf)
    assert "cloudless year" in cover and "Sky view factor" in page


def test_markup_in_a_file_name_a_title_or_a_credit_is_printed_as_it_is(run, pdf):
    marked = {"photo": MARKUP, "author": MARKUP, "provider": "panoramax"}
    points = [(HERE, point(wall(100, 160, 40), **marked)), (HERE, FAILED | {"photo": MARKUP})]
    run("report", INPUT=assessed_layer(points, "author", "provider"), TITLE=MARKUP, OUTPUT=pdf)
    _, tables, page, method = pages_of(pdf)
    assert f"2 {MARKUP[:24]}" in tables and f"Point 1 · {MARKUP}" in page
    assert f"Street pictures: {MARKUP}" in method and f"{MARKUP} Page 4" in method


@pytest.mark.parametrize("given", ["ARRAYS", "SUMMARY"])
def test_points_are_printed_on_the_plane_of_their_face(run, pdf, given):
    south = point(wall(100, 160, 40), (35, 180))
    points, faces = assessed_layer([(place_at(-2, 0), south), (place_at(2, 0), south)]), two_faces()
    layer = faces if given == "ARRAYS" else run("summarise", INPUT=points, ARRAYS=faces)
    run("report", INPUT=points, SUMMARY_ONLY=True, OUTPUT=pdf, **{given: layer})
    cover, west, east, tables, _ = pages_of(pdf)
    tsrf = percent(point(wall(100, 160, 40), (30, 270))["tsrf"])
    assert tsrf in west and "facing 90°" in east and "Solar access by month" in east
    assert tables.count(tsrf) == (1 if given == "ARRAYS" else 3)
    assert "30° / 270°" in tables and "35° / 180°" not in tables and "best face is" in cover


def test_the_client_reads_no_instruction_to_the_surveyor(run, pdf):
    doubtful = wall(100, 160, 40).described(notes=(DOUBTFUL_MASK(), LEAFLESS()))
    stored = [point(doubtful), point(Dome.from_horizon(60), has_north=False), FAILED]
    points = assessed_layer((place_at(20, 0), row) for row in stored)
    feedback = QgsProcessingFeedback()
    words = {"CONTACT": "01 234 567", "COMMENTS": "The tiles are sound.\nScaffolding is needed."}
    run("report", feedback, INPUT=points, ARRAYS=two_faces(), OUTPUT=pdf, **words)
    cover, *others = pages_of(pdf)
    text = " ".join([cover, *others])
    assert not re.search(r"Check |Drag |Give |[Rr]ecalculate", text) and FAILED["note"] not in text
    assert all(said in text for said in ("trees were bare", "not on a roof face", "is unknown"))
    assert "Points with a note: 3" in feedback.textLog()
    assert "tiles are sound. Scaffolding" in cover and all("01 234 567" in page for page in others)


def test_an_empty_layer_of_unmatched_points_is_not_loaded(provider):
    points = assessed_layer([(HERE, point(wall(100, 160, 40)))])
    loaded = QgsProcessingOutputLayerDefinition("TEMPORARY_OUTPUT", QgsProject.instance())
    given = {"INPUT": points, "ARRAYS": two_faces(), "OUTPUT": loaded, "UNMATCHED": loaded}
    context = QgsProcessingContext()
    processing.run("skyshade:summarise", given, context=context, is_child_algorithm=True)
    assert [each.outputName for each in context.layersToLoadOnCompletion().values()] == ["OUTPUT"]


def test_a_layer_with_little_more_than_its_domes_has_a_report(run, pdf):
    points = assessed_layer([(HERE, point(wall(100, 160, 40))), (HERE, FAILED)])
    kept = [points.fields().indexOf(name) for name in ("dome", "weather")]
    points.dataProvider().deleteAttributes(list(set(points.attributeList()) - set(kept)))
    points.updateFields()
    run("report", INPUT=points, OUTPUT=pdf)
    assert "and are left out: 1" in pages_of(pdf)[0]


def test_a_survey_across_the_date_line_is_mapped_at_its_own_scale(run, pdf):
    places = Place(-16.8, 179.9995), Place(-16.8, -179.9995)
    run("report", INPUT=assessed_layer((place, FAILED) for place in places), OUTPUT=pdf)
    assert re.search(r" \d0 m ", pages_of(pdf)[0])
    crosses_px = pixels_near(pdf, 1, ORANGE)
    on_the_map = crosses_px[crosses_px[:, 0] < 450]
    assert np.ptp(on_the_map[:, 1]) > 200


def test_a_what_if_says_so_on_the_first_page(run, pdf, tmp_path):
    points, after = assessed_layer([(HERE, point(wall(100, 160, 40)))]), tmp_path / "after.gpkg"
    run("obstacles", INPUT=points, SECTOR_FROM=90, SECTOR_TO=170, WHAT_IF=after)
    run("report", INPUT=after, SUMMARY_ONLY=True, OUTPUT=pdf)
    cover, tables, _ = pages_of(pdf)
    assert "This is a what-if" in cover and "cleared from 90° to 170°" in tables


def test_the_client_is_told_of_a_surface_model_and_its_doubts(run, pdf, tmp_path):
    spots = layer(tmp_path / "spots.geojson", "Point", ((0, 0), {}), ((900, 0), {}))
    bare = raster(tmp_path / "dtm.tif", lambda x, y: 0.1 * x)
    given = {"INPUT": str(spots), "SURFACE": str(bare), "OUTPUT": "TEMPORARY_OUTPUT"}
    points = processing.run("skyshade:assesssurface", given)["OUTPUT"]
    processing.run("skyshade:report", {"INPUT": points, "OUTPUT": str(pdf)})
    text = " ".join(pages_of(pdf))
    assert "not from a visit" in text and "lack buildings and trees" in text
    assert "The photo could not" not in text


def test_a_town_nobody_visited_speaks_of_no_photos_and_lists_no_faces(run, pdf, tmp_path):
    strips = [footprint(3 * at - 15, 0, 2.8, 2.8, tilt=0) for at in range(MOST_NAMED + 1)]
    faces = layer(tmp_path / "faces.geojson", "Polygon", *strips)
    given = {"SURFACE": raster(tmp_path / "dtm.tif", lambda x, y: 0 * x), "ARRAYS": faces}
    spots = layer(tmp_path / "spots.geojson", "Point", ((0, 0), {}))
    reporting = QgsProcessingFeedback()
    points, panels = run("assesssurface", INPUT=spots, **given), run("layout", **given)
    run("report", reporting, INPUT=points, ARRAYS=faces, PANELS=panels, OUTPUT=pdf)
    text = " ".join(pages_of(pdf))
    assert "kWp in all." in text and "as photographed" not in text
    assert "Photos not found" not in reporting.textLog()
    assert "Points with a note" in reporting.textLog()


def gable_report(run, pdf, feedback=None, **choices):
    """Of an unshaded steep roof. Its north face gets under half the light of its south face."""
    south, north = (mapped(shapely.box(-3, y, 3, y + 2)).wkt for y in (-2, 0))
    fields = "field=name:string&field=tilt:double&field=azimuth:double"
    faces = [(south, "South", 40, 180), (north, "North", 60, 0)]
    site = {
        "INPUT": assessed_layer((place_at(0, y), point(OPEN)) for y in (-1, 1)),
        "ARRAYS": make_layer(f"Polygon?crs=EPSG:4326&{fields}", faces),
    }
    panels = run("layout", feedback, **site, **choices)
    run("report", **site, PANELS=panels, SUMMARY_ONLY=True, OUTPUT=pdf)
    return rows(panels), pages_of(pdf)[0]


def test_a_layout_is_recommended_only_without_its_poor_panels(run, pdf):
    feedback = QgsProcessingFeedback()
    panels, cover = gable_report(run, pdf, feedback)
    poor = f"{sum(row['array'] == 'North' for row in panels)} of {len(panels)}"
    assert "recommend" not in cover and f"framed in orange: {poor}" in cover
    assert poor in feedback.textLog()
    framed_px = pixels_near(pdf, 1, ORANGE)

    south, cleared = gable_report(run, pdf, MIN_TSRF=0.6)
    assert f"We recommend {len(south)} panels" in cleared and "Poor" not in cleared
    assert f"would make about {about(sum(row['kwh'] for row in south))} kWh" in cover
    assert len(framed_px) > len(pixels_near(pdf, 1, ORANGE)) + 100


def test_without_weather_the_first_page_has_the_range_of_solar_access(run, pdf):
    panels, cover = gable_report(run, pdf, WEATHER="clearsky")
    low, high = map(int, re.search(r"Solar access \((\d+)–(\d+) %\)", cover).groups())
    ends = [100 * np.mean([row[end] for row in panels]) for end in ("access_lo", "access_hi")]
    assert [low, high] == pytest.approx(ends, abs=1) and low < high
    assert "Poor panels" in cover and "Without them" not in cover


@pytest.mark.parametrize("has_panels", [True, False])
def test_the_tsrf_has_the_range_of_solar_access_times_the_tof(run, pdf, has_panels):
    shaded = point(wall(100, 160, 40), (30, 270))
    site = {"INPUT": assessed_layer([(place_at(-2, 0), shaded)]), "ARRAYS": two_faces()}
    panels = {"PANELS": run("layout", **site, WEATHER="clearsky", COUNT=1)} if has_panels else {}
    run("report", **site, **panels, SUMMARY_ONLY=True, OUTPUT=pdf)
    row = rows(panels["PANELS"])[0] if has_panels else shaded
    ends = [100 * row[end] * row["tsrf"] / row["access"] for end in ("access_lo", "access_hi")]
    printed = re.search(r"TSRF \((\d+)–(\d+) %\)", pages_of(pdf)[0]).groups()
    assert list(map(int, printed)) == pytest.approx(ends, abs=1)


def test_points_do_not_hide_roofs_that_lie_far_apart(run, pdf):
    roofs = [(mapped(shapely.box(x - 3, -3, x + 3, 3)).wkt, 0, 180) for x in (0, 200)]
    faces = make_layer("Polygon?crs=EPSG:4326&field=tilt:double&field=azimuth:double", roofs)
    under = make_layer("Polygon?crs=EPSG:4326", [roof[:1] for roof in roofs])
    under.renderer().setSymbol(QgsFillSymbol.createSimple({"color": "#ff00ff"}))
    points = assessed_layer((place_at(x, 0), point(OPEN)) for x in (0, 200))
    run("report", INPUT=points, ARRAYS=faces, BACKGROUND=[under], SUMMARY_ONLY=True, OUTPUT=pdf)
    # Each roof is 5 mm wide on paper, or 9 pixels, of which its outline takes 3.
    assert len(pixels_near(pdf, 1, (255, 0, 255))) > 6 * 6


def test_street_pictures_are_credited(run, pdf):
    credit = {"author": "Town survey", "provider": "panoramax", "licence": "CC-BY-SA-4.0"}
    points = assessed_layer([(HERE, point(wall(100, 160, 40), **credit))], *credit)
    run("report", INPUT=points, OUTPUT=pdf)
    assert all("Town survey, panoramax, CC-BY-SA-4.0" in page for page in pages_of(pdf)[2:])


def test_stored_figures_stand_where_their_weather_is_gone(run, pdf):
    stored = point(wall(100, 160, 40)) | {"weather": "pvgis", "access": 0.8125}
    run("report", INPUT=assessed_layer([(HERE, stored)]), OUTPUT=pdf)
    page = pages_of(pdf)[2]
    assert "81.2 %" in page and "no hourly chart" in page


def test_a_long_table_of_failures_runs_on_under_its_heads(run, pdf):
    failures = [(None, FAILED | {"photo": f"p{number}.jpg"}) for number in range(70)]
    run("report", INPUT=assessed_layer(failures), OUTPUT=pdf)
    cover, *tables, _ = pages_of(pdf)
    assert "no map" in cover and len(tables) == 2 and all("Sky view" in page for page in tables)
    assert all(f" p{number}.jpg " in " ".join(tables) for number in range(70))


def test_a_note_that_many_points_share_lists_them_all(run, pdf):
    run("report", INPUT=assessed_layer([(None, FAILED)] * 300), OUTPUT=pdf)
    notes = " ".join(pages_of(pdf)).partition(" Notes ")[2]
    assert set(re.findall(r"\d+", notes)) >= set(map(str, range(1, 301)))


def test_a_refused_report_leaves_the_old_one(run, pdf, tmp_path, monkeypatch):
    monkeypatch.setattr(report, "MOST_PAGED", 1)
    pdf.write_text("old")
    one, two = (assessed_layer([(HERE, FAILED)] * count) for count in (1, 2))
    refusals = {
        "Select the points": {"INPUT": two},
        "holds no assessed points": {"INPUT": two_faces()},
        "Cannot read the logo": {"INPUT": one, "LOGO": pdf},
        "not made by Summarise": {"INPUT": one, "SUMMARY": two},
        "end in .pdf": {"INPUT": one, "OUTPUT": tmp_path / "sites.gpkg"},
    }
    for message, given in refusals.items():
        with pytest.raises(QgsProcessingException, match=message):
            run("report", **{"OUTPUT": pdf} | given)
    assert pdf.read_text() == "old"


def test_a_disk_that_fills_leaves_the_old_report(run, pdf):
    points = assessed_layer([(HERE, FAILED)])
    run("report", INPUT=points, OUTPUT=pdf)
    old = pdf.read_bytes()
    with (
        files_up_to(len(old) // 2),
        pytest.raises(QgsProcessingException, match=r"Cannot write.*report\.pdf"),
    ):
        run("report", INPUT=points, OUTPUT=pdf)
    assert pdf.read_bytes() == old


@pytest.mark.parametrize("percent", [10, 55, 70])  # examining, laying out, writing
def test_cancelling_at_any_stage_leaves_the_old_report(provider, pdf, percent):
    pdf.write_text("old")
    points, feedback = (
        assessed_layer([(HERE, point(wall(100, 160, 40)))] * 3),
        QgsProcessingFeedback(),
    )
    feedback.progressChanged.connect(lambda done: done >= percent and feedback.cancel())
    processing.run("skyshade:report", {"INPUT": points, "OUTPUT": str(pdf)}, feedback=feedback)
    assert pdf.read_text() == "old" and list(pdf.parent.glob("*.pdf")) == [pdf]
    assert feedback.progress() < percent + 10
