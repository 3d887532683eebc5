"""Where a job's layer goes. A driver reads and writes the formats; the rules are all here."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, replace
from itertools import chain, islice
from pathlib import Path
from typing import Any, TypeVar

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import Field
from skyshade_qgis.core.io import geopackage
from skyshade_qgis.core.io.files import check_writable
from skyshade_qgis.core.io.layers import Layer, Record
from skyshade_qgis.core.io.replaceable import not_a_result
from skyshade_qgis.core.io.staging import DATABASES, has_content, staged
from skyshade_qgis.core.notes import Note
from skyshade_qgis.core.notes import runs as notes
from skyshade_qgis.core.parameters import Option
from skyshade_qgis.core.results import fingerprints
from skyshade_qgis.core.results.replacement import changed_by_hand, in_place_of, is_survey
from skyshade_qgis.core.results.result import Result
from skyshade_qgis.core.runtime.progress import Progress, Tally

Item = TypeVar("Item")


def begun(items: Iterable[Item]) -> Iterator[Item]:
    """The same items, once the first is there: a long run's work comes before that."""
    remaining = iter(items)
    return chain(list(islice(remaining, 1)), remaining)


@dataclass
class LayerOutput(ABC):
    """A file changes only when the last record is written, and keeps its other layers."""

    option: Option
    path: Path | None  # None for memory or a database server
    layer_name: str  # in that file; by default like the file's own
    inputs: Mapping[str, Layer]  # the job's, by key
    progress: Progress
    tally: Tally

    def __post_init__(self) -> None:
        self.suffix = self.path.suffix.lower() if self.path else ""
        self.count = 0  # of the rows written
        if self.path and not self.layer_name:
            self.layer_name = geopackage.default_layer_name(self.path)

    def check(self) -> None:
        """Before any work, so that a long run does not end in a refusal."""
        result = self._result((), self.option.fields)
        if len(result.own_fields(self.suffix)) < len(result.fields):
            self._warn(notes.DROPS_DOMES(suffix=self.suffix))
        if self.suffix == ".shp":
            self._warn(notes.CUTS_NOTES())
        if self.path:
            check_writable(self.path)
            if any(self.is_at(layer.path, layer.layer_name) for layer in self.inputs.values()):
                raise SkyShadeError(notes.IS_INPUT(path=str(self.path)))
            self._in_place_of_earlier(result, self.path, self.path)

    def write(
        self,
        records: Iterable[Record],
        fields: Sequence[Field] | None = None,
        crs: str = "",
        survey: Layer | None = None,
        metadata: Mapping[str, Any] | None = None,
    ) -> None:
        """`fields` replace the declared ones. With a `crs`, the shapes are in it and stay so.

        With the `survey` that is there, the records hold all its rows, and its fields are kept.
        """
        result = self._result(begun(records), fields or self.option.fields, crs)
        result = replace(result, metadata=metadata or {})
        if survey:
            result = replace(result, carried=survey, placed_like=survey, geometry="")
        if self.path is None:
            self._write(None, self._counted(result))
            return
        with staged(self.path) as scratch:
            # Again, as a point may have been corrected meanwhile. A database is read from its
            # copy, since a driver's own SQLite would undo the locks that Python's holds on it.
            readable = scratch if self.suffix in DATABASES else self.path
            result = self._in_place_of_earlier(result, readable, self.path)
            self._write(scratch, self._counted(result))
            if self.suffix == ".gpkg":
                self._describe(scratch, result)
            self._refuse_unsaved_edits()
        if self.suffix not in DATABASES:
            fingerprints.remember(self.path)

    @contextmanager
    def survey(self) -> Iterator[Layer | None]:
        """The assessed points that are there now, open for as long as the block lasts."""
        with self._earlier(self.path) as old:
            yield old if old and is_survey(old) else None

    def is_at(self, path: Path | None, layer_name: str) -> bool:
        """A layer without a name is its file's first."""
        if not (path and self.path) or path.resolve() != self.path.resolve():
            return False
        names = [layer_name] if layer_name else self._layer_names(path)[:1]
        return self.suffix not in DATABASES or self.layer_name.lower() in map(str.lower, names)

    def _result(self, records: Iterable[Record], fields: Sequence[Field], crs: str = "") -> Result:
        carried = self.inputs.get(self.option.carries)
        geometry = "" if carried and not self.option.repeats else self.option.geometry
        placed_like = carried or next(iter(self.inputs.values()), None)
        return Result(records, fields, carried, geometry, placed_like, crs)

    def _in_place_of_earlier(self, result: Result, readable: Path, path: Path) -> Result:
        self._refuse_unsaved_edits()
        with self._earlier(readable) as old:
            if not old or (self.option.continues and is_survey(old)):
                return result
            result = in_place_of(old, result, self.inputs.values(), path)
            if fingerprints.has_changed(readable, self.layer_name, old.metadata):
                raise changed_by_hand(path)
            return result

    @contextmanager
    def _earlier(self, readable: Path | None) -> Iterator[Layer | None]:
        if not (readable and self.path and has_content(readable)):
            yield None
            return
        names = {name.lower(): name for name in self._layer_names(readable)}
        if self.suffix in DATABASES and names and self.layer_name.lower() not in names:
            yield None
            return
        if not names or (self.suffix not in DATABASES and len(names) > 1):  # a workbook's sheets
            raise not_a_result(self.path)
        self.layer_name = names.get(self.layer_name.lower(), self.layer_name)
        with self._opened(readable) as old:
            yield old if old.names or old.count else None  # GeoJSON without rows has neither

    def _counted(self, result: Result) -> Result:
        """Every row that is written passes here."""
        replaces_domes = "edited" not in map(str.lower, result.carried_names(self.suffix))

        def records() -> Iterator[Record]:
            from skyshade_qgis.core.changes import as_written  # not before a job runs

            left_behind = 0
            for record in result.records:
                self.count += 1
                if "status" in record.row:
                    self.tally.add(record.row)
                    if replaces_domes and record.source and not record.row.get("edited"):
                        left_behind += record.source.row.get("edited") == 1
                yield record._replace(row=as_written(record.row))
            if left_behind:
                self._warn(notes.CORRECTIONS_LEFT(count=left_behind))

        return replace(result, records=records())

    def _describe(self, path: Path, result: Result) -> None:
        carried = list(result.carried_names(self.suffix).values())
        made: dict[str, Any] = {
            "fields": [field.name for field in result.fields],
            "carried": carried,
        }
        made |= fingerprints.for_metadata(path, self.layer_name)
        geopackage.write_metadata(path, self.layer_name, {**made, **result.metadata})
        if qml := self.option.style and self._style_text(path, result):
            geopackage.write_style(path, self.layer_name, qml)

    def _warn(self, note: Note) -> None:
        self.progress.warn(self.progress.voice.say(note))

    def _refuse_unsaved_edits(self) -> None:  # noqa: B027 (only QGIS has any)
        pass

    @abstractmethod
    def _layer_names(self, path: Path) -> list[str]:
        """Empty for a file that cannot be read."""

    @abstractmethod
    def _opened(self, path: Path) -> AbstractContextManager[Layer]:
        """Its layer called `layer_name`, or its only one."""

    @abstractmethod
    def _write(self, path: Path | None, result: Result) -> None:
        """It leaves no file open, and raises unless all `count` rows arrived."""

    @abstractmethod
    def _style_text(self, path: Path, result: Result) -> str:
        """As QML."""
