from pathlib import Path
from typing import TYPE_CHECKING, Any

from qgis.core import (
    Qgis,
    QgsFeatureRequest,
    QgsMapLayer,
    QgsProcessingParameterFileDestination,
    QgsProcessingParameterMultipleLayers,
    QgsVectorLayer,
)

from skyshade_qgis.bridge import host
from skyshade_qgis.bridge.features import Locator, RowReader, file_and_layer
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import FIELDS
from skyshade_qgis.core.io.files import check_writable
from skyshade_qgis.core.siting import options
from skyshade_qgis.core.siting.fields import SUMMARY_FIELDS
from skyshade_qgis.core.siting.options import NAME_FIELD, SUMMARY
from skyshade_qgis.gui.points import photo_folders
from skyshade_qgis.processing import shapes
from skyshade_qgis.processing.base import INPUT, OUTPUT, Algorithm, Run
from skyshade_qgis.processing.parameters import folded
from skyshade_qgis.translation import tr

if TYPE_CHECKING:
    from skyshade_qgis.core.siting.point_report import PointReport

BACKGROUND = "BACKGROUND"
MOST_PAGED, MOST_LISTED = 300, 5000  # points
EXAMINED = 0.5  # of the progress bar


class Report(Algorithm):
    key = "report"
    title = "Report (PDF)"
    help = (
        "Writes a PDF for the client: map, tables, a page for each point, and the method.\n"
        "A point's page shows its photo with mask and sun paths, its shade by month and by hour, "
        "and its costliest obstacles. Add the output of Summarise for the arrays' verdicts.\n"
        "It takes up to 300 points, or 5000 without their own pages."
    )
    options = options.REPORT

    def flags(self) -> Qgis.ProcessingAlgorithmFlag:
        """A layout, and the project's layers on its map, belong to the main thread."""
        return super().flags() | Qgis.ProcessingAlgorithmFlag.NoThreading

    def add_inputs(self) -> None:
        self.add_layer_input("Assessed points")
        self.addParameter(folded(shapes.field_parameter(NAME_FIELD, INPUT)))
        types = Qgis.ProcessingSourceType
        self.addParameter(shapes.layer_parameter(SUMMARY, types.VectorAnyGeometry))
        background = QgsProcessingParameterMultipleLayers(
            BACKGROUND, tr("Layers under the map"), types.MapLayer, optional=True
        )
        background.setHelp(tr("The first is on top. Empty: the project's visible base maps."))
        self.addParameter(background)

    def add_outputs(self) -> None:
        self.addParameter(
            QgsProcessingParameterFileDestination(OUTPUT, tr("Report"), "PDF (*.pdf)")
        )

    def execute(self, run: Run) -> dict[str, Any]:
        from skyshade_qgis.gui.report.compose import read_logo, write_report

        path, values = run.path(OUTPUT), run.values
        if path.suffix.lower() != ".pdf":
            raise SkyShadeError(f"Cannot write {path.name}. End it in .pdf.")
        check_writable(path)
        logo, arrays = read_logo(values["logo"]) if values["logo"] else None, _arrays(run)
        point_reports, writing = _findings(run), run.progress.part(EXAMINED, 1)
        write_report(path, point_reports, values, logo, arrays, _background(run), writing)
        return {OUTPUT: str(path)}


def _findings(run: Run) -> list["PointReport"]:
    from skyshade_qgis.core.calculator import Calculator
    from skyshade_qgis.core.siting.columns import named_field
    from skyshade_qgis.core.siting.matching import id_text
    from skyshade_qgis.core.siting.point_report import CREDIT_FIELDS, Examiner
    from skyshade_qgis.core.solar.skies import Skies

    in_detail = not run.values["summary_only"]
    _check_count(run, MOST_PAGED if in_detail else MOST_LISTED)
    source = run.assessed_source()
    named = named_field(NAME_FIELD, shapes.field_names(run, NAME_FIELD), source.fields().names())
    reader = RowReader(
        source.fields(), [*(field.name for field in FIELDS), *CREDIT_FIELDS, named or "photo"]
    )
    locator, point_reports = Locator(source, run.context), []
    examiner = Examiner(Calculator(Skies(run.network)), _photo_folders(run), in_detail)
    features = run.progress.part(0, EXAMINED).over(source.getFeatures(), source.featureCount())
    for number, feature in enumerate(features, 1):
        stored = reader.row(feature.attributes())
        name = id_text(stored[named]) if named else ""
        point_reports.append(examiner.point_report(number, name, stored, locator.place(feature)))
    if lost := sum(
        bool(point_report.picture) and not point_report.has_photo for point_report in point_reports
    ):
        run.progress.warn(f"Photos not found: {lost}. Their stored sky is shown; try PHOTOS.")
    return point_reports


def _check_count(run: Run, most: int) -> None:
    """Before `run.source`, which reads the whole file for damage."""
    source = run.algorithm.parameterAsSource(run.parameters, INPUT, run.context)
    if source is not None and not 0 < (count := source.featureCount()) <= most:
        raise SkyShadeError(
            f"{source.sourceName()} has {count} points. A report takes 1 to {MOST_PAGED}, or "
            f"{MOST_LISTED} with SUMMARY_ONLY. Select some."
        )


def _photo_folders(run: Run) -> list[Path]:
    given, layer = run.values["photos"], run.layer()
    return [
        *([given.absolute()] if given else []),
        *([] if layer is None else photo_folders(layer)),
    ]


def _arrays(run: Run) -> QgsVectorLayer | None:
    if (source := shapes.optional_source(run, SUMMARY)) is None:
        return None
    if not {field.name for field in SUMMARY_FIELDS} <= set(source.fields().names()):
        raise SkyShadeError(f"{source.sourceName()} is no output of Summarise. Run that first.")
    if source.featureCount() > MOST_LISTED:
        raise SkyShadeError(f"{source.sourceName()} has over {MOST_LISTED} arrays. Select some.")
    return source.materialize(QgsFeatureRequest())


def _background(run: Run) -> list[QgsMapLayer]:
    layers = run.algorithm.parameterAsLayerList(run.parameters, BACKGROUND, run.context)
    for layer in layers:
        if run.context.temporaryLayerStore().mapLayer(layer.id()) is not None:
            layer.loadDefaultStyle()  # Processing opens a path without its style
    if not layers and (project := run.context.project()):
        root, pictures = project.layerTreeRoot(), (Qgis.LayerType.Raster, Qgis.LayerType.VectorTile)
        shown = root.checkedLayers()
        layers = [each for each in root.layerOrder() if each in shown and each.type() in pictures]
    if host.settings().offline:
        layers = [each for each in layers if _is_local(each)]
    return layers


def _is_local(layer: QgsMapLayer) -> bool:
    file, _ = file_and_layer(layer.providerType(), layer.source())
    return layer.providerType() == "memory" or bool(file.name and file.exists())


ALGORITHMS = [Report]
