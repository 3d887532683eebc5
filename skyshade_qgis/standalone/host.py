"""One run of a job without QGIS."""

from collections.abc import Callable, Mapping
from os import PathLike
from typing import Any

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.io.layers import Layer, path_and_layer
from skyshade_qgis.core.parameters import Option
from skyshade_qgis.core.runtime.http import WebClient
from skyshade_qgis.core.runtime.progress import Progress, Tally
from skyshade_qgis.core.runtime.settings import Settings
from skyshade_qgis.jobs.host import Host
from skyshade_qgis.standalone.output import TableOutput
from skyshade_qgis.standalone.reading import read_table

NO_FILE = object()  # for a layer's output that is wanted only as a frame


class StandaloneHost(Host):
    def __init__(self, progress: Progress, keeps_rows: bool = False) -> None:
        super().__init__(progress)
        self._keeps_rows = keeps_rows
        if Settings().offline:
            import pyproj

            pyproj.network.set_network_enabled(False)  # or it may download a grid

    def _network(self) -> WebClient:
        return WebClient(Settings())

    def _layer(self, option: Option, given: Any) -> Layer:
        if isinstance(given, str | PathLike):
            return read_table(str(given))
        from skyshade_qgis.standalone.frames import as_frame, from_frame

        return from_frame(as_frame(given))

    def _output(
        self, option: Option, given: Any, inputs: Mapping[str, Layer], tally: Tally
    ) -> TableOutput:
        path, layer_name = (None, "") if given is NO_FILE else path_and_layer(given)
        keeps_rows = self._keeps_rows and option.key == "output"
        return TableOutput(option, path, layer_name, inputs, self.progress, tally, keeps_rows)

    def _formula(self, name: str, text: str, layer: Layer | None) -> Callable[[Any], object]:
        field = text.strip('"').lower()
        if layer is None or field not in layer.indices:
            raise SkyShadeError(f"{name} is {text}. Give degrees, or the name of a layer's field.")
        return lambda feature: feature.row[field]
