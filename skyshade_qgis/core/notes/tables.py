"""Notes on any text file or table."""

from skyshade_qgis.core.notes import Wording

UNREADABLE_FILE = Wording("unreadable_file", "Cannot read {file}: {cause}. Check the path.")
HUGE_FILE = Wording("huge_file", "{file} is over {megabytes} MB. Is it the right file?")
DAMAGED_FILE = Wording("damaged_file", "{file} is damaged ({cause}). Save it again.")
NEEDS_PACKAGE = Wording(
    "needs_package",
    "Reading {file} needs the Python package {package}. Install it, or save the file in another "
    "format.",
)
LONG_TABLE = Wording("long_table", "{file} has over {lines} lines. Is it the right file?")
NO_NUMBERS = Wording("no_numbers", "{file} holds no table of numbers. Is it the right file?")
STRAY_LINE = Wording("stray_line", "Line {line} of {file} is {content}. Write numbers there.")
BAD_CELL = Wording(
    "bad_cell",
    "Line {line} of {file} has “{cell}” in column {column}. Write a number from {lowest:g} to "
    "{highest:g}.",
)
UNCLEAR_COLUMNS = Wording(
    "unclear_columns",
    "{file} has {count} columns, and it is not clear which to use. Give two of them these titles: "
    "{titles}.",
)
UNUSED_COLUMNS = Wording("unused_columns", "These columns of {file} were not used: {titles}.")
UNUSED_ROWS = Wording(
    "unused_rows", "These rows of {file} name none of the files, and were not used: {rows}."
)
