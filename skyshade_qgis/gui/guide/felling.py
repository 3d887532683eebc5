"""What the panels would gain if a tree were felled. The survey itself stays as it is."""

from pathlib import Path

import numpy as np
import shapely
from qgis.core import QgsFeature, QgsProcessingUtils, QgsVectorLayer
from qgis.PyQt.QtWidgets import QVBoxLayout, QWidget

from skyshade_qgis.bridge.features import WGS84, save_to_geopackage
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.siting.faces import checked_outline
from skyshade_qgis.core.siting.totals import System
from skyshade_qgis.gui import words
from skyshade_qgis.gui.guide.map_tools import OutlineTool, polygon
from skyshade_qgis.gui.guide.runner import TEMPORARY, Outcome
from skyshade_qgis.gui.guide.step import Desk
from skyshade_qgis.gui.guide.survey import Part
from skyshade_qgis.gui.widgets import Paragraph
from skyshade_qgis.translation import tr

TREE_HEIGHT_M = 100  # it clears any crown, so the user need measure neither tree nor roof


class Felling(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self.answer = desk, Paragraph()
        tool = OutlineTool(desk.canvas, lambda: None, is_rectangle=False)
        tool.drawn.connect(self._fell)
        tool.activated.connect(self._explain)
        self.button = desk.tool_button(
            tr("What if a tree were felled?"), "mActionCapturePolygon.svg", tool
        )
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.button)
        layout.addWidget(self.answer)
        desk.follower.started.connect(self.forget)
        self.forget()

    def forget(self) -> None:
        self._say("")

    def _explain(self) -> None:
        self._say(tr("Click around the tree's crown, a metre outside it. End with a right click."))

    def _say(self, text: str) -> None:
        self.answer.setText(text)
        self.answer.setVisible(bool(text))

    def _fell(self, corners: np.ndarray) -> None:
        with self._desk.attempt():
            checked_outline(shapely.Polygon(corners), tr("Tree"))
            if self._system().kwh is None:
                raise SkyShadeError(tr("This needs panels with kWh, and so real weather data."))
            parameters = {
                "INPUT": self._desk.survey.source(Part.POINTS),
                "REMOVED": _stored(corners),
                "HEIGHT": str(TREE_HEIGHT_M),
                "WHAT_IF": QgsProcessingUtils.generateTempFilename("felled.gpkg"),
                "OUTPUT": TEMPORARY,
            }
            self._desk.follower.catch_up(
                then=lambda: self._desk.run("obstacles", parameters, self._work_out_panels)
            )

    def _work_out_panels(self, felled: Outcome) -> None:
        self._desk.said.emit("")
        changed = {"INPUT": felled.results["WHAT_IF"], "OUTPUT": TEMPORARY}
        self._desk.run("layout", self._desk.survey.panel_inputs() | changed, self._compare)

    def _compare(self, outcome: Outcome) -> None:
        self._desk.said.emit("")  # its warnings only say that this is a what-if
        today_kwh, felled_kwh = self._system().kwh, outcome.results["KWH"]
        text = tr(
            "Without this tree, these panels would make up to {gain} kWh more a year: {felled} "
            "instead of {today} kWh. The gain is less if something else stands behind the tree."
        )
        gain, felled, today = map(words.about, (felled_kwh - today_kwh, felled_kwh, today_kwh))
        self._say(text.format(gain=gain, felled=felled, today=today))

    def _system(self) -> System:
        return System.of(row for _, row in self._desk.survey.features(Part.PANELS))


def _stored(corners: np.ndarray) -> str:
    """In a file, which a run can open in its own thread."""
    crowns, crown = QgsVectorLayer(f"Polygon?crs={WGS84}", "", "memory"), QgsFeature()
    crown.setGeometry(polygon(corners))
    crowns.dataProvider().addFeature(crown)
    path = QgsProcessingUtils.generateTempFilename("tree.gpkg")
    save_to_geopackage(crowns, Path(path), "tree")
    return path
