"""The choice of tool, with the chosen one's settings in a row beneath."""

from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtWidgets import (
    QButtonGroup,
    QLabel,
    QRadioButton,
    QSizePolicy,
    QSlider,
    QVBoxLayout,
    QWidget,
)

from skyshade_qgis.core.sources.photo.editing.inspection import Inspection
from skyshade_qgis.gui.inspector import tools
from skyshade_qgis.gui.widgets import row_of, tool_button
from skyshade_qgis.translation import tr


class ToolBar(QWidget):
    chosen = pyqtSignal()

    def __init__(self, desk: tools.Desk) -> None:
        super().__init__()
        self.look = tool_button(tr("Look"), "mActionPan.svg")
        self.brush = tool_button(tr("Brush"), "propertyicons/symbology.svg")
        self.polygon = tool_button(tr("Polygon"), "mActionCapturePolygon.svg")
        self.north = tool_button(tr("North"), "north_arrow.svg")
        self.disk = tool_button(tr("Circle"), "mActionCircleCenterPoint.svg")
        self.disk.setToolTip(tr("Moves and resizes the circle of a fisheye photo"))
        self.sky, self.obstacle = QRadioButton(tr("Sky")), QRadioButton(tr("Obstacle"))
        self.by_drag, self.by_sun = QRadioButton(tr("Drag")), QRadioButton(tr("Sun"))
        self.by_landmark = QRadioButton(tr("Landmark"))
        self.brush_size = QSlider(Qt.Orientation.Horizontal, minimum=4, maximum=80, value=24)
        self._brush, self._polygon = tools.Brush(desk), tools.Polygon(desk)
        self._tools = {
            self.look: tools.Tool(desk),
            self.brush: self._brush,
            self.polygon: self._polygon,
            self.by_drag: tools.DragNorth(desk),
            self.by_sun: tools.SunNorth(desk),
            self.by_landmark: tools.LandmarkNorth(desk),
            self.disk: tools.AdjustDisk(desk),
        }
        self._lay_out()
        self.brush_size.valueChanged.connect(self._apply)
        self._apply()

    def _lay_out(self) -> None:
        modes = self.look, self.brush, self.polygon, self.north, self.disk
        for button in modes:
            button.setCheckable(True)
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
            button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        paints, norths = (self.obstacle, self.sky), (self.by_drag, self.by_sun, self.by_landmark)
        self._modes, _, self._norths = map(self._one_of, (modes, paints, norths))
        self._size_row = row_of(QLabel(tr("Size")), self.brush_size)
        self._paint_row = row_of(*paints, None, self._size_row)
        self._north_row = row_of(*norths, None)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        for row in (row_of(*modes), self._paint_row, self._north_row):
            layout.addWidget(row)

    def _one_of(self, buttons: tuple) -> QButtonGroup:
        group = QButtonGroup(self)
        for button in buttons:
            group.addButton(button)
        buttons[0].setChecked(True)
        group.buttonClicked.connect(self._apply)
        return group

    @property
    def tool(self) -> tools.Tool:
        group = self._norths if self.north.isChecked() else self._modes
        return self._tools[group.checkedButton()]

    def follow(self, point: Inspection | None) -> None:
        self.setEnabled(point is not None)
        if point is None:
            return
        self.disk.setEnabled(point.backdrop.scale is not None)
        if self.disk.isChecked() and not self.disk.isEnabled():
            self.look.click()

    def _apply(self) -> None:
        self._brush.is_sky = self._polygon.is_sky = self.sky.isChecked()
        self._brush.size_px = self.brush_size.value()
        self._paint_row.setVisible(self.brush.isChecked() or self.polygon.isChecked())
        self._size_row.setVisible(self.brush.isChecked())
        self._north_row.setVisible(self.north.isChecked())
        self.chosen.emit()
