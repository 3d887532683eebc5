"""Tables that run on over pages."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from qgis.PyQt.QtCore import QRectF, Qt

from skyshade_qgis.gui.report.document import (
    ACCENT,
    GAP,
    INK,
    PALE,
    RULE,
    Document,
    Style,
    Text,
    filled,
)

PADDING = 12
CELL, HEAD = Style(8), Style(7.5, ACCENT, is_bold=True)


class Column(NamedTuple):
    title: str
    share: float  # of the width, against the other columns'
    is_figure: bool = True


class Marked(NamedTuple):
    """A cell that stands out."""

    text: str
    colour: str = INK
    fill: str = ""


def draw_table(
    document: Document, columns: Sequence[Column], rows: Iterable[Sequence[str | Marked]]
) -> None:
    widths = [document.width * c.share / sum(c.share for c in columns) for c in columns]
    head = _Row([column.title for column in columns], columns, widths, HEAD)
    for at, row in enumerate(_Row(cells, columns, widths, CELL) for cells in rows):
        if at == 0 or row.height > document.room:
            document.need(head.height + row.height)
            head.draw(document, PALE)
        row.draw(document)
    document.y += GAP


class _Row:
    def __init__(
        self,
        cells: Sequence[str | Marked],
        columns: Sequence[Column],
        widths: Sequence[float],
        style: Style,
    ) -> None:
        self._texts = [_text(*each, style) for each in zip(cells, widths, columns, strict=True)]
        self._fills = [cell.fill if isinstance(cell, Marked) else "" for cell in cells]
        self._widths = widths
        self.height = max(text.height for text in self._texts) + PADDING

    def draw(self, document: Document, background: str = "") -> None:
        band = document.take(self.height, gap=0)
        if background:
            document.draw(filled(band, background))
        left = band.left()
        for text, fill, width in zip(self._texts, self._fills, self._widths, strict=True):
            if fill:
                document.draw(filled(QRectF(left, band.top(), width - 2, band.height()), fill))
            document.draw(text.at(left + PADDING, band.top() + PADDING / 2))
            left += width
        document.draw(filled(QRectF(band.left(), band.bottom() - 1.5, band.width(), 1.5), RULE))


def _text(cell: str | Marked, width: float, column: Column, style: Style) -> Text:
    if column.is_figure:
        style = replace(style, align=Qt.AlignmentFlag.AlignHCenter)
    if isinstance(cell, Marked):
        style = replace(style, colour=cell.colour, is_bold=not cell.fill)
        cell = cell.text
    return Text(cell, width - 2 * PADDING, style)
