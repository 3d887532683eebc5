"""Writing a job's layer through QGIS, to any of its formats or to memory."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from qgis.core import (
    Qgis,
    QgsDataSourceUri,
    QgsFeatureSink,
    QgsProcessingContext,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingUtils,
    QgsProviderRegistry,
    QgsVectorLayer,
)
from qgis.PyQt import sip

from skyshade_qgis.bridge.features import file_and_layer
from skyshade_qgis.bridge.layers import QgisLayer
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.io.files import cannot_write
from skyshade_qgis.core.io.layers import Layer, path_and_layer
from skyshade_qgis.core.io.staging import DATABASES, has_content
from skyshade_qgis.core.parameters import Option
from skyshade_qgis.core.results.output import LayerOutput
from skyshade_qgis.core.results.result import Result
from skyshade_qgis.core.runtime.progress import Tally
from skyshade_qgis.processing.features import FeatureMaker
from skyshade_qgis.processing.styling import style_text
from skyshade_qgis.translation import tr


@dataclass
class QgisOutput(LayerOutput):
    host: Any  # a QgisHost
    definition: QgsProcessingOutputLayerDefinition | None  # if the user gave more than a name
    destination: str = ""  # the layer's source or id, once it is written

    @classmethod
    def at(
        cls, given: Any, option: Option, inputs: Mapping[str, Layer], tally: Tally, host: Any
    ) -> "QgisOutput":
        definition = given if isinstance(given, QgsProcessingOutputLayerDefinition) else None
        if definition:
            text = definition.sink.valueAsString(host.context.expressionContext())[0]
            given = "" if definition.useRemapping() else text  # which appends to a layer
        return cls(option, *_file_of(str(given)), inputs, host.progress, tally, host, definition)

    def write(self, *arguments: Any, **named: Any) -> None:
        super().write(*arguments, **named)
        if self.path:
            is_alone = set(self._layer_names(self.path)) <= {self.layer_name, "layer_styles"}
            self.destination = str(self.path) if is_alone else self._source(self.path)
            self._load_on_completion()
        if not (self.count or self.option.required):  # the next dialog would offer the empty layer
            loading = self.host.context.layersToLoadOnCompletion()
            loading.pop(self.destination, None)
            self.host.context.setLayersToLoadOnCompletion(loading)

    def _write(self, path: Path | None, result: Result) -> None:
        algorithm, name, context = self.host.algorithm, self.option.name, self.host.context
        parameters = self.host.parameters | ({name: self._sink_at(path)} if path else {})
        maker = FeatureMaker(result, self.suffix, context)
        sink, self.destination = algorithm.parameterAsSink(
            parameters, name, context, maker.fields, maker.wkb_type, maker.crs
        )
        if sink is None:
            raise SkyShadeError(algorithm.invalidSinkError(parameters, name))
        try:
            for record in result.records:
                if not sink.addFeature(maker.feature(record), QgsFeatureSink.Flag.FastInsert):
                    cause = algorithm.writeFeatureError(sink, self.host.parameters, name)
                    raise cannot_write(self.path or Path(name), OSError(cause))
        finally:
            if sip.ispyowned(sink):
                sip.delete(sink)  # closes the file, though an error's traceback holds the sink
        if path:
            self._check_holds_all(path)

    def _sink_at(self, path: Path) -> QgsProcessingOutputLayerDefinition:
        """Given a GeoPackage's bare path, QGIS would replace all of it."""
        sink = str(path)
        is_plain = not has_content(path) and self.layer_name == path.stem  # and quicker
        if self.suffix in DATABASES and not is_plain:
            uri = QgsDataSourceUri()
            uri.setDatabase(sink)
            uri.setDataSource("", self.layer_name, "geom")
            sink = f"ogr:{uri.uri()}"
        output = QgsProcessingOutputLayerDefinition(sink)
        if self.definition:
            output.createOptions = self.definition.createOptions  # type: ignore[attr-defined]
        return output

    def _check_holds_all(self, path: Path) -> None:
        """QGIS says nothing when the last write fails, or when a format leaves rows out."""
        with self._map_layer(path) as layer:
            held = len(layer.allFeatureIds())
        if held and self.suffix == ".csv":
            with path.open("rb") as file:
                file.seek(-1, os.SEEK_END)
                held -= file.read() != b"\n"
        if held < self.count:
            raise SkyShadeError(
                "Cannot write {name}: it took only {held} of {count} rows. Make room on the disk, "
                "or choose a GeoPackage.",
                name=path.name,
                held=held,
                count=self.count,
            )

    def _load_on_completion(self) -> None:
        if (asked := self.definition) and asked.destinationProject:
            title, vector = asked.destinationName, QgsProcessingUtils.LayerHint.Vector
            details = QgsProcessingContext.LayerDetails(
                title or tr(self.option.label), asked.destinationProject, self.option.name, vector
            )
            self.host.context.addLayerToLoadOnCompletion(self.destination, details)

    def _refuse_unsaved_edits(self) -> None:
        project = self.host.context.project()
        for layer in project.mapLayers().values() if project else ():
            is_edited = layer.type() == Qgis.LayerType.Vector and layer.isModified()
            if is_edited and self.is_at(*file_and_layer(layer.providerType(), layer.source())):
                text = tr("The output {layer} has unsaved edits. Choose another output.")
                raise SkyShadeError(text.format(layer=layer.name()))

    def _layer_names(self, path: Path) -> list[str]:
        found = QgsProviderRegistry.instance().providerMetadata("ogr").querySublayers(str(path))
        names = [layer.name() for layer in found]
        return [self.layer_name] if len(names) == 1 and self.suffix not in DATABASES else names

    @contextmanager
    def _opened(self, path: Path) -> Iterator[Layer]:
        with self._map_layer(path) as layer:
            yield QgisLayer(layer, layer, self.host.context, [(self.path or path).parent])

    def _style_text(self, path: Path, result: Result) -> str:
        with self._map_layer(path) as layer:
            return style_text(self.option.style, layer)

    @contextmanager
    def _map_layer(self, path: Path) -> Iterator[QgsVectorLayer]:
        bare = QgsVectorLayer.LayerOptions(loadDefaultStyle=False)
        layer = QgsVectorLayer(self._source(path), path.name, "ogr", bare)
        try:
            yield layer
        finally:
            # Windows cannot rename a file that is open. Only a reload makes QGIS close the
            # connections that it pools; else they wait for the window's event loop.
            layer.reload()
            sip.delete(layer)

    def _source(self, path: Path) -> str:
        return f"{path}|layername={self.layer_name}" if self.suffix in DATABASES else str(path)


def _file_of(text: str) -> tuple[Path | None, str]:
    """And the layer's name in it. None for memory or a database server."""
    if text.startswith("ogr:"):
        uri = QgsDataSourceUri(text.removeprefix("ogr:"))
        return Path(uri.database() or text.removeprefix("ogr:")), uri.table()
    if not text or text == "TEMPORARY_OUTPUT" or re.match(r"\w{2,}:", text):
        return None, ""
    path, layer_name = path_and_layer(text)
    return path if path.suffix else Path(f"{path}.gpkg"), layer_name
