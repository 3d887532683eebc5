"""The ready styles, the map tip and the form, as a colleague opens them."""

import base64
import io
import math
import re
import shutil
import subprocess
import sys
from html.parser import HTMLParser
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image
from qgis.core import (
    QgsExpression,
    QgsFeature,
    QgsMapRendererSequentialJob,
    QgsMapSettings,
    QgsPointXY,
    QgsProcessingException,
    QgsProject,
    QgsRectangle,
    QgsVectorLayer,
)
from qgis.gui import QgsAttributeForm
from qgis.PyQt.QtCore import QSize
from qgis.PyQt.QtWidgets import QLabel, QLineEdit

from skyshade_qgis.gui.decision_styles import style_summary
from skyshade_qgis.gui.drawing import label_by, marker
from skyshade_qgis.gui.map_tip import BARS_PX, OVERLAY, OverlayFunction
from skyshade_qgis.gui.style import BAR_HEIGHT_MM, GREYS, STYLES, VIRIDIS, apply_style
from skyshade_qgis.gui.style_menu import style_menu
from tests.jobs import monthly
from tests.layers import make_layer, rows, symbols
from tests.painted import Folder, fisheye, garden, horizon
from tests.plugin.assessed import MARKUP, assessed_layer
from tests.surveyed import FAILED, HERE, place_at


@pytest.fixture(scope="module")
def survey(provider, tmp_path_factory):
    import processing

    folder = Folder(tmp_path_factory.mktemp("survey"))
    folder.add("a.jpg", fisheye(horizon(30)), direction=0)
    folder.add("b.jpg", fisheye(horizon(0)), direction=0, place=(45, 8.01))
    folder.add("c.jpg", fisheye(garden), place=(45, 8.02))
    (folder.photos / "d.jpg").touch()
    given = {"INPUT": folder.photos, "MASKS": folder.masks, "OUTPUT": folder.root / "sites.gpkg"}
    processing.run("skyshade:assessphotos", {k: str(v) for k, v in given.items()} | {"FOV": 180})
    return given["OUTPUT"]


@pytest.fixture
def sites(survey, tmp_path, qgis_new_project):
    return shutil.copy(survey, tmp_path)


def colours(layer):
    return [colour for _, colour in symbols(layer)]


class Tip(HTMLParser):
    def __init__(self, layer, feature_id):
        super().__init__()
        self.text, self.tags, self.images = "", set(), {}
        context = layer.createExpressionContext()
        context.setFeature(layer.getFeature(feature_id))
        self.feed(QgsExpression.replaceExpressionText(layer.mapTipTemplate(), context))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        if tag == "img":
            kind, data = re.fullmatch(
                r"data:image/(.+);base64,(.*)", dict(attributes)["src"]
            ).groups()
            self.images[kind] = base64.b64decode(data)

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize("style", STYLES)
def test_a_saved_style_gives_every_point_one_symbol(run, sites, style):
    run("style", INPUT=sites, STYLE=style)
    layer = QgsVectorLayer(sites)
    enclosed, open_sky, _, failed = colours(layer)
    assert layer.diagramsEnabled() == (style == "bars") and failed == "#d55e00"
    if style in ("access", "tsrf", "svf", "month"):
        assert VIRIDIS.index(enclosed) < VIRIDIS.index(open_sky) == 5


def test_the_month_is_the_chosen_one(run, sites):
    # At 45° north, a horizon of 30° hides December's sun but little of June's.
    for month, colour in ((12, VIRIDIS[0]), ("6", VIRIDIS[3])):
        run("style", INPUT=sites, STYLE="month", MONTH=month)
        assert colours(QgsVectorLayer(sites))[0] == colour


def rendered(layer, middle, width_deg=0.002):
    settings = QgsMapSettings()
    settings.setLayers([layer])
    settings.setDestinationCrs(layer.crs())
    settings.setExtent(QgsRectangle.fromCenterAndSize(QgsPointXY(*middle[::-1]), *[width_deg] * 2))
    settings.setOutputSize(QSize(500, 500))
    settings.setOutputDpi(254)
    job = QgsMapRendererSequentialJob(settings)
    job.start()
    job.waitForFinished()
    return job


def labels(layer, middle, width_deg=0.002):
    """A diagram counts as a label without text."""
    results = rendered(layer, middle, width_deg).takeLabelingResults()
    return [label.labelText for label in results.allLabels()]


def bars(layer, middle, width_deg=0.002):
    return labels(layer, middle, width_deg).count("")


@pytest.mark.parametrize("colour", VIRIDIS)
def test_a_point_shows_on_a_roof_map_of_its_own_colour(colour):
    """WCAG 2.1 asks for a contrast of 3 to 1 in graphics."""

    def luminance(shown):
        linear = ((np.array(shown.getRgbF()[:3]) + 0.055) / 1.055) ** 2.4
        return linear @ (0.2126, 0.7152, 0.0722) + 0.05

    symbol = marker(colour)
    dark, light = sorted(map(luminance, (symbol.color(), symbol.symbolLayer(0).strokeColor())))
    assert light / dark >= 3


def test_points_have_names_and_one_without_north_shows_its_range_in_grey(sites):
    layer = QgsVectorLayer(sites)
    row = rows(layer)[2]
    ends = f"{math.floor(100 * row['access_lo'])}–{math.ceil(100 * row['access_hi'])} %"
    assert labels(layer, (45, 8)) == ["a"] and labels(layer, (45, 8.02)) == [f"c\n{ends}"]
    assert colours(layer)[2] in GREYS and ends in Tip(layer, 3).text
    assert "north ±" in Tip(layer, 1).text and "north ±" not in Tip(layer, 3).text


@pytest.mark.parametrize("style", STYLES)
def test_a_point_that_later_loses_its_figures_is_still_drawn(sites, style):
    layer = QgsVectorLayer(sites)
    layer.setSubsetString("status = 'ok'")
    apply_style(layer, style)
    layer.setSubsetString("")
    layer.startEditing()
    layer.addFeature(QgsFeature(layer.fields()))
    assert len(colours(layer)) == 5


def test_a_point_without_monthly_figures_has_no_bars(run, sites):
    run("style", INPUT=sites, STYLE="bars")
    layer = QgsVectorLayer(sites)
    assert [bars(layer, (45, longitude)) for longitude in (8, 8.02)] == [1, 0]


@pytest.mark.parametrize("crowd", ["bars", "labels"])
def test_a_crowd_s_bars_and_labels_wait_until_the_map_is_zoomed_in(provider, crowd):
    row = {"status": "ok", "shade_yr": 0.5}
    town = [place_at(*spot_m) for spot_m in np.random.default_rng(0).uniform(-500, 500, (3000, 2))]
    layer = assessed_layer((place, row) for place in [HERE, *town, place_at(9e5, 0)])
    if crowd == "bars":
        apply_style(layer, "bars")
        assert any("Zoom in" in item.label() for item in layer.renderer().legendSymbolItems())
    else:
        label_by(layer, '"status"')
    assert labels(layer, HERE, 0.0004) and not labels(layer, HERE, 0.004)


def test_a_small_survey_has_its_bars_at_any_scale(run, sites):
    run("style", INPUT=sites, STYLE="bars")
    assert bars(QgsVectorLayer(sites), (45, 8), 10) == 2


def test_the_bars_are_as_high_as_the_shade(run, sites):
    run("style", INPUT=sites, STYLE="bars")
    layer = QgsVectorLayer(sites)
    image = rendered(layer, (45, 8)).renderedImage()
    pixels = np.frombuffer(image.constBits().asstring(image.sizeInBytes()), np.uint32)
    heights_px = (pixels.reshape(500, 500) == 0xFF3B528B).sum(axis=0)
    drawn = [bar[len(bar) // 2] for bar in np.array_split(np.trim_zeros(heights_px), 12)]
    assert drawn == pytest.approx(monthly(rows(layer)[0]) * BAR_HEIGHT_MM * 10, abs=3)


def test_the_menu_changes_the_symbols_and_leaves_the_user_s_tip(sites):
    layer = QgsVectorLayer(sites)
    layer.setMapTipTemplate("mine")
    menu = style_menu(lambda: layer, None)
    for title in ("Monthly bars", "Quality"):
        next(action for action in menu.actions() if action.text() == title).trigger()
    assert colours(layer)[:3] == ["#0072b2", "#0072b2", "#e69f00"]
    assert layer.mapTipTemplate() == "mine" and not layer.diagramsEnabled()


def test_a_form_of_the_user_s_outlasts_a_style_on_a_layer_without_a_tip(sites):
    layer = QgsVectorLayer(sites)
    layer.setMapTipTemplate("")
    layer.setFieldAlias(at := layer.fields().indexOf("access"), "Mine")
    apply_style(layer, "svf")
    assert layer.attributeAlias(at) == "Mine" and layer.mapTipTemplate()


def test_another_layer_is_not_styled(run):
    with pytest.raises(QgsProcessingException, match="Assess photos"):
        run("style", INPUT=make_layer("Point?crs=EPSG:4326", []))


def test_the_tip_has_the_overlay_with_the_plugin_and_the_dome_without(sites):
    layer = QgsProject.instance().addMapLayer(QgsVectorLayer(sites))
    plain = Tip(layer, 1)
    assert plain.images["png"] == rows(layer)[0]["dome"]
    bars = ElementTree.fromstring(plain.images["svg+xml"]).findall("{*}path")
    heights = [float(re.search(r"v-([\d.]+)", bar.get("d"))[1]) / BARS_PX for bar in bars]
    assert heights == pytest.approx(monthly(rows(layer)[0]), abs=0.002)
    assert not Tip(layer, 4).images and "not an image" in Tip(layer, 4).text
    assert not any("[%" in Tip(layer, number).text for number in range(1, 5))

    QgsExpression.registerFunction(function := OverlayFunction())
    overlay = Image.open(io.BytesIO(Tip(layer, 1).images["jpeg"]))
    QgsExpression.unregisterFunction(OVERLAY)
    del function
    assert overlay.getpixel((overlay.width // 2, overlay.width // 3)) == pytest.approx(
        (120, 170, 240), abs=8
    )


def test_the_tip_never_rounds_a_share_up_to_a_threshold(sites):
    layer = QgsVectorLayer(sites)
    layer.dataProvider().changeAttributeValues({1: {layer.fields().indexOf("tsrf"): 0.7996}})
    assert "79.9 %" in Tip(layer, 1).text and "–" in Tip(layer, 3).text


def test_markup_in_a_name_or_note_stays_text(sites):
    layer = QgsVectorLayer(sites)
    changes = {layer.fields().indexOf(name): MARKUP for name in ("photo", "note")}
    layer.dataProvider().changeAttributeValues({1: changes})
    tip = Tip(layer, 1)
    assert tip.text.count(MARKUP) == 2 and "i" not in tip.tags

    form = QgsAttributeForm(layer, layer.getFeature(1))
    labels = [label.text() for label in form.findChildren(QLabel) if not label.isHidden()]
    assert "Solar access" in labels and not any("<i>" in label for label in labels)
    assert MARKUP in [edit.text() for edit in form.findChildren(QLineEdit)]


def test_markup_in_an_array_s_name_stays_text_on_the_map(run):
    points = assessed_layer([(HERE, FAILED | {"roof": MARKUP})], "roof")
    summary = run("summarise", INPUT=points, POINT_ID="roof")
    style_summary(summary)
    assert labels(summary, HERE) == [MARKUP]
    assert not summary.labeling().settings().format().allowHtmlFormatting()
    assert not any("<i>" in item.label() for item in summary.renderer().legendSymbolItems())


def test_the_plugin_turns_off_onnx_runtime_s_telemetry(monkeypatch):
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY", raising=False)
    script = "import os, skyshade_qgis.startup; print(os.environ['ORT_DISABLE_TELEMETRY'])"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "1\n"


def test_the_plugin_starts_without_the_heavy_packages():
    script = """
import sys
from unittest.mock import Mock
from qgis.core import QgsApplication
from qgis.PyQt.QtWidgets import QMainWindow
application, window = QgsApplication([], True), QMainWindow()
import qgis.gui, skyshade_qgis
before = set(sys.modules)
plugin = skyshade_qgis.classFactory(Mock(addToolBar=window.addToolBar))
plugin.initGui()
print(*set(sys.modules) - before)
plugin.unload()
"""
    output = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    loaded = {name.partition(".")[0] for name in output.stdout.split()}
    assert loaded - sys.stdlib_module_names - {"qgis"} == {"skyshade_qgis"}, output.stderr
