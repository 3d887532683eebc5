"""The map tip: name, picture, key figures, monthly bars and note, from QGIS's own expressions.

With the plugin the picture is the photo's overlay. Without it, it is the stored dome itself.
"""

import base64
import html
import io
from collections.abc import Collection
from functools import lru_cache
from pathlib import Path

from qgis.core import (
    QgsExpression,
    QgsExpressionContext,
    QgsExpressionFunction,
    QgsFeatureRequest,
    QgsProject,
)
from qgis.PyQt.QtCore import QLocale

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import SHADE_FIELDS
from skyshade_qgis.core.place import Place
from skyshade_qgis.gui import points
from skyshade_qgis.gui.charts import BAR_COLOUR
from skyshade_qgis.gui.voice import TRANSLATED
from skyshade_qgis.gui.words import UNKNOWN, month_name
from skyshade_qgis.translation import tr

OVERLAY = "skyshade_overlay"
WIDTH_PX, PICTURE_PX, BARS_PX = 264, 440, 44
STEP_PX = WIDTH_PX // 12
ACCESS_RANGE = """floor(100 * "access_lo") || '–' || ceil(100 * "access_hi") || ' %'"""
_quoted = QgsExpression.quotedString


def map_tip(field_names: Collection[str]) -> str:
    figures = {
        tr("Solar access"): _percent("access"),
        tr("TSRF"): _percent("tsrf"),
        tr("Sky view"): _percent("svf"),
        tr("kWh/kWp"): 'round("kwh_kwp")',
    }
    values = "".join(f"<th>[% coalesce({value}, '{UNKNOWN}') %]</th>" for value in figures.values())
    captions = "".join(f'<td align="center">{html.escape(name)}</td>' for name in figures)
    return (
        f'<div style="width: {WIDTH_PX}px; font: 12px sans-serif; word-wrap: break-word">'
        f"<b>[% {_as_text('file_name(photo)')} %]</b><br>"
        f"{_picture() if 'dome' in field_names else ''}"
        f'<table width="{WIDTH_PX}" style="font-size: 11px; color: inherit">'
        f"<tr>{values}</tr><tr>{captions}</tr></table>"
        f"{_doubt() if 'access_lo' in field_names else ''}"
        f"[% if(\"shade_yr\" IS NULL, '', {_bars()}) %]"
        f"<div>[% {_as_text('note')} %]</div></div>"
    )


def _doubt() -> str:
    """Each part is NULL without its figure, and is then left out."""
    parts = {
        tr("Solar access"): ACCESS_RANGE,
        tr("north"): "'±' || round(\"north_err\") || '°'",
        tr("levelling"): "'±' || round(\"level_err\") || '°'",
    }
    first, *others = (f"{_quoted(html.escape(name))} || ' ' || {x}" for name, x in parts.items())
    line = ", ".join([first, *(f"', ' || {part}" for part in others)])
    return f'<div style="font-size: 11px">[% if("access_lo" IS NULL, \'\', concat({line})) %]</div>'


def _percent(field: str) -> str:
    """Rounded down, as in the report."""
    return f"format_number(floor(1000 * \"{field}\" + 0.000001) / 10, 1) || ' %'"


def _as_text(expression: str) -> str:
    return f"replace({expression}, array('&', '<', '>'), array('&amp;', '&lt;', '&gt;'))"


def _picture() -> str:
    """Naming the plugin's function only inside a string keeps the tip valid without the plugin."""
    overlay = _quoted(f'<img width="{WIDTH_PX}" height="{WIDTH_PX}" src="data:image/jpeg;base64,')
    strip = _quoted(f'<img width="{WIDTH_PX}" height="{WIDTH_PX // 3}" src="data:image/png;base64,')
    letters = "".join(
        f'<td width="25%">{html.escape(letter)}</td>'
        for letter in (tr("N"), tr("E"), tr("S"), tr("W"))
    )
    compass = f'<table width="{WIDTH_PX}" style="font-size: 11px"><tr>{letters}</tr></table>'
    return (
        f"[% coalesce({overlay} || try(eval('{OVERLAY}()')) || '\">', "
        f'{strip} || to_base64("dome") || \'">\' || '
        f"if(\"north_from\" IS NULL, '', {_quoted(compass)})) %]"
    )


def _bars() -> str:
    top_px, parts = 16, []
    for at, name in enumerate(SHADE_FIELDS[:12]):
        height = f'round({BARS_PX} * coalesce("{name}", 0), 1)'
        initial = html.escape(month_name(at + 1, QLocale.FormatType.NarrowFormat))
        parts += [
            _quoted(
                f'<text x="{(at + 0.5) * STEP_PX}" y="{top_px + BARS_PX + 11}" '
                f'text-anchor="middle">{initial}</text>'
                f'<path fill="{BAR_COLOUR}" d="M{at * STEP_PX + 2} {top_px + BARS_PX}v-'
            ),
            height,
            _quoted(f'h{STEP_PX - 4}V{top_px + BARS_PX}z"/>'),
        ]
    size = f'width="{WIDTH_PX}" height="{top_px + BARS_PX + 14}"'
    frame = (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-size="10" '
        'font-family="Segoe UI, Helvetica Neue, Noto Sans, DejaVu Sans, sans-serif">'
        f'<rect {size} fill="white"/>'
        f'<rect y="{top_px}" width="{WIDTH_PX}" height="{BARS_PX}" fill="#e8e8e8"/>'
        f'<text x="2" y="12">{html.escape(tr("Light lost to shade"))} (0–100 %)</text>'
    )
    # QGIS makes bytes of text in an encoding of its own choice, which ASCII survives.
    svg = f"concat({_quoted(frame)}, {', '.join(parts)}, '</svg>')"
    svg = svg.encode("ascii", "xmlcharrefreplace").decode()
    image = _quoted(f'<img {size} src="data:image/svg+xml;base64,')
    return f"{image} || to_base64({svg}) || '\">'"


class OverlayFunction(QgsExpressionFunction):
    """The current point's overlay as a JPEG in base64. NULL if it cannot be drawn."""

    def __init__(self) -> None:
        super().__init__(
            OVERLAY, 0, "SkyShade", html.escape(self.__doc__ or ""), False, False, True
        )

    def usesGeometry(self, node: object) -> bool:
        return True

    def referencedColumns(self, node: object) -> set[str]:
        return {QgsFeatureRequest.ALL_ATTRIBUTES}

    def func(
        self, values: list, context: QgsExpressionContext, parent: QgsExpression, node: object
    ) -> str | None:
        layer = context and QgsProject.instance().mapLayer(str(context.variable("layer_id")))
        if not points.is_assessed(layer):
            return None
        row, place = points.read_point(layer, context.feature())
        if not isinstance(png := row.get("dome"), bytes):
            return None
        try:
            return _overlay(row.get("photo"), png, place, tuple(points.photo_folders(layer)))
        except (SkyShadeError, ImportError):
            return None


@lru_cache(maxsize=32)
def _overlay(photo: str | None, png: bytes, place: Place | None, folders: tuple[Path, ...]) -> str:
    from PIL import Image

    from skyshade_qgis.core.dome.grid import Dome
    from skyshade_qgis.core.sources.photo.editing.backdrop import picture

    jpeg = io.BytesIO()
    pixels = picture(photo, Dome.from_png(png), place, folders, PICTURE_PX, TRANSLATED)
    Image.fromarray(pixels).save(jpeg, "JPEG", quality=85)
    return base64.b64encode(jpeg.getvalue()).decode()
