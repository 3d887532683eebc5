"""How a parameter is declared. The dialogs, the command line, `api` and the docs come from it.

Imports nothing heavy, since the Toolbox lists the algorithms before any package is installed.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any, ClassVar, dataclass_transform

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import Field
from skyshade_qgis.core.notes import runs as notes


class Kind(Enum):
    """Beside each stands the type of its value in a run. What is left empty is None."""

    LAYER = auto()  # Layer
    SURFACE = auto()  # Path: a raster, a point cloud or a folder of tiles; in QGIS also their layer
    RASTER = auto()  # Path; in QGIS also its layer
    MAP_LAYERS = auto()  # list[QgsMapLayer], only in QGIS
    KEY = auto()  # dict[str, str]: the entries of an authentication configuration, only in QGIS
    CHOICE = auto()  # str
    NUMBER = auto()  # float, or int if it has no decimals
    ANGLE = auto()  # str: degrees, a field or a QGIS expression; read it by `Host.angles_of`
    FLAG = auto()  # bool
    TEXT = auto()  # str
    FIELD = auto()  # str: a field's name
    FILE = auto()  # Path
    FOLDER = auto()  # Path
    LAYER_OUT = auto()  # LayerOutput
    RASTER_OUT = auto()  # Path
    FILE_OUT = auto()  # Path
    FOLDER_OUT = auto()  # Path


OUTPUT_KINDS = (Kind.LAYER_OUT, Kind.RASTER_OUT, Kind.FILE_OUT, Kind.FOLDER_OUT)


@dataclass(frozen=True)
class Option:
    kind: Kind
    label: str
    help: str = ""
    default: object = None
    main: bool = False  # the others are under a dialog's Advanced Parameters
    required: bool = False
    choices: Mapping[str, str] = field(default_factory=dict)  # what scripts give: a dialog's label
    limits: tuple[float, float] = (-math.inf, math.inf)
    decimals: int = 2
    multiline: bool = False
    remembered: bool = False  # a dialog starts with the last value, but a script never does
    in_qgis: bool = True
    outside_qgis: bool = True
    of: str = "input"  # the layer whose fields it may name
    geometry: str = ""  # of a layer: "Point LineString" takes either; an output has one
    # Of an output:
    fields: Sequence[Field] = ()
    carries: str = ""  # the input layer whose attributes it keeps, and its geometries unless…
    repeats: bool = False  # …one feature may give several rows
    continues: bool = False  # it adds to a survey that is there, rather than replace it
    style: str = ""  # a function in `gui`, such as "style:style_assessed"
    suffix: str = ""
    key: str = ""  # the attribute's name

    @property
    def name(self) -> str:
        """In Processing, and in messages."""
        return self.key.upper()

    @property
    def is_output(self) -> bool:
        return self.kind in OUTPUT_KINDS


def option(kind: Kind, label: str, help: str = "", default: object = None, **more: Any) -> Any:
    """An `Option`, for an attribute of `Parameters`. `dataclasses.replace` varies a shared one."""
    return Option(kind, label, help, default, **more)


@dataclass_transform(kw_only_default=True, frozen_default=True)
class Parameters:
    """A subclass is a frozen dataclass whose attributes are declared by `option`."""

    options: ClassVar[dict[str, Any]] = {}  # by key: its own, then those of each base in turn

    def __init_subclass__(cls) -> None:
        declared = {key: each for key, each in vars(cls).items() if isinstance(each, Option)}
        cls.options = {key: replace(each, key=key) for key, each in declared.items()}
        for base in cls.__bases__:
            for key, inherited in getattr(base, "options", {}).items():
                cls.options.setdefault(key, inherited)
        for key, each in declared.items():
            setattr(cls, key, each.default)
        dataclass(cls, frozen=True, kw_only=True, eq=False, repr=False)  # a repr might show a key

    def __post_init__(self) -> None:
        for key, each in self.options.items():
            (lowest, highest), value = each.limits, getattr(self, key)
            if each.kind is Kind.NUMBER and value is not None and not lowest <= value <= highest:
                refusal = notes.TOO_LOW if highest == math.inf else notes.OUT_OF_RANGE
                raise SkyShadeError(
                    refusal(option=each.name, given=value, lowest=lowest, highest=highest)
                )
