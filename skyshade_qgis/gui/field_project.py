"""A QGIS project with which QField or Mergin Maps collects a survey."""

from collections.abc import Sequence
from pathlib import Path

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsEditorWidgetSetup,
    QgsFieldConstraints,
    QgsProject,
    QgsRasterLayer,
    QgsReferencedRectangle,
    QgsSingleSymbolRenderer,
    QgsVectorLayer,
)

from skyshade_qgis.bridge.features import WEB_MERCATOR, WGS84, save_to_geopackage
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.gui.drawing import label_by, marker
from skyshade_qgis.gui.face_styles import style_faces
from skyshade_qgis.translation import tr

PROJECT, DATA = "survey.qgz", "survey.gpkg"
STREET_MAP = "type=xyz&url=https://tile.openstreetmap.org/{z}/{x}/{y}.png&zmin=0&zmax=19"
FIELDS = {
    "photo": "string",
    "face": "string",
    "pitch": "string",
    "facing": "double",
    "heading": "double",
}
# Both apps want a photo's path relative to the project.
PHOTO_WIDGET = {"DocumentViewer": 1, "RelativeStorage": 1, "StorageMode": 0, "FileWidget": True}
SAME_ON_A_FACE = ("face", "pitch", "facing")


def write_field_project(folder: Path, faces: QgsVectorLayer | None, names: Sequence[str]) -> None:
    """`names` are those of the faces, which the form then offers."""
    project = QgsProject()
    project.setCrs(QgsCoordinateReferenceSystem(WEB_MERCATOR))
    project.setTitle(tr("SkyShade survey"))
    street_map = QgsRasterLayer(STREET_MAP, "OpenStreetMap", "wms")
    street_map.serverProperties().setAttribution("© OpenStreetMap contributors")
    fields = "".join(f"&field={name}:{kind}" for name, kind in FIELDS.items())
    empty = QgsVectorLayer(f"Point?crs={WGS84}{fields}", "", "memory")
    photos = _stored(empty, folder, Path(DATA).stem, tr("Sky photos"))
    _set_up_form(photos, names)
    layers = [photos, street_map]
    if faces is not None:
        roof = _stored(faces, folder, "faces", tr("Roof faces"))
        style_faces(roof)
        roof.setReadOnly(True)
        around = roof.extent().scaled(2)
        project.viewSettings().setDefaultViewExtent(QgsReferencedRectangle(around, roof.crs()))
        layers.insert(1, roof)
    for layer in layers:
        project.layerTreeRoot().addLayer(project.addMapLayer(layer, False))
    is_written, cause = project.write(str(folder / PROJECT)), project.error()
    project.clear()  # which closes the GeoPackage
    if not is_written:
        raise SkyShadeError("Cannot write {folder}. {cause}", folder=folder / PROJECT, cause=cause)


def _stored(layer: QgsVectorLayer, folder: Path, table: str, title: str) -> QgsVectorLayer:
    save_to_geopackage(layer, folder / DATA, table)
    return QgsVectorLayer(f"{folder / DATA}|layername={table}", title)


def _set_up_form(layer: QgsVectorLayer, face_names: Sequence[str]) -> None:
    at, form = layer.fields().lookupField, layer.editFormConfig()
    aliases = {
        "photo": tr("Photo of the sky"),
        "face": tr("Roof face"),
        "pitch": tr("Pitch: degrees, or such as 6/12"),
        "facing": tr("Azimuth of the face (° from true north; south is 180)"),
        "heading": tr("Direction of the photo's top edge (° from true north; optional)"),
    }
    widgets: dict[str, tuple[str, dict]] = {
        "fid": ("Hidden", {}),
        "photo": ("ExternalResource", PHOTO_WIDGET),
    }
    if face_names:  # their planes are known
        widgets["face"] = "ValueMap", {"map": [{name: name} for name in face_names]}
        widgets |= dict.fromkeys(("pitch", "facing"), ("Hidden", {}))
    for name, alias in aliases.items():
        layer.setFieldAlias(at(name), alias)
    for name in (*FIELDS, "fid"):
        layer.setEditorWidgetSetup(
            at(name), QgsEditorWidgetSetup(*widgets.get(name, ("TextEdit", {})))
        )
    for name in SAME_ON_A_FACE:
        form.setReuseLastValue(at(name), True)
    for name in ("facing", "heading"):
        layer.setConstraintExpression(
            at(name), f'"{name}" IS NULL OR ("{name}" >= 0 AND "{name}" <= 360)', "0°–360°"
        )
    layer.setFieldConstraint(at("photo"), QgsFieldConstraints.Constraint.ConstraintNotNull)
    layer.setEditFormConfig(form)
    layer.setRenderer(QgsSingleSymbolRenderer(marker("#f2b632")))
    layer.setDisplayExpression("""concat("face", ' ', "fid")""")
    label_by(layer, '"face"')
