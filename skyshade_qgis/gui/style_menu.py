"""The ready styles, one click apart."""

from collections.abc import Callable

from qgis.core import QgsMapLayer
from qgis.PyQt.QtCore import QLocale
from qgis.PyQt.QtWidgets import QMenu, QWidget

from skyshade_qgis.gui.roof_styles import is_roof_map, restyle_map
from skyshade_qgis.gui.style import apply_style
from skyshade_qgis.gui.words import month_name
from skyshade_qgis.translation import tr


def style_menu(chosen_layer: Callable[[], QgsMapLayer | None], parent: QWidget) -> QMenu:
    def add(menu: QMenu, title: str, style: str, month: int = 12) -> None:
        def apply() -> None:
            layer = chosen_layer()
            if is_roof_map(layer):
                restyle_map(layer, style, month)
            elif layer is not None:
                apply_style(layer, style, month)

        menu.addAction(title).triggered.connect(apply)

    menu = QMenu(tr("Style"), parent)
    add(menu, tr("Solar access"), "access")
    add(menu, tr("Total solar resource fraction"), "tsrf")
    add(menu, tr("Sky view factor"), "svf")
    add(menu, tr("PV yield"), "yield")
    months = menu.addMenu(tr("Shade in one month"))
    for month in range(1, 13):
        add(months, month_name(month, QLocale.FormatType.LongFormat), "month", month)
    add(menu, tr("Monthly bars"), "bars")
    add(menu, tr("Quality"), "quality")
    add(menu, tr("Disagreement with the surface model"), "stale")
    return menu
