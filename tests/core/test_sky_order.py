import random
from functools import lru_cache

from skyshade_qgis.core.place import Place
from skyshade_qgis.core.runtime.progress import Progress
from skyshade_qgis.core.solar.skies import SKIES_KEPT, cell_of
from skyshade_qgis.core.solar.sky_order import sky_by_sky


def test_a_country_in_any_order_makes_each_sky_once_and_keeps_its_order():
    chance, sky_of = random.Random(1), lru_cache(SKIES_KEPT)(lambda cell: cell)
    places = [Place(chance.uniform(47, 51), chance.uniform(6, 10)) for _ in range(10_000)]

    def work(some):
        return ((place, place and sky_of(cell_of(place))) for place in some)

    results = list(sky_by_sky(work, [*places, None], lambda place: place, Progress()))
    assert [place for place, _ in results] == [*places, None]
    assert sky_of.cache_info().misses == len(set(map(cell_of, places)))
