"""Writing a styled layer without harming the input, its attributes or a GeoPackage's layers."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any, ClassVar, NamedTuple

from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsFeature,
    QgsFeatureSink,
    QgsField,
    QgsFieldConstraints,
    QgsFields,
    QgsGeometry,
    QgsMapLayer,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingLayerPostProcessorInterface,
    QgsVectorLayer,
)
from qgis.PyQt import sip

from skyshade_qgis.bridge.features import WGS84, place_of, qgis_field, to_qgis
from skyshade_qgis.core.fields import FIELDS, POSITION_FIELDS, Field, Row, kept_names
from skyshade_qgis.core.files import cannot_write
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.progress import Tally
from skyshade_qgis.core.replaceable import all_failed
from skyshade_qgis.gui.style import style_assessed
from skyshade_qgis.processing.base import OUTPUT, Run
from skyshade_qgis.processing.output_file import OutputFile
from skyshade_qgis.translation import tr

HOLD_BINARY = ("", ".gpkg", ".sqlite", ".fgb", ".gdb", ".parquet")  # "" is memory or a database
Style = Callable[[QgsVectorLayer], None]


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
        names = [*input_fields.names(), *Place._fields]
        self._file = OutputFile.of(run, name, own_fields, names)
        self._suffix, self._tally = self._file.suffix if self._file else "", Tally(run.progress)
        self._own = [f for f in own_fields if f.type is not bytes or self._suffix in HOLD_BINARY]
        if len(self._own) < len(own_fields):
            run.progress.warn(
                f"A {self._suffix} file cannot hold the domes, so it cannot be recalculated. "
                "A GeoPackage can." + " Notes are cut at 254 characters." * (self._suffix == ".shp")
            )
        has_position = any(input_fields.lookupField(axis) >= 0 for axis in Place._fields)
        self._adds_position = self._suffix == ".csv" and not has_position
        self._own += POSITION_FIELDS * self._adds_position
        assesses = any(f.name == "edited" for f in own_fields)
        self._edited_at = input_fields.lookupField("edited") if assesses else -1
        self._kept = _kept_fields(input_fields, own_fields, self._suffix)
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
        run = self._run
        records = _with_positions(records, crs, run) if self._adds_position else iter(records)
        first = list(islice(records, 1))
        all_records = chain(first, records)
        if self._file is None:
            destination = self._write(run.parameters, all_records, wkb_type, crs)[0]
        else:
            with self._file.staged() as scratch:
                count = self._write(scratch.parameters, all_records, wkb_type, crs)[1]
                scratch.check_holds(count)
                if self._tally.has_only_failures and self._file.has_results():
                    raise all_failed(self._file.path)
            destination = self._file.announced()
        if self._suffix == ".gpkg":
            _save_style(destination, style)
        if run.context.willLoadLayerOnCompletion(destination):
            details = run.context.layerToLoadOnCompletionDetails(destination)
            details.setPostProcessor(_Styler(style))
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
            parameters, self._name, context, self._fields, wkb_type, crs
        )
        if sink is None:
            raise QgsProcessingException(algorithm.invalidSinkError(parameters, self._name))
        try:
            return destination, self._fill(sink, records)
        finally:
            if sip.ispyowned(sink):
                sip.delete(sink)  # closes the file, though an error's traceback holds the sink

    def _fill(self, sink: QgsFeatureSink, records: Iterable[Record]) -> int:
        from skyshade_qgis.core.text import spreadsheet_safe

        run, tally, names = self._run, self._tally, [field.name for field in self._own]
        converted = [at for at, f in enumerate(self._own) if f.type not in (float, int)]
        count = left_behind = 0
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
    to_wgs84 = QgsCoordinateTransform(
        crs, QgsCoordinateReferenceSystem(WGS84), run.context.transformContext()
    )
    for record in records:
        place = place_of(record.geometry, to_wgs84)
        yield record._replace(row=record.row | place._asdict()) if place else record


def _kept_fields(
    fields: QgsFields, own_fields: Sequence[Field], suffix: str
) -> dict[int, QgsField]:
    """The input's fields by their index."""
    kept, names = {}, kept_names(fields.names(), own_fields)
    own = {field.name for field in own_fields}
    for name, new_name in names.items():
        field = kept[fields.indexOf(name)] = QgsField(fields.field(name))
        field.setName(new_name)
        if not suffix:  # for a temporary layer QGIS drops these, with a warning for each
            field.setAlias("")
            field.setComment("")
        if _clashes(field, own, suffix):
            taken = own | {other.lower() for other in names.values()}
            free = (f"{name[:6]}_in{n}" for n in ("", *range(2, len(taken) + 2)))
            names[name] = next(new for new in free if new.lower() not in taken)
            field.setName(names[name])
    return kept


def _clashes(field: QgsField, own: set[str], suffix: str) -> bool:
    """A Shapefile cuts names to ten letters. A GeoPackage has its own geom, and fid is its key."""
    name = field.name().lower()
    if suffix == ".gpkg" and name == "fid":
        unique = QgsFieldConstraints.Constraint.ConstraintUnique
        return not (field.isNumeric() and field.constraints().constraints() & unique)
    return (suffix == ".gpkg" and name == "geom") or (suffix == ".shp" and name[:10] in own)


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
