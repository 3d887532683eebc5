"""What all the styles are made of: legend rules, markers and labels."""

from collections.abc import Iterable, Sequence
from statistics import median
from typing import TypeAlias

from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsFeatureRequest,
    QgsMarkerSymbol,
    QgsPalLayerSettings,
    QgsRuleBasedRenderer,
    QgsSymbol,
    QgsTextFormat,
    QgsVectorLayer,
    QgsVectorLayerSimpleLabeling,
)
from qgis.PyQt.QtGui import QColor

CROWD = 300  # as many labels or diagrams as a screen has room for
SCREEN_SIDE_M = 0.32  # of a square as large as a desktop's map
CLOSEST_SCALE = 250
DARK = 0.6  # of a colour's full brightness

Rule: TypeAlias = QgsRuleBasedRenderer.Rule


def rule(label: str, where: str, symbol: QgsSymbol | None) -> Rule:
    return Rule(symbol, filterExp=where, label=label)


def heading(label: str) -> Rule:
    """Its classes follow it. Nested in it, the Layers panel would fold them away."""
    return rule(label, "FALSE", None)


def classes(
    field: str, breaks: Sequence[float], symbols: Iterable[QgsSymbol], among: str = ""
) -> list[Rule]:
    """The lowest first. Breaks below 1 are shares."""
    rules = []
    for low, high, symbol in zip([0, *breaks], [*breaks, None], symbols, strict=True):
        if breaks[-1] < 1:
            label = f"{low * 100:.0f} – {(high or 1) * 100:.0f} %"
        else:
            label = f"{low} – {high}" if high else f"≥ {low}"
        tests = [f'"{field}" >= {low}' if low else "", f'"{field}" < {high}' if high else "", among]
        rules.append(rule(label, " AND ".join(filter(None, tests)), symbol))
    return rules


def draw_by(layer: QgsVectorLayer, rules: Iterable[Rule]) -> None:
    root = Rule(None)
    for each in rules:
        root.appendChild(each)
    layer.setRenderer(QgsRuleBasedRenderer(root))
    layer.triggerRepaint()


def marker(colour: str, shape: str = "circle", **more: str) -> QgsMarkerSymbol:
    """A point has the colour of the roof map under it, so only its rim tells it from that."""
    rim = "white" if QColor(colour).valueF() < DARK else "#222222"
    usual = {"size": "4.2", "outline_width": "0.3", "outline_color": rim}
    return QgsMarkerSymbol.createSimple(usual | {"name": shape, "color": colour} | more)


def has_any(layer: QgsVectorLayer, where: str) -> bool:
    request = QgsFeatureRequest().setFilterExpression(where).setNoAttributes().setLimit(1)
    return any(True for _ in layer.getFeatures(request))


def crowded_scale(layer: QgsVectorLayer) -> float | None:
    """The scale beyond which a screen holds over CROWD features; None for a small layer.

    QGIS would take minutes to place the labels or diagrams of a whole city, for an unreadable map.
    Of every CROWD-th feature, neighbours lie about half the side of a crowd's square apart.
    """
    request = QgsFeatureRequest().setFilterFids(sorted(layer.allFeatureIds())[::CROWD])
    request.setDestinationCrs(QgsCoordinateReferenceSystem("EPSG:3857"), layer.transformContext())
    sample = layer.getFeatures(request.setNoAttributes())
    spots = [each.geometry().boundingBox().center() for each in sample if each.hasGeometry()]
    if len(spots) < 4:
        return None
    gap_m = median(sorted(map(spot.distance, spots))[1] for spot in spots[:: len(spots) // 50 + 1])
    return max(float(f"{2 * gap_m / SCREEN_SIDE_M:.1g}"), CLOSEST_SCALE)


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
    if scale := crowded_scale(layer):
        settings.scaleVisibility, settings.minimumScale = True, scale
    layer.setLabeling(QgsVectorLayerSimpleLabeling(settings))
    layer.setLabelsEnabled(True)
