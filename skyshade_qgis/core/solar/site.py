"""One point with all that its light depends on."""

from dataclasses import dataclass

from skyshade_qgis.core.dome.grid import Dome
from skyshade_qgis.core.months import YEAR, Months
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.solar.skies import LocalSky
from skyshade_qgis.core.solar.sky import Plane, Sky


@dataclass(frozen=True)
class Site:
    """`dataclasses.replace` gives the same point with another dome or plane."""

    dome: Dome  # north-aligned
    local: LocalSky
    plane: Plane
    albedo: float
    place: Place
    months: Months = YEAR  # for the best plane

    @property
    def sky(self) -> Sky:
        return self.local.sky

    @property
    def has_real_weather(self) -> bool:
        """A cloudless year gives fair shares, but its energies must not be shown as real."""
        return self.local.source != "clearsky"
