"""The exports that need weather: SAM's tables and the hourly light."""

from datetime import tzinfo
from functools import lru_cache

import numpy as np

from skyshade_qgis.core.dome.grid import Dome
from skyshade_qgis.core.exports import sam
from skyshade_qgis.core.exports.folders import Sheet
from skyshade_qgis.core.exports.spelling import spelled_offset, tenths
from skyshade_qgis.core.notes import phrase
from skyshade_qgis.core.solar.clock import Clock
from skyshade_qgis.core.solar.hourly import hourly_dc_wh_per_wp, hourly_light, site_clock
from skyshade_qgis.core.solar.site import Site

HOURLY_TITLES = "time,total,beam,diffuse,ground,open_total,open_beam,open_diffuse,open_ground,dc"


def sam_sheets(site: Site, one_dome: Dome, zone: tzinfo | None) -> list[Sheet]:
    """`one_dome` stands for the whole year in the table that knows no months."""
    offset = spelled_offset(site_clock(site, zone).utc_offset_h)
    return [
        Sheet(
            "sam_month_by_hour.csv",
            _lines(sam.month_by_hour_loss(site, zone)),
            phrase(
                "percent of beam lost; rows from January, columns from the hour that starts at "
                "midnight, UTC{offset}, which must be the zone of SAM's weather file",
                offset=offset,
            ),
        ),
        Sheet(
            "sam_azimuth_by_altitude.csv",
            _lines(sam.azimuth_by_altitude_loss(one_dome, site)),
            phrase(
                "percent of beam lost, for hourly weather; azimuths across (north 0, east 90) and "
                "altitudes down. Enable this table or the other, not both"
            ),
        ),
        Sheet(
            "sam_diffuse_loss.txt",
            [f"{sam.diffuse_loss(site):.2f}"],
            phrase("percent of sky diffuse light lost, to go with either table"),
        ),
    ]


def hourly_sheet(site: Site, zone: tzinfo | None) -> Sheet:
    clock, shaded, unshaded = hourly_light(site, zone)
    dc_w_per_kwp = 1000 * hourly_dc_wh_per_wp(site, clock)
    values = _lines(
        np.column_stack([shaded.total, *shaded, unshaded.total, *unshaded, dc_w_per_kwp])
    )
    return Sheet(
        "hourly.csv",
        [HOURLY_TITLES, *map(",".join, zip(_starts(clock), values, strict=True))],
        phrase(
            "mean W/m2 on the plane in the hour that starts at each time, with shade and (open_) "
            "without; dc is W per kWp after reflection and heat alone"
        ),
    )


@lru_cache(maxsize=4)
def _starts(clock: Clock) -> list[str]:
    offset = spelled_offset(clock.utc_offset_h)
    return [f"{start}{offset}" for start in np.datetime_as_string(clock.starts.to_numpy(), "m")]


def _lines(table: np.ndarray) -> list[str]:
    return list(map(",".join, tenths(table).tolist()))
