"""How summed-up arrays, obstacles' wedges and what-ifs are drawn."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from qgis.core import (
    Qgis,
    QgsFeatureRequest,
    QgsFillSymbol,
    QgsLineSymbol,
    QgsMarkerSymbol,
    QgsPalLayerSettings,
    QgsRuleBasedRenderer,
    QgsSingleSymbolRenderer,
    QgsSymbol,
    QgsTextFormat,
    QgsVectorLayer,
    QgsVectorLayerSimpleLabeling,
)

from skyshade_qgis.core.decide.fields import (
    SUMMARY_FIELDS,
    UNMATCHED_FIELDS,
    WEDGE_FIELDS,
)
from skyshade_qgis.core.fields import CHANGE_FIELDS, Field
from skyshade_qgis.gui.style import ACCESS_BREAKS, SVF_BREAKS, VIRIDIS, Rule, style_assessed
from skyshade_qgis.translation import tr

VERDICT_COLOURS = dict(
    zip(("pass", "fail", "undecided"), ("#0072b2", "#d55e00", "#e69f00"), strict=True)
)
GREY = "#bbbbbb"
LOSS_BREAKS = (0.01, 0.03, 0.1, 0.2)
LOSS_COLOURS = ("#fee8a8", "#fdb863", "#f1742f", "#c2301c", "#67000d")


class _Kind(NamedTuple):
    label: str
    where: str
    colour: str


def verdict_names() -> dict[str, str]:
    return {"pass": tr("Pass"), "fail": tr("Fail"), "undecided": tr("Undecided")}


def style_summary(layer: QgsVectorLayer) -> None:
    """By verdict if any array has one; else by mean solar access, or by sky view factor."""
    if _has_any(layer, "verdict"):
        shown, title, missing = "verdict", tr("Arrays"), tr("No verdict")
        kinds = [
            _Kind(name, f"\"verdict\" = '{verdict}'", VERDICT_COLOURS[verdict])
            for verdict, name in verdict_names().items()
        ]
    else:
        shown, missing = "access" if _has_any(layer, "access") else "svf", tr("No figures")
        title = tr("Mean solar access") if shown == "access" else tr("Mean sky view factor")
        kinds = _classes(shown, ACCESS_BREAKS if shown == "access" else SVF_BREAKS, VIRIDIS)
    _render(layer, title, [*kinds, _Kind(missing, f'"{shown}" IS NULL', GREY)])
    label_by(layer, '"label"')
    _name_fields(layer, SUMMARY_FIELDS, "label")


def style_wedges(layer: QgsVectorLayer) -> None:
    title = tr("Share of the year's light that it takes")
    _render(layer, title, _classes("loss", LOSS_BREAKS, LOSS_COLOURS))
    label_by(layer, """if("loss" >= 0.01, round(100 * "loss") || ' %', NULL)""")
    _name_fields(layer, WEDGE_FIELDS, "rank")


def style_what_if(layer: QgsVectorLayer) -> None:
    style_assessed(layer)
    gain = """if("gain" > 0, '+', '') || round(100 * "gain", 1) || ' %'"""
    label_by(layer, f'if("gain" <> 0, {gain}, NULL)')
    _name_fields(layer, CHANGE_FIELDS)


def style_unmatched(layer: QgsVectorLayer) -> None:
    ring = {"color": "transparent", "outline_color": "#d55e00", "outline_width": "0.7", "size": "6"}
    layer.setRenderer(QgsSingleSymbolRenderer(QgsMarkerSymbol.createSimple(ring)))
    _name_fields(layer, UNMATCHED_FIELDS, "unmatched")


def label_by(layer: QgsVectorLayer, expression: str, shows_all: bool = False) -> None:
    lettering, settings = QgsTextFormat(), QgsPalLayerSettings()
    lettering.setSize(8)
    lettering.setForcedBold(shows_all and layer.geometryType() == Qgis.GeometryType.Point)
    lettering.buffer().setEnabled(True)
    lettering.buffer().setSize(0.6)
    settings.setFormat(lettering)
    settings.fieldName, settings.isExpression = expression, True
    if layer.geometryType() == Qgis.GeometryType.Point:
        settings.dist = 2.2
    elif layer.geometryType() == Qgis.GeometryType.Line:
        settings.placement = Qgis.LabelPlacement.Line
    elif shows_all:  # clear of the points within
        settings.placement = Qgis.LabelPlacement.OutsidePolygons
    if shows_all:
        overlaps = Qgis.LabelOverlapHandling.AllowOverlapIfRequired
        settings.placementSettings().setOverlapHandling(overlaps)
    layer.setLabeling(QgsVectorLayerSimpleLabeling(settings))
    layer.setLabelsEnabled(True)


def _classes(field: str, breaks: Sequence[float], colours: Sequence[str]) -> list[_Kind]:
    """The highest first."""
    return [
        _Kind(
            f"{low * 100:.0f} – {high * 100:.0f} %",
            f'"{field}" >= {low}' + f' AND "{field}" < {high}' * (high < 1),
            colour,
        )
        for (low, high), colour in zip(pairwise([0, *breaks, 1]), colours, strict=True)
    ][::-1]


def _render(layer: QgsVectorLayer, title: str, kinds: Sequence[_Kind]) -> None:
    root = Rule(None)
    root.appendChild(Rule(None, filterExp="FALSE", label=title))
    for label, where, colour in kinds:
        root.appendChild(Rule(_symbol(layer, colour), filterExp=where, label=label))
    layer.setRenderer(QgsRuleBasedRenderer(root))


def _symbol(layer: QgsVectorLayer, colour: str) -> QgsSymbol:
    if layer.geometryType() == Qgis.GeometryType.Line:
        return QgsLineSymbol.createSimple({"color": colour, "width": "1.4"})
    if layer.geometryType() == Qgis.GeometryType.Point:
        return QgsMarkerSymbol.createSimple({"name": "square", "color": colour, "size": "3"})
    see_through = colour.replace("#", "#aa")
    return QgsFillSymbol.createSimple({"color": see_through, "outline_color": "#333333"})


def _has_any(layer: QgsVectorLayer, field: str) -> bool:
    request = QgsFeatureRequest().setFilterExpression(f'"{field}" IS NOT NULL').setLimit(1)
    return bool(list(layer.getFeatures(request)))


def _name_fields(layer: QgsVectorLayer, fields: Sequence[Field], displayed: str = "") -> None:
    for field in fields:
        unit = f" ({field.unit})" if field.unit.startswith(("°", "kWh")) else ""
        layer.setFieldAlias(layer.fields().indexOf(field.name), tr(field.alias) + unit)
    if displayed:
        layer.setDisplayExpression(f'"{displayed}"')
    layer.triggerRepaint()
