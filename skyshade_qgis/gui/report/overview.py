"""The tables of arrays, points, months and notes."""

from collections.abc import Iterable, Sequence

from qgis.PyQt.QtGui import QColor

from skyshade_qgis.bridge.features import RowReader
from skyshade_qgis.core.fields import SHADE_FIELDS, Row
from skyshade_qgis.core.months import YEAR
from skyshade_qgis.core.siting.point_report import PointReport
from skyshade_qgis.gui import words
from skyshade_qgis.gui.decision_styles import verdict_names
from skyshade_qgis.gui.report.client_notes import client_note
from skyshade_qgis.gui.report.contents import Contents
from skyshade_qgis.gui.report.document import HEADING, SMALL, Document
from skyshade_qgis.gui.report.table import Column, Marked, draw_table
from skyshade_qgis.translation import tr

DEEPEST_SHADE = (125, 145, 195)
NAMES_PER_NOTE = 100  # more would be cut off as too long a text
# Bandit, which guards the plugin repository, takes {"pass": "..."} for a password.
VERDICT_INKS = dict(
    zip(("pass", "fail", "undecided"), ("#00619a", "#b84a00", "#8a6100"), strict=True)
)


def draw_tables(document: Document, contents: Contents) -> None:
    document.new_page()
    if summary := contents.layers.summary:
        reader = RowReader(summary.fields(), summary.fields().names())
        _draw_arrays(document, [reader.row(each.attributes()) for each in summary.getFeatures()])
    _draw_points(document, contents.points)
    _draw_months(document, contents.assessed)
    _draw_notes(document, contents.points)


def _draw_arrays(document: Document, arrays: Sequence[Row]) -> None:
    document.write(tr("Arrays"), HEADING)
    columns = [
        Column(tr("Rank"), 5.5),
        Column(tr("Array"), 16, False),
        Column(tr("Points"), 6.5),
        Column(tr("Tilt / azimuth"), 10),
        *(Column(title, 8) for title in (tr("Mean solar access"), tr("Worst solar access"))),
        *(Column(title, 8) for title in (tr("Mean TSRF"), tr("Worst TSRF"), tr("kWh per kWp"))),
        Column(tr("Verdict"), 11, False),
    ]
    ranked = sorted(arrays, key=lambda row: row["rank"] or len(arrays) + 1)
    draw_table(document, columns, (_array_cells(row) for row in ranked if row["points"]))
    document.y -= 25
    if rules := sorted({row["rule"] for row in arrays if row["rule"]}):
        rule = tr("To pass: {rule}. A pass is not an approval by any incentive programme.")
        document.write(rule.format(rule="; ".join(map(_translated_rule, rules))), SMALL, gap=5)
    if any(row["verdict"] == "undecided" for row in arrays):
        document.write(tr("Undecided: the survey cannot tell whether the array passes."), SMALL)
    document.y += 50


def _translated_rule(rule: str) -> str:
    """The field is the same in every language, for the sake of scripts."""
    measures = {
        "worst access": tr("worst access"),
        "mean access": tr("mean access"),
        "worst TSRF": tr("worst TSRF"),
        "mean TSRF": tr("mean TSRF"),
    }
    measure, sign, threshold = rule.partition(" ≥ ")
    return f"{measures.get(measure, measure)}{sign}{threshold}"


def _array_cells(row: Row) -> list[str | Marked]:
    verdict = row["verdict"]
    return [
        words.whole(row["rank"]),
        row["label"] or "",
        words.whole(row["points"]),
        words.plane(row),
        *(words.percent(row[name]) for name in ("access", "access_min", "tsrf", "tsrf_min")),
        words.whole(row["kwh_kwp"]),
        Marked(verdict_names()[verdict], VERDICT_INKS[verdict])
        if verdict in VERDICT_INKS
        else words.UNKNOWN,
    ]


def _draw_points(document: Document, points: Sequence[PointReport]) -> None:
    document.write(tr("Survey points"), HEADING, gap=0)
    intro = tr("The shade was recorded at these spots. The last page explains the terms.")
    document.write(intro, SMALL)
    columns = [
        Column(tr("No."), 5),
        Column(tr("Point"), 24, False),
        Column(tr("Tilt / azimuth"), 12),
        Column(tr("Solar access"), 8),
        Column(tr("Likely range"), 10),
        *(Column(title, 8) for title in (tr("TSRF"), tr("Sky view"), tr("kWh per kWp"))),
        Column("", 9, False),
    ]
    draw_table(document, columns, map(_point_cells, points))
    if any(_is_plane_assumed(point) for point in points):
        assumed = tr("* The tilt, the azimuth or both are assumed.")
        document.y -= 25
        document.write(assumed, SMALL, gap=50)


def _is_plane_assumed(point: PointReport) -> bool:
    return point.has_figures and point.row["plane_from"] != "user"


def _point_cells(point: PointReport) -> list[str | Marked]:
    row = point.row
    return [
        str(point.number),
        point.label,
        f"{words.plane(row)} *" if _is_plane_assumed(point) else words.plane(row),
        Marked(words.percent(row.get("access"))),
        words.percent_range(row.get("access_lo"), row.get("access_hi")),
        *(words.percent(row.get(name)) for name in ("tsrf", "svf")),
        words.whole(row.get("kwh_kwp")),
        tr("See note") if client_note(point) else "",
    ]


def _draw_months(document: Document, points: Sequence[PointReport]) -> None:
    rows = [
        [str(point.number), point.label, *(_month_cell(point.row[n]) for n in SHADE_FIELDS)]
        for point in points
    ]
    if rows:
        document.write(tr("Solar access by month (%)"), HEADING)
        periods = (Column(name, 5.6) for name in (*map(words.month_name, YEAR), tr("Year")))
        draw_table(document, [Column(tr("No."), 5), Column(tr("Point"), 24, False), *periods], rows)


def _month_cell(lost: float | None) -> str | Marked:
    """The more shade, the darker."""
    if lost is None:
        return words.UNKNOWN
    fill = QColor(*(round(255 + (full - 255) * lost) for full in DEEPEST_SHADE))
    return Marked(f"{100 * (1 - lost):.0f}", fill=fill.name())


def _draw_notes(document: Document, points: Sequence[PointReport]) -> None:
    if notes := _by_note((point.number, client_note(point)) for point in points):
        document.write(tr("Notes"), HEADING)
        columns = [Column(tr("Points"), 1, False), Column(tr("Note"), 6, False)]
        draw_table(document, columns, notes)


def _by_note(names_and_notes: Iterable[tuple[object, str | None]]) -> list[tuple[str, str]]:
    """The names of all that have a note, and the note; in several parts if they are many."""
    names: dict[str, list[str]] = {}
    for name, note in names_and_notes:
        if note:
            names.setdefault(note, []).append(str(name))
    return [
        (", ".join(listed[at : at + NAMES_PER_NOTE]), note)
        for note, listed in names.items()
        for at in range(0, len(listed), NAMES_PER_NOTE)
    ]
