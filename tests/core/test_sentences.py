import ast
import pickle
from pathlib import Path
from string import Formatter

from scripts.translations import sentences
from skyshade_qgis.core.errors import PhotoError, SkyShadeError
from skyshade_qgis.core.notes.voice import Voice

GERMAN = Voice({"{name} needs FOV.": "{name} braucht FOV."}.get, {"FOV": "“Bildwinkel”"})


def test_an_error_is_translated_and_its_values_stay_as_they_are():
    error = PhotoError("{name} needs FOV.", name=Path("FOV {1}"))
    assert str(error) == "FOV {1} needs FOV."
    assert GERMAN.say(pickle.loads(pickle.dumps(error)).note) == "FOV {1} braucht “Bildwinkel”."


def test_a_sentence_without_values_may_hold_braces():
    assert str(SkyShadeError("{a} is damaged.")) == "{a} is damaged."


def test_each_sentence_is_a_plain_literal_that_is_given_its_values():
    for path, call in sentences():
        text, where = call.args[0], f"{path}:{call.lineno}"
        if isinstance(text, ast.JoinedStr):  # it may only join what is worded already
            joints = (part.value for part in text.values if isinstance(part, ast.Constant))
            assert not any(map(str.isalpha, "".join(joints))), where
        elif isinstance(text, ast.Constant) and ast.unparse(call.func) != "tr":
            named = {name for _, name, _, _ in Formatter().parse(text.value) if name}
            assert named == {value.arg for value in call.keywords}, where
