"""A point's key figures and charts, with sliders that try another plane."""

import math

from qgis.PyQt.QtCore import QLocale, QRectF, Qt, pyqtSignal
from qgis.PyQt.QtGui import QFont, QPainter, QPaintEvent
from qgis.PyQt.QtWidgets import QGridLayout, QLabel, QSlider, QVBoxLayout, QWidget

from skyshade_qgis.core.angles import Angles
from skyshade_qgis.core.fields import SHADE_FIELDS, Row
from skyshade_qgis.core.sources.photo.editing.inspection import Figures
from skyshade_qgis.gui.charts import draw_heat_map, draw_monthly_bars
from skyshade_qgis.gui.widgets import Paragraph, tool_button
from skyshade_qgis.gui.words import UNKNOWN, percent, percent_range, utc_offset, whole
from skyshade_qgis.translation import tr

BARS_LINES, HEAT_MAP_LINES = 6.5, 9.5  # heights in lines of text
SMALL = 0.85


class FiguresPanel(QWidget):
    plane_changed = pyqtSignal()

    def __init__(self) -> None:
        super().__init__()
        self.plane = Angles()  # the one being tried; empty for the point's own
        self.values: dict[str, QLabel] = {}
        self.tilt = QSlider(Qt.Orientation.Horizontal, maximum=90, pageStep=5)
        self.azimuth = QSlider(Qt.Orientation.Horizontal, maximum=360, pageStep=15)
        self._angles = {self.tilt: QLabel(), self.azimuth: QLabel()}
        self.reset = tool_button(
            tr("Back to the point's own tilt and azimuth"), "mActionRefresh.svg"
        )
        self.reset.clicked.connect(lambda: self._try(Angles()))
        self.doubt = Paragraph()
        self.doubt.setToolTip(tr("Nine times in ten, the true solar access is in this range."))
        self.charts = _Charts()
        self.charts.setFont(_scaled(self.font(), SMALL))
        self.charts.setMinimumHeight(
            round((BARS_LINES + HEAT_MAP_LINES) * self.charts.fontMetrics().height())
        )
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addLayout(self._key_figures())
        layout.addWidget(self.doubt)
        layout.addLayout(self._sliders())
        layout.addWidget(self.charts, 1)

    def _key_figures(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setVerticalSpacing(0)
        captions = {
            "access": tr("Solar access"),
            "tsrf": tr("TSRF"),
            "svf": tr("Sky view"),
            "kwh_kwp": tr("kWh/kWp"),
            "best": tr("Best angle"),
        }
        for column, (name, caption) in enumerate(captions.items()):
            value = self.values[name] = QLabel(UNKNOWN, font=_scaled(self.font(), 1.2, True))
            small = QLabel(caption, font=_scaled(self.font(), SMALL))
            grid.addWidget(value, 0, column, Qt.AlignmentFlag.AlignHCenter)
            grid.addWidget(small, 1, column, Qt.AlignmentFlag.AlignHCenter)
        self.values["best"].setToolTip(tr("The tilt and azimuth that get most light in this shade"))
        return grid

    def _sliders(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setVerticalSpacing(0)
        for row, (slider, name) in enumerate(
            ((self.tilt, tr("Tilt")), (self.azimuth, tr("Azimuth")))
        ):
            slider.setToolTip(tr("Tries another tilt and azimuth. Nothing is saved."))
            slider.setAccessibleName(name)
            slider.valueChanged.connect(self._slide)
            self._angles[slider].setMinimumWidth(self.fontMetrics().horizontalAdvance("360° "))
            for column, widget in enumerate((QLabel(name), slider, self._angles[slider])):
                grid.addWidget(widget, row, column)
        grid.addWidget(self.reset, 0, 3, 2, 1)
        return grid

    def show_figures(self, figures: Figures, utc_offset_h: float) -> None:
        row = figures.row
        for name in ("access", "tsrf", "svf"):
            share = percent(_number(row, name))
            self.values[name].setText(share.replace(".", QLocale().decimalPoint()))
        self.doubt.setText(_doubt(row))
        self.values["kwh_kwp"].setText(whole(_number(row, "kwh_kwp")))
        best = [_degrees(row, name) for name in ("best_tilt", "best_azim")]
        self.values["best"].setText(UNKNOWN if UNKNOWN in best else "/".join(best))
        for slider, name in ((self.tilt, "tilt"), (self.azimuth, "azimuth")):
            self._angles[slider].setText(_degrees(row, name))
            slider.setEnabled(figures.by_month_and_hour is not None)
            if self.plane.tilt is None:
                slider.blockSignals(True)
                slider.setValue(round(_number(row, name) or 0))
                slider.blockSignals(False)
        self.reset.setEnabled(self.plane.tilt is not None)
        self.charts.figures, self.charts.utc_offset_h = figures, utc_offset_h
        self.charts.update()

    def _slide(self) -> None:
        self._try(Angles(self.tilt.value(), self.azimuth.value()))

    def _try(self, plane: Angles) -> None:
        self.plane = plane
        self.plane_changed.emit()


class _Charts(QWidget):
    figures = Figures({})
    utc_offset_h = 0.0

    def paintEvent(self, event: QPaintEvent) -> None:
        shares = [_number(self.figures.row, name) for name in SHADE_FIELDS[:12]]
        if all(share is None for share in shares):
            return
        frame, ink = QRectF(self.rect()), self.palette().windowText().color()
        split = frame.height() * BARS_LINES / (BARS_LINES + HEAT_MAP_LINES)
        with QPainter(self) as painter:
            draw_monthly_bars(painter, QRectF(0, 0, frame.width(), split - 6), shares, ink)
            if (hours := self.figures.by_month_and_hour) is not None:
                label = tr("Hour (UTC{offset})").format(offset=utc_offset(self.utc_offset_h))
                draw_heat_map(painter, frame.adjusted(0, split, 0, 0), hours, ink, label)


def _doubt(row: Row) -> str:
    """Such as: Solar access 81–87 %  ·  North ±8°  ·  Level ±1°."""
    ends = percent_range(_number(row, "access_lo"), _number(row, "access_hi"))
    parts = {
        tr("Likely solar access {value}"): ends,
        tr("North ±{value}"): _degrees(row, "north_err"),
        tr("Level ±{value}"): _degrees(row, "level_err"),
    }
    known = (text.format(value=value) for text, value in parts.items() if value != UNKNOWN)
    return "  ·  ".join(known)


def _scaled(font: QFont, factor: float, is_bold: bool = False) -> QFont:
    scaled = QFont(font)
    scaled.setPointSizeF(font.pointSizeF() * factor)
    scaled.setBold(is_bold)
    return scaled


def _number(row: Row, name: str) -> float | None:
    value = row.get(name)
    return value if isinstance(value, int | float) and math.isfinite(value) else None


def _degrees(row: Row, name: str) -> str:
    return UNKNOWN if (angle_deg := _number(row, name)) is None else f"{angle_deg:.0f}°"
