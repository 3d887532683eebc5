"""Write docs/reference.md and api.pyi from the jobs' declarations and the notes' wordings."""

import inspect
import re
import textwrap
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from skyshade_qgis import api
from skyshade_qgis.core.fields import FIELDS, Field
from skyshade_qgis.core.notes.voice import all_wordings
from skyshade_qgis.core.parameters import Option
from skyshade_qgis.jobs import all_jobs
from skyshade_qgis.jobs.job import Job

PAGE = Path(__file__).parents[1] / "docs" / "reference.md"
STUB = Path(api.__file__).with_suffix(".pyi")
SHARED_FROM = 3  # jobs
PARAMETER_TITLES = ("Parameter", "Meaning", "Default")
Cells = tuple[str, str, str]
STUB_HEADER = """\
# `make docs` writes this file from the jobs' declarations.
from pathlib import Path
from typing import Literal, Optional

from pandas import DataFrame

from skyshade_qgis.core.errors import SkyShadeError as SkyShadeError
from skyshade_qgis.standalone.frames import read as read
from skyshade_qgis.standalone.shaded_site import ShadedSite as ShadedSite
from skyshade_qgis.standalone.shaded_site import site as site
"""
INTRODUCTION = """\
# Reference

`make docs` writes this page from the code.

Run an algorithm from the Toolbox, from a script as `processing.run("skyshade:NAME", {...})`, or as
`qgis_process run skyshade:NAME -- PARAMETER=value`. Choices are passed as words. An angle may be a
number or an expression for each feature. For a folder of photos, the expression can use one field,
`photo`. To write a layer into an existing GeoPackage, name it as `town.gpkg|layername=roofs`.

On the command line the input comes first, `-o` names the output, and a parameter such as
`LENS_FILE` is `--lens-file`. An angle may be a number or the name of a field. The exit code is 0 if
anything was done, 1 if every row failed, and 2 if the run was refused. In [Python](python.md) each
command is a function, and that parameter is `lens_file=`.
"""
SHARED = """\
## Shared parameters

These mean the same in every algorithm that names them under its table.
"""
CODES = """\
## Note codes

The field `codes` has one of these words for each part of a row's note. They stay the same in every
language and release, so filter on them and not on the note.
"""


def table(titles: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [titles, ["---"] * len(titles), *rows]
    return "".join(f"| {' | '.join(cell.replace('|', '/') for cell in line)} |\n" for line in lines)


def field_table(fields: Iterable[Field]) -> str:
    def rows() -> Iterator[list[str]]:
        for field in fields:
            prefix, _, suffix = field.name.partition("_")
            if suffix == "01":
                meaning = field.description.replace("January", "each month")
                yield [f"`{field.name}` … `{prefix}_12`", field.unit, meaning]
            elif not suffix.isdigit():
                yield [f"`{field.name}`", field.unit, field.description]

    return table(["Field", "Unit", "Meaning"], rows())


def parameter_row(option: Option) -> Cells:
    meaning = [f"{option.label}.", option.help]
    if option.choices:
        choices = (f"`{value}` ({label})" for value, label in option.choices.items())
        meaning.append(f"One of {', '.join(choices)}.")
    if option.in_qgis != option.outside_qgis:
        meaning.append("Only in QGIS." if option.in_qgis else "Not in QGIS.")
    default = "" if option.default in (None, "") else f"`{option.default}`"
    return f"`{option.name}`", " ".join(filter(None, meaning)), default


def parameter_rows(job: type[Job]) -> list[Cells]:
    return list(map(parameter_row, job.options.values()))


def shared_rows() -> list[Cells]:
    """For each name its commonest meaning, if enough jobs have it."""
    counts = Counter(row for job in all_jobs() for row in parameter_rows(job))
    commonest: dict[str, Cells] = {}
    for row, count in counts.most_common():
        if count >= SHARED_FROM and row[0] not in ("`INPUT`", "`OUTPUT`"):
            commonest.setdefault(row[0], row)
    return sorted(commonest.values())


def job_parts(job: type[Job], shared: Sequence[Cells]) -> Iterator[str]:
    yield f"### `{job.name}`: {job.label}\n"
    yield from (f"{paragraph}\n" for paragraph in job.help())
    command = f"`skyshade {job.command}` and `api.{job.command}` do the same without QGIS."
    yield f"{'It needs QGIS.' if job.needs_qgis else command} See [the guide]({job.page}.md).\n"
    rows = parameter_rows(job)
    yield table(PARAMETER_TITLES, (row for row in rows if row not in shared))
    if names := [row[0] for row in rows if row in shared]:
        yield f"It also takes these [shared parameters](#shared-parameters): {', '.join(names)}.\n"
    for option in job.options.values():
        are_points = set(FIELDS) <= set(option.fields)
        if own := [field for field in option.fields if not (are_points and field in FIELDS)]:
            yield f"`{option.name}` has these fields{' as well' if are_points else ''}:\n"
            yield field_table(own)
    if job.results:
        yield f"It also returns:\n\n{field_table(job.results)}"


def reference() -> str:
    codes, shared = sorted(all_wordings().items()), shared_rows()
    notes = (
        [f"`{code}`", text.replace("{text}", "Its cause is in the note.")] for code, text in codes
    )
    parts = [
        INTRODUCTION,
        f"## Fields of assessed points\n\nWhat cannot be known is NULL.\n\n{field_table(FIELDS)}",
        "## Algorithms and commands\n",
        *(part for job in all_jobs() for part in job_parts(job, shared)),
        SHARED,
        table(PARAMETER_TITLES, shared),
        CODES,
        table(["Code", "Note"], notes),
    ]
    return "\n".join(parts)


def api_stub() -> str:
    """The signatures and docstrings that `api` makes as it is imported, for editors."""
    functions = (getattr(api, job.command) for job in all_jobs() if not job.needs_qgis)
    return STUB_HEADER + "".join(map(_stub_of, functions))


def _stub_of(function: Callable) -> str:
    signature = inspect.signature(function)
    first, *others = signature.parameters.values()
    parameters = "".join(f"    {each},\n" for each in (first, "*", *others))
    head = f"def {function.__name__}(\n{parameters}) -> {signature.return_annotation.__name__}:"
    head = re.sub(r"[\w.]+\.(DataFrame|Path)", r"\1", head)
    return f"\n{head}\n" + textwrap.indent(f'"""{function.__doc__}\n"""\n', "    ")


if __name__ == "__main__":
    PAGE.write_text(reference(), "utf-8")
    STUB.write_text(api_stub(), "utf-8")
