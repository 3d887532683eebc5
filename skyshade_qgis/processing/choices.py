"""A dialog's list that shows readable labels, while scripts and models keep the plain values."""

from processing.gui.wrappers import WidgetWrapper
from qgis.PyQt.QtWidgets import QComboBox


class LabelledChoice(WidgetWrapper):
    def createWidget(self, labels: list[str]) -> QComboBox:
        box = QComboBox()
        for label, value in zip(labels, self.parameterDefinition().options(), strict=True):
            box.addItem(label, value)
        box.setToolTip(self.parameterDefinition().toolTip())
        return box

    def setValue(self, value: object) -> None:
        self.setComboValue(value)

    def value(self) -> str:
        return self.widget.currentData()
