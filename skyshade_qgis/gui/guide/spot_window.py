"""The sky and the charts of any spot on the roof."""

from concurrent.futures import Future
from dataclasses import replace

import shapely
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QImage, QPixmap
from qgis.PyQt.QtWidgets import QDialog, QHBoxLayout, QLabel, QWidget

from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.ground import SPOT_HEIGHT_M
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.point import PlaneChoice, Point, aligned
from skyshade_qgis.core.siting.from_photos import PhotoSource
from skyshade_qgis.core.siting.keep_out import KeepOut
from skyshade_qgis.core.siting.on_face import FaceFinder
from skyshade_qgis.core.siting.roof_map import spot_figures
from skyshade_qgis.core.siting.roofs import Roofs
from skyshade_qgis.core.solar.hourly import month_by_hour, site_clock
from skyshade_qgis.core.sources.photo.editing import backdrop
from skyshade_qgis.core.sources.photo.editing.inspection import Figures
from skyshade_qgis.core.stored_point import FACE_FIELD, read_point
from skyshade_qgis.gui.background import Background
from skyshade_qgis.gui.guide.step import Desk
from skyshade_qgis.gui.guide.survey import Part
from skyshade_qgis.gui.inspector.figures import FiguresPanel
from skyshade_qgis.gui.voice import TRANSLATED
from skyshade_qgis.gui.widgets import Paragraph, column_of
from skyshade_qgis.translation import tr

SKY_PX = 380


class SpotWindow(QDialog):
    def __init__(self, desk: Desk, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Tool, windowTitle=tr("The sky at this spot"))
        self._desk, self.background = desk, Background()
        self._point: Point | None = None
        self._range: Row = {}
        self.sky, self.figures = QLabel(), FiguresPanel()
        self.figures.setMinimumWidth(SKY_PX)
        self.figures.plane_changed.connect(self._show_figures)
        caption = tr(
            "The view straight up from this spot, worked out from your photos. Obstacles are "
            "purple. The yellow lines are the sun's path in each month."
        )
        layout = QHBoxLayout(self)
        picture = column_of(self.sky, Paragraph(caption))
        picture.setFixedWidth(SKY_PX)  # else the window is as tall as a narrow caption would be
        layout.addWidget(picture)
        layout.addWidget(self.figures, 1)

    def show_spot(self, place: Place) -> None:
        with self._desk.attempt():
            survey, calculator = self._desk.survey, self._desk.follower.calculator
            stored, faces = survey.stored_points().values(), survey.faces()
            keep_out = KeepOut(survey.features(Part.OBSTACLES), faces)
            camera_m = survey.roof_inputs().get("CAMERA_HEIGHT", SPOT_HEIGHT_M)

            def work_out() -> tuple[Point, Row]:
                named = ((read_point(row, at), row.get(FACE_FIELD)) for row, at in stored)
                photos = PhotoSource(named, faces, keep_out, camera_m)
                roofs = Roofs(faces, photos, keep_out, photos.as_assessed(calculator))
                return aligned(roofs.point_at(place))[0], _mapped_range(roofs, place)

            self.background.start(work_out, self._show)

    def _show(self, working: Future) -> None:
        if working.exception():
            self.hide()  # it would still show the last spot
        with self._desk.attempt():
            point, self._range = working.result()
            self._point = point
            pixels = backdrop.picture(
                None, point.dome, point.place, side_px=SKY_PX, voice=TRANSLATED
            )
            image = QImage(
                pixels.tobytes(), SKY_PX, SKY_PX, 3 * SKY_PX, QImage.Format.Format_RGB888
            )
            self.sky.setPixmap(QPixmap.fromImage(image.copy()))
            self._show_figures()
            self.show()

    def _show_figures(self) -> None:
        point, tried, calculator = self._point, self.figures.plane, self._desk.follower.calculator
        if point is None:
            return
        spread = self._range
        if tried.tilt is not None:
            spread = dict.fromkeys(spread)  # which is known only for the face's own plane
            point = replace(point, plane=PlaneChoice.given(tried.tilt, tried.azimuth))
        site = calculator.site(point)
        figures = Figures(calculator.row(point) | spread, month_by_hour(site))
        self.figures.show_figures(figures, site_clock(site).utc_offset_h)


def _mapped_range(roofs: Roofs, place: Place) -> Row:
    """A sky between photos is less sure than it looks. The roof map knows by how much."""
    face = FaceFinder(roofs.faces).find(place).face
    if face is None:
        return {}
    ground_m = shapely.get_coordinates(face.to_ground(shapely.Point(place[::-1])))
    bands = spot_figures(roofs.of(face), face.spots_m(ground_m, SPOT_HEIGHT_M))
    return {name: float(bands[name][0]) for name in ("access_lo", "access_hi")}
