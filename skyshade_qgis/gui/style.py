"""How assessed points are drawn. The classes are fixed, so that any two maps compare.

The styles use only what QGIS has built in, so they look the same without the plugin.
"""

from collections.abc import Sequence
from typing import TypeAlias

from qgis.core import (
    Qgis,
    QgsDiagramLayerSettings,
    QgsDiagramSettings,
    QgsFeatureRequest,
    QgsHistogramDiagram,
    QgsLinearlyInterpolatedDiagramRenderer,
    QgsMarkerSymbol,
    QgsRuleBasedRenderer,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QLocale, QSizeF
from qgis.PyQt.QtGui import QColor

from skyshade_qgis.core.fields import SHADE_FIELDS
from skyshade_qgis.gui.charts import month_name
from skyshade_qgis.gui.form import tidy_form
from skyshade_qgis.gui.map_tip import map_tip
from skyshade_qgis.translation import tr

STYLES = ("access", "tsrf", "svf", "yield", "month", "bars", "quality")
VIRIDIS = ("#440154", "#414487", "#2a788e", "#22a884", "#7ad151", "#fde725")
ACCESS_BREAKS = (0.5, 0.7, 0.8, 0.9, 0.95)
SVF_BREAKS = (0.2, 0.4, 0.6, 0.8, 0.9)
SHADE_BREAKS = (0.05, 0.1, 0.2, 0.3, 0.5)
YIELD_BREAKS_KWH_KWP = (600, 800, 1000, 1200, 1400)
BAR_HEIGHT_MM, BAR_WIDTH_MM = 12, 1.2
FAILED = "\"status\" = 'failed'"
SVF_ONLY = '"access" IS NULL AND "status" <> \'failed\''

Rule: TypeAlias = QgsRuleBasedRenderer.Rule


def style_assessed(layer: QgsVectorLayer) -> None:
    """Solar access, the form and the map tip."""
    _describe_points(layer)
    apply_style(layer, "access")


def _describe_points(layer: QgsVectorLayer) -> None:
    tidy_form(layer)
    layer.setMapTipTemplate(map_tip(layer.fields().names()))


def apply_style(layer: QgsVectorLayer, style: str, month: int = 12) -> None:
    """One of STYLES, with a symbol for every point. A layer keeps its own map tip and form."""
    if not layer.mapTipTemplate():
        _describe_points(layer)
    root = Rule(None)
    for rule in _rules(layer, style, month):
        root.appendChild(rule)
    cross = {"name": "cross_fill", "angle": "45", "color": "#d55e00", "outline_color": "white"}
    root.appendChild(Rule(_marker(cross), filterExp=FAILED, label=tr("Failed (see the note)")))
    layer.setRenderer(QgsRuleBasedRenderer(root))
    layer.setDiagramRenderer(_bars() if style == "bars" else None)
    if style == "bars":
        placing = QgsDiagramLayerSettings()
        placing.setPlacement(QgsDiagramLayerSettings.Placement.AroundPoint)
        placing.setDistance(1)
        layer.setDiagramLayerSettings(placing)
    layer.emitStyleChanged()
    layer.triggerRepaint()


def _rules(layer: QgsVectorLayer, style: str, month: int) -> list[Rule]:
    match style:
        case "access":
            rules = _classes(_access_title(layer), "access", ACCESS_BREAKS)
            if _has(layer, SVF_ONLY):
                title = tr("Sky view factor only (see the note)")
                rules += _classes(title, "svf", SVF_BREAKS, where=SVF_ONLY, shape="diamond")
            return rules
        case "tsrf":
            return _graded(layer, tr("Total solar resource fraction"), "tsrf", ACCESS_BREAKS)
        case "svf":
            return _graded(layer, tr("Sky view factor"), "svf", SVF_BREAKS)
        case "yield":
            return _graded(layer, tr("PV yield (kWh/kWp a year)"), "kwh_kwp", YIELD_BREAKS_KWH_KWP)
        case "month":
            name = month_name(month, QLocale.FormatType.LongFormat)
            title = tr("Light lost to shade: {month}").format(month=name)
            return _graded(layer, title, SHADE_FIELDS[month - 1], SHADE_BREAKS, VIRIDIS[::-1])
        case "bars":
            dot = {"color": "#222222", "size": "2"}
            title = tr("Light lost, January to December; grey is 100 %")
            known = Rule(_marker(dot), filterExp='"shade_yr" IS NOT NULL', label=title)
            return [known, *_unknown(layer, "shade_yr")]
    return _quality()


def _quality() -> list[Rule]:
    edited = 'coalesce("edited", 0)'
    kinds = {
        tr("Sound"): (f"\"status\" = 'ok' AND NOT {edited}", "circle", "#0072b2"),
        tr("Sound, edited"): (f"\"status\" = 'ok' AND {edited}", "square", "#009e73"),
        tr("Warning (see the note)"): (
            '"status" = \'warning\' AND "access" IS NOT NULL',
            "equilateral_triangle",
            "#f0e442",
        ),
        tr("Sky view factor only (see the note)"): (SVF_ONLY, "diamond", "#e69f00"),
    }
    return [
        Rule(_marker({"name": shape, "color": colour}), filterExp=where, label=label)
        for label, (where, shape, colour) in kinds.items()
    ]


def _access_title(layer: QgsVectorLayer) -> str:
    has_best = _has(layer, '"access" IS NOT NULL AND "plane_from" = \'best\'')
    has_given = _has(layer, '"access" IS NOT NULL AND "plane_from" <> \'best\'')
    if has_best and has_given:
        return tr("Solar access on the given plane, else on the best unshaded one")
    if has_given:
        return tr("Solar access on the given plane")
    return tr("Solar access on the best unshaded plane")


def _graded(
    layer: QgsVectorLayer,
    title: str,
    field: str,
    breaks: Sequence[float],
    colours: Sequence[str] = VIRIDIS,
) -> list[Rule]:
    return [*_classes(title, field, breaks, colours), *_unknown(layer, field)]


def _unknown(layer: QgsVectorLayer, field: str) -> list[Rule]:
    where = f'"{field}" IS NULL AND NOT {FAILED}'
    ring = _marker({"color": "white", "outline_color": "#777777", "size": "3"})
    return [Rule(ring, filterExp=where, label=tr("No figure"))] if _has(layer, where) else []


def _classes(
    title: str,
    field: str,
    breaks: Sequence[float],
    colours: Sequence[str] = VIRIDIS,
    where: str = "",
    shape: str = "circle",
) -> list[Rule]:
    """A title, then the sunniest class first. Breaks below 1 are shares.

    They are not nested, because the Layers panel would fold the classes away.
    """
    rules = [Rule(None, filterExp="FALSE", label=title)]
    classes = zip([0, *breaks], [*breaks, None], colours, strict=True)
    for low, high, colour in sorted(classes, key=lambda each: -VIRIDIS.index(each[2])):
        if breaks[-1] < 1:
            label = f"{low * 100:.0f} – {(high or 1) * 100:.0f} %"
        else:
            label = f"{low} – {high}" if high else f"≥ {low}"
        within = f'"{field}" >= {low}' + (f' AND "{field}" < {high}' if high else "")
        within += f" AND {where}" if where else ""
        rules.append(Rule(_marker({"name": shape, "color": colour}), filterExp=within, label=label))
    return rules


def _bars() -> QgsLinearlyInterpolatedDiagramRenderer:
    """January to December, after a grey bar of full height that stands for 100 %."""
    settings = QgsDiagramSettings()
    settings.categoryAttributes = ["1", *(f'"{name}"' for name in SHADE_FIELDS[:12])]
    settings.categoryLabels = ["100 %", *map(month_name, range(1, 13))]
    settings.categoryColors = [QColor(colour) for colour in ("#bbbbbb", *["#3b528b"] * 12)]
    settings.penColor, settings.penWidth = QColor("white"), 0.1
    settings.barWidth, settings.sizeType = BAR_WIDTH_MM, Qgis.RenderUnit.Millimeters
    settings.diagramOrientation = QgsDiagramSettings.DiagramOrientation.Up
    renderer = QgsLinearlyInterpolatedDiagramRenderer()
    renderer.setDiagram(QgsHistogramDiagram())
    renderer.setDiagramSettings(settings)
    renderer.setClassificationAttributeIsExpression(True)
    renderer.setClassificationAttributeExpression("1")
    renderer.setLowerValue(0)
    renderer.setUpperValue(1)
    renderer.setLowerSize(QSizeF(0, 0))
    renderer.setUpperSize(QSizeF(BAR_HEIGHT_MM, BAR_HEIGHT_MM))
    renderer.setAttributeLegend(False)
    return renderer


def _marker(properties: dict[str, str]) -> QgsMarkerSymbol:
    usual = {"size": "4.2", "outline_width": "0.3", "outline_color": "#222222"}
    return QgsMarkerSymbol.createSimple(usual | properties)


def _has(layer: QgsVectorLayer, expression: str) -> bool:
    request = QgsFeatureRequest().setFilterExpression(expression).setLimit(1)
    return any(True for _ in layer.getFeatures(request))
