"""Whether a photo's time and place say that it was day."""

from collections.abc import Sequence

import pandas as pd

from skyshade_qgis.core.place import Place
from skyshade_qgis.core.sources.photo.image.clock import ClockReading
from skyshade_qgis.core.sun_path import sun_angles_deg

TWILIGHT_DEG = -6  # the end of civil twilight, when street lamps outshine the sky


def was_day(readings: Sequence[ClockReading], place: Place | None) -> bool | None:
    """None at twilight, and unless every reading that the photo's clocks allow says the same."""
    if not (readings and place):
        return None
    _, elevations_deg = sun_angles_deg(pd.DatetimeIndex([each.utc for each in readings]), place)
    if elevations_deg.min() > 0:
        return True
    return False if elevations_deg.max() < TWILIGHT_DEG else None
