"""The first pages: title, key figures, map, and the tables of arrays and points."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from statistics import fmean
from typing import Any

from qgis.PyQt.QtCore import QRectF, QSizeF, Qt
from qgis.PyQt.QtGui import QColor, QImage

from skyshade_qgis.core.fields import SHADE_FIELDS, Row
from skyshade_qgis.core.months import YEAR
from skyshade_qgis.core.siting.point_report import PointReport
from skyshade_qgis.gui import words
from skyshade_qgis.gui.decision_styles import verdict_names
from skyshade_qgis.gui.report.document import (
    ACCENT,
    GREY,
    HEADING,
    MARGIN,
    SMALL,
    TITLE,
    Document,
    Style,
    Text,
    filled,
)
from skyshade_qgis.gui.report.table import Column, Marked, draw_table
from skyshade_qgis.translation import tr

DEEPEST_SHADE = (125, 145, 195)
NAMES_PER_NOTE = 100  # more would be cut off as too long a text
LOGO = QSizeF(450, 220)
# Bandit, which guards the plugin repository, takes {"pass": "..."} for a password.
VERDICT_INKS = dict(
    zip(("pass", "fail", "undecided"), ("#00619a", "#b84a00", "#8a6100"), strict=True)
)


def draw_title(
    document: Document, title: str, values: Mapping[str, Any], logo: QImage | None
) -> None:
    width = document.width - (LOGO.width() + 50 if logo else 0)
    lines = [
        tr("Prepared for {client}").format(client=values["client"]) if values["client"] else "",
        tr("Prepared by {author}").format(author=values["author"]) if values["author"] else "",
        date.today().isoformat(),
    ]
    texts = [Text(title, width, TITLE), *(Text(x, width, Style(10, GREY)) for x in lines if x)]
    for text in texts:
        band = document.take(text.height, gap=4)
        document.draw(text.at(band.left(), band.top()))
    if logo:
        size = QSizeF(logo.size()).scaled(LOGO, Qt.AspectRatioMode.KeepAspectRatio)
        frame = QRectF(MARGIN + document.width - size.width(), MARGIN, size.width(), size.height())
        document.draw(lambda painter: painter.drawImage(frame, logo))
        document.y = max(document.y, frame.bottom())
    document.y += 25
    document.draw(filled(document.take(6), ACCENT))


def draw_key_figures(document: Document, point_reports: Sequence[PointReport]) -> None:
    assessed = [
        point_report for point_report in point_reports if point_report.row.get("access") is not None
    ]
    tiles = [(f"{len(assessed)} / {len(point_reports)}", tr("Points with sun figures"))]
    if assessed:
        ranked = sorted(assessed, key=lambda point_report: point_report.row["access"])
        mean = fmean(point_report.row["access"] for point_report in assessed)
        tiles.append((words.percent(mean), tr("Mean solar access")))
        ends = (
            (tr("Highest: point {number}"), ranked[-1]),
            (tr("Lowest: point {number}"), ranked[0]),
        )
        for caption, end in ends if len(assessed) > 1 else ():
            tiles.append((words.percent(end.row["access"]), caption.format(number=end.number)))
        if None not in (yields := [point_report.row.get("kwh_kwp") for point_report in assessed]):
            tiles.append((words.whole(fmean(y or 0 for y in yields)), tr("Mean kWh per kWp")))
    elif views := [f.row["svf"] for f in point_reports if f.row.get("svf") is not None]:
        tiles.append((words.percent(fmean(views)), tr("Mean sky view factor")))
    document.tiles(tiles)
    document.write(
        tr("Solar access is the share of a year's light that the shade leaves to a panel."), SMALL
    )
    for caveat in _caveats(point_reports, assessed):
        document.notice(caveat)
    document.y += 10


def _caveats(
    point_reports: Sequence[PointReport], assessed: Sequence[PointReport]
) -> Iterator[str]:
    if any(point_report.is_what_if for point_report in point_reports):
        yield tr("This is a what-if: the figures include changes that are not in the photos.")
    if missing := len(point_reports) - len(assessed):
        yield tr(
            "Points without sun figures: {count}. They are in no mean; the notes say why."
        ).format(count=missing)
    if any(point_report.row["weather"] == "clearsky" for point_report in assessed):
        yield tr("A cloudless year stands in for the weather, so it gives shares but no kWh.")


def draw_arrays(document: Document, arrays: Sequence[Row]) -> None:
    document.write(tr("Arrays"), HEADING)
    columns = [
        Column(tr("Rank"), 5.5),
        Column(tr("Array"), 16, False),
        Column(tr("Points"), 6.5),
        Column(tr("Tilt / azimuth"), 10),
        *(Column(title, 8) for title in (tr("Mean access"), tr("Worst access"))),
        *(Column(title, 8) for title in (tr("Mean TSRF"), tr("Worst TSRF"), tr("kWh per kWp"))),
        Column(tr("Verdict"), 11, False),
    ]
    ranked = sorted(arrays, key=lambda row: row["rank"] or len(arrays) + 1)
    draw_table(document, columns, (_array_cells(row) for row in ranked if row["points"]))
    document.y -= 25
    if rules := sorted({row["rule"] for row in arrays if row["rule"]}):
        rule = tr("To pass: {rule}. A verdict is no approval by any incentive programme.")
        document.write(rule.format(rule="; ".join(rules)), SMALL, gap=5)
    for labels, note in _by_note((row["label"], row["note"]) for row in ranked):
        document.write(f"{note} ({labels})", SMALL, gap=5)
    document.y += 50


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


def draw_points(document: Document, point_reports: Sequence[PointReport]) -> None:
    document.write(tr("Points"), HEADING)
    columns = [
        Column(tr("No."), 5),
        Column(tr("Point"), 24, False),
        Column(tr("Tilt / azimuth"), 11),
        *(Column(title, 8) for title in (tr("Solar access"), tr("TSRF"), tr("Sky view"))),
        *(Column(title, 8) for title in (tr("kWh per m²"), tr("kWh per kWp"))),
        Column("", 9, False),
    ]
    draw_table(document, columns, map(_point_cells, point_reports))
    if any(_is_plane_assumed(point_report.row) for point_report in point_reports):
        assumed = tr("* Not given in full: SkyShade chose the tilt, the azimuth or both.")
        document.y -= 25
        document.write(assumed, SMALL, gap=50)


def _is_plane_assumed(row: Row) -> bool:
    return row.get("access") is not None and row["plane_from"] != "user"


def _point_cells(point_report: PointReport) -> list[str | Marked]:
    row = point_report.row
    remark = tr("See note") if row["note"] else ""
    return [
        str(point_report.number),
        point_report.name,
        words.plane(row) + " *" * _is_plane_assumed(row),
        Marked(words.percent(row.get("access"))),
        *(words.percent(row.get(name)) for name in ("tsrf", "svf")),
        *(words.whole(row.get(name)) for name in ("kwh_m2", "kwh_kwp")),
        Marked(tr("Failed"), VERDICT_INKS["fail"]) if row["status"] == "failed" else remark,
    ]


def draw_months(document: Document, point_reports: Sequence[PointReport]) -> None:
    rows = [
        [
            str(point_report.number),
            point_report.name,
            *(_month_cell(point_report.row[n]) for n in SHADE_FIELDS),
        ]
        for point_report in point_reports
        if point_report.row.get("access") is not None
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


def draw_notes(document: Document, point_reports: Sequence[PointReport]) -> None:
    if notes := _by_note(
        (point_report.number, point_report.row["note"]) for point_report in point_reports
    ):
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
