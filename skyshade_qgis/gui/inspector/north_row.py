"""A point's heading: typed, taken from its compass or turned by quarters; and what is in doubt."""

from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import (
    QDoubleSpinBox,
    QLabel,
    QPushButton,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from skyshade_qgis.core.sources.photo.editing.inspection import Inspection
from skyshade_qgis.gui.inspector.tools import Desk
from skyshade_qgis.gui.widgets import TypingOver, row_of
from skyshade_qgis.translation import tr

NO_HEADING = -1  # apart from 0, so that typing 0 is a change


class NorthRow(QWidget):
    sharing_asked = pyqtSignal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.heading = QDoubleSpinBox(
            maximum=359.9, decimals=1, suffix="°", wrapping=True, keyboardTracking=False
        )
        TypingOver(self.heading)
        self.heading.setToolTip(tr("The direction of the photo's top edge, clockwise from north"))
        self.heading.valueChanged.connect(lambda deg: desk.attempt(lambda p: p.try_heading(deg)))
        self.less, self.more = QToolButton(text="−90°"), QToolButton(text="+90°")
        self.less.clicked.connect(lambda: desk.attempt(lambda point: point.try_quarter_turn(-1)))
        self.more.clicked.connect(lambda: desk.attempt(lambda point: point.try_quarter_turn(1)))
        self.compass = QPushButton(clicked=lambda: desk.attempt(Inspection.try_compass))
        self.compass.setToolTip(
            tr("Uses the camera's own compass. If north then looks wrong, turn it by 90°.")
        )
        self.share = QPushButton(tr("Save, and set north for the other photos too"))
        self.share.setToolTip(
            tr(
                "This camera's other photos get the same correction of their compass. Photos "
                "nearby that have no north get it from the skyline that they share."
            )
        )
        self.share.clicked.connect(self.sharing_asked)
        turns = self.less, self.more
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        layout.addWidget(row_of(QLabel(tr("Heading")), self.heading, *turns, None, self.compass))
        layout.addWidget(self.share)

    def follow(self, point: Inspection | None) -> None:
        heading_deg = point.heading_deg if point else None
        compass_deg = point.dome.provenance.compass_deg if point else None
        self.setEnabled(point is not None)
        self.heading.blockSignals(True)
        self.heading.setMinimum(NO_HEADING if heading_deg is None else 0)
        self.heading.setSpecialValueText(tr("Unknown") if heading_deg is None else "")
        self.heading.setValue(NO_HEADING if heading_deg is None else heading_deg)
        self.heading.blockSignals(False)
        self.compass.setVisible(compass_deg is not None)
        self.compass.setText(tr("Compass: {angle}°").format(angle=round(compass_deg or 0) % 360))
        for button in (self.less, self.more):
            button.setEnabled(heading_deg is not None or compass_deg is not None)
