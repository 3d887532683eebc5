"""Step 2: drawing the roof's faces, and what stands on them."""

from itertools import count
from pathlib import Path

import numpy as np
import shapely
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsFeature,
    QgsProject,
    QgsProviderRegistry,
)
from qgis.PyQt.QtWidgets import QDoubleSpinBox, QFileDialog, QLabel, QLineEdit, QPushButton

from skyshade_qgis.bridge.features import WGS84
from skyshade_qgis.core.angles import Angles
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.siting.faces import checked_outline, read_face
from skyshade_qgis.core.siting.outlines import eave_azimuth_deg
from skyshade_qgis.gui import words
from skyshade_qgis.gui.guide.feature_table import FeatureTable
from skyshade_qgis.gui.guide.history import History
from skyshade_qgis.gui.guide.map_tools import OutlineTool, polygon
from skyshade_qgis.gui.guide.step import Desk, State, Status, Step
from skyshade_qgis.gui.guide.survey import Part
from skyshade_qgis.gui.widgets import Paragraph, row_of
from skyshade_qgis.translation import tr

NARROWEST_M = 0.3  # less comes from a stray click
TRACING_OPACITY = 0.2  # of the roof map, which would hide the chimneys on the aerial photo


class RoofStep(Step):
    def __init__(self, desk: Desk) -> None:
        super().__init__(tr("Roof"), desk)
        self.pitch = QLineEdit(placeholderText=tr("30 or 6/12; 0 if flat"))
        self.obstacle_height = QDoubleSpinBox(value=1, singleStep=0.1, decimals=1, suffix=" m")
        self.obstacle_height.setToolTip(
            tr("How far it rises above the roof. Type 0 for a skylight, which casts no shade.")
        )
        self.rectangle = self._drawing(
            tr("Rectangular face"), "mActionRectangle3PointsProjected.svg", True
        )
        self.outline = self._drawing(tr("Other shape"), "mActionCapturePolygon.svg", False)
        self.outline.setToolTip(
            tr("Click each corner, starting with the eave. End with a right click.")
        )
        chimneys = OutlineTool(desk.canvas, lambda: None, is_rectangle=True)
        chimneys.drawn.connect(self._add_obstacle)
        self.obstacle = desk.tool_button(
            tr("Chimney or vent"), "mActionAddBasicRectangle.svg", chimneys
        )
        self.obstacle.setToolTip(
            tr("Click three of its corners. No panel is placed on it, and it casts shade.")
        )
        self.aerial = desk.button(
            tr("Add an aerial photo…"), "mActionAddRasterLayer.svg", self._add_aerial
        )
        titles = {"name": tr("Face"), "tilt": tr("Pitch (°)"), "azimuth": tr("Azimuth (°)")}
        self.history = History(desk)
        self.faces = FeatureTable(desk, self.history, Part.FACES, titles)
        self.obstacles = FeatureTable(
            desk, self.history, Part.OBSTACLES, {"name": tr("Obstacle"), "height": tr("Height (m)")}
        )
        hint = tr(
            "Type the pitch, then trace each face on an aerial photo or a base map. Click both "
            "ends of its eave (the low edge), and then its ridge."
        )
        self.add(
            Paragraph(hint),
            self.aerial,
            row_of(QLabel(tr("Pitch")), self.pitch),
            row_of(self.rectangle, self.outline),
            self.faces,
            row_of(self.obstacle, None, QLabel(tr("Height")), self.obstacle_height),
            self.obstacles,
            self.history.button,
        )

    def status(self) -> Status:
        if names := [str(row["name"] or "?") for _, row in self.survey.features(Part.FACES)]:
            return Status(State.DONE, tr("Faces: {names}").format(names=", ".join(names)))
        return Status(State.TO_DO, tr("Trace the roof's faces on the map"))

    def refresh(self) -> None:
        self.faces.refresh()
        self.obstacles.refresh()
        self.history.button.setVisible(self.history.can_undo)
        is_tracing = any(tool.isChecked() for tool in (self.rectangle, self.outline, self.obstacle))
        opacity = TRACING_OPACITY if is_tracing else 1
        if (roof_map := self.survey.map_layer()) and roof_map.opacity() != opacity:
            roof_map.setOpacity(opacity)
            roof_map.triggerRepaint()

    def recall(self) -> None:
        self.history.forget()
        self.pitch.clear()  # it was that of another house

    def _add_aerial(self) -> None:
        folder, kinds = (
            str(self.survey.path.parent),
            QgsProviderRegistry.instance().fileRasterFilters(),
        )
        if name := QFileDialog.getOpenFileName(self, tr("Aerial photo"), folder, kinds)[0]:
            self.survey.add_aerial(Path(name))

    def _drawing(self, text: str, icon: str, is_rectangle: bool) -> QPushButton:
        tool = OutlineTool(self.desk.canvas, lambda: self.survey.layer(Part.FACES), is_rectangle)
        tool.drawn.connect(self._add_face)
        tool.activated.connect(self._ask_for_pitch)
        return self.desk.tool_button(text, icon, tool)

    def _ask_for_pitch(self) -> None:
        """Before the user has traced a face in vain."""
        with self.desk.attempt():
            self._tilt_deg()

    def _tilt_deg(self) -> float:
        if (tilt_deg := Angles.parse(tilt=self.pitch.text()).tilt) is None:
            self.pitch.setFocus()
            raise SkyShadeError(tr("Type the face's pitch first: degrees such as 30, or 6/12."))
        return tilt_deg

    def _add_face(self, corners: np.ndarray) -> None:
        with self.desk.attempt():
            tilt_deg, azimuth_deg = self._tilt_deg(), eave_azimuth_deg(corners)
            name = self._free_name(
                Part.FACES, words.direction(azimuth_deg) if tilt_deg else tr("Flat")
            )
            row = {"name": name, "tilt": round(tilt_deg, 1), "azimuth": round(azimuth_deg, 1)}
            face = read_face(shapely.Polygon(corners), row, 0)  # refuses a crossed outline
            if face.outline_m.buffer(-NARROWEST_M / 2).is_empty:
                raise SkyShadeError(tr("That outline is too narrow. Trace the face again."))
            self._add(Part.FACES, corners, row)

    def _add_obstacle(self, corners: np.ndarray) -> None:
        with self.desk.attempt():
            name = self._free_name(Part.OBSTACLES, tr("Chimney"))
            checked_outline(shapely.Polygon(corners), name)
            self._add(
                Part.OBSTACLES, corners, {"name": name, "height": self.obstacle_height.value()}
            )

    def _free_name(self, part: Part, name: str) -> str:
        taken = {row["name"] for _, row in self.survey.features(part)}
        names = (f"{name} {number}" if number > 1 else name for number in count(1))
        return next(each for each in names if each not in taken)

    def _add(self, part: Part, corners: np.ndarray, row: Row) -> None:
        layer, outline = self.survey.to_draw_on(part), polygon(corners)
        wgs84 = QgsCoordinateReferenceSystem(WGS84)
        outline.transform(QgsCoordinateTransform(wgs84, layer.crs(), QgsProject.instance()))
        feature = QgsFeature(layer.fields())
        feature.setGeometry(outline)
        for name, value in row.items():
            feature[name] = value
        self.history.add(part, feature)
