"""What a job runs in: QGIS, the command line or a Python session."""

import math
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack
from dataclasses import replace
from functools import cached_property
from itertools import combinations
from typing import TYPE_CHECKING, Any, TypeVar

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.io.layers import Feature, Layer, typed_path
from skyshade_qgis.core.notes import REMARK
from skyshade_qgis.core.notes import runs as notes
from skyshade_qgis.core.parameters import Kind, Option, Parameters
from skyshade_qgis.core.results.output import LayerOutput
from skyshade_qgis.core.runtime.progress import UNHEARD, Progress, Tally

if TYPE_CHECKING:
    from skyshade_qgis.core.angles import Angles
    from skyshade_qgis.core.calculator import Calculator
    from skyshade_qgis.core.runtime.http import WebClient
    from skyshade_qgis.core.stored_point import StoredPoint

Results = dict[str, Any] | None  # by the names of the job's `results`
TEXT_KINDS = (Kind.ANGLE, Kind.TEXT, Kind.FIELD)


class Work(Parameters):
    """What a host needs of a job."""

    def check(self) -> None:
        """Raise a SkyShadeError to refuse before any work: a dialog then stays as it is filled in.

        It must be quick. The inputs are there, but the outputs may not be.
        """

    def run(self, host: "Host") -> Results:
        raise NotImplementedError


Declared = TypeVar("Declared", bound=Work)


class Host(ABC):
    """Serves one run."""

    def __init__(self, progress: Progress) -> None:
        def said(text: str) -> str:
            return progress.voice.say(REMARK(text=text))

        self.progress = replace(
            progress,
            inform=lambda text: progress.inform(said(text)),
            warn=lambda text: progress.warn(said(text)),
        )
        self.tally = Tally(self.progress)  # the main output adds its rows by itself
        self.writing = ExitStack()  # closes once the outputs are whole

    def prepare(self, declared: type[Declared], given: Mapping[str, Any]) -> Declared:
        """The job with what the user gave for each key. Nothing is written yet."""
        values: dict[str, Any] = {}
        for key, option in declared.options.items():
            if (raw := given.get(key)) is None or (isinstance(raw, str) and not raw.strip()):
                if option.required and option.default is None:
                    raise SkyShadeError(notes.MISSING(option=option.name))
            elif option.kind is Kind.LAYER:
                values[key] = self._layer(option, raw)
            elif option.kind is Kind.LAYER_OUT:
                inputs = {name: each for name, each in values.items() if isinstance(each, Layer)}
                tally = self.tally if key == "output" else Tally(UNHEARD)
                values[key] = self._output(option, raw, inputs, tally)
            else:
                values[key] = _value(option, raw)
        job = declared(**values)
        job.check()
        return job

    def run(self, job: Work) -> dict[str, Any]:
        outputs = [each for each in vars(job).values() if isinstance(each, LayerOutput)]
        for one, other in combinations(outputs, 2):
            if one.is_at(other.path, other.layer_name):
                raise SkyShadeError(notes.SAME_OUTPUTS(path=str(one.path)))
        for output in outputs:
            output.check()
        with self.writing:
            return job.run(self) or {}

    @cached_property
    def network(self) -> "WebClient":
        return self._network()

    def calculator(self, job: Work) -> "Calculator":
        """For the job's weather, albedo and months; without those options, each point's own."""
        from skyshade_qgis.core.calculator import Calculator

        own = {"weather": "keep", "weather_file": None, "albedo": None}
        calculator = Calculator.from_options(own | vars(job), self.network, self.progress)
        layers = (each for each in vars(job).values() if isinstance(each, Layer))
        folders = [folder for layer in layers for folder in layer.folders]
        if isinstance(output := vars(job).get("output"), LayerOutput) and output.path:
            folders.append(output.path.absolute().parent)  # it may be a survey that is added to
        return replace(calculator, folders=tuple(folders))

    def features(self, layer: Layer) -> Iterator[Feature]:
        """They move the progress bar, and stop at a cancel."""
        return self.progress.over(layer.features(), layer.count)

    def stored_points(self, job: Work, layer: Layer) -> Iterator[tuple[Feature, "StoredPoint"]]:
        angles_of = self.angles_of(job, layer.assessed())
        return ((f, (f.row, f.place, angles_of(f))) for f in self.features(layer))

    def angles_of(self, job: Work, layer: Layer | None = None) -> Callable[[Any], "Angles"]:
        """The job's angles for each feature of the layer or, without one, for each file's path."""
        from skyshade_qgis.core.angles import Angles, angle_deg

        written = {
            key: text
            for key, option in job.options.items()
            if option.kind is Kind.ANGLE and (text := getattr(job, key))
        }
        fixed = {key: text for key, text in written.items() if not math.isnan(angle_deg(key, text))}
        same = Angles.parse(**fixed).checked()
        formulas = {
            key: self._formula(key.upper(), text, layer)
            for key, text in written.items()
            if key not in fixed
        }
        if not formulas:
            return lambda _: same
        return lambda each: Angles.parse(**fixed, **{k: of(each) for k, of in formulas.items()})

    @abstractmethod
    def _network(self) -> "WebClient": ...

    @abstractmethod
    def _layer(self, option: Option, given: Any) -> Layer: ...

    @abstractmethod
    def _output(
        self, option: Option, given: Any, inputs: Mapping[str, Layer], tally: Tally
    ) -> LayerOutput: ...

    @abstractmethod
    def _formula(self, name: str, text: str, layer: Layer | None) -> Callable[[Any], object]:
        """An angle that is no plain number, as a function of a feature or of a file's path."""


def _value(option: Option, given: Any) -> Any:
    from skyshade_qgis.core.io.text import number

    match option.kind:
        case Kind.NUMBER:
            if math.isnan(value := number(str(given))) or _may_be_thousands(option, str(given)):
                raise SkyShadeError(notes.NOT_A_NUMBER(option=option.name, given=str(given)))
            return value if option.decimals else round(value)
        case Kind.CHOICE:
            if (choice := str(given).strip().lower()) not in option.choices:
                choices = ", ".join(option.choices)
                raise SkyShadeError(
                    notes.NOT_A_CHOICE(option=option.name, given=str(given), choices=choices)
                )
            return choice
        case Kind.FLAG:
            if isinstance(given, str):  # "False" would count as true
                raise SkyShadeError(
                    notes.NOT_A_CHOICE(option=option.name, given=repr(given), choices="True, False")
                )
            return bool(given)
        case Kind.KEY | Kind.MAP_LAYERS:
            return given
    return str(given).strip() if option.kind in TEXT_KINDS else typed_path(given)


def _may_be_thousands(option: Option, written: str) -> bool:
    """Such as 1,200 for an option that can be as large as 1200."""
    is_grouped = re.fullmatch(r"[1-9]\d{0,2},\d{3}", written.strip())
    return bool(is_grouped) and float(written.replace(",", "")) <= option.limits[1]
