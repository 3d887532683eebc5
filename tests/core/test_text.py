import math
import sys
from datetime import datetime

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.io.text import number, read_cells, read_text, spreadsheet_safe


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
@given(
    st.lists(st.lists(st.integers().map(str), min_size=2, max_size=2), min_size=2),
    st.sampled_from(",;\t|"),
)
def test_rows_come_back_whatever_separates_them(tmp_path_factory, rows, separator):
    lines = ["Survey", "", f"file\xa0name{separator}b", *map(separator.join, rows), separator]
    (path := tmp_path_factory.getbasetemp() / "rows.csv").write_bytes("\r\n".join(lines).encode())
    assert list(read_cells(path).rows.values()) == [["Survey"], ["file name", "b"], *rows]


def test_a_quoted_line_break_is_kept(tmp_path):
    (tmp_path / "a.csv").write_text('name,lat,lon\n"12 Elm St\nFlat 3",48.85,2.35\n')
    assert read_cells(tmp_path / "a.csv").rows[2][0] == "12 Elm St\nFlat 3"


def test_a_workbook_is_read_as_text_is_and_alone_needs_its_package(tmp_path, monkeypatch):
    book, path = openpyxl.Workbook(), tmp_path / "a.xlsx"
    book.active.append([None, "a.jpg", 45.5, datetime(2024, 6, 21), datetime(2024, 6, 21, 9)])
    book.save(path)
    assert read_cells(path).rows == {1: ["", "a.jpg", "45.5", "2024-06-21", "2024-06-21 09:00:00"]}
    path.write_bytes(path.read_bytes()[:900])
    with pytest.raises(SkyShadeError, match="damaged"):
        read_cells(path)
    monkeypatch.setitem(sys.modules, "openpyxl", None)
    with pytest.raises(SkyShadeError, match="needs the Python package openpyxl"):
        read_cells(path)


def test_an_oversized_file_is_refused_unread(tmp_path):
    with (tmp_path / "big.csv").open("wb") as file:
        file.truncate(51_000_000)
    with pytest.raises(SkyShadeError, match=r"big\.csv is over 50 MB"):
        read_text(tmp_path / "big.csv")


def test_formulas_stay_text_and_numbers_stay_numbers():
    assert spreadsheet_safe(["=A1", "@x", "a=b", -3.5]) == ["'=A1", "'@x", "a=b", -3.5]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("a,lon\nb,−79.95\n", "utf-8"),
        ("az;h\n0;1°\n90;2°\n", "cp1252"),
        ("é", "utf-8-sig"),
        ("é", "utf-16"),
        ("Łódź_południe.jpg,51.7,19.4\nżółć.jpg,51,19", "cp1250"),
        ("крыша.jpg,55.7,37.6\nгараж.jpg,55,37", "cp1251"),  # noqa: RUF001
        ("屋根の写真.jpg,35.4,139.2\n南側.jpg,35,139", "cp932"),
    ],
)
def test_a_short_text_is_decoded_as_it_was_saved(tmp_path, text, encoding):
    (tmp_path / "a.csv").write_text(text, encoding)
    assert read_text(tmp_path / "a.csv") == text
