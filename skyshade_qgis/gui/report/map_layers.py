"""What the report draws over the roof map and the aerial photo."""

from collections.abc import Iterable

import shapely
from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsFeature,
    QgsFeatureRequest,
    QgsGeometry,
    QgsPalLayerSettings,
    QgsSingleSymbolRenderer,
    QgsSymbol,
    QgsVectorLayer,
    QgsVectorLayerSimpleLabeling,
)

from skyshade_qgis.bridge.features import WGS84, point_at
from skyshade_qgis.core.siting.fields import POOR_TSRF
from skyshade_qgis.core.siting.point_report import PointReport
from skyshade_qgis.gui.decision_styles import style_summary
from skyshade_qgis.gui.drawing import draw_by, has_any, label_by, marker, rule
from skyshade_qgis.gui.face_styles import style_obstacles
from skyshade_qgis.gui.report.contents import Contents
from skyshade_qgis.gui.roof_styles import ALARM, panel_symbol
from skyshade_qgis.gui.style import style_assessed
from skyshade_qgis.translation import tr

POINT_MM = 4
PANEL_FILL = "255,255,255,45"  # the roof map shows through
_FIELDS = {"status": "string", "plane_from": "string", "access": "double", "svf": "double"}


def own_layers(contents: Contents) -> list[QgsVectorLayer]:
    """The top one first."""
    given, points = contents.layers, _points_layer(contents.points)
    if given.roof_map:  # its colours tell the solar access
        points.setSubsetString('"svf" IS NOT NULL')  # a failed photo would pass for a good one
        _draw_plainly(points, tr("Point"), marker("white", size=str(POINT_MM)))
        _number_inside(points)
    layers = [points]
    if given.panels:
        _draw_panels(given.panels)
        layers.append(given.panels)
    if given.keep_out:
        style_obstacles(given.keep_out)
        given.keep_out.setName(tr("Kept free"))
        layers.append(given.keep_out)
    if given.summary and not given.roof_map:
        style_summary(given.summary)
        label_by(given.summary, '"label"', shows_all=True)
        given.summary.setLabelsEnabled(not contents.faces)  # which are named at their eaves
        layers.append(given.summary)
    return layers


def shapes_of(layer: QgsVectorLayer) -> list[shapely.Geometry]:
    """In WGS 84."""
    request = QgsFeatureRequest().setNoAttributes()
    request.setDestinationCrs(QgsCoordinateReferenceSystem(WGS84), layer.transformContext())
    geometries = (each.geometry() for each in layer.getFeatures(request))
    return [
        shapely.from_wkt(each.convexHull().asWkt()) for each in geometries if not each.isEmpty()
    ]


def _points_layer(points: Iterable[PointReport]) -> QgsVectorLayer:
    """Those that have a position, numbered as in the report."""
    fields = "".join(f"&field={name}:{kind}" for name, kind in _FIELDS.items())
    layer = QgsVectorLayer(f"Point?crs={WGS84}&field=number:integer{fields}", "", "memory")
    for point in points:
        if point.place:
            _add(layer, point_at(point.place), [point.number, *map(point.row.get, _FIELDS)])
    style_assessed(layer)
    label_by(layer, '"number"', shows_all=True)
    return layer


def _add(layer: QgsVectorLayer, geometry: QgsGeometry, cells: list[object]) -> None:
    feature = QgsFeature(layer.fields())
    feature.setGeometry(geometry)
    feature.setAttributes(cells)
    layer.dataProvider().addFeature(feature)


def _draw_panels(panels: QgsVectorLayer) -> None:
    is_poor = f'"tsrf" < {POOR_TSRF}'
    usual = rule(tr("Panel"), "ELSE", panel_symbol(PANEL_FILL))
    poor = rule(tr("Poor panel"), is_poor, panel_symbol(PANEL_FILL, ALARM))
    draw_by(panels, [usual, poor] if has_any(panels, is_poor) else [usual])


def _draw_plainly(layer: QgsVectorLayer, legend: str, symbol: QgsSymbol) -> None:
    layer.setName(legend)
    layer.setRenderer(QgsSingleSymbolRenderer(symbol))


def _number_inside(points: QgsVectorLayer) -> None:
    settings = QgsPalLayerSettings(points.labeling().settings())
    settings.placement = Qgis.LabelPlacement.OverPoint
    lettering = settings.format()
    lettering.setSize(6.5)
    lettering.buffer().setEnabled(False)
    settings.setFormat(lettering)
    points.setLabeling(QgsVectorLayerSimpleLabeling(settings))
