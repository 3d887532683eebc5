"""The attribute form of assessed points: aliases, tabs and the photo."""

from collections.abc import Iterable

from qgis.core import (
    Qgis,
    QgsAttributeEditorContainer,
    QgsAttributeEditorField,
    QgsEditFormConfig,
    QgsEditorWidgetSetup,
    QgsVectorLayer,
)

from skyshade_qgis.core.fields import BEAM_FIELDS, FIELDS, SHADE_FIELDS, Field
from skyshade_qgis.translation import tr

RESULTS = (
    *("access", "access_lo", "access_hi", "tsrf", "tof", "svf", "kwh_kwp", "kwh_m2"),
    *("edited", "status", "note"),
)
PLANE = ("tilt", "azimuth", "plane_from", "best_tilt", "best_azim", "best_for", "heading")
WIDGETS = {
    # No link: QGIS would show a linked file's name as HTML.
    "photo": ("ExternalResource", {"DocumentViewer": 1, "DocumentViewerHeight": 320}),
    "note": ("TextEdit", {"IsMultiline": True, "UseHtml": False}),
    "edited": ("CheckBox", {"CheckedState": "1", "UncheckedState": "0"}),
    "dome": ("Hidden", {}),
    "written": ("Hidden", {}),
}


def name_fields(layer: QgsVectorLayer, fields: Iterable[Field]) -> None:
    """A range such as 0 to 1 is no unit."""
    for field in fields:
        unit = f" ({field.unit})" if field.unit and not field.unit.endswith("1") else ""
        layer.setFieldAlias(layer.fields().lookupField(field.name), tr(field.alias) + unit)


def tidy_form(layer: QgsVectorLayer) -> None:
    name_fields(layer, FIELDS)
    for name, widget in WIDGETS.items():
        layer.setEditorWidgetSetup(layer.fields().lookupField(name), QgsEditorWidgetSetup(*widget))
    layer.setDisplayExpression('file_name("photo")')
    layer.setEditFormConfig(_tabs(layer))


def _tabs(layer: QgsVectorLayer) -> QgsEditFormConfig:
    """The user's own fields come first in the last tab."""
    ours = [field.name for field in FIELDS]
    tabs = {
        tr("Results"): RESULTS,
        tr("Photo"): ("photo", "taken"),
        tr("Months"): [
            name for pair in zip(SHADE_FIELDS, BEAM_FIELDS, strict=True) for name in pair
        ],
        tr("Angles and north"): (*PLANE, "north_from", "north_err", "level_err"),
    }
    placed = {"dome", "written", *(name for names in tabs.values() for name in names)}
    theirs = [name for name in layer.fields().names() if name.lower() not in ours]
    tabs[tr("More")] = [*theirs, *(name for name in ours if name not in placed)]

    form = layer.editFormConfig()
    form.setLayout(Qgis.AttributeFormLayout.DragAndDrop)
    form.clearTabs()
    for title, names in tabs.items():
        tab = QgsAttributeEditorContainer(title, form.invisibleRootContainer())
        tab.setType(Qgis.AttributeEditorContainerType.Tab)
        tab.setColumnCount(2 if SHADE_FIELDS[0] in names else 1)
        for at in map(layer.fields().lookupField, names):
            if at >= 0:
                tab.addChildElement(QgsAttributeEditorField(layer.fields().at(at).name(), at, tab))
        form.addTab(tab)
    return form
