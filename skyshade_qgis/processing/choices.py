"""A dialog's list that shows readable labels, while scripts and models keep the plain values."""

from typing import Any

from processing.gui.wrappers import WidgetWrapper
from qgis.gui import QgsGui
from qgis.PyQt.QtWidgets import QComboBox


class LabelledChoice(WidgetWrapper):
    def __new__(cls, parameter: Any, dialog: Any, *cell: int, labels: list[str]) -> Any:
        """The modeller keeps QGIS's own list, which alone can take a model's input as its value."""
        if not hasattr(dialog, "childId"):
            return super().__new__(cls)
        widget = QgsGui.processingGuiRegistry().createModelerParameterWidget(
            dialog.model, dialog.childId, parameter, dialog.context
        )
        widget.setDialog(dialog)
        return widget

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
