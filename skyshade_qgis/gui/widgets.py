"""Small parts that the dock and the dialog are built from."""

from collections.abc import Callable

from qgis.core import QgsApplication
from qgis.PyQt.QtCore import QEvent, QObject, QSize, Qt
from qgis.PyQt.QtGui import QResizeEvent
from qgis.PyQt.QtWidgets import (
    QAbstractSpinBox,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QScrollArea,
    QSizePolicy,
    QSlider,
    QToolButton,
    QVBoxLayout,
    QWidget,
)


class Paragraph(QLabel):
    """Wrapped text that is never taken for HTML.

    It claims the height of all its lines, which a splitter would not ask it for.
    """

    def __init__(self, text: str = "") -> None:
        super().__init__(text, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.heightForWidth(self.width()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.updateGeometry()


class TypingOver(QObject):
    """A number box that shows a word, such as "Not set", ignores digits typed beside the word."""

    def __init__(self, box: QAbstractSpinBox) -> None:
        super().__init__(box)
        box.installEventFilter(self)

    def eventFilter(self, box: QAbstractSpinBox, event: QEvent) -> bool:
        if event.type() == QEvent.Type.KeyPress and box.text() == box.specialValueText():
            box.selectAll()
        return False


class Scrolling(QScrollArea):
    """The wheel scrolls it, and never changes a value that passes under the mouse."""

    def __init__(self, contents: QWidget) -> None:
        super().__init__(widgetResizable=True, frameShape=QFrame.Shape.NoFrame)
        self.setWidget(contents)
        self._guard = _NoWheel(self)
        for box in contents.findChildren((QAbstractSpinBox, QComboBox, QSlider)):
            box.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            box.installEventFilter(self._guard)


class _NoWheel(QObject):
    def eventFilter(self, box: QWidget, event: QEvent) -> bool:
        if is_wheel := event.type() == QEvent.Type.Wheel:
            event.ignore()  # so it goes on to the parent
        return is_wheel


def tool_button(text: str, icon: str, clicked: Callable[[], object] | None = None) -> QToolButton:
    """`icon` is one of QGIS's own, so it follows the theme and the screen."""
    button = QToolButton(text=text, toolTip=text, autoRaise=True)
    button.setIcon(QgsApplication.getThemeIcon(icon))
    if clicked:
        button.clicked.connect(lambda: clicked())
    return button


def row_of(*widgets: QWidget | None) -> QWidget:
    """None is a stretch."""
    row = QWidget()
    layout = QHBoxLayout(row)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(4)
    for widget in widgets:
        if widget is None:
            layout.addStretch()
        else:
            fills = widget.sizePolicy().horizontalPolicy() == QSizePolicy.Policy.Ignored
            layout.addWidget(widget, int(fills))
    return row


def column_of(*widgets: QWidget) -> QWidget:
    column = QWidget()
    layout = QVBoxLayout(column)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(4)
    for widget in widgets:
        layout.addWidget(widget)
    return column
