"""Some of an algorithm's parameters, with the labels, help and widgets of its own dialog."""

from collections.abc import Sequence
from typing import Any

from qgis.core import QgsProcessingContext, QgsSettings
from qgis.gui import QgsCollapsibleGroupBoxBasic, QgsGui, QgsProcessingGui
from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import QAbstractSpinBox, QFormLayout, QVBoxLayout, QWidget

from skyshade_qgis.bridge.features import from_qgis
from skyshade_qgis.gui.guide.runner import algorithm
from skyshade_qgis.gui.guide.survey import Survey
from skyshade_qgis.gui.widgets import TypingOver
from skyshade_qgis.translation import tr

# The installer's own, which hold from one survey to the next. The others stay with the survey.
HABITS = (
    *("FOV", "LENS", "LENS_FILE"),
    *("MODULE", "MODULE_W", "SETBACK", "LOSSES"),
    *("AUTHOR", "CONTACT", "LOGO", "PAPER"),
)


class SettingsForm(QWidget):
    changed = pyqtSignal()

    def __init__(
        self, survey: Survey, name: str, shown: Sequence[str], folded: Sequence[str] = ()
    ) -> None:
        super().__init__()
        self._algorithm, self._context = algorithm(name), QgsProcessingContext()
        self._survey = survey
        self.fields: dict[str, Any] = {}
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addLayout(self._rows(shown))
        if folded:
            more = QgsCollapsibleGroupBoxBasic(tr("More settings"))
            more.setLayout(self._rows(folded))
            more.setCollapsed(True)
            layout.addWidget(more)

    def _rows(self, names: Sequence[str]) -> QFormLayout:
        rows, registry = QFormLayout(), QgsGui.processingGuiRegistry()
        rows.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        for name in names:
            parameter = self._algorithm.parameterDefinition(name)
            field = registry.createParameterWidgetWrapper(
                parameter, QgsProcessingGui.WidgetType.Standard
            )
            field.setParent(self)
            widget = field.createWrappedWidget(self._context)
            if isinstance(widget, QAbstractSpinBox):
                TypingOver(widget)
            for at, text in enumerate(
                parameter.metadata().get("widget_wrapper", {}).get("labels", ())
            ):
                widget.setItemText(at, text)  # of a choice
            if label := field.createWrappedLabel():
                label.setText(parameter.description())  # without [optional]
                rows.addRow(label, widget)
            else:
                rows.addRow(widget)
            field.widgetValueHasChanged.connect(self.changed)
            self.fields[name] = field
        return rows

    def values(self) -> dict[str, Any]:
        given = {name: from_qgis(field.parameterValue()) for name, field in self.fields.items()}
        return {name: value for name, value in given.items() if value not in (None, "")}

    def fill(self, **values: Any) -> None:
        for name, value in values.items():
            self.fields[name].setParameterValue(value, self._context)

    def remember(self) -> None:
        values = self.values()
        QgsSettings().setValue(self._key, {name: values[name] for name in HABITS if name in values})
        self._survey.keep_settings(self._algorithm.name(), values)

    def recall(self) -> None:
        """What this survey last used; else the installer's habits; else the defaults."""
        habits = QgsSettings().value(self._key) or {}
        self.clear()
        kept = self._survey.settings().get(self._algorithm.name(), habits)
        self.fill(**{name: value for name, value in kept.items() if name in self.fields})

    def clear(self) -> None:
        for name in self.fields:
            self.fill(**{name: self._algorithm.parameterDefinition(name).defaultValueForGui()})

    @property
    def _key(self) -> str:
        return f"skyshade/guide_{self._algorithm.name()}"
