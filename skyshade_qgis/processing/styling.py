"""Giving an output the style that its job names."""

import pkgutil
from typing import ClassVar

from qgis.core import (
    Qgis,
    QgsMapLayer,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingLayerPostProcessorInterface,
    QgsVectorLayer,
)
from qgis.PyQt.QtXml import QDomDocument

from skyshade_qgis.core.parameters import Kind, Option


def apply_style(style: str, layer: QgsMapLayer) -> None:
    pkgutil.resolve_name(f"skyshade_qgis.gui.{style}")(layer)


def style_text(style: str, layer: QgsMapLayer) -> str:
    """As QML."""
    apply_style(style, layer)
    layer.exportNamedStyle(document := QDomDocument())
    return document.toString()


def style_when_loaded(destination: str, option: Option, context: QgsProcessingContext) -> None:
    if context.willLoadLayerOnCompletion(destination):
        context.layerToLoadOnCompletionDetails(destination).setPostProcessor(_Styler(option))


def put_below_points(layer: QgsMapLayer) -> None:
    """QGIS loads a result on top, where faces, wedges or a map would hide the survey's points."""
    node = layer.project() and layer.project().layerTreeRoot().findLayer(layer)
    if not node or _holds_points(layer):
        return
    group = node.parent()
    siblings = [each for each in group.findLayers() if each.parent() is group]
    if points := [each for each in siblings if _holds_points(each.layer())]:
        place = group.children().index(points[-1])
        if place > group.children().index(node):
            group.insertChildNode(place + 1, node.clone())
            group.removeChildNode(node)


def _holds_points(layer: QgsMapLayer | None) -> bool:
    return isinstance(layer, QgsVectorLayer) and layer.geometryType() == Qgis.GeometryType.Point


class _Styler(QgsProcessingLayerPostProcessorInterface):
    # QGIS keeps only the C++ half, so the Python half is held here until it has run.
    waiting: ClassVar[set["_Styler"]] = set()

    def __init__(self, option: Option) -> None:
        super().__init__()
        self._option = option
        self.waiting.add(self)

    def postProcessLayer(
        self, layer: QgsMapLayer, context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> None:
        is_raster = self._option.kind is Kind.RASTER_OUT
        if not is_raster and layer.storageType() == "GPKG":
            layer.loadDefaultStyle()  # ours, unless the user has saved their own
        else:
            apply_style(self._option.style, layer)
        if is_raster:
            layer.saveDefaultStyle()
        put_below_points(layer)
        self.waiting.discard(self)
