"""Layouts against SAM's PVWatts and pvlib's row shading, and what maps and layouts cost."""

import argparse
import resource
import tempfile
import time
from pathlib import Path

import numpy as np
import pvlib
import shapely

from skyshade_qgis.core.runtime.progress import Progress
from skyshade_qgis.core.siting.layout import Layout
from skyshade_qgis.core.siting.mounting import Mounting
from skyshade_qgis.core.siting.roof_map import write_map
from skyshade_qgis.core.siting.totals import System
from tests import roofs, sites, years
from tests.core.test_sam import pvwatts

LONG_M, SHORT_M = 1.722, 1.134
MOUNTING = Mounting(LONG_M, SHORT_M, setback_m=0.3, gap_m=0.02)
UNSHADED = [roofs.photo(sites.OPEN.facing(0, "user"), 0, 0)]
FIVE = np.array([(-0.9, -0.8), (0.9, -0.8), (0, 0), (-0.9, 0.8), (0.9, 0.8)])


def against_pvwatts() -> None:
    print("| Tilt, azimuth | kWh/kWp | Against PVWatts |\n|---|---|---|")
    for plane in [(0, 180), (20, 180), (35, 180), (45, 90), (30, 250), (35, 0)]:
        survey = roofs.surveyed([roofs.face(shapely.box(-2, -2, 2, 2), *plane)], UNSHADED)
        system = System.of(row for _, row in Layout(survey, MOUNTING).laid_out(Progress()))
        ours = (system.kwh or 0) / system.kwp
        print(f"| {plane} | {ours:.0f} | {ours / pvwatts(plane)['ac_annual'] - 1:+.1%} |")


def against_endless_rows() -> None:
    hours = years.hours()
    sun = pvlib.solarposition.get_solarposition(hours.index, *years.GREENSBORO)
    print("\n| Tilt, azimuth | Pitch | Access of a middle panel | pvlib |\n|---|---|---|---|")
    for plane, pitch_m in [((15, 180), 2.1), ((30, 180), 3), ((30, 180), 2.2), ((40, 210), 2.6)]:
        outline_m = shapely.affinity.rotate(shapely.box(-20, -4.5, 20, 4.5), 180 - plane[1])
        field = roofs.face(outline_m, tilt=0)
        mounting = Mounting(LONG_M, SHORT_M, 0.3, 0.02, "portrait", pitch_m)
        layout = Layout(roofs.surveyed([field], UNSHADED, racks=plane), mounting)
        middle = field.shape.centroid
        _, row = min(layout.laid_out(Progress()), key=lambda each: middle.distance(each[0]))
        in_rows, alone = (
            pvlib.bifacial.infinite_sheds.get_irradiance_poa(
                *plane, sun.apparent_zenith, sun.azimuth, LONG_M / m, 0.8, m,
                hours.ghi, hours.dhi, hours.dni, 0.2, "haydavies", 1367,
            )["poa_global"].sum()
            for m in (pitch_m, 200)
        )  # fmt: skip
        print(f"| {plane} | {pitch_m} m | {row['access']:.3f} | {in_rows / alone:.3f} |")


def time_site(label: str, half_sizes_m: tuple[float, float], tilt: int, racks: tuple) -> None:
    """A pitched roof gets a second face behind its ridge."""
    east_m, north_m = half_sizes_m
    faces = [roofs.face(shapely.box(-east_m, -north_m, east_m, north_m), tilt)]
    points = roofs.photos(faces[0], FIVE * half_sizes_m, [(0, -north_m - 12, 9, -north_m - 6, 12)])
    if tilt:
        faces.append(roofs.face(shapely.box(-east_m, north_m, east_m, 3 * north_m), tilt, 0))
        places_m = FIVE * half_sizes_m + (0, 2 * north_m)
        points += [roofs.photo(point.dome, *m) for point, m in zip(points, places_m, strict=True)]
    with tempfile.TemporaryDirectory() as folder:
        start = time.process_time()
        write_map(roofs.surveyed(faces, points, racks=racks), Path(folder, "map.tif"), Progress())
        mapped = time.process_time()
        panels = Layout(roofs.surveyed(faces, points, racks=racks), MOUNTING).laid_out(Progress())
    peak_mb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000
    print(
        f"{label}: the map takes {mapped - start:.1f} s of CPU, and {len(panels)} panels "
        f"{time.process_time() - mapped:.1f} s; {peak_mb:.0f} MB at most"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=["accuracy", "speed"])
    if parser.parse_args().part == "accuracy":
        against_pvwatts()
        against_endless_rows()
    else:
        time_site("A house of two faces", (6, 2.3), 35, (None, None))
        time_site("A field of racks", (55, 33), 0, (25, None))


if __name__ == "__main__":
    main()
