"""Every command, parameter and field that a release's manual showed still works."""

import tomllib
from pathlib import Path

import pytest
from qgis.core import QgsProcessingContext

from skyshade_qgis import api
from skyshade_qgis.cli.main import parse

RELEASED = tomllib.loads((Path(__file__).parents[1] / "fixtures/names_0.2.0.toml").read_text())
NEW_DEFAULTS = {"LENS": "auto"}  # which is equidistant unless the photos show otherwise


@pytest.mark.parametrize("name", RELEASED["algorithms"])
def test_an_algorithm_keeps_its_parameters_choices_and_defaults(provider, name):
    algorithm, parameters = provider.algorithm(name), RELEASED["algorithms"][name]
    for key, was in parameters.items():
        parameter = algorithm.parameterDefinition(key)
        assert parameter, key
        for choice in was.get("choices", "").split():
            assert parameter.checkValueIsAcceptable(choice, QgsProcessingContext())
        if "default" in was:
            default = str(algorithm.job.options[key.lower()].default)
            assert default in (was["default"], NEW_DEFAULTS.get(key)), key
    needed = {o.name for o in algorithm.job.options.values() if o.required and o.default is None}
    assert needed <= {"INPUT", "OUTPUT"}


@pytest.mark.parametrize("command", RELEASED["commands"])
def test_a_command_keeps_its_options(command):
    options = parse([command, "in", "-o", "out"])["job"].options
    for flag in RELEASED["commands"][command].split():
        option = options[flag[2:].replace("-", "_")]
        value = [] if option.default is False else [next(iter(option.choices), "-1")]
        given = parse([command, "in", "--output", "out", flag, *value])
        assert given[option.key] == (value[0] if value else True)
    assert callable(getattr(api, command))


@pytest.mark.parametrize("output", RELEASED["fields"])
def test_an_output_keeps_its_fields(provider, output):
    name, key = output.lower().split()
    fields = provider.algorithm(name).job.options[key].fields
    assert set(RELEASED["fields"][output].split()) <= {field.name for field in fields}
