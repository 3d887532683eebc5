"""Writing a styled layer without harming the input, its attributes or a GeoPackage's layers."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsDataSourceUri,
    QgsFeature,
    QgsFeatureSink,
    QgsField,
    QgsFields,
    QgsGeometry,
    QgsMapLayer,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingLayerPostProcessorInterface,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingParameterFeatureSource,
    QgsProviderRegistry,
    QgsVectorLayer,
)

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import FIELDS, Field, Row, kept_names
from skyshade_qgis.core.files import check_writable
from skyshade_qgis.core.progress import Tally
from skyshade_qgis.gui.style import style_assessed
from skyshade_qgis.processing.base import OUTPUT, Run
from skyshade_qgis.processing.corrections import refuse_to_lose_corrections
from skyshade_qgis.processing.features import qgis_field, to_qgis
from skyshade_qgis.translation import tr

HOLD_BINARY = ("", ".gpkg", ".sqlite", ".fgb", ".gdb", ".parquet")  # "" is memory or a database
Style = Callable[[QgsVectorLayer], None]


class Record(NamedTuple):
    geometry: QgsGeometry
    row: Row
    attributes: Sequence[Any] = ()  # the input feature's


class LayerOutput:
    """Checks the destination at once, but leaves it alone until the first record is ready."""

    def __init__(
        self,
        run: Run,
        input_fields: QgsFields | None = None,
        own_fields: Sequence[Field] = FIELDS,
        name: str = OUTPUT,
    ) -> None:
        self._run, self._name = run, name
        self._path, self._layer_name = _destination(run, name)
        self._suffix = self._path.suffix.lower() if self._path else ""
        if self._path:
            check_writable(self._path)
            self._refuse_inputs(self._path)
            self._refuse_losses()
        self._own = [f for f in own_fields if f.type is not bytes or self._suffix in HOLD_BINARY]
        if len(self._own) < len(own_fields):
            run.progress.warn(
                f"A {self._suffix} file cannot hold the domes, so it cannot be recalculated. "
                "A GeoPackage can."
            )
        assesses = any(f.name == "edited" for f in own_fields)
        self._edited_at = input_fields.lookupField("edited") if input_fields and assesses else -1
        self._kept = _kept_fields(input_fields or QgsFields(), own_fields)
        self._fields = QgsFields()
        for field in (*self._kept.values(), *map(qgis_field, self._own)):
            self._fields.append(field)

    def write(
        self,
        records: Iterable[Record],
        wkb_type: Qgis.WkbType,
        crs: QgsCoordinateReferenceSystem,
        style: Style = style_assessed,
    ) -> dict[str, str]:
        run, records = self._run, iter(records)
        first = list(islice(records, 1))
        self._refuse_losses()  # again, as a point may have been corrected during a long run
        sink, destination = run.algorithm.parameterAsSink(
            self._sparing_other_layers(), self._name, run.context, self._fields, wkb_type, crs
        )
        if sink is None:
            raise QgsProcessingException(run.algorithm.invalidSinkError(run.parameters, self._name))
        try:
            self._fill(sink, chain(first, records))
        finally:
            del sink  # closes the file
        if self._suffix == ".gpkg":
            _save_style(destination, style)
        if run.context.willLoadLayerOnCompletion(destination):
            details = run.context.layerToLoadOnCompletionDetails(destination)
            details.setPostProcessor(_Styler(style))
        return {self._name: destination}

    def _fill(self, sink: QgsFeatureSink, records: Iterable[Record]) -> None:
        from skyshade_qgis.core.text import spreadsheet_safe

        run = self._run
        tally, names = Tally(run.progress), [field.name for field in self._own]
        converted = [at for at, f in enumerate(self._own) if f.type not in (str, float, int)]
        left_behind = 0
        for geometry, row, attributes in records:
            if self._edited_at >= 0 and self._edited_at not in self._kept:
                left_behind += attributes[self._edited_at] == 1 and not row.get("edited")
            own = list(map(row.get, names))
            for at in converted:
                own[at] = to_qgis(own[at])
            values = [attributes[at] for at in self._kept] + own
            feature = QgsFeature(self._fields)
            feature.setGeometry(geometry)
            feature.setAttributes(spreadsheet_safe(values) if self._suffix == ".csv" else values)
            if not sink.addFeature(feature, QgsFeatureSink.Flag.FastInsert):
                cause = run.algorithm.writeFeatureError(sink, run.parameters, self._name)
                raise QgsProcessingException(cause)
            if "status" in row:
                tally.add(row)
        if tally.counts:
            run.progress.inform(str(tally))
        if left_behind:
            text = tr(
                "Corrections made by hand, at {count} of the points, stay in the input but are not "
                "in the output. Recalculate keeps them."
            )
            run.progress.warn(text.format(count=left_behind))

    def _refuse_inputs(self, path: Path) -> None:
        for name in self._input_names():
            if (layer := self._run.layer(name)) is not None and self._replaces(layer, path):
                raise SkyShadeError(f"The output {path} is the input. Choose another name.")

    def _refuse_losses(self) -> None:
        path, run = self._path, self._run
        if not (path and path.exists()):
            return
        project = run.context.project()
        for layer in project.mapLayers().values() if project else ():
            is_changed = isinstance(layer, QgsVectorLayer) and layer.isModified()
            if is_changed and self._replaces(layer, path):
                text = tr("The output {layer} has unsaved edits. Choose another output.")
                raise SkyShadeError(text.format(layer=layer.name()))
        named = f"|layername={self._layer_name}" * (self._suffix == ".gpkg")
        bare = QgsVectorLayer.LayerOptions(loadDefaultStyle=False)
        replaced = QgsVectorLayer(f"{path}{named}", path.name, "ogr", bare)
        given = (name for name in self._input_names() if run.layer(name) is not None)
        refuse_to_lose_corrections(replaced, map(run.source, given))

    def _input_names(self) -> list[str]:
        definitions = self._run.algorithm.parameterDefinitions()
        return [d.name() for d in definitions if isinstance(d, QgsProcessingParameterFeatureSource)]

    def _replaces(self, layer: QgsVectorLayer, path: Path) -> bool:
        source, source_name = _file_and_layer(layer.providerType(), layer.source())
        if not source or source.resolve() != path.resolve():
            return False
        names = [source_name] if source_name else _layer_names(source)[:1]
        return self._suffix != ".gpkg" or self._layer_name.lower() in map(str.lower, names)

    def _sparing_other_layers(self) -> dict[str, Any]:
        """Given a GeoPackage's bare path, QGIS would replace the whole file."""
        parameters, given = self._run.parameters, self._run.parameters.get(self._name)
        has_others = set(_layer_names(self._path)) - {self._layer_name, "layer_styles"}
        if self._suffix != ".gpkg" or not has_others:
            return parameters
        path = str(self._path).replace("\\", "\\\\").replace("'", "\\'")
        layer = f"ogr:dbname='{path}' table=\"{self._layer_name}\" (geom)"
        if isinstance(given, QgsProcessingOutputLayerDefinition):
            name = given.destinationName
            layer = QgsProcessingOutputLayerDefinition(layer, given.destinationProject)
            layer.destinationName = name  # type: ignore[attr-defined]
        return parameters | {self._name: layer}


def _destination(run: Run, name: str) -> tuple[Path | None, str]:
    """The file that will be written, if any, and the layer's name in it."""
    given = run.parameters.get(name)
    if isinstance(given, QgsProcessingOutputLayerDefinition):
        given = given.sink.valueAsString(run.context.expressionContext())[0]
    text = str(given or "")
    if text.startswith("ogr:"):
        uri = QgsDataSourceUri(text.removeprefix("ogr:"))
        return Path(uri.database()), uri.table()
    if not text or text == "TEMPORARY_OUTPUT" or re.match(r"\w{2,}:", text):
        return None, ""
    path = Path(text if Path(text).suffix else f"{text}.gpkg")
    return path, path.stem


def _file_and_layer(provider: str, source: str) -> tuple[Path | None, str]:
    parts = QgsProviderRegistry.instance().decodeUri(provider, source)
    return Path(parts["path"]) if parts.get("path") else None, parts.get("layerName") or ""


def _layer_names(path: Path | None) -> list[str]:
    if not (path and path.suffix.lower() == ".gpkg" and path.exists()):
        return []
    return [layer.name() for layer in QgsProviderRegistry.instance().querySublayers(str(path))]


def _kept_fields(fields: QgsFields, own_fields: Sequence[Field]) -> dict[int, QgsField]:
    """The input's fields by their index."""
    kept = {}
    for name, new_name in kept_names(fields.names(), own_fields).items():
        field = kept[fields.indexOf(name)] = QgsField(fields.field(name))
        field.setName(new_name)
    return kept


def _save_style(destination: str, style: Style) -> None:
    layer = QgsVectorLayer(destination, "", "ogr")
    style(layer)
    save_default_style(layer)


def save_default_style(layer: QgsVectorLayer) -> None:
    """Into the layer's GeoPackage, from where it loads by itself."""
    save = getattr(layer, "saveStyleToDatabaseV2", layer.saveStyleToDatabase)  # since 3.44
    save("SkyShade", "", True, "")


class _Styler(QgsProcessingLayerPostProcessorInterface):
    # QGIS keeps only the C++ half, so the Python half is held here until it has run.
    waiting: ClassVar[set["_Styler"]] = set()

    def __init__(self, style: Style) -> None:
        super().__init__()
        self._style = style
        self.waiting.add(self)

    def postProcessLayer(
        self, layer: QgsMapLayer, context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> None:
        self._style(layer)
        self.waiting.discard(self)
