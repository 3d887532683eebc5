import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.io.text import number, read_text, rows_from, spreadsheet_safe


@pytest.mark.parametrize(
    ("cell", "value"),
    [("1 013,5", 1013.5), ("1\xa0013.5", 1013.5), ("−7,25°", -7.25), ("1e3", 1000)],
)
def test_numbers_are_read_as_people_write_them(cell, value):
    assert number(cell) == value


@pytest.mark.parametrize("cell", ["", "inf", "45 30", "1,013.5", "n/a"])
def test_what_is_not_plainly_a_number_is_not_guessed_at(cell):
    assert math.isnan(number(cell))


@settings(max_examples=50, derandomize=True, deadline=None)
@given(st.lists(st.lists(st.integers().map(str), min_size=2, max_size=2)), st.sampled_from(",;\t|"))
def test_rows_come_back_whatever_separates_them(rows, delimiter):
    lines = [
        "Survey",
        "",
        delimiter.join(["file\xa0name", "b"]),
        *map(delimiter.join, rows),
        delimiter,
    ]
    assert rows_from("\r\n".join(lines), "file name") == [["file name", "b"], *rows]


def test_an_oversized_file_is_refused_unread(tmp_path):
    with (tmp_path / "big.csv").open("wb") as file:
        file.truncate(51_000_000)
    with pytest.raises(SkyShadeError, match=r"big\.csv is over 50 MB"):
        read_text(tmp_path / "big.csv")


def test_formulas_stay_text_and_numbers_stay_numbers():
    assert spreadsheet_safe(["=A1", "@x", "a=b", -3.5]) == ["'=A1", "'@x", "a=b", -3.5]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [("a,lon\nb,−79.95\n", "utf-8"), ("az;h\n0;1°\n90;2°\n", "cp1252"), ("é", "utf-8-sig")],
)
def test_a_short_text_is_decoded_as_it_was_saved(tmp_path, text, encoding):
    (tmp_path / "a.csv").write_text(text, encoding)
    assert read_text(tmp_path / "a.csv") == text
