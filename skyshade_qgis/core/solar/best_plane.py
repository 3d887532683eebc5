"""The plane that gets the most light in a year."""

from functools import cache, lru_cache
from itertools import product

from skyshade_qgis.core.solar.sky import Light, Plane, Sky


def best_plane(light: Light, albedo: float, start: Plane, may_turn: bool = True) -> Plane:
    """Climbs from `start` in ever smaller steps, down to whole degrees."""

    @cache
    def yearly_kwh_m2(plane: Plane) -> float:
        return light.on(plane, albedo).total.sum()

    best = start
    for step_deg in (16, 4, 1):
        tilts = (0, -step_deg, step_deg)
        turns = tilts if may_turn else (0,)
        previous = None
        while best != previous:
            previous = best
            around = (
                Plane(min(max(best.tilt_deg + tilt, 0), 90), (best.azimuth_deg + turn) % 360)
                for tilt, turn in product(tilts, turns)
            )
            best = max(around, key=yearly_kwh_m2)
    return best


@lru_cache(maxsize=16)
def best_unshaded_plane(sky: Sky, albedo: float, azimuth_deg: float | None = None) -> Plane:
    """The site's best plane, or its best tilt towards `azimuth_deg`."""
    if azimuth_deg is not None:
        return best_plane(sky.unshaded, albedo, Plane(30, azimuth_deg), may_turn=False)
    # In the tropics the best plane may face any way, so it is sought from each side.
    found = (best_plane(sky.unshaded, albedo, Plane(30, start)) for start in (180, 0))
    return max(found, key=lambda plane: sky.unshaded.on(plane, albedo).total.sum())
