"""The file behind a layer output: what a run may replace in it, and how."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from qgis.core import (
    Qgis,
    QgsDataSourceUri,
    QgsFeatureRequest,
    QgsProcessingContext,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingParameterFeatureSource,
    QgsProcessingUtils,
    QgsProviderRegistry,
    QgsVectorLayer,
)

from skyshade_qgis.bridge.features import file_and_layer
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import Field
from skyshade_qgis.core.io.files import check_writable
from skyshade_qgis.core.io.replaceable import any_assessed, check_replaceable, not_a_result
from skyshade_qgis.core.io.staging import DATABASES, has_content, staged
from skyshade_qgis.processing.base import Run
from skyshade_qgis.processing.corrections import refuse_to_lose_corrections
from skyshade_qgis.translation import tr


@dataclass(frozen=True)
class OutputFile:
    run: Run
    name: str  # of the parameter
    own_fields: Sequence[Field]
    input_names: Sequence[str]  # of the fields that are carried over
    path: Path
    layer_name: str

    @classmethod
    def of(
        cls, run: Run, name: str, own_fields: Sequence[Field], input_names: Sequence[str]
    ) -> "OutputFile | None":
        """Checked. None for memory, a database server, or a layer that is appended to."""
        given = run.parameters.get(name)
        if isinstance(given, QgsProcessingOutputLayerDefinition):
            if given.useRemapping():
                return None
            given = given.sink.valueAsString(run.context.expressionContext())[0]
        text = str(given or "")
        if text.startswith("ogr:"):
            uri = QgsDataSourceUri(text.removeprefix("ogr:"))
            path = Path(uri.database() or text.removeprefix("ogr:"))
            layer_name = uri.table() or path.stem
        elif not text or text == "TEMPORARY_OUTPUT" or re.match(r"\w{2,}:", text):
            return None
        else:
            path, layer_name = file_and_layer("ogr", text)
            path = path if path.suffix else Path(f"{path}.gpkg")
        file = cls(run, name, own_fields, input_names, path, layer_name or path.stem)
        check_writable(path)
        file._refuse_inputs()
        file._refuse_losses()
        return file

    @property
    def suffix(self) -> str:
        return self.path.suffix.lower()

    @property
    def parameters(self) -> dict[str, Any]:
        """The run's, writing here. Given a GeoPackage's bare path, QGIS would replace all of it."""
        sink = str(self.path)
        is_plain = not has_content(self.path) and self.layer_name == self.path.stem  # and quicker
        if self.suffix in DATABASES and not is_plain:
            uri = QgsDataSourceUri()
            uri.setDatabase(sink)
            uri.setDataSource("", self.layer_name, "geom")
            sink = f"ogr:{uri.uri()}"
        output, given = QgsProcessingOutputLayerDefinition(sink), self.run.parameters[self.name]
        if isinstance(given, QgsProcessingOutputLayerDefinition):
            output.createOptions = given.createOptions  # type: ignore[attr-defined]
        return self.run.parameters | {self.name: output}

    @contextmanager
    def staged(self) -> Iterator["OutputFile"]:
        """A scratch file that takes this one's place once the block has ended well."""
        with staged(self.path) as scratch:
            self._refuse_losses()  # again, as a point may have been corrected during a long run
            yield replace(self, path=scratch)
            self._refuse_unsaved_edits()

    def has_results(self) -> bool:
        """Whether the layer that is there now has any row that has not failed."""
        rows = self._layer().getFeatures() if has_content(self.path) else ()
        return any_assessed(row.attributeMap() for row in rows)

    def check_holds(self, count: int) -> None:
        """QGIS says nothing when the last write fails, or when a format leaves rows out."""
        bare = QgsFeatureRequest().setFlags(Qgis.FeatureRequestFlag.NoGeometry).setNoAttributes()
        layer = self._layer()
        held = sum(1 for _ in layer.getFeatures(bare))
        if held and self.suffix == ".csv":
            with self.path.open("rb") as file:
                file.seek(-1, os.SEEK_END)
                held -= file.read() != b"\n"
        if held < count:
            raise SkyShadeError(
                f"Cannot write {self.path.name}: it took only {held} of {count} rows. "
                "Make room on the disk, or choose a GeoPackage."
            )

    def announced(self) -> str:
        """The layer's source, which QGIS then loads if the user asked for that."""
        is_alone = set(self._layer_names()) <= {self.layer_name, "layer_styles"}
        source = str(self.path) if is_alone else self._source
        given = self.run.parameters[self.name]
        if isinstance(given, QgsProcessingOutputLayerDefinition) and given.destinationProject:
            title = self.run.algorithm.parameterDefinition(self.name).description()
            details = QgsProcessingContext.LayerDetails(
                given.destinationName or title,
                given.destinationProject,
                self.name,
                QgsProcessingUtils.LayerHint.Vector,
            )
            self.run.context.addLayerToLoadOnCompletion(source, details)
        return source

    @property
    def _source(self) -> str:
        return f"{self.path}" + f"|layername={self.layer_name}" * (self.suffix in DATABASES)

    def _layer(self) -> QgsVectorLayer:
        bare = QgsVectorLayer.LayerOptions(loadDefaultStyle=False)
        return QgsVectorLayer(self._source, self.path.name, "ogr", bare)

    def _layer_names(self) -> list[str]:
        return _layer_names(self.path) if self.suffix in DATABASES else []

    def _refuse_inputs(self) -> None:
        if any(self._replaces(layer) for layer in self._inputs().values()):
            raise SkyShadeError(f"The output {self.path} is the input. Choose another name.")

    def _refuse_losses(self) -> None:
        if not has_content(self.path):
            return
        self._refuse_unsaved_edits()
        names = [name.lower() for name in self._layer_names()]
        if names and self.layer_name.lower() not in names:
            return
        replaced = self._layer()
        if replaced.isValid() and not (replaced.fields().count() or replaced.featureCount()):
            return  # GeoJSON without rows
        if not names and len(_layer_names(self.path)) > 1:  # a spreadsheet with other sheets
            raise not_a_result(self.path)
        check_replaceable(self.path, replaced.fields().names(), self.input_names, self.own_fields)
        refuse_to_lose_corrections(replaced, map(self.run.source, self._inputs()))

    def _refuse_unsaved_edits(self) -> None:
        project = self.run.context.project()
        for layer in project.mapLayers().values() if project else ():
            if isinstance(layer, QgsVectorLayer) and layer.isModified() and self._replaces(layer):
                text = tr("The output {layer} has unsaved edits. Choose another output.")
                raise SkyShadeError(text.format(layer=layer.name()))

    def _inputs(self) -> dict[str, QgsVectorLayer]:
        definitions = self.run.algorithm.parameterDefinitions()
        names = (
            d.name() for d in definitions if isinstance(d, QgsProcessingParameterFeatureSource)
        )
        return {name: layer for name in names if (layer := self.run.layer(name)) is not None}

    def _replaces(self, layer: QgsVectorLayer) -> bool:
        source, source_name = file_and_layer(layer.providerType(), layer.source())
        if source.resolve() != self.path.resolve():
            return False
        names = [source_name] if source_name else self._layer_names()[:1]
        return self.suffix not in DATABASES or self.layer_name.lower() in map(str.lower, names)


def _layer_names(path: Path) -> list[str]:
    return [layer.name() for layer in QgsProviderRegistry.instance().querySublayers(str(path))]
