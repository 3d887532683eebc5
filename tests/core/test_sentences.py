import ast
import pickle
from pathlib import Path
from string import Formatter

import numpy as np
import pytest

from scripts.translations import sentences
from skyshade_qgis.core.angles import Angles
from skyshade_qgis.core.errors import PhotoError, SkyShadeError
from skyshade_qgis.core.notes.voice import Voice
from skyshade_qgis.core.notes.what_if import IN_LEAF
from skyshade_qgis.core.sources.photo import lettering
from skyshade_qgis.core.sources.photo.calibration.files import read_lens_file

GERMAN = Voice({"{name} needs FOV.": "{name} braucht FOV."}.get, {"FOV": "“Bildwinkel”"})


def test_an_error_is_translated_and_its_values_stay_as_they_are():
    error = PhotoError("{name} needs FOV.", name=Path("FOV {1}"))
    assert str(error) == "FOV {1} needs FOV."
    assert GERMAN.say(pickle.loads(pickle.dumps(error)).note) == "FOV {1} braucht “Bildwinkel”."


def test_causes_and_months_inside_a_sentence_are_translated_too(tmp_path):
    (lens := tmp_path / "lens.json").write_text('{"taylor_coefficient": null}')
    with pytest.raises(SkyShadeError) as refusal:
        read_lens_file(lens)
    french = {"{name} is missing": "il manque {name}", "Aug": "août"}
    voice = Voice(lambda text: french.get(text, text))
    assert "il manque taylor_coefficient" in voice.say(refusal.value.note)
    assert "(May-août)" in voice.say(IN_LEAF(months="May-Aug"))


def test_each_bad_angle_is_told_under_its_label():
    voice = Voice(option_names={"TILT": "“Neigung”"})
    cells = voice.failed(Angles.parse(tilt="{steep}", azimuth=400.0).fault)
    assert cells["codes"] == "bad_angle"
    assert (
        cells["note"] == "“Neigung” is {steep}: give 0° to 90°. AZIMUTH is 400.0: give 0° to 360°."
    )


@pytest.mark.parametrize("has_font", [True, False])
def test_a_picture_has_accents_or_else_plain_letters(has_font, monkeypatch):
    if not has_font:
        monkeypatch.setattr(lettering, "_system_font", lambda: None)
    elif not lettering._system_font():
        pytest.skip("The system has none of the fonts.")
    monkeypatch.setattr(lettering, "_ink", lettering._ink.__wrapped__)
    pictures = np.zeros((3, 40, 40, 3), np.uint8)
    for picture, letter in zip(pictures, "eéè", strict=True):
        lettering.write(picture, letter, (-2, 20), 30, (255, 255, 255))
    assert pictures[0].any() and len(np.unique(pictures, axis=0)) == (3 if has_font else 1)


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
