"""The report's maps, with true north up."""

import math
from collections.abc import Iterable, Sequence
from functools import partial
from statistics import fmean

import shapely
from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsExpressionContext,
    QgsMapLayer,
    QgsMapRendererCustomPainterJob,
    QgsMapSettings,
    QgsProject,
    QgsRectangle,
)
from qgis.PyQt.QtCore import QLineF, QPointF, QRectF, Qt
from qgis.PyQt.QtGui import QColor, QImage, QPainter, QPen, QPolygonF

from skyshade_qgis.core.ground import local_crs, offsets_m
from skyshade_qgis.core.place import Place, turn_deg
from skyshade_qgis.core.siting.faces import Face
from skyshade_qgis.gui.report.contents import Contents
from skyshade_qgis.gui.report.document import DPI, INK, PER_MM, RULE, Document, Style, Text
from skyshade_qgis.gui.report.face_marks import clip_to, draw_names, draw_outlines, veil_all_but
from skyshade_qgis.gui.report.legend import Legend
from skyshade_qgis.gui.report.map_layers import POINT_MM, own_layers, shapes_of
from skyshade_qgis.gui.words import compass_point
from skyshade_qgis.translation import tr

MARGIN_SHARE = 0.05
ROOF_MARGIN_M, POINTS_MARGIN_M = 0.8, 12  # at least
WIDEST_TRUE_M = 1e6  # on a wider map, neither north nor the scale holds throughout
LONGEST_SCALE_BAR = 300
MOST_HIDDEN = 0.1  # of the roofs, by the points on them
PLATE = QColor(255, 255, 255, 215)
LETTERING = Style(7.5, is_bold=True, align=Qt.AlignmentFlag.AlignHCenter)


class SiteMap:
    def __init__(self, contents: Contents) -> None:
        self._layers, self._drawn = contents.layers, own_layers(contents)
        self._keyed = [*filter(None, [self._layers.roof_map]), *self._drawn]
        # A roof fills the frame, even if a phone has put one of its photos far away.
        self._faces = [report.face for report in contents.faces]
        self._roof = [face.shape for face in self._faces]
        self._all = [shape for layer in self._drawn for shape in shapes_of(layer)]
        points = sum(len(report.points) for report in contents.faces)
        roofs_m2 = sum(face.outline_m.area for face in self._faces)
        self._widest_point_m = math.sqrt(MOST_HIDDEN * roofs_m2 / points) if points else math.inf

    def draw(self, document: Document, height: float, face: Face | None = None) -> None:
        """Of one face, or of all. The height includes the legend."""
        shapes = [face.shape] if face else self._roof or self._all
        if not shapes:
            document.notice(tr("No point has a position, so there is no map."))
            return
        legend = Legend(self._keyed, document.width)
        frame = document.take(height - legend.height - 45, gap=15)
        view = _view(shapes, ROOF_MARGIN_M if self._roof else POINTS_MARGIN_M, frame)
        document.draw(partial(self._paint, frame, view, face))
        if view.visibleExtent().width() < WIDEST_TRUE_M:
            document.draw(
                partial(_draw_scale, frame.bottomLeft(), view.mapUnitsPerPixel()),
                partial(_draw_north, frame.topRight() + QPointF(-65, 100)),
            )
        document.draw(partial(legend.draw, document.take(legend.height, gap=29).topLeft()))

    def _paint(
        self, frame: QRectF, view: QgsMapSettings, face: Face | None, painter: QPainter
    ) -> None:
        """What lies below is flattened to one picture, which keeps the file small."""
        picture = QImage(view.outputSize(), QImage.Format.Format_RGB32)
        picture.fill(QColor("#f7f8fa"))
        with QPainter(picture) as on_picture:
            _render(view, self._layers.background, on_picture)
            if roof_map := self._layers.roof_map:
                clip_to(self._faces, view, on_picture)
                _render(view, [roof_map], on_picture)
        painter.drawImage(frame, picture)
        painter.setPen(QPen(QColor(RULE), 2))
        painter.drawRect(frame)
        painter.setClipRect(frame)
        painter.translate(frame.topLeft())
        draw_outlines(self._faces, view, painter)
        self._shrink_symbols(view)
        _render(view, self._drawn, painter)
        if face:
            veil_all_but(face, view, painter)
        draw_names([face] if face else self._faces, view, painter)

    def _shrink_symbols(self, view: QgsMapSettings) -> None:
        """Where they would hide the roofs. A face's own page shows them larger."""
        point_m = POINT_MM * PER_MM * view.mapUnitsPerPixel()
        for layer in self._drawn:
            layer.renderer().setReferenceScale(
                view.scale() * min(self._widest_point_m / point_m, 1)
            )


def _view(
    shapes: Sequence[shapely.Geometry], least_margin_m: float, frame: QRectF
) -> QgsMapSettings:
    corners = shapely.get_coordinates(shapes)
    middle = _middle(corners[:, 0], corners[:, 1])
    west, south, east, north = shapely.MultiPoint(offsets_m(middle, corners)).bounds
    margin_m = max(least_margin_m, MARGIN_SHARE * max(east - west, north - south))
    view, project = QgsMapSettings(), QgsProject.instance()
    view.setDestinationCrs(QgsCoordinateReferenceSystem.fromWkt(local_crs(middle).to_wkt()))
    view.setTransformContext(project.transformContext())
    view.setExpressionContext(QgsExpressionContext(project.createExpressionContext()))
    view.setOutputSize(frame.size().toSize())
    view.setOutputDpi(DPI)
    view.setExtent(
        QgsRectangle(west - margin_m, south - margin_m, east + margin_m, north + margin_m)
    )
    view.setBackgroundColor(QColor(Qt.GlobalColor.transparent))
    view.setFlag(Qgis.MapSettingsFlag.ForceVectorOutput)
    view.setFlag(Qgis.MapSettingsFlag.DrawSelection, False)
    return view


def _middle(longitudes: Sequence[float], latitudes: Iterable[float]) -> Place:
    """Also across the date line."""
    east_deg = fmean(turn_deg(each - longitudes[0]) for each in longitudes)
    return Place(fmean(latitudes), turn_deg(float(longitudes[0]) + east_deg))


def _render(view: QgsMapSettings, layers: Sequence[QgsMapLayer], painter: QPainter) -> None:
    settings = QgsMapSettings(view)
    settings.setLayers(layers)
    job = QgsMapRendererCustomPainterJob(settings, painter)
    job.prepare()
    job.renderPrepared()


def _draw_scale(corner: QPointF, metres_per_dot: float, painter: QPainter) -> None:
    most_m = LONGEST_SCALE_BAR * metres_per_dot
    decade_m = 10 ** math.floor(math.log10(most_m))
    length_m = max(step * decade_m for step in (1, 2, 5) if step * decade_m <= most_m)
    length = length_m / metres_per_dot
    painter.translate(corner + QPointF(45, -45))
    _draw_plate(QRectF(-20, -52, length + 40, 72), painter)
    painter.setPen(QPen(QColor(INK), 3))
    painter.drawLines(
        [QLineF(0, 0, length, 0), QLineF(0, 0, 0, -14), QLineF(length, 0, length, -14)]
    )
    name = f"{length_m / 1000:g} km" if length_m >= 1000 else f"{length_m:g} m"
    Text(name, length, LETTERING).at(0, -44)(painter)


def _draw_north(foot: QPointF, painter: QPainter) -> None:
    painter.translate(foot)
    _draw_plate(QRectF(-40, -75, 80, 125), painter)
    painter.setBrush(QColor(INK))
    painter.drawPolygon(QPolygonF(QPointF(*p) for p in [(0, -62), (20, 0), (0, -14), (-20, 0)]))
    Text(compass_point(0), 80, LETTERING).at(-40, 6)(painter)


def _draw_plate(frame: QRectF, painter: QPainter) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(PLATE)
    painter.drawRoundedRect(frame, 12, 12)
