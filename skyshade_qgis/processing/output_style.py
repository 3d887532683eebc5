"""Styling an output: in its GeoPackage, and once QGIS has loaded it."""

from collections.abc import Callable
from typing import ClassVar

from qgis.core import (
    QgsMapLayer,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingLayerPostProcessorInterface,
    QgsVectorLayer,
)

Style = Callable[[QgsVectorLayer], None]


def style_output(
    destination: str, is_geopackage: bool, style: Style, context: QgsProcessingContext
) -> None:
    if is_geopackage:
        style(layer := QgsVectorLayer(destination, "", "ogr"))
        save_default_style(layer)
    if context.willLoadLayerOnCompletion(destination):
        context.layerToLoadOnCompletionDetails(destination).setPostProcessor(_Styler(style))


def save_default_style(layer: QgsVectorLayer) -> None:
    """Into the layer's GeoPackage, from where it loads by itself."""
    save = getattr(layer, "saveStyleToDatabaseV2", layer.saveStyleToDatabase)  # since 3.44
    save("SkyShade", "", True, "")


class _Styler(QgsProcessingLayerPostProcessorInterface):
    # QGIS keeps only the C++ half, so the Python half is held here until it has run.
    waiting: ClassVar[set["_Styler"]] = set()

    def __init__(self, style: Style) -> None:
        super().__init__()
        self._style = style
        self.waiting.add(self)

    def postProcessLayer(
        self, layer: QgsMapLayer, context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> None:
        self._style(layer)
        self.waiting.discard(self)
