"""A layer as a job reads it, whether QGIS, a file or a pandas frame holds it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from os.path import expanduser
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.io import geopackage
from skyshade_qgis.core.notes import runs as notes
from skyshade_qgis.core.place import Place

if TYPE_CHECKING:
    import shapely

WGS84 = "EPSG:4326"


class Feature(ABC):
    id: int
    attributes: Sequence[Any]  # in the order of the layer's `names`, as its own driver holds them

    @property
    @abstractmethod
    def row(self) -> Row:
        """Plain values, by each field's name and also by that name in lower case."""

    @property
    @abstractmethod
    def place(self) -> Place | None:
        """The middle of any geometry."""

    @property
    @abstractmethod
    def shape(self) -> "shapely.Geometry | None":
        """In WGS 84. None if it has none, or is off the Earth."""

    @property
    @abstractmethod
    def own_shape(self) -> "shapely.Geometry | None":
        """In the layer's `crs`."""


class Record(NamedTuple):
    """A row to be written. It keeps its source's attributes and, without a shape, its geometry."""

    row: Row
    source: Feature | None = None
    shape: "shapely.Geometry | Place | None" = None  # in WGS 84


class Layer(ABC):
    title: str  # for messages
    names: list[str]  # of its fields
    count: int
    geometry: str  # Point, LineString or Polygon (single or multiple), Unknown or None
    has_domes: bool
    key: str = ""  # the field that numbers its rows, if it has one
    path: Path | None = None  # its file
    layer_name: str = ""  # in that file, if the user named one
    folders: Sequence[Path] = ()  # where its relative paths may start

    @property
    @abstractmethod
    def crs(self) -> str:
        """As pyproj reads it. A SkyShadeError says if it has none that is tied to the Earth."""

    @abstractmethod
    def unchecked_features(self) -> Iterator[Feature]:
        """Also of a layer that has no coordinate system."""

    def features(self) -> Iterator[Feature]:
        """Afresh for each call, and never all in memory."""
        if self.crs and self.path:
            geopackage.refuse_damaged(self.path, self.layer_name)
        return self.unchecked_features()

    def assessed(self) -> Self:
        if not self.has_domes:
            were_assessed = "svf" in self.indices and self.geometry != "Polygon"
            lack = notes.NO_DOMES if were_assessed else notes.NOT_ASSESSED
            raise SkyShadeError(lack(layer=self.title))
        return self

    def attachment_folders(self, field: str) -> list[Path]:
        """Where the files that a field names may be."""
        return list(self.folders)

    @cached_property
    def metadata(self) -> Mapping[str, Any]:
        """What SkyShade noted when it wrote this layer. Only a GeoPackage keeps that."""
        return geopackage.read_metadata(self.path, self.layer_name) if self.path else {}

    @cached_property
    def indices(self) -> dict[str, int]:
        """Of the attributes, by the keys of a feature's `row`."""
        spelled = {name: at for at, name in enumerate(self.names)}
        return {name.lower(): at for name, at in reversed(spelled.items())} | spelled


def path_and_layer(written: str | Path) -> tuple[Path, str]:
    """`town.gpkg|layername=roofs` names one layer of a file, as in QGIS."""
    path, _, layer_name = str(written).partition("|layername=")
    return typed_path(path), layer_name


def typed_path(written: str | Path) -> Path:
    """`~` is the home folder, also where no shell has expanded it."""
    return Path(expanduser(written))  # noqa: PTH111, since Path's own raises for a file ~roof.gpkg
