"""Write docs/reference.md from the algorithms, the commands and the table of fields."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from qgis.core import QgsApplication, QgsProcessingAlgorithm, QgsProcessingParameterDefinition

from skyshade_qgis.cli.main import all_commands
from skyshade_qgis.core.fields import BATTERY_FIELDS, CHANGE_FIELDS, FIELDS, Field
from skyshade_qgis.core.options import Option
from skyshade_qgis.core.siting.fields import SUMMARY_FIELDS, UNMATCHED_FIELDS, WEDGE_FIELDS
from skyshade_qgis.core.sources.street.options import STREET_FIELDS
from skyshade_qgis.processing.provider import SkyShadeProvider

PAGE = Path(__file__).parents[1] / "docs" / "reference.md"
FIELD_TABLES = {
    "Assessed points": FIELDS,
    "Added by `assessstreet`": STREET_FIELDS,
    "Added by `battery`": BATTERY_FIELDS,
    "Added by a what-if": CHANGE_FIELDS,
    "Obstacles": WEDGE_FIELDS,
    "Summed-up arrays": SUMMARY_FIELDS,
    "Points that match no array": UNMATCHED_FIELDS,
}
INTRODUCTION = """\
# Reference

`make docs` writes this page from the code.

Run an algorithm from the Toolbox, from a script as `processing.run("skyshade:NAME", {...})`, or as
`qgis_process run skyshade:NAME -- PARAMETER=value`. Choices are passed as words. An angle may be a
number or an expression for each feature; for a folder of photos the expression has one field,
`photo`.

On the command line the input comes first, `-o` names the output, and a parameter such as
`LENS_FILE` is `--lens-file`. The exit code is 0 if anything was done, 1 if every row failed, and 2
if the run was refused.
"""


def table(titles: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [titles, ["---"] * len(titles), *rows]
    return "".join(f"| {' | '.join(cell.replace('|', '/') for cell in line)} |\n" for line in lines)


def parameter_row(
    parameter: QgsProcessingParameterDefinition, options: Sequence[Option]
) -> list[str]:
    option = next((option for option in options if option.name == parameter.name()), None)
    meaning = f"{parameter.description()}. {parameter.help()}".strip()
    if option and option.choices:
        meaning += " One of " + ", ".join(f"`{choice}`" for choice in option.choices) + "."
    default = option.default if option else parameter.defaultValue()
    return [f"`{parameter.name()}`", meaning, "" if default in (None, "") else f"`{default}`"]


def algorithm_section(algorithm: QgsProcessingAlgorithm) -> str:
    rows = (parameter_row(p, algorithm.options) for p in algorithm.parameterDefinitions())
    paragraphs = algorithm.shortHelpString().replace("\n", "\n\n")
    parameters = table(["Parameter", "Meaning", "Default"], rows)
    return f"### `{algorithm.name()}`: {algorithm.displayName()}\n\n{paragraphs}\n\n{parameters}"


def field_rows(fields: Sequence[Field]) -> Iterator[list[str]]:
    for field in fields:
        prefix, _, suffix = field.name.partition("_")
        if suffix == "01":
            meaning = field.description.replace("January", "each month")
            yield [f"`{field.name}` … `{prefix}_12`", field.unit, meaning]
        elif not suffix.isdigit():
            yield [f"`{field.name}`", field.unit, field.description]


def reference(algorithms: Iterable[QgsProcessingAlgorithm]) -> str:
    commands = ([f"`skyshade {c.name}`", c.summary, c.input, c.output] for c in all_commands())
    parts = [
        INTRODUCTION,
        "## Fields\n\nWhat cannot be known is NULL.\n",
        *(
            f"### {title}\n\n{table(['Field', 'Unit', 'Meaning'], field_rows(fields))}"
            for title, fields in FIELD_TABLES.items()
        ),
        "## Commands\n",
        table(["Command", "Does", "Input", "Output"], commands),
        "## Algorithms\n",
        *map(algorithm_section, sorted(algorithms, key=lambda algorithm: algorithm.name())),
    ]
    return "\n".join(parts)


if __name__ == "__main__":
    application, provider = QgsApplication([], False), SkyShadeProvider()
    provider.refreshAlgorithms()
    PAGE.write_text(reference(provider.algorithms()), "utf-8")
