"""Giving an output the style that its job names."""

import pkgutil
from itertools import takewhile
from typing import ClassVar

from qgis.core import (
    Qgis,
    QgsMapLayer,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingLayerPostProcessorInterface,
    QgsRasterLayer,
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
    """QGIS loads a result on top, where faces, wedges or a map would hide the survey's points.

    It stays above any raster, such as the surface model, which would hide it in turn.
    """
    node = layer.project() and layer.project().layerTreeRoot().findLayer(layer)
    if not node or _holds_points(layer):
        return
    group = node.parent()
    siblings = [each for each in group.findLayers() if each.parent() is group]
    below = siblings[siblings.index(node) + 1 :]
    in_sight = takewhile(lambda each: not isinstance(each.layer(), QgsRasterLayer), below)
    if points := [each for each in in_sight if _holds_points(each.layer())]:
        group.insertChildNode(group.children().index(points[-1]) + 1, node.clone())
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
