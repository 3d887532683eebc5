"""The turn between photos of one rendered roof, with exact masks and 1.5° of lean left in each."""

from itertools import combinations

import numpy as np

from benchmarks.rendered import dome_of, roofs
from skyshade_qgis.core.place import turn_deg
from skyshade_qgis.core.sources.photo.pose.skyline import outline_of, turn_between

TOWNS, HOUSES, PHOTOS = range(200, 204), 3, 5


def main() -> None:
    rng, misses_deg, pairs, linked = np.random.default_rng(0), [], 0, set()
    for house, roof in enumerate(roofs(TOWNS, HOUSES, PHOTOS)):
        headings_deg = rng.uniform(0, 360, PHOTOS)
        outlines = [
            outline_of(dome_of(mask, heading_deg, *rng.normal(0, 1.5, 2)))
            for (_, mask), heading_deg in zip(roof, headings_deg, strict=True)
        ]
        for first, second in combinations(range(PHOTOS), 2):
            pairs += 1
            if turn := turn_between(outlines[first], outlines[second]):
                true_deg = headings_deg[second] - headings_deg[first]
                misses_deg.append(abs(turn_deg(turn.turn_deg - true_deg)))
                linked |= {(house, first), (house, second)}
    print(f"{len(misses_deg)} of {pairs} pairs have a turn, which links {len(linked)} photos")
    print(f"{np.mean(np.less(misses_deg, 10)):.0%} within 10°; the worst {max(misses_deg):.0f}°")


if __name__ == "__main__":
    main()
