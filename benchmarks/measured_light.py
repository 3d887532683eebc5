"""Domes against pyranometers: Davos from photos and from the terrain, Gothenburg from its models.

python -m benchmarks.measured_light SHARED
"""

import json
import shutil
import sys
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
import pvlib
import pyproj
from PIL import Image

from skyshade_qgis import api
from skyshade_qgis.core.dome.grid import OPEN, Dome, cell_indices
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.solar.sky import OPEN_DOME
from tests.surfaces import opened

ZONE = "Etc/GMT-1"  # of all the loggers
DAVOS_DAY, DAVOS_M, CLEAN_AIR = "2018-10-22", 1650, 2.0  # the last is Linke's turbidity
SIZE_PX, RADIUS_PX = (5184, 3456), 1436
RADII = [0, 0.1257, 0.2497, 0.3729, 0.4916, 0.6072, 0.7176, 0.8217, 0.9175, 1]  # each 10° outwards
GOTHENBURG = {"gustav_adolfs": "Gustav Adolfs torg", "gvc": "GVC", "kronenhuset": "Kronenhuset"}
SENSOR_M = 1.1
# The files do not say. It shows where the sunny hours are set beside the weather station's.
STAMP_AFTER_START_H = {"gustav_adolfs": 1, "gvc": 0, "kronenhuset": 1}


def place_at(x: float, y: float, crs: str) -> Place:
    return Place(
        *pyproj.Transformer.from_crs(crs, "EPSG:4326", always_xy=True).transform(x, y)[::-1]
    )


def level_light(dome: Dome, place: Place, sky: pd.DataFrame) -> pd.DataFrame:
    """W/m² on a level sensor, and the sun's open share, at the instants of `sky`'s dni and dhi."""
    sun = pvlib.solarposition.get_solarposition(sky.index, *place)
    zenith, azimuth = sun["apparent_zenith"], sun["azimuth"]
    extra = pvlib.irradiance.get_extra_radiation(sky.index)
    airmass = pvlib.atmosphere.get_relative_airmass(zenith)
    diffuse = pvlib.irradiance.perez(
        0, 0, sky["dhi"], sky["dni"], extra, zenith, azimuth, airmass, return_components=True
    ).fillna(0)
    cells = cell_indices(azimuth.to_numpy(), 90 - zenith.to_numpy())
    sunlit = dome.at_least.take(cells) / OPEN * (zenith < 90)
    direct = sky["dni"] * np.cos(np.radians(zenith)) + diffuse["poa_circumsolar"]
    light = direct * sunlit + diffuse["poa_isotropic"] * dome.view_factors[0]
    return pd.DataFrame({"light": light, "sunlit": sunlit})


def photo_dome(photo: Path, heading_deg: float, is_mask: bool) -> Dome:
    """Through `assess`, with the lens as the data's authors measured it."""
    angles = np.radians(np.arange(0, 91, 10))
    powers = np.linalg.lstsq(angles[:, None] ** [1, 3, 5], np.multiply(RADII, RADIUS_PX))[0]
    focal, (x, y) = powers[0], np.divide(SIZE_PX, 2) - 0.5
    lens = {"K": [[focal, 0, x], [0, focal, y], [0, 0, 1]], "D": [*powers[1:] / focal, 0, 0]}
    with tempfile.TemporaryDirectory() as name, tempfile.TemporaryDirectory() as masks:
        shutil.copyfile(photo, Path(name, photo.name))
        if is_mask:
            left, top = (side // 2 - RADIUS_PX for side in SIZE_PX)
            square = left, top, left + 2 * RADIUS_PX, top + 2 * RADIUS_PX
            Image.open(photo).convert("L").crop(square).save(Path(masks, photo.name))
        Path(name, "lens.json").write_text(json.dumps(lens | {"image_size": SIZE_PX}))
        points = api.assess(
            name,
            masks=masks if is_mask else None,
            lens_file=Path(name, "lens.json"),
            disk=f"{x},{y},{RADIUS_PX}",
            heading=heading_deg,
            camera_pitch=0,
            camera_roll=0,
        )
    return Dome.from_png(points["dome"].iloc[0])


def davos(folder: Path) -> None:
    terrain = opened(folder / "dem_50m.tif")
    sites = [
        line.split("\t") for line in (folder / "info.txt").read_text("latin-1").split("\n") if line
    ]
    print("| Davos | From | Measured | Worked out | Error | Sun right | First sun | Last sun |")
    print("|---|---|---|---|---|---|---|---|")
    for mask, _, _, _, x, y, height_m, turn_deg, *_, logger, scale in sites[1:]:
        place, measured = place_at(float(x), float(y), "EPSG:21781"), _logged(folder / logger)
        heading_deg = 180 - float(turn_deg)  # a positive error makes the sunflecks come earlier
        domes = {
            "its authors' mask": photo_dome(folder / mask, heading_deg, is_mask=True),
            "the terrain alone": terrain.dome_at(place, float(height_m)),
        }
        if (photo := folder / mask.replace("_bin.png", ".JPG")).exists():
            domes["the photo"] = photo_dome(photo, heading_deg, is_mask=False)
        sky = _davos_sky(folder, place, measured.index)
        for source, dome in domes.items():
            cells = _davos_cells(measured * float(scale or 1), dome, place, sky)
            print(f"| {logger[7:11]} | {source} | {' | '.join(cells)} |")


def gothenburg(folder: Path) -> None:
    print(
        "\n| Gothenburg | Day | Measured | Worked out | Error | Without shade | An hour's error |"
    )
    print("|---|---|---|---|---|---|---|")
    for name, title in GOTHENBURG.items():
        site = folder / name
        spot = json.loads((site / "poi.geojson").read_text())
        x, y = spot["geometry"]["coordinates"]
        place = place_at(x, y, spot["properties"]["crs"])
        surface = opened(next(site.glob("DSM*")), canopy=next(site.glob("CDSM*")))
        dome, logged = (
            surface.dome_at(place, SENSOR_M).in_leaf,
            pd.read_csv(next(site.glob("meas*"))),
        )
        for path in sorted(site.glob("MetFile*")):
            sky = _station_sky(path)
            day = int(f"{sky.index[0]:%Y%m%d}")
            hours = logged if name == "kronenhuset" else logged[logged.iloc[:, 0] == day]
            measured = hours.set_index(hours["hour"] - STAMP_AFTER_START_H[name])["Kdown"]
            shaded, unshaded = (
                level_light(each, place, sky)["light"]
                .groupby(sky.index.hour)
                .mean()[measured.index]
                for each in (dome, OPEN_DOME)
            )
            print(
                f"| {title} | {sky.index[0]:%Y-%m-%d} | {' | '.join(_sums(measured, shaded, 1))} "
                f"| {unshaded.sum() / measured.sum() - 1:+.0%} "
                f"| {(shaded - measured).abs().mean():.0f} W/m² |"
            )


def _logged(path: Path) -> pd.Series:
    table = pd.read_csv(path, sep="\t", na_values="NAN")
    times = pd.to_datetime(table.iloc[:, 0], format="%d.%m.%Y %H:%M:%S").dt.tz_localize(ZONE)
    minutes = table.iloc[:, 1].set_axis(times).resample("min").mean().shift(freq="30s")
    return minutes[f"{DAVOS_DAY} 07:00" : f"{DAVOS_DAY} 16:30"].dropna()  # type: ignore[misc]


def _davos_sky(folder: Path, place: Place, times: pd.DatetimeIndex) -> pd.DataFrame:
    """The day was cloudless. One factor brings Ineichen's sky to the open site's at midday."""
    location = pvlib.location.Location(*place, altitude=DAVOS_M)
    midday = _logged(folder / "Logger_7858.txt").between_time("11:00", "13:00")
    clear = location.get_clearsky(midday.index, linke_turbidity=CLEAN_AIR)["ghi"]
    return location.get_clearsky(times, linke_turbidity=CLEAN_AIR) * midday.sum() / clear.sum()


def _davos_cells(measured: pd.Series, dome: Dome, place: Place, sky: pd.DataFrame) -> list[str]:
    worked_out = level_light(dome, place, sky)
    had_sun, has_sun = measured > (sky["ghi"] / 2).clip(lower=50), worked_out["sunlit"] > 0.5
    late_min = [
        (has_sun[has_sun].index[end] - had_sun[had_sun].index[end]).total_seconds() / 60
        for end in (0, -1)
    ]
    right = f"{(had_sun == has_sun).mean():.0%}"
    return [*_sums(measured, worked_out["light"], 60), right, *(f"{m:+.0f} min" for m in late_min)]


def _station_sky(path: Path) -> pd.DataFrame:
    """A weather station's hours, each stamped at its start, in steps of five minutes."""
    table = pd.read_csv(path, sep=r"\s+").set_index("it").sort_index()
    year, day = table["%iy"].iloc[0], table["id"].iloc[0]
    midnight = pd.to_datetime(f"{year} {day}", format="%Y %j").tz_localize(ZONE)
    times = midnight + pd.to_timedelta(np.arange(2.5, 24 * 60, 5), "min")
    hours = table.reindex(times.hour)[["Kdir", "Kdiff"]].clip(lower=0)
    return pd.DataFrame(hours.to_numpy(), times, ["dni", "dhi"])


def _sums(measured: pd.Series, worked_out: pd.Series, per_hour: int) -> list[str]:
    sums = [f"{each.sum() / per_hour / 1000:.2f}" for each in (measured, worked_out)]
    return [*sums, f"{worked_out.sum() / measured.sum() - 1:+.0%}"]


if __name__ == "__main__":
    davos(Path(sys.argv[1], "samples/surfaces/davos"))
    gothenburg(Path(sys.argv[1], "samples/surfaces/gothenburg"))
