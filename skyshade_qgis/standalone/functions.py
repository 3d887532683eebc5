"""A job as a Python function, with its signature and docstring."""

import logging
import textwrap
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from inspect import Parameter, Signature
from os import PathLike
from pathlib import Path
from typing import Any, Literal

from pandas import DataFrame, Series

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.notes.voice import Voice
from skyshade_qgis.core.parameters import Kind, Option
from skyshade_qgis.core.runtime.progress import Progress
from skyshade_qgis.jobs import option_names
from skyshade_qgis.jobs.job import Job
from skyshade_qgis.standalone.frames import index_columns, to_frame
from skyshade_qgis.standalone.host import NO_FILE, StandaloneHost

LOG = logging.getLogger("skyshade")
ANNOTATIONS: dict[Kind, Any] = {
    Kind.LAYER: DataFrame | str | Path,
    Kind.ANGLE: float | str,
    Kind.FLAG: bool,
    Kind.TEXT: str,
    Kind.FIELD: str,
}
PATH_KINDS = {Kind.SURFACE, Kind.RASTER, Kind.FILE, Kind.FOLDER, Kind.RASTER_OUT}
PATH_KINDS |= {Kind.FILE_OUT, Kind.FOLDER_OUT}


def function_for(job: type[Job]) -> Callable[..., Any]:
    options = [option for option in job.options.values() if option.outside_qgis]
    output = job.options["output"]
    gives_frame = output.kind is Kind.LAYER_OUT
    returned = DataFrame if gives_frame else Path
    signature = Signature(list(map(_parameter, options)), return_annotation=returned)

    def function(*arguments: Any, **named: Any) -> DataFrame | Path:
        given = signature.bind(*arguments, **named).arguments
        with hosting(job, given) as (host, prepared):
            results = host.run(prepared)
        if not gives_frame:
            return vars(prepared)["output"]
        frame = to_frame(*vars(prepared)["output"].kept)
        if output.carries == "input" and not output.repeats:
            frame = _indexed_like(given.get("input"), frame)
        frame.attrs |= results
        return frame

    function.__name__ = function.__qualname__ = job.command
    function.__module__, function.__doc__ = "skyshade_qgis.api", _docstring(job, options)
    function.__signature__ = signature  # type: ignore[attr-defined]
    return function


@contextmanager
def hosting(job: type[Job], given: dict[str, Any]) -> Iterator[tuple[StandaloneHost, Job]]:
    """An error in the block names options as Python's keywords."""
    voice = Voice(option_names=option_names(job, lambda option: f"{option.key}="))
    progress = Progress(inform=LOG.info, warn=LOG.warning, voice=voice)
    host = StandaloneHost(progress, keeps_rows=True)
    if job.options["output"].kind is Kind.LAYER_OUT:
        given = given | {"output": given.get("output") or NO_FILE}
    try:
        _check_types(job, given)
        yield host, host.prepare(job, given)
    except SkyShadeError as error:
        error.voice = voice
        raise


def _check_types(job: type[Job], given: dict[str, Any]) -> None:
    for key, value in given.items():
        option, kind = job.options[key], type(value).__name__
        is_path = option.kind in PATH_KINDS
        if is_path and not (value is None or isinstance(value, str | PathLike)):
            raise SkyShadeError(f"{key}= is a {kind}. Give the path of a file or folder.")
        if option.kind is not Kind.LAYER and isinstance(value, DataFrame | Series):
            column = ", or the name of a column" if option.kind is Kind.ANGLE else ""
            raise SkyShadeError(f"{key}= is a {kind}. Give one value{column}.")


def _indexed_like(given: object, result: DataFrame) -> DataFrame:
    """So that pandas pairs each row with the one that it came from."""
    if not isinstance(given, DataFrame) or len(given) != len(result):
        return result
    if names := [name for name in index_columns(given) if name in result]:
        return result.set_index(names)
    return result.set_axis(given.index)


def _parameter(option: Option) -> Parameter:
    annotation = ANNOTATIONS.get(option.kind, str | Path)
    if option.kind is Kind.CHOICE:
        annotation = Literal[tuple(option.choices)]
    elif option.kind is Kind.NUMBER:
        annotation = float if option.decimals else int
    kind = Parameter.POSITIONAL_OR_KEYWORD if option.key == "input" else Parameter.KEYWORD_ONLY
    if option.required and option.kind is not Kind.LAYER_OUT:
        return Parameter(option.key, kind, annotation=annotation)
    annotation = annotation | None if option.default is None else annotation
    return Parameter(option.key, kind, default=option.default, annotation=annotation)


def _docstring(job: type[Job], options: list[Option]) -> str:
    """In NumPy's manner."""
    output, results = job.options["output"], ", ".join(field.name for field in job.results)
    returned = f"pathlib.Path\n    {output.label}: the path given as `output`."
    if output.kind is Kind.LAYER_OUT:
        returned = f"pandas.DataFrame\n    {output.label}, also saved if `output` names a file."
        returned += f"\n    Its `attrs` hold {results}." if results else ""
    parameters = "\n".join(
        f"{option.key}\n{_wrapped(f'{option.label}. {option.help}', '    ')}" for option in options
    )
    sections = {
        "Parameters": parameters,
        "Returns": returned,
        "Examples": f">>> api.{job.command}({job.example})",
    }
    titled = (f"{title}\n{'-' * len(title)}\n{text}" for title, text in sections.items())
    return "\n\n".join([*map(_wrapped, job.help()), *titled])


def _wrapped(text: str, indent: str = "") -> str:
    return textwrap.fill(text, 92, initial_indent=indent, subsequent_indent=indent)
