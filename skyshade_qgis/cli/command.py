"""What a command is, and what it is called with."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from skyshade_qgis.core.options import Kind, Option
from skyshade_qgis.core.runtime.progress import Progress, Tally
from skyshade_qgis.core.runtime.settings import Settings

if TYPE_CHECKING:
    from skyshade_qgis.core.angles import Angles
    from skyshade_qgis.core.runtime.http import WebClient

POINTS = "a .gpkg or .parquet file, which keep the domes, or a .geojson or .csv file"
SCHEDULER = Option(
    "SCHEDULER",
    Kind.TEXT,
    "Dask scheduler",
    "Its address, such as tcp://HOST:8786. Its workers then segment the pictures.",
)


@dataclass(frozen=True)
class Call:
    values: dict[str, Any]  # by each option's `key`
    progress: Progress
    tally: Tally
    writing: ExitStack  # closes once the output is whole

    @property
    def input(self) -> Path:
        return self.values["input"]

    @property
    def output(self) -> Path:
        return self.values["output"]

    @property
    def network(self) -> "WebClient":
        from skyshade_qgis.core.runtime.http import WebClient

        return WebClient(Settings())

    @property
    def angles(self) -> "Angles":
        from skyshade_qgis.core.angles import ANGLE_RANGES_DEG, Angles

        return Angles.parse(**{name: self.values.get(name) for name in ANGLE_RANGES_DEG}).checked()


class Command(NamedTuple):
    name: str
    run: Callable[[Call], None]
    options: Sequence[Option]
    summary: str
    input: str  # the help of each
    output: str
