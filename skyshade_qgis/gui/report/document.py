"""Pages that fill from top to bottom. Lengths are in tenths of a millimetre.

Text is drawn as it is. A layout's own labels would evaluate any [% %] in a user's words.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from qgis.core import (
    Qgis,
    QgsLayout,
    QgsLayoutExporter,
    QgsLayoutItem,
    QgsLayoutItemPage,
    QgsLayoutSize,
    QgsProject,
)
from qgis.PyQt.QtCore import QBuffer, QMarginsF, QPointF, QRectF, QSizeF, Qt
from qgis.PyQt.QtGui import QColor, QFont, QPageSize, QPainter, QPdfWriter, QTextLayout, QTextOption

from skyshade_qgis.core.runtime.progress import Cancelled, Progress
from skyshade_qgis.translation import tr

PER_MM, DPI = 10, 254  # so a length is also a count of dots
PAPERS = {"a4": (2100, 2970), "letter": (2159, 2794)}
MARGIN, FOOT, GAP = 160, 200, 40
INK, GREY, ACCENT, PALE, RULE = "#1f2630", "#5d6672", "#1d4470", "#f0f3f7", "#ccd3dc"
LONGEST_TEXT = 900  # characters, so that any one text fits a page
LAID_OUT = 0.2  # of the progress; the rest is the export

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


class Document:
    """Reports progress at each page, which is when QGIS lets its window answer.

    Only the map's page is a QGIS layout, whose export time grows with the cube of its pages.
    """

    def __init__(self, paper: str, progress: Progress, expected_pages: int) -> None:
        self._progress, self._expected_pages = progress, expected_pages
        self._size = PAPERS[paper]
        self.width, self.y = self._size[0] - 2 * MARGIN, float(MARGIN)
        self._sheets: list[list[Drawing]] = []
        self.layout = QgsLayout(QgsProject.instance())
        self.layout.renderContext().setDpi(DPI)
        self.layout.renderContext().setTextRenderFormat(Qgis.TextRenderFormat.AlwaysText)
        page = QgsLayoutItemPage(self.layout)
        page.setPageSize(QgsLayoutSize(*(side / PER_MM for side in self._size)))
        self.layout.pageCollection().addPage(page)
        self._layout_sheet: list[Drawing] | None = None

    @property
    def room(self) -> float:
        return self._size[1] - FOOT - self.y

    def new_page(self) -> None:
        self._progress.report(LAID_OUT * min(1, len(self._sheets) / self._expected_pages))
        if self._progress.is_cancelled():
            raise Cancelled
        self._sheets.append([])
        self.y = MARGIN

    def place(self, item: QgsLayoutItem, rect: QRectF) -> None:
        """One of QGIS's own items, under this page's drawings. All go on the same page."""
        self._layout_sheet = self._sheets[-1]
        self.layout.addLayoutItem(item)
        item.attemptSetSceneRect(QRectF(*(length / PER_MM for length in rect.getRect())))

    def draw(self, *drawings: Drawing) -> None:
        self._sheets[-1] += drawings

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

    def pdf(self, footer: str) -> bytes:
        """In memory, since Qt would not say that the disk is full."""
        file = QBuffer()
        file.open(QBuffer.OpenModeFlag.WriteOnly)
        writer = QPdfWriter(file)
        writer.setResolution(DPI)
        writer.setPageSize(QPageSize(QSizeF(*self._size) / PER_MM, QPageSize.Unit.Millimeter))
        writer.setPageMargins(QMarginsF())
        sheets = self._progress.part(LAID_OUT, 1).over(self._sheets, len(self._sheets))
        with QPainter(writer) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            for page, sheet in enumerate(sheets):
                if page:
                    writer.newPage()
                if sheet is self._layout_sheet:
                    QgsLayoutExporter(self.layout).renderPage(painter, 0)
                for drawing in (*sheet, *self._foot(footer, page + 1)):
                    painter.save()
                    drawing(painter)
                    painter.restore()
        return file.data().data()

    def _foot(self, words: str, page: int) -> list[Drawing]:
        top, right = self._size[1] - FOOT + 60, Style(7.5, GREY, align=Qt.AlignmentFlag.AlignRight)
        count = tr("Page {page} of {pages}").format(page=page, pages=len(self._sheets))
        return [
            filled(QRectF(MARGIN, top, self.width, 2), RULE),
            Text(words, self.width - 300, SMALL).at(MARGIN, top + 15),
            Text(count, self.width, right).at(MARGIN, top + 15),
        ]
