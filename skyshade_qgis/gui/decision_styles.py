"""How summed-up arrays, obstacles' wedges, what-ifs and batteries are drawn."""

from functools import partial

from qgis.core import (
    Qgis,
    QgsFillSymbol,
    QgsGeometryGeneratorSymbolLayer,
    QgsLineSymbol,
    QgsSingleSymbolRenderer,
    QgsSymbol,
    QgsVectorLayer,
)

from skyshade_qgis.core.fields import BATTERY_FIELDS, CHANGE_FIELDS
from skyshade_qgis.core.siting.fields import SUMMARY_FIELDS, UNMATCHED_FIELDS, WEDGE_FIELDS
from skyshade_qgis.gui.drawing import classes, draw_by, has_any, heading, label_by, marker, rule
from skyshade_qgis.gui.form import name_fields
from skyshade_qgis.gui.style import ACCESS_BREAKS, GREY, SVF_BREAKS, VIRIDIS, style_assessed
from skyshade_qgis.translation import tr

VERDICT_COLOURS = "#0072b2", "#d55e00", "#e69f00"
LOSS_BREAKS = (0.01, 0.03, 0.1, 0.2)
LOSS_COLOURS = ("#fee8a8", "#fdb863", "#f1742f", "#c2301c", "#67000d")
FAR_EDGE = (  # a wedge's outline starts and ends at its point
    "make_line(array_foreach(generate_series(2, num_points($geometry) - 1), "
    "point_n($geometry, @element)))"
)


def verdict_names() -> dict[str, str]:
    return {"pass": tr("Pass"), "fail": tr("Fail"), "undecided": tr("Undecided")}


def style_summary(layer: QgsVectorLayer) -> None:
    """By verdict if any array has one; else by mean solar access, or by sky view factor."""
    symbol, missing = partial(_symbol, layer), tr("No figures")
    if has_any(layer, '"verdict" IS NOT NULL'):
        shown, title, missing = "verdict", tr("Arrays"), tr("No verdict")
        rules = [
            rule(name, f"\"verdict\" = '{key}'", symbol(colour))
            for (key, name), colour in zip(verdict_names().items(), VERDICT_COLOURS, strict=True)
        ]
    elif has_any(layer, '"access" IS NOT NULL'):
        shown, title = "access", tr("Mean solar access")
        rules = classes(shown, ACCESS_BREAKS, map(symbol, VIRIDIS))[::-1]
    else:
        shown, title = "svf", tr("Mean sky view factor")
        rules = classes(shown, SVF_BREAKS, map(symbol, VIRIDIS))[::-1]
    draw_by(layer, [heading(title), *rules, rule(missing, f'"{shown}" IS NULL', symbol(GREY))])
    label_by(layer, '"label"')
    name_fields(layer, SUMMARY_FIELDS)
    layer.setDisplayExpression('"label"')


def style_wedges(layer: QgsVectorLayer) -> None:
    """Only each wedge's far edge is bold, so that the roof shows however many overlap."""
    losses = classes("loss", LOSS_BREAKS, map(_wedge_symbol, LOSS_COLOURS))
    losses[0].setActive(False)  # the user can tick it in the legend
    draw_by(layer, [heading(tr("Share of the year's light lost to the obstacle")), *losses[::-1]])
    label_by(layer, """if("loss" >= 0.01, round(100 * "loss") || ' %', NULL)""")
    _move_labels_to_far_edges(layer)
    name_fields(layer, WEDGE_FIELDS)
    layer.setDisplayExpression('"rank"')


def style_what_if(layer: QgsVectorLayer) -> None:
    style_assessed(layer)
    gain = """if("gain" > 0, '+', '') || round(100 * "gain", 1) || ' %'"""
    label_by(layer, f'if("gain" <> 0, {gain}, NULL)')
    name_fields(layer, CHANGE_FIELDS)


def style_battery(layer: QgsVectorLayer) -> None:
    style_assessed(layer)
    good, bad, _ = VERDICT_COLOURS
    rules = [
        rule(tr("The battery lasts"), '"lasts" = 1', marker(good)),
        rule(tr("The battery runs out"), '"lasts" = 0', marker(bad, "triangle")),
        rule(tr("Unknown (see the note)"), '"lasts" IS NULL', marker(GREY, "diamond")),
    ]
    draw_by(layer, rules)
    name_fields(layer, BATTERY_FIELDS)


def style_unmatched(layer: QgsVectorLayer) -> None:
    ring = marker("transparent", outline_color="#d55e00", outline_width="0.7", size="6")
    layer.setRenderer(QgsSingleSymbolRenderer(ring))
    name_fields(layer, UNMATCHED_FIELDS)
    layer.setDisplayExpression('"unmatched"')


def _wedge_symbol(colour: str) -> QgsFillSymbol:
    sides = {"style": "no", "outline_color": colour.replace("#", "#70"), "outline_width": "0.15"}
    edge = {"geometryModifier": FAR_EDGE, "SymbolType": "Line"}
    symbol, bold = QgsFillSymbol.createSimple(sides), QgsGeometryGeneratorSymbolLayer.create(edge)
    bold.setSubSymbol(QgsLineSymbol.createSimple({"color": colour, "width": "1.2"}))
    symbol.appendSymbolLayer(bold)
    return symbol


def _move_labels_to_far_edges(layer: QgsVectorLayer) -> None:
    settings = layer.labeling().settings()
    settings.geometryGenerator, settings.geometryGeneratorEnabled = FAR_EDGE, True
    settings.geometryGeneratorType = Qgis.GeometryType.Line
    settings.placement = Qgis.LabelPlacement.Line
    layer.labeling().setSettings(settings)


def _symbol(layer: QgsVectorLayer, colour: str) -> QgsSymbol:
    if layer.geometryType() == Qgis.GeometryType.Line:
        return QgsLineSymbol.createSimple({"color": colour, "width": "1.4"})
    if layer.geometryType() == Qgis.GeometryType.Point:
        return marker(colour, "square", size="3")
    see_through = colour.replace("#", "#aa")
    return QgsFillSymbol.createSimple({"color": see_through, "outline_color": "#333333"})
