"""The input of the algorithms that start from assessed points."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from qgis.core import QgsGeometry

from skyshade_qgis.bridge.features import Locator, RowReader
from skyshade_qgis.core.fields import Row
from skyshade_qgis.processing.base import Run
from skyshade_qgis.processing.output import Record

if TYPE_CHECKING:
    from skyshade_qgis.core.stored_point import StoredPoint


class Stored(NamedTuple):
    point: "StoredPoint"
    geometry: QgsGeometry
    attributes: list[Any]

    def record(self, row: Row) -> Record:
        return Record(self.geometry, row, self.attributes)


class StoredPoints:
    def __init__(self, run: Run) -> None:
        self._source, self._progress = run.assessed_source(), run.progress
        self.fields, self.locator = self._source.fields(), Locator(self._source, run.context)
        self._angles = run.angles_by_feature(self._source)

    def __iter__(self) -> Iterator[Stored]:
        from skyshade_qgis.core.stored_point import STORED_FIELDS

        reader = RowReader(self.fields, STORED_FIELDS)
        for feature in self._progress.over(self._source.getFeatures(), self._source.featureCount()):
            attributes = feature.attributes()
            point = reader.row(attributes), self.locator.place(feature), self._angles.of(feature)
            yield Stored(point, feature.geometry(), attributes)
