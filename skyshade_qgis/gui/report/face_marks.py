"""The roof faces on a map of the report: their outlines and their names."""

import math
from collections.abc import Sequence

import shapely
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsGeometry,
    QgsMapSettings,
)
from qgis.PyQt.QtCore import QPointF, QRectF, QSizeF, Qt
from qgis.PyQt.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QPen

from skyshade_qgis.bridge.features import WGS84
from skyshade_qgis.core.siting.faces import Face
from skyshade_qgis.gui.report.document import ACCENT, Style, Text

NAME = Style(9, "white", is_bold=True, align=Qt.AlignmentFlag.AlignHCenter)
WIDEST_NAME, NAME_GAP = 500, 25
MOST_NAMED = 30  # more would bury the map
VEIL = QColor(255, 255, 255, 150)


def draw_outlines(faces: Sequence[Face], view: QgsMapSettings, painter: QPainter) -> None:
    for path in (_path(face.shape, view) for face in faces):
        painter.strokePath(path, QPen(QColor("white"), 9))
        painter.strokePath(path, QPen(QColor(ACCENT), 3))


def clip_to(faces: Sequence[Face], view: QgsMapSettings, painter: QPainter) -> None:
    """A map's cells would stick out over the faces' edges."""
    if faces:
        painter.setClipPath(_path(shapely.union_all([face.shape for face in faces]), view))


def veil_all_but(face: Face, view: QgsMapSettings, painter: QPainter) -> None:
    around = _path(face.shape, view)
    around.addRect(QRectF(QPointF(), QSizeF(view.outputSize())))
    painter.fillPath(around, VEIL)


def draw_names(faces: Sequence[Face], view: QgsMapSettings, painter: QPainter) -> None:
    """Each stands below the middle of its eave, where it hides no panel."""
    frame = QRectF(QPointF(), QSizeF(view.outputSize()))
    for face in faces if len(faces) <= MOST_NAMED else ():
        azimuth = math.radians(face.plane.azimuth_deg)
        east, north = math.sin(azimuth), math.cos(azimuth)
        reach_m = (shapely.get_coordinates(face.outline_m) @ [east, north]).max()
        eave = _on_map(face.to_map(shapely.Point(east * reach_m, north * reach_m)), view)
        width = min(QFontMetricsF(NAME.font).horizontalAdvance(face.name) + 40, WIDEST_NAME)
        text = Text(face.name, width, NAME)
        plate = QRectF(0, 0, width, text.height + 12)
        away = QPointF(east * (width / 2 + NAME_GAP), -north * (plate.height() / 2 + NAME_GAP))
        plate.moveCenter(eave.asQPointF() + away)
        plate.moveLeft(min(max(plate.left(), 0), frame.right() - width))
        plate.moveTop(min(max(plate.top(), 0), frame.bottom() - plate.height()))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(ACCENT))
        painter.drawRoundedRect(plate, 12, 12)
        text.at(plate.left(), plate.top() + 6)(painter)


def _path(shape: shapely.Geometry, view: QgsMapSettings) -> QPainterPath:
    path = QPainterPath()
    for ring in shapely.get_rings(shapely.get_parts(shape)):
        path.addPolygon(_on_map(ring, view).asQPolygonF())
        path.closeSubpath()
    return path


def _on_map(shape: shapely.Geometry, view: QgsMapSettings) -> QgsGeometry:
    """In the map's own dots."""
    geometry = QgsGeometry()
    geometry.fromWkb(shape.wkb)
    wgs84 = QgsCoordinateReferenceSystem(WGS84)
    geometry.transform(
        QgsCoordinateTransform(wgs84, view.destinationCrs(), view.transformContext())
    )
    geometry.mapToPixel(view.mapToPixel())
    return geometry
