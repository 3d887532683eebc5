"""How a roof map and its panels are drawn. The colours are those of the points."""

from pathlib import Path

from qgis.core import (
    Qgis,
    QgsColorRampShader,
    QgsFillSymbol,
    QgsMapLayer,
    QgsRasterLayer,
    QgsRasterShader,
    QgsSimpleLineSymbolLayer,
    QgsSingleBandPseudoColorRenderer,
    QgsSingleSymbolRenderer,
    QgsVectorLayer,
)
from qgis.PyQt.QtGui import QColor

from skyshade_qgis.core.fields import SHADE_FIELDS
from skyshade_qgis.core.siting.fields import (
    GAP_BAND,
    MAP_BANDS,
    NEXT_PHOTO_FIELDS,
    PANEL_FIELDS,
    SHOWN_BAND,
)
from skyshade_qgis.gui.drawing import classes, draw_by, heading, label_by, marker, rule
from skyshade_qgis.gui.form import name_fields
from skyshade_qgis.gui.style import (
    ACCESS_BREAKS,
    GAP_BREAKS,
    GAP_COLOURS,
    SHADE_BREAKS,
    SVF_BREAKS,
    VIRIDIS,
)
from skyshade_qgis.gui.words import month_name
from skyshade_qgis.translation import tr

ALARM = "#d55e00"
NEEDS_MOVING = "regexp_match(\"codes\", 'panel_')"


def is_roof_map(layer: QgsMapLayer | None) -> bool:
    if not isinstance(layer, QgsRasterLayer) or layer.bandCount() < len(MAP_BANDS):
        return False
    return layer.bandName(1).endswith(MAP_BANDS[0].name)


def style_map(layer: QgsRasterLayer, month: int | None = None) -> None:
    """By a month's shade, or for 0 by the year's solar access. By default as the file asks."""
    from skyshade_qgis.core.io.rasters import Raster

    if month is None:
        band = Raster.at(Path(layer.source())).tags.get(SHOWN_BAND, "access")
        month = SHADE_FIELDS.index(band) + 1 if band in SHADE_FIELDS else 0
    if month:
        label = tr("{range} shade in {month}").replace("{month}", month_name(month))
        _draw_band(layer, SHADE_FIELDS[month - 1], SHADE_BREAKS, VIRIDIS[::-1], label)
    else:
        _draw_band(layer, "access", ACCESS_BREAKS, VIRIDIS, tr("{range} solar access"))


def restyle_map(layer: QgsRasterLayer, style: str, month: int) -> None:
    """By one of the points' styles. Those that a map lacks give its solar access."""
    if style == "tsrf":
        _draw_band(layer, "tsrf", ACCESS_BREAKS, VIRIDIS, tr("{range} TSRF"))
    elif style == "svf":
        _draw_band(layer, "svf", SVF_BREAKS, VIRIDIS, tr("{range} sky view factor"))
    elif style == "stale" and layer.bandCount() > len(MAP_BANDS):
        label = tr("{range} of the sky differs")
        _draw_band(layer, GAP_BAND.name, GAP_BREAKS, GAP_COLOURS, label)
        layer.renderer().setOpacity(0.6)  # the roofs that it tells of must show through
    else:
        style_map(layer, month if style == "month" else 0)


def style_panels(layer: QgsVectorLayer) -> None:
    by_access = classes("access", ACCESS_BREAKS, map(panel_symbol, VIRIDIS))[::-1]
    misplaced = rule(
        tr("Must be moved (see the note)"), NEEDS_MOVING, panel_symbol("transparent", ALARM)
    )
    draw_by(layer, [heading(tr("Solar access (panel 1 is the best)")), *by_access, misplaced])
    label_by(layer, '"rank"')
    labels = layer.labeling().settings()
    labels.fitInPolygonOnly = True
    layer.labeling().setSettings(labels)
    name_fields(layer, PANEL_FIELDS)
    layer.setDisplayExpression("""concat("rank", ': ' || round("kwh") || ' kWh')""")


def style_next_photo(layer: QgsVectorLayer) -> None:
    layer.setRenderer(QgsSingleSymbolRenderer(marker(ALARM, "cross_fill", outline_color="white")))
    label_by(layer, "'{}'".format(tr("Photo here?").replace("'", "''")))
    name_fields(layer, NEXT_PHOTO_FIELDS)


def _draw_band(
    layer: QgsRasterLayer,
    band: str,
    breaks: tuple[float, ...],
    colours: tuple[str, ...],
    label: str,
) -> None:
    """In classes, whose legend reads as that of the points does."""
    items = [
        QgsColorRampShader.ColorRampItem(
            high, QColor(colour), label.format(range=f"{low * 100:.0f} – {high * 100:.0f} %")
        )
        for low, high, colour in zip((0, *breaks), (*breaks, 1), colours, strict=True)
    ]
    ramp, shader = QgsColorRampShader(0, 1), QgsRasterShader(0, 1)
    ramp.setColorRampType(Qgis.ShaderInterpolationMethod.Discrete)
    ramp.setColorRampItemList(items)
    shader.setRasterShaderFunction(ramp)
    number = [each.name for each in (*MAP_BANDS, GAP_BAND)].index(band) + 1
    renderer = QgsSingleBandPseudoColorRenderer(layer.dataProvider(), number, shader)
    renderer.setClassificationMin(0)
    renderer.setClassificationMax(1)
    layer.setRenderer(renderer)
    layer.triggerRepaint()


def panel_symbol(colour: str, frame: str = "#16213e") -> QgsFillSymbol:
    """It has the colour of the map under it, so a white line inside tells it from a gap."""
    width_mm = "0.8" if frame == ALARM else "0.55"
    symbol = QgsFillSymbol.createSimple(
        {"color": colour, "outline_color": frame, "outline_width": width_mm, "joinstyle": "miter"}
    )
    inner = {"color": "white", "width": "0.25", "offset": "0.6", "joinstyle": "miter"}
    symbol.appendSymbolLayer(QgsSimpleLineSymbolLayer.create(inner))
    return symbol
