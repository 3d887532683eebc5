"""Pages that fill from top to bottom. Lengths are in tenths of a millimetre.

Text is drawn as it is. QGIS's print layouts would evaluate any [% %] in a user's words.
"""

import re
from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass

from qgis.PyQt.QtCore import QBuffer, QMarginsF, QPointF, QRectF, QSizeF, Qt
from qgis.PyQt.QtGui import QColor, QFont, QPageSize, QPainter, QPdfWriter, QTextLayout, QTextOption

from skyshade_qgis.core.runtime.progress import Cancelled, Progress
from skyshade_qgis.translation import tr

PER_MM, DPI = 10, 254  # so a length is also a count of dots
PAPERS = {"a4": (2100, 2970), "letter": (2159, 2794)}
MARGIN, FOOT, GAP = 160, 200, 40
INK, GREY, ACCENT, PALE, RULE = "#1f2630", "#5d6672", "#1d4470", "#f0f3f7", "#ccd3dc"
LONGEST_TEXT = 900  # characters, so that any one text fits a page
ENDLESS = 10**9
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
TITLE, HEADING, FIGURE, LABEL = (Style(pt, ACCENT, is_bold=True) for pt in (22, 14, 13, 9.5))
CENTRED = Style(SMALL.size_pt, GREY, align=Qt.AlignmentFlag.AlignHCenter)


class Text:
    """Wrapped to a width."""

    def __init__(self, text: str, width: float, style: Style = BODY) -> None:
        text = text if len(text) <= LONGEST_TEXT else f"{text[:LONGEST_TEXT]}…"
        option = QTextOption(style.align)
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        option.setUseDesignMetrics(True)
        one_line = re.sub(r"\s+", " ", text.strip(), flags=re.ASCII)  # no-break spaces stay
        self._colour, self._lines = style.colour, QTextLayout(one_line, style.font)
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
    """Reports progress at each page, which is when QGIS lets its window answer."""

    def __init__(self, paper: str, progress: Progress, expected_pages: int) -> None:
        self._progress, self._expected_pages = progress, expected_pages
        self._size = PAPERS[paper]
        self.width, self.y = self._size[0] - 2 * MARGIN, float(MARGIN)
        self._sheets: list[list[Drawing]] = []

    @property
    def room(self) -> float:
        return self._size[1] - FOOT - self.y

    def new_page(self) -> None:
        self._progress.report(LAID_OUT * min(1, len(self._sheets) / self._expected_pages))
        if self._progress.is_cancelled():
            raise Cancelled
        self._sheets.append([])
        self.y = MARGIN

    def measured(self, draw: Callable[["Document"], None]) -> float:
        """The height that something would take, on a page without an end."""
        trial = copy(self)
        trial._size, trial._sheets = (self._size[0], ENDLESS), [[]]
        draw(trial)
        return trial.y - self.y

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
            self.need(text.height * (4 if style is HEADING else 2))  # it stays with what follows
        band = self.take(text.height, gap)
        self.draw(text.at(band.left(), band.top()))

    def section(self, title: str, paragraphs: Sequence[str]) -> None:
        """Nothing, if there is nothing to say."""
        if paragraphs:
            self.y += 15
            self.write(title, LABEL, gap=8)
        for paragraph in paragraphs:
            self.write(paragraph, gap=12)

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
            (Text(figure, step - 60, FIGURE), Text(name, step - 60, SMALL))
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
        writer.setTitle(footer)
        writer.setCreator("SkyShade")
        writer.setPageSize(QPageSize(QSizeF(*self._size) / PER_MM, QPageSize.Unit.Millimeter))
        writer.setPageMargins(QMarginsF())
        sheets = self._progress.part(LAID_OUT, 1).over(self._sheets, len(self._sheets))
        with QPainter(writer) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            for page, sheet in enumerate(sheets):
                if page:
                    writer.newPage()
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
