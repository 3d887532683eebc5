"""The map of the points, and its legend."""

from collections.abc import Iterable, Sequence
from functools import partial
from statistics import fmean

from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsFeature,
    QgsLayoutItemMap,
    QgsLayoutItemScaleBar,
    QgsMapLayer,
    QgsRectangle,
    QgsRenderContext,
    QgsSymbol,
    QgsTextFormat,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QPointF, QRectF, QSize, Qt
from qgis.PyQt.QtGui import QColor, QFontMetricsF, QPainter, QPolygonF

from skyshade_qgis.bridge.features import point_at
from skyshade_qgis.core.place import turn_deg
from skyshade_qgis.core.siting.point_report import PointReport
from skyshade_qgis.gui.drawing import label_by
from skyshade_qgis.gui.report.document import INK, PER_MM, RULE, Document, Style, Text
from skyshade_qgis.gui.style import style_assessed
from skyshade_qgis.gui.words import compass_point
from skyshade_qgis.translation import tr

LEAST_MARGIN_M = 12
WIDEST_TRUE_M = 1e6  # on a wider map, neither north nor the scale holds throughout
LINE, SWATCH = 58, 50
KEY = Style(7.5)
_FIELDS = {"status": "string", "plane_from": "string", "access": "double", "svf": "double"}


def points_layer(point_reports: Iterable[PointReport]) -> QgsVectorLayer:
    """The points that have a position, numbered as in the report."""
    fields = "".join(f"&field={name}:{kind}" for name, kind in _FIELDS.items())
    layer = QgsVectorLayer(f"Point?crs=EPSG:4326&field=number:integer{fields}", "", "memory")
    for point_report in point_reports:
        if point_report.place:
            feature = QgsFeature(layer.fields())
            feature.setGeometry(point_at(point_report.place))
            feature.setAttributes([point_report.number, *map(point_report.row.get, _FIELDS)])
            layer.dataProvider().addFeature(feature)
    layer.updateExtents()
    style_assessed(layer)
    label_by(layer, '"number"', shows_all=True)
    return layer


def draw_map(
    document: Document, own: Sequence[QgsVectorLayer], background: Sequence[QgsMapLayer]
) -> None:
    """Fills the rest of the page. `own` are the points, then the arrays if any."""
    if not own[0].featureCount():
        document.notice(tr("No point has a position, so there is no map."))
        return
    keys = [_flowed(layer, document.width) for layer in own]
    legend_height = sum(key[-1][0].y() + LINE for key in keys)
    frame = document.take(max(document.room - legend_height - 30, 700), gap=25)

    item = QgsLayoutItemMap(document.layout)
    document.place(item, frame)
    item.setCrs(_local_crs(own[0]))
    item.setLayers([*own, *background])
    item.setKeepLayerSet(True)
    item.setBackgroundColor(QColor("white" if background else "#f7f8fa"))
    item.setFrameEnabled(True)
    item.setFrameStrokeColor(QColor(RULE))
    item.zoomToExtent(_extent(own, item))
    if item.extent().width() < WIDEST_TRUE_M:
        _add_scale_bar(document, item, frame)
        document.draw(partial(_draw_north, QPointF(frame.right() - 70, frame.top() + 100)))

    for key in keys:
        band = document.take(key[-1][0].y() + LINE, gap=0)
        for offset, symbol, text in key:
            corner = band.topLeft() + offset
            if symbol:
                document.draw(partial(_draw_symbol, corner, symbol))
            document.draw(text.at(corner.x() + (SWATCH + 10) * bool(symbol), corner.y() + 6))


def _local_crs(points: QgsVectorLayer) -> QgsCoordinateReferenceSystem:
    """True north is up, and the scale is true, at the survey's middle, also on the date line."""
    longitudes = [point.geometry().asPoint().x() for point in points.getFeatures()]
    longitude = longitudes[0] + fmean(turn_deg(each - longitudes[0]) for each in longitudes)
    latitude = points.extent().center().y()
    return QgsCoordinateReferenceSystem.fromProj(
        f"+proj=aeqd +lat_0={latitude} +lon_0={longitude} +datum=WGS84 +units=m"
    )


def _extent(layers: Iterable[QgsVectorLayer], item: QgsLayoutItemMap) -> QgsRectangle:
    extent = QgsRectangle()
    for layer in layers:
        to_map = QgsCoordinateTransform(layer.crs(), item.crs(), item.layout().project())
        for feature in layer.getFeatures():
            if not (geometry := feature.geometry()).isEmpty():
                geometry.transform(to_map)
                extent.combineExtentWith(geometry.boundingBox().buffered(0.01))
    return extent.buffered(max(LEAST_MARGIN_M, extent.width() / 8, extent.height() / 8))


def _add_scale_bar(document: Document, item: QgsLayoutItemMap, frame: QRectF) -> None:
    bar, lettering = QgsLayoutItemScaleBar(document.layout), QgsTextFormat()
    lettering.setFont(KEY.font)
    lettering.setSize(KEY.size_pt)
    bar.setLinkedMap(item)
    bar.setStyle("Line Ticks Up")
    bar.applyDefaultSize(Qgis.DistanceUnit.Meters)
    if item.extent().width() > 10_000:
        bar.applyDefaultSize(Qgis.DistanceUnit.Kilometers)
    bar.setNumberOfSegmentsLeft(0)
    bar.setNumberOfSegments(2)
    bar.setTextFormat(lettering)
    bar.setHeight(1.2)
    bar.setLabelBarSpace(0.8)
    bar.setBackgroundEnabled(True)
    bar.setBackgroundColor(QColor(255, 255, 255, 200))
    document.place(bar, QRectF(frame.left() + 25, frame.bottom() - 95, 1, 1))
    bar.resizeToMinimumWidth()


def _draw_north(foot: QPointF, painter: QPainter) -> None:
    painter.translate(foot)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(255, 255, 255, 200))
    painter.drawRoundedRect(QRectF(-40, -75, 80, 130), 12, 12)
    painter.setBrush(QColor(INK))
    painter.drawPolygon(QPolygonF(QPointF(*p) for p in [(0, -62), (20, 0), (0, -14), (-20, 0)]))
    centred = Style(8, is_bold=True, align=Qt.AlignmentFlag.AlignHCenter)
    Text(compass_point(0), 80, centred).at(-40, 6)(painter)


def _flowed(layer: QgsVectorLayer, width: float) -> list[tuple[QPointF, QgsSymbol | None, Text]]:
    """A layer's legend in lines. Each title starts a new one."""
    entries: list[tuple[QPointF, QgsSymbol | None, Text]] = []
    at = QPointF()
    for item in layer.renderer().legendSymbolItems():
        symbol = item.symbol().clone() if item.symbol() else None
        style = KEY if symbol else Style(KEY.size_pt, is_bold=True)
        needed = QFontMetricsF(style.font).horizontalAdvance(item.label()) + (SWATCH + 45)
        if at.x() + needed > width or (entries and not symbol):
            at = QPointF(0, at.y() + LINE)
        entries.append((at, symbol, Text(item.label(), width, style)))
        at = at + QPointF(needed if symbol or needed < width / 8 else width, 0)
    return entries


def _draw_symbol(corner: QPointF, symbol: QgsSymbol, painter: QPainter) -> None:
    painter.translate(corner)
    context = QgsRenderContext.fromQPainter(painter)
    context.setScaleFactor(PER_MM * 0.8)
    context.setFlag(Qgis.RenderContextFlag.ForceVectorOutput)
    symbol.drawPreviewIcon(painter, QSize(SWATCH, SWATCH), context)
