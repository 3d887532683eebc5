"""Every command, parameter and field that a release's manual showed still works."""

import inspect
import tomllib
from pathlib import Path

import pytest
from qgis.core import QgsProcessingContext

from skyshade_qgis import api
from skyshade_qgis.cli.main import all_commands, parse
from skyshade_qgis.core.notes.voice import all_wordings

RELEASES = {
    path.stem.removeprefix("names_"): tomllib.loads(path.read_text())
    for path in sorted(Path(__file__).parents[1].glob("fixtures/names_*.toml"))
}
NEW_DEFAULTS = {"LENS": "auto"}  # which is equidistant unless the photos show otherwise


def each_released(table):
    cases = [
        pytest.param(name, was, id=f"{version} {name}")
        for version, tables in RELEASES.items()
        for name, was in tables.get(table, {}).items()
    ]
    return pytest.mark.parametrize(("name", "released"), cases)


@each_released("algorithms")
def test_an_algorithm_keeps_its_parameters_choices_and_defaults(provider, name, released):
    algorithm = provider.algorithm(name)
    for key, was in released.items():
        parameter = algorithm.parameterDefinition(key)
        assert parameter, key
        for choice in was.get("choices", "").split():
            assert parameter.checkValueIsAcceptable(choice, QgsProcessingContext())
        if "default" in was:
            default = str(algorithm.job.options[key.lower()].default)
            assert default in (was["default"], NEW_DEFAULTS.get(key)), key
    needed = {o.name for o in algorithm.job.options.values() if o.required and o.default is None}
    assert needed <= {
        "INPUT",
        "OUTPUT",
        *(key for key in released if released[key].get("required")),
    }


@each_released("commands")
def test_a_command_and_its_function_keep_their_options(name, released):
    (job,) = (job for job in all_commands() if job.command == name)
    line, values = [name, *(["in"] if "input" in job.options else []), "--output", "out"], {}
    for flag in released.split():
        option = job.options[flag[2:].replace("-", "_")]
        value = [] if option.default is False else [next(iter(option.choices), "-1")]
        line += [flag, *value]
        values[option.key] = value[0] if value else True
    assert values.items() <= parse(line).items()
    assert values.keys() <= inspect.signature(getattr(api, name)).parameters.keys()


@each_released("fields")
def test_an_output_keeps_its_fields(provider, name, released):
    algorithm, key = name.lower().split()
    fields = provider.algorithm(algorithm).job.options[key].fields
    assert set(released.split()) <= {field.name for field in fields}


@each_released("results")
def test_an_algorithm_keeps_its_totals(provider, name, released):
    assert set(released.split()) <= {field.name for field in provider.algorithm(name).job.results}


@each_released("names")
def test_python_keeps_its_names_and_notes_their_codes(name, released):
    known = {"api": api.__all__, "site": dir(api.ShadedSite), "codes": all_wordings()}
    assert set(released.split()) <= set(known[name])
