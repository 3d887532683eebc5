"""A map's legend, flowed into lines across the page."""

from collections.abc import Iterable, Iterator

from qgis.core import Qgis, QgsFillSymbol, QgsMapLayer, QgsRasterLayer, QgsRenderContext, QgsSymbol
from qgis.PyQt.QtCore import QPointF, QSize
from qgis.PyQt.QtGui import QFontMetricsF, QPainter

from skyshade_qgis.gui.drawing import classes
from skyshade_qgis.gui.report.document import PER_MM, Style, Text
from skyshade_qgis.gui.style import ACCESS_BREAKS, VIRIDIS
from skyshade_qgis.translation import tr

LINE, SWATCH, SPACE = 52, 44, 32
KEY, TITLE = Style(7.5), Style(7.5, is_bold=True)

Entry = tuple[str, QgsSymbol | None]  # a title has no symbol


class Legend:
    def __init__(self, layers: Iterable[QgsMapLayer], width: float) -> None:
        self._placed: list[tuple[QPointF, QgsSymbol | None, Text]] = []
        at = QPointF()
        for label, symbol in (entry for layer in layers for entry in _entries(layer)):
            style, indent = (KEY, SWATCH + 8) if symbol else (TITLE, 0)
            needed = indent + QFontMetricsF(style.font).horizontalAdvance(label)
            if at.x() and (at.x() + needed > width or not symbol):
                at = QPointF(0, at.y() + LINE)
            self._placed.append((at, symbol, Text(label, width, style)))
            at = at + QPointF(needed + SPACE, 0)
        self.height = at.y() + LINE

    def draw(self, corner: QPointF, painter: QPainter) -> None:
        context = QgsRenderContext.fromQPainter(painter)
        context.setScaleFactor(PER_MM * 0.8)
        context.setFlag(Qgis.RenderContextFlag.ForceVectorOutput)
        for offset, symbol, text in self._placed:
            painter.save()
            painter.translate(corner + offset)
            if symbol:
                symbol.drawPreviewIcon(painter, QSize(SWATCH, SWATCH), context)
            text.at(SWATCH + 8 if symbol else 0, 4)(painter)
            painter.restore()


def _entries(layer: QgsMapLayer) -> Iterator[Entry]:
    if isinstance(layer, QgsRasterLayer):
        yield tr("Solar access"), None
        fills = (QgsFillSymbol.createSimple({"color": c, "outline_style": "no"}) for c in VIRIDIS)
        yield from (
            (each.label(), each.symbol().clone()) for each in classes("", ACCESS_BREAKS, fills)
        )
        yield tr("Symbols"), None  # the other layers', on a line of their own
        return
    for item in layer.renderer().legendSymbolItems():
        if label := item.label() or layer.name():
            yield label, item.symbol().clone() if item.symbol() else None
