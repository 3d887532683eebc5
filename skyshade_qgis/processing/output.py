"""Writing a styled layer without harming the input, its attributes or a GeoPackage's layers."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any, NamedTuple

from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsFeature,
    QgsFeatureSink,
    QgsFields,
    QgsGeometry,
    QgsProcessingException,
)
from qgis.PyQt import sip

from skyshade_qgis.bridge.features import place_of, wgs84_transform
from skyshade_qgis.core.fields import FIELDS, Field, Row
from skyshade_qgis.core.io.files import cannot_write
from skyshade_qgis.core.io.replaceable import assesses, nothing_assessed
from skyshade_qgis.core.runtime.progress import Tally
from skyshade_qgis.gui.style import style_assessed
from skyshade_qgis.processing.base import OUTPUT, Run
from skyshade_qgis.processing.output_fields import OutputFields
from skyshade_qgis.processing.output_file import OutputFile
from skyshade_qgis.processing.output_style import Style, style_output
from skyshade_qgis.translation import tr


class Record(NamedTuple):
    geometry: QgsGeometry
    row: Row
    attributes: Sequence[Any] = ()  # the input feature's


class LayerOutput:
    """Checks the destination at once, but changes a file only when the last record is written."""

    def __init__(
        self,
        run: Run,
        input_fields: QgsFields | None = None,
        own_fields: Sequence[Field] = FIELDS,
        name: str = OUTPUT,
    ) -> None:
        self._run, self._name, input_fields = run, name, input_fields or QgsFields()
        self._file = OutputFile.of(run, name, own_fields, input_fields.names())
        self._suffix, self._tally = self._file.suffix if self._file else "", Tally(run.progress)
        self._fields = OutputFields(input_fields, own_fields, self._suffix)
        self._assesses = assesses(own_fields)
        if self._fields.lacks_domes:
            run.progress.warn(
                f"A {self._suffix} file cannot hold the domes, so it cannot be recalculated. "
                "A GeoPackage can." + " Notes are cut at 254 characters." * (self._suffix == ".shp")
            )

    def write(
        self,
        records: Iterable[Record],
        wkb_type: Qgis.WkbType,
        crs: QgsCoordinateReferenceSystem,
        style: Style = style_assessed,
    ) -> dict[str, str]:
        run = self._run
        records = (
            _with_positions(records, crs, run) if self._fields.adds_position else iter(records)
        )
        first = list(islice(records, 1))
        all_records = chain(first, records)
        if self._file is None:
            destination = self._write(run.parameters, all_records, wkb_type, crs)[0]
        else:
            with self._file.staged() as scratch:
                count = self._write(scratch.parameters, all_records, wkb_type, crs)[1]
                scratch.check_holds(count)
                if self._assesses and not self._tally.has_results and self._file.has_results():
                    raise nothing_assessed(self._file.path)
            destination = self._file.announced()
        style_output(destination, self._suffix == ".gpkg", style, run.context)
        return {self._name: destination}

    def _write(
        self,
        parameters: dict[str, Any],
        records: Iterable[Record],
        wkb_type: Qgis.WkbType,
        crs: QgsCoordinateReferenceSystem,
    ) -> tuple[str, int]:
        algorithm, context = self._run.algorithm, self._run.context
        sink, destination = algorithm.parameterAsSink(
            parameters, self._name, context, self._fields.fields, wkb_type, crs
        )
        if sink is None:
            raise QgsProcessingException(algorithm.invalidSinkError(parameters, self._name))
        try:
            return destination, self._fill(sink, records)
        finally:
            if sip.ispyowned(sink):
                sip.delete(sink)  # closes the file, though an error's traceback holds the sink

    def _fill(self, sink: QgsFeatureSink, records: Iterable[Record]) -> int:
        run, tally = self._run, self._tally
        count = left_behind = 0
        for geometry, row, attributes in records:
            left_behind += self._fields.drops_correction(row, attributes)
            feature = QgsFeature(self._fields.fields)
            feature.setGeometry(geometry)
            feature.setAttributes(self._fields.values(row, attributes))
            if not sink.addFeature(feature, QgsFeatureSink.Flag.FastInsert):
                cause = run.algorithm.writeFeatureError(sink, run.parameters, self._name)
                if self._file:
                    raise cannot_write(self._file.path, OSError(cause))
                raise QgsProcessingException(cause)
            count += 1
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
        return count


def _with_positions(
    records: Iterable[Record], crs: QgsCoordinateReferenceSystem, run: Run
) -> Iterator[Record]:
    to_wgs84 = wgs84_transform(crs, run.context)
    for record in records:
        place = place_of(record.geometry, to_wgs84)
        yield record._replace(row=record.row | place._asdict()) if place else record
