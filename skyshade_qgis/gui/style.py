"""How assessed points are drawn. The classes are fixed, so that any two maps compare."""

from collections.abc import Sequence
from itertools import pairwise
from typing import TypeAlias

from qgis.core import (
    QgsEditorWidgetSetup,
    QgsFeatureRequest,
    QgsMarkerSymbol,
    QgsRuleBasedRenderer,
    QgsVectorLayer,
)

from skyshade_qgis.core.fields import FIELDS

VIRIDIS = ("#440154", "#414487", "#2a788e", "#22a884", "#7ad151", "#fde725")
ACCESS_BREAKS = (0.5, 0.7, 0.8, 0.9, 0.95)
SVF_BREAKS = (0.2, 0.4, 0.6, 0.8, 0.9)
FAILED = "\"status\" = 'failed'"
SVF_ONLY = '"access" IS NULL AND "status" <> \'failed\''

Rule: TypeAlias = QgsRuleBasedRenderer.Rule


def style_assessed(layer: QgsVectorLayer) -> None:
    """Solar access; the sky view factor where that is all there is; a cross for a failure."""
    root = Rule(None)
    root.appendChild(_classes(_access_title(layer), "access", ACCESS_BREAKS, "circle"))
    if _has(layer, SVF_ONLY):
        title = "Sky view factor only (see the note)"
        root.appendChild(_classes(title, "svf", SVF_BREAKS, "diamond", SVF_ONLY))
    cross = {"name": "cross_fill", "angle": "45", "color": "#d55e00", "outline_color": "white"}
    root.appendChild(Rule(_marker(cross), filterExp=FAILED, label="Failed (see the note)"))
    layer.setRenderer(QgsRuleBasedRenderer(root))

    for field in FIELDS:
        if (at := layer.fields().indexOf(field.name)) >= 0:
            unit = f" ({field.unit})" if field.unit in ("°", "m", "kWh/m²", "UTC") else ""
            layer.setFieldAlias(at, field.alias + unit)
            if field.type is bytes:
                layer.setEditorWidgetSetup(at, QgsEditorWidgetSetup("Hidden", {}))
    layer.setDisplayExpression('file_name("photo")')
    layer.triggerRepaint()


def _access_title(layer: QgsVectorLayer) -> str:
    has_best = _has(layer, '"access" IS NOT NULL AND "plane_from" = \'best\'')
    has_given = _has(layer, '"access" IS NOT NULL AND "plane_from" <> \'best\'')
    if has_best and has_given:
        return "Solar access on the given plane, else on the best unshaded one"
    return f"Solar access on the {'given' if has_given else 'best unshaded'} plane"


def _classes(title: str, field: str, breaks: Sequence[float], shape: str, where: str = "") -> Rule:
    group = Rule(None, filterExp=where, label=title)
    for (low, high), colour in reversed(list(zip(pairwise([0, *breaks, 1]), VIRIDIS, strict=True))):
        group.appendChild(
            Rule(
                _marker({"name": shape, "color": colour, "outline_color": "#222222"}),
                filterExp=f'"{field}" >= {low} AND "{field}" {"<=" if high == 1 else "<"} {high}',
                label=f"{low * 100:.0f} – {high * 100:.0f} %",
            )
        )
    return group


def _marker(properties: dict[str, str]) -> QgsMarkerSymbol:
    return QgsMarkerSymbol.createSimple({"size": "4.2", "outline_width": "0.3", **properties})


def _has(layer: QgsVectorLayer, expression: str) -> bool:
    request = QgsFeatureRequest().setFilterExpression(expression).setLimit(1)
    return any(True for _ in layer.getFeatures(request))
