"""The first page: the roof with its panels, the system, its yield and the conclusion."""

from collections.abc import Iterator
from statistics import fmean

from qgis.PyQt.QtCore import QRectF, QSizeF, Qt

from skyshade_qgis.core.siting.face_report import (
    count_misplaced,
    lit_months,
    mean_figures,
    monthly_access,
)
from skyshade_qgis.core.siting.totals import System, tsrf_range
from skyshade_qgis.gui import words
from skyshade_qgis.gui.report.bars import ACCESS, ENERGY, UNKNOWN_MONTHS, Bars, Monthly, draw_bars
from skyshade_qgis.gui.report.conclusion import conclusion, poor_panels
from skyshade_qgis.gui.report.contents import Contents, Letterhead
from skyshade_qgis.gui.report.document import (
    ACCENT,
    GREY,
    MARGIN,
    TITLE,
    Document,
    Style,
    Text,
    filled,
)
from skyshade_qgis.gui.report.site_map import SiteMap
from skyshade_qgis.translation import tr

LOGO = QSizeF(450, 220)
BARS_HEIGHT = 270
LEAST_MAP_HEIGHT = 800


def draw_cover(document: Document, contents: Contents, site_map: SiteMap) -> None:
    """The map takes the room that the rest leaves."""
    document.new_page()
    _draw_letterhead(document, contents.letterhead)
    below = document.measured(lambda trial: _draw_findings(trial, contents))
    site_map.draw(document, max(document.room - below, LEAST_MAP_HEIGHT))
    _draw_findings(document, contents)


def _draw_letterhead(document: Document, head: Letterhead) -> None:
    width = document.width - (LOGO.width() + 50 if head.logo else 0)
    client = tr("Prepared for {client}").format(client=head.client) if head.client else ""
    author = tr("Prepared by {author}").format(author=head.author) if head.author else ""
    lines = [(client, words.today()), (author, head.contact)]
    details = (" · ".join(filter(None, line)) for line in lines if any(line))
    for text in (
        Text(head.title, width, TITLE),
        *(Text(x, width, Style(9.5, GREY)) for x in details),
    ):
        band = document.take(text.height, gap=2)
        document.draw(text.at(band.left(), band.top()))
    if logo := head.logo:
        size = QSizeF(logo.size()).scaled(LOGO, Qt.AspectRatioMode.KeepAspectRatio)
        frame = QRectF(MARGIN + document.width - size.width(), MARGIN, size.width(), size.height())
        document.draw(lambda painter: painter.drawImage(frame, logo))
        document.y = max(document.y, frame.bottom())
    document.y += 20
    document.draw(filled(document.take(6, gap=30), ACCENT))


def _draw_findings(document: Document, contents: Contents) -> None:
    system, means = contents.system, mean_figures(contents.points)
    document.tiles(_system_figures(system) if system else _survey_figures(contents))
    if system and system.kwh is not None:
        draw_yield(document, system, BARS_HEIGHT)
    elif system or contents.assessed:
        draw_access(document, lit_months(system) if system else monthly_access(means), BARS_HEIGHT)
    for caveat in _caveats(contents):
        document.notice(caveat)
    document.section(tr("Conclusion"), conclusion(contents))
    comments = [line for line in contents.letterhead.comments.splitlines() if line.strip()]
    document.section(tr("Installer's comments"), comments)


def draw_yield(document: Document, system: System, height: float) -> None:
    kwh, lows, highs = system.monthly_kwh, system.monthly_lo, system.monthly_hi
    bars = Bars(
        kwh or UNKNOWN_MONTHS, words.about, ENERGY, lows or UNKNOWN_MONTHS, highs or UNKNOWN_MONTHS
    )
    key = tr("The black marks allow for errors in measuring the shade.")
    draw_bars(document, tr("Electricity by month (kWh)"), key, bars, height)


def draw_access(document: Document, shares: Monthly, height: float) -> None:
    key = tr("Solar access is the share of sunlight that is not lost to shade.")
    bars = Bars(shares, words.whole_percent, ACCESS, full=1)
    draw_bars(document, tr("Solar access by month"), key, bars, height)


def _system_figures(system: System) -> list[tuple[str, str]]:
    panels = f"{system.panels} × {system.watts:.0f} W"
    size = [(panels, tr("Panels")), (f"{system.kwp:.2f} kWp", tr("System size"))]
    spread = words.percent_range(system.access_lo, system.access_hi)
    access = words.whole_percent(system.access), words.with_range(tr("Solar access"), spread)
    if system.kwh is None:
        caption = words.with_range(tr("TSRF"), words.percent_range(*system.tsrf_range))
        return [*size, access, (words.whole_percent(system.tsrf), caption)]
    return [*size, yearly_yield(system), access]


def yearly_yield(system: System) -> tuple[str, str]:
    spread = f"{words.about(system.kwh_lo)}–{words.about(system.kwh_hi)}"
    return f"{words.about(system.kwh)} kWh", words.with_range(tr("Per year"), spread)


def _survey_figures(contents: Contents) -> list[tuple[str, str]]:
    points, means = contents.points, mean_figures(contents.points)
    figures = [(f"{len(contents.assessed)} / {len(points)}", tr("Survey points with results"))]
    if contents.assessed:
        spread = words.percent_range(means["access_lo"], means["access_hi"])
        tsrf_spread = words.percent_range(*tsrf_range([point.row for point in contents.assessed]))
        figures += [
            (words.percent(means["access"]), words.with_range(tr("Mean solar access"), spread)),
            (words.percent(means["tsrf"]), words.with_range(tr("Mean TSRF"), tsrf_spread)),
        ]
    elif views := [point.row["svf"] for point in points if point.row.get("svf") is not None]:
        figures.append((words.percent(fmean(views)), tr("Mean sky view factor")))
    if means["kwh_kwp"] is not None:
        figures.append((words.whole(means["kwh_kwp"]), tr("Mean kWh per kWp")))
    return figures


def _caveats(contents: Contents) -> Iterator[str]:
    if contents.system and contents.system.poor_panels:
        yield " ".join(poor_panels(contents.system, contents.panels))
    if contents.is_what_if:
        yield tr("This is a what-if: the figures include changes that are not in the photos.")
    if misplaced := count_misplaced(contents.panels):
        yield tr("Panels that do not fit where they are drawn: {count}.").format(count=misplaced)
    if missing := len(contents.points) - len(contents.assessed):
        text = tr("Survey points that gave no result, and are left out: {count}.")
        yield text.format(count=missing)
    if any(point.row["weather"] == "clearsky" for point in contents.assessed):
        yield tr("Without weather data, the shade is worked out for a cloudless year, with no kWh.")
