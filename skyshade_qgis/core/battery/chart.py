"""Each point's charge through the year, as one page of HTML that needs nothing else."""

from html import escape
from pathlib import Path

import numpy as np

from skyshade_qgis.core.battery.charge import Charge
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.io.files import check_writable, replacing
from skyshade_qgis.core.io.staging import has_content
from skyshade_qgis.core.months import SHORT_NAMES
from skyshade_qgis.core.notes import Note, phrase
from skyshade_qgis.core.notes.voice import Voice
from skyshade_qgis.core.solar.clock import FIRST_DAYS

MOST_CHARTS = 200
DAY_PX, HEIGHT_PX = 2, 160
START = '<!DOCTYPE html><meta charset="utf-8"><meta name="generator" content="SkyShade">'
STYLE = """
body { font: 14px sans-serif; max-width: 790px; margin: 2em auto; color: #222; background: #fff }
section { break-inside: avoid }  h2 { font-size: 16px; margin: 1.5em 0 0 }  p { margin: .3em 0 }
"""
TITLE = phrase("State of charge")
LEGEND = phrase(
    "The band runs from each day's lowest charge to its highest, over all years of the weather. "
    "The dashed line is the lowest allowed charge, and orange marks days with unmet load."
)


class Charts:
    def __init__(self, path: Path, voice: Voice) -> None:
        check_writable(path)
        if has_content(path) and not _is_ours(path):
            raise SkyShadeError(
                "{path} holds something other than charts. Choose another name.", path=path
            )
        self._path, self._voice, self._count = path, voice, 0
        self._sections: list[str] = []

    def add(self, row: Row, charge: Charge | None, floor: float) -> None:
        self._count += 1
        if self._count > MOST_CHARTS:
            return
        title = f"{self._count}. {Path(row.get('photo') or '').name}"
        body = ""
        if charge:
            system, verdict = self._said(_system(row)), self._said(_smallest(row["need_wh"]))
            body = f"<p>{system} <b>{verdict}</b></p>{_drawing(charge, floor, self._voice)}"
        note = f"<p><small>{escape(row.get('note') or '')}</small></p>"
        self._sections.append(f"<section><h2>{escape(title)}</h2>{body}{note}</section>")

    def write(self) -> None:
        left_out = phrase(
            "These are the first {shown} of {count} points. Select others to see them.",
            shown=MOST_CHARTS,
            count=self._count,
        )
        title = self._said(TITLE)
        page = [
            f"{START}<title>{title}</title><style>{STYLE}</style>",
            f"<h1>{title}</h1><p>{self._said(LEGEND)}</p>",
            f"<p>{self._said(left_out)}</p>" * (self._count > MOST_CHARTS),
            *self._sections,
        ]
        with replacing(self._path) as scratch:
            scratch.write_text("\n".join(page), "utf-8", "replace")

    def _said(self, words: Note) -> str:
        return escape(self._voice.say(words), quote=False)


def _is_ours(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(len(START)) == START.encode()


def _system(row: Row) -> Note:
    return phrase(
        "{panel_w:g} Wp at {tilt:g}° towards {azimuth:g}°, {battery_wh:.0f} Wh battery, "
        "{load_wh:.0f} Wh a day. Lowest charge {lowest:.0%}; {unmet_h:.0f} hours a year with "
        "unmet load.",
        panel_w=row["panel_w"],
        tilt=row["tilt"],
        azimuth=row["azimuth"],
        battery_wh=row["batt_wh"],
        load_wh=row["load_wh"],
        lowest=row["soc_min"],
        unmet_h=row["unmet_h"],
    )


def _smallest(need_wh: float | None) -> Note:
    if need_wh is None:
        return phrase("No battery lasts all year.")
    return phrase("A battery of {need_wh:.0f} Wh lasts all year.", need_wh=need_wh)


def _drawing(charge: Charge, floor: float, voice: Voice) -> str:
    share, unmet_wh = (hourly.reshape(-1, 365, 24) for hourly in charge)
    xs, width = (np.arange(365) + 0.5) * DAY_PX, 365 * DAY_PX
    lows, highs = (HEIGHT_PX * (1 - ends(share, axis=(0, 2))) for ends in (np.min, np.max))
    band = zip([*xs, *xs[::-1]], [*highs, *lows[::-1]], strict=True)
    unmet = "".join(f"M{x:.0f} {HEIGHT_PX}v-10" for x in xs[unmet_wh.any(axis=(0, 2))])
    grid = [f"M{day * DAY_PX} 0V{HEIGHT_PX}" for day in (*FIRST_DAYS, 365)]
    grid += [f"M0 {HEIGHT_PX * quarter / 4}H{width}" for quarter in range(5)]
    labels = [
        f'<text x="{(day + 15) * DAY_PX}" y="{HEIGHT_PX + 16}">{name}</text>'
        for day, name in zip(FIRST_DAYS, map(voice.translate, SHORT_NAMES), strict=True)
    ]
    labels += [f'<text x="-22" y="{HEIGHT_PX * (1 - s) + 4}">{s:.0%}</text>' for s in (0, 0.5, 1)]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width + 55}" height="{HEIGHT_PX + 35}" '
        f'viewBox="-45 -10 {width + 55} {HEIGHT_PX + 35}" font-size="12" text-anchor="middle">'
        f'<path d="{"".join(grid)}" stroke="#ddd"/>'
        f'<polygon points="{" ".join(f"{x:.0f},{y:.1f}" for x, y in band)}" '
        'fill="#56b4e9" stroke="#0072b2" stroke-linejoin="round"/>'
        f'<path d="M0 {HEIGHT_PX * (1 - floor):.1f}H{width}" stroke="#222" stroke-dasharray="4"/>'
        f'<path d="{unmet}" stroke="#d55e00" stroke-width="{DAY_PX}"/>{"".join(labels)}</svg>'
    )
