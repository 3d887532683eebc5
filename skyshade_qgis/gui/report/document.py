"""Pages that fill from top to bottom. Lengths are in tenths of a millimetre.

Text is drawn as it is. A layout's own labels would evaluate any [% %] in a user's words.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from qgis.core import (
    Qgis,
    QgsLayout,
    QgsLayoutExporter,
    QgsLayoutItem,
    QgsLayoutItemPage,
    QgsLayoutItemRenderContext,
    QgsLayoutSize,
    QgsProject,
)
from qgis.PyQt.QtCore import QPointF, QRectF, Qt
from qgis.PyQt.QtGui import QColor, QFont, QPainter, QTextLayout, QTextOption

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.translation import tr

PER_MM = 10
PAPERS = {"a4": (2100, 2970), "letter": (2159, 2794)}
MARGIN, FOOT, GAP = 160, 200, 40
INK, GREY, ACCENT, PALE, RULE = "#1f2630", "#5d6672", "#1d4470", "#f0f3f7", "#ccd3dc"
LONGEST_TEXT = 900  # characters, so that any one text fits a page

Drawing = Callable[[QPainter], None]


@dataclass(frozen=True)
class Style:
    size_pt: float = 9
    colour: str = INK
    is_bold: bool = False
    align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft

    @property
    def font(self) -> QFont:
        font = QFont()
        font.setFamilies(["Noto Sans", "Segoe UI", "Helvetica Neue", "Arial"])
        font.setPixelSize(round(self.size_pt * 25.4 / 72 * PER_MM))
        font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
        font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, 0.05)  # ligatures defeat a search
        font.setBold(self.is_bold)
        return font


BODY, SMALL = Style(), Style(7.5, GREY)
TITLE, HEADING, LABEL = (Style(size_pt, ACCENT, is_bold=True) for size_pt in (22, 14, 9.5))


class Text:
    """Wrapped to a width."""

    def __init__(self, text: str, width: float, style: Style = BODY) -> None:
        text = text if len(text) <= LONGEST_TEXT else f"{text[:LONGEST_TEXT]}…"
        option = QTextOption(style.align)
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        option.setUseDesignMetrics(True)
        self._colour, self._lines = style.colour, QTextLayout(" ".join(text.split()), style.font)
        self._lines.setTextOption(option)
        self._lines.beginLayout()
        self.height = 0.0
        while (line := self._lines.createLine()).isValid():
            line.setLineWidth(width)
            line.setPosition(QPointF(0, self.height))
            self.height += line.height()
        self._lines.endLayout()

    def at(self, x: float, y: float) -> Drawing:
        def draw(painter: QPainter) -> None:
            painter.setPen(QColor(self._colour))
            self._lines.draw(painter, QPointF(x, y))

        return draw


def filled(rect: QRectF, colour: str) -> Drawing:
    return lambda painter: painter.fillRect(rect, QColor(colour))


class _Sheet(QgsLayoutItem):
    """All of a page but its map."""

    def __init__(self, layout: QgsLayout) -> None:
        super().__init__(layout)
        self.setBackgroundEnabled(False)
        self.drawings: list[Drawing] = []

    def draw(self, context: QgsLayoutItemRenderContext) -> None:
        painter, scale = context.renderContext().painter(), context.renderContext().scaleFactor()
        for drawing in self.drawings:
            painter.save()
            painter.scale(scale / PER_MM, scale / PER_MM)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            drawing(painter)
            painter.restore()


class Document:
    def __init__(self, paper: str) -> None:
        self.layout = QgsLayout(QgsProject.instance())
        self._size = PAPERS[paper]
        self.width, self.y = self._size[0] - 2 * MARGIN, float(MARGIN)
        self._sheets: list[_Sheet] = []

    @property
    def room(self) -> float:
        return self._size[1] - FOOT - self.y

    def new_page(self) -> None:
        page, sheet = QgsLayoutItemPage(self.layout), _Sheet(self.layout)
        page.setPageSize(QgsLayoutSize(*(side / PER_MM for side in self._size)))
        self.layout.pageCollection().addPage(page)
        self._sheets.append(sheet)
        self.place(sheet, QRectF(0, 0, *self._size))
        self.y = MARGIN

    def place(self, item: QgsLayoutItem, rect: QRectF) -> None:
        """One of QGIS's own items, on this page."""
        top_mm = self.layout.pageCollection().page(len(self._sheets) - 1).y()
        in_mm = QRectF(*(length / PER_MM for length in rect.getRect()))
        self.layout.addLayoutItem(item)
        item.attemptSetSceneRect(in_mm.translated(0, top_mm))

    def draw(self, *drawings: Drawing) -> None:
        self._sheets[-1].drawings += drawings

    def take(self, height: float, gap: float = GAP) -> QRectF:
        """The next band across the page, or across a new one."""
        self.need(height)
        band = QRectF(MARGIN, self.y, self.width, height)
        self.y += height + gap
        return band

    def need(self, height: float) -> None:
        if height > self.room:
            self.new_page()

    def write(self, words: str, style: Style = BODY, gap: float = GAP / 2) -> None:
        text = Text(words, self.width, style)
        if style.is_bold:
            self.need(text.height + 200)  # a heading stays with what follows it
        band = self.take(text.height, gap)
        self.draw(text.at(band.left(), band.top()))

    def notice(self, words: str) -> None:
        text = Text(words, self.width - 60, Style(8.5))
        band = self.take(text.height + 30, GAP / 2)
        edge = QRectF(band.left(), band.top(), 10, band.height())
        self.draw(filled(band, "#fdf3dc"), filled(edge, "#e69f00"))
        self.draw(text.at(band.left() + 35, band.top() + 15))

    def tiles(self, figures: Sequence[tuple[str, str]]) -> None:
        """Large figures side by side, each over its caption."""
        step = (self.width + 20) / len(figures)
        texts = [
            (Text(figure, step - 60, Style(13, ACCENT, is_bold=True)), Text(name, step - 60, SMALL))
            for figure, name in figures
        ]
        band = self.take(max(figure.height + name.height for figure, name in texts) + 36)
        for at, (figure, name) in enumerate(texts):
            left, top = band.left() + at * step, band.top()
            self.draw(filled(QRectF(left, top, step - 20, band.height()), PALE))
            self.draw(figure.at(left + 22, top + 14), name.at(left + 22, top + 14 + figure.height))

    def export(self, path: Path, footer: str) -> None:
        right = Style(7.5, GREY, align=Qt.AlignmentFlag.AlignRight)
        top, pages = self._size[1] - FOOT + 60, len(self._sheets)
        for page, sheet in enumerate(self._sheets, start=1):
            count = tr("Page {page} of {pages}").format(page=page, pages=pages)
            sheet.drawings += [
                filled(QRectF(MARGIN, top, self.width, 2), RULE),
                Text(footer, self.width - 300, SMALL).at(MARGIN, top + 15),
                Text(count, self.width, right).at(MARGIN, top + 15),
            ]
        settings = QgsLayoutExporter.PdfExportSettings()
        settings.dpi, settings.appendGeoreference, settings.exportMetadata = 200, False, False
        settings.textRenderFormat = Qgis.TextRenderFormat.AlwaysText
        outcome = QgsLayoutExporter(self.layout).exportToPdf(str(path), settings)
        if outcome != QgsLayoutExporter.ExportResult.Success:
            raise SkyShadeError(f"Cannot write a PDF in {path.parent}. Choose another place.")
