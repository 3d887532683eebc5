"""How the roof faces of a town are drawn."""

from qgis.core import Qgis, QgsFillSymbol, QgsVectorLayer

from skyshade_qgis.core.siting.town_fields import FACE_FIELDS
from skyshade_qgis.gui.drawing import classes, draw_by, heading, label_by, rule
from skyshade_qgis.gui.form import name_fields
from skyshade_qgis.gui.roof_styles import ALARM
from skyshade_qgis.gui.style import VIRIDIS
from skyshade_qgis.translation import tr

TSRF_BREAKS = (0.5, 0.6, 0.7, 0.8, 0.9)  # a town's roofs face every way


def style_town(layer: QgsVectorLayer) -> None:
    by_tsrf = classes("tsrf", TSRF_BREAKS, map(_face, VIRIDIS), '"panels" > 0')[::-1]
    others = [
        rule(tr("Too small or too shaded"), '"panels" = 0', _face("#c8c8c8")),
        rule(tr("No roof found (see the note)"), '"panels" IS NULL', _face("transparent", ALARM)),
    ]
    draw_by(layer, [heading(tr("TSRF; the number is the rank")), *by_tsrf, *others])
    label_by(layer, '"rank"')
    labels = layer.labeling().settings()
    # Anywhere on the face, since a lift house or a chimney may stand in its middle.
    labels.placement, labels.fitInPolygonOnly = Qgis.LabelPlacement.Horizontal, True
    layer.labeling().setSettings(labels)
    name_fields(layer, FACE_FIELDS)
    layer.setDisplayExpression("""concat("name", ': ' || round("kwp", 1) || ' kWp')""")


def _face(colour: str, outline: str = "#333333") -> QgsFillSymbol:
    look = {"color": colour, "outline_color": outline, "outline_width": "0.15"}
    return QgsFillSymbol.createSimple(look)
