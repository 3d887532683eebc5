"""How the roof faces and the chimneys that the user draws are shown."""

from qgis.core import (
    Qgis,
    QgsCentroidFillSymbolLayer,
    QgsFillSymbol,
    QgsPalLayerSettings,
    QgsProperty,
    QgsSingleSymbolRenderer,
    QgsSymbolLayer,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QPointF

from skyshade_qgis.gui.drawing import label_by, marker
from skyshade_qgis.translation import tr

# QGIS numbers the places around a point in rows; these are in the order of the compass.
DOWNHILL_QUADRANT = 'array(1, 2, 5, 8, 7, 6, 3, 0)[round(coalesce("azimuth", 180) / 45) % 8]'


def style_faces(layer: QgsVectorLayer) -> None:
    """An outline, through which the roof map shows, and an arrow down the slope."""
    symbol = QgsFillSymbol.createSimple(
        {"style": "no", "outline_color": "white", "outline_width": "0.9"}
    )
    thin = QgsFillSymbol.createSimple({"style": "no", "outline_color": "#1f2630"})
    arrow = marker("white", "arrow", size="6")
    arrow.setDataDefinedAngle(QgsProperty.fromField("azimuth"))
    arrow.symbolLayer(0).setOffset(QPointF(0, -14))
    arrow.symbolLayer(0).setDataDefinedProperty(
        QgsSymbolLayer.Property.LayerEnabled, QgsProperty.fromExpression('"tilt" > 0')
    )
    middle = QgsCentroidFillSymbolLayer()
    middle.setSubSymbol(arrow)
    symbol.appendSymbolLayer(thin.symbolLayer(0).clone())
    symbol.appendSymbolLayer(middle)
    layer.setRenderer(QgsSingleSymbolRenderer(symbol))
    label_by(layer, """concat('  ', "name", ' · ', round("tilt"), '°  ')""", shows_all=True)
    labels = layer.labeling().settings()
    labels.geometryGenerator = "centroid(geometry_n(segments_to_lines($geometry), 1))"  # the eave
    labels.geometryGeneratorEnabled, labels.geometryGeneratorType = True, Qgis.GeometryType.Point
    labels.placement = Qgis.LabelPlacement.OverPoint
    labels.dataDefinedProperties().setProperty(
        QgsPalLayerSettings.Property.OffsetQuad, QgsProperty.fromExpression(DOWNHILL_QUADRANT)
    )
    layer.labeling().setSettings(labels)
    _name(layer, tilt=tr("Tilt (°)"), azimuth=tr("Azimuth (°)"))


def style_obstacles(layer: QgsVectorLayer) -> None:
    symbol = QgsFillSymbol.createSimple({"color": "#b5533c", "outline_color": "white"})
    layer.setRenderer(QgsSingleSymbolRenderer(symbol))
    _name(layer, height=tr("Height above the roof (m)"))


def _name(layer: QgsVectorLayer, **aliases: str) -> None:
    for field, alias in (aliases | {"name": tr("Name")}).items():
        layer.setFieldAlias(layer.fields().lookupField(field), alias)
    layer.setDisplayExpression('"name"')
