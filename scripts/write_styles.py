"""Save the styles of the jobs' layers, so that a GeoPackage written without QGIS has them too."""

import zipfile
from collections.abc import Iterator

from qgis.core import QgsApplication, QgsFeature, QgsMapLayer, QgsReadWriteContext, QgsVectorLayer
from qgis.PyQt.QtXml import QDomDocument

from skyshade_qgis.bridge.features import qgis_field
from skyshade_qgis.core.parameters import Kind, Option
from skyshade_qgis.jobs import all_jobs
from skyshade_qgis.processing.styling import apply_style
from skyshade_qgis.standalone.styles import ARCHIVE, deciding_fields, member_name


def sample(option: Option, geometry: str, empty: list[str]) -> QgsVectorLayer:
    """Rows of each sort, so that the legend has every entry that a real layer may need."""
    layer = QgsVectorLayer(f"{geometry}?crs=EPSG:4326", "", "memory")
    layer.dataProvider().addAttributes(list(map(qgis_field, option.fields)))
    layer.updateFields()
    full = {f.name: 1 for f in option.fields if f.type in (float, int, str) and f.name not in empty}
    for row in (full, full | {"plane_from": "best"}, {}):
        feature = QgsFeature(layer.fields())
        feature.setAttributes([row.get(field.name) for field in option.fields])
        layer.dataProvider().addFeature(feature)
    return layer


def styled_layers() -> Iterator[tuple[str, QgsVectorLayer]]:
    for job in all_jobs():
        for option in job.options.values():
            if option.kind is not Kind.LAYER_OUT or not option.style:
                continue
            like = option if option.repeats else job.options.get(option.carries, option)
            geometries = f"{option.geometry} {like.geometry}".replace("Multi", "").split()
            deciding = deciding_fields(option)
            for geometry in dict.fromkeys(geometries):
                for at, decided_by in enumerate([*deciding, ""]):
                    apply_style(option.style, layer := sample(option, geometry, deciding[:at]))
                    yield member_name(option, geometry, decided_by), layer


def main() -> None:
    kinds = QgsMapLayer.StyleCategory
    # A form's tabs would hide the user's own fields, which differ from layer to layer.
    saved = QgsMapLayer.StyleCategories(kinds.AllStyleCategories) & ~kinds.Forms
    with zipfile.ZipFile(ARCHIVE, "w") as archive:
        for name, layer in dict(styled_layers()).items():
            layer.exportNamedStyle(document := QDomDocument(), QgsReadWriteContext(), saved)
            archive.writestr(zipfile.ZipInfo(name), document.toString(), zipfile.ZIP_DEFLATED)


if __name__ == "__main__":
    application = QgsApplication([], True)
    application.initQgis()
    main()
    application.exitQgis()
