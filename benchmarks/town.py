"""How true the roof faces are: on rendered towns, beside a layout, and in Amsterdam."""

import argparse
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import shapely

from benchmarks.shaded_faces import on_map, roof_faces, stack_outline
from scenes.heights import (
    cell_centres_m,
    crown_heights_m,
    grid_around,
    solid_heights_m,
    write_heights,
)
from scenes.neighbourhood import Neighbourhood
from scenes.survey import ORIGIN, WEATHER_FILE
from skyshade_qgis import api
from skyshade_qgis.core.place import turn_deg
from skyshade_qgis.core.siting.faces import Face
from skyshade_qgis.core.siting.mounting import Mounting
from skyshade_qgis.core.siting.roofs import FLAT_DEG

LIDAR_NOISE_M, CROWN_NOISE_M = 0.04, 0.5
FACES_LAID_OUT = 40
MOUNTING = Mounting(1.722, 1.134, 0.3)


def write_town(scene: Neighbourhood, cell_m: float, folder: Path) -> dict:
    """As lidar gives it: each height is noisy, and taken anywhere in its cell. Trees are solid."""
    grid, rng = grid_around(ORIGIN, cell_m=cell_m), np.random.default_rng(scene.seed)
    spots_m = cell_centres_m(grid, ORIGIN)
    spots_m += rng.uniform(-0.5, 0.5, spots_m.shape) * cell_m
    solid_m, crowns_m = (
        solid_heights_m(scene.faces(), spots_m),
        crown_heights_m(scene.trees, spots_m),
    )
    crowns_m -= rng.exponential(CROWN_NOISE_M, crowns_m.shape)
    heights_m = np.maximum(solid_m, crowns_m) + rng.normal(0, LIDAR_NOISE_M, solid_m.shape)
    return {
        "surface": write_heights(folder / f"{scene.seed}_{cell_m}.tif", grid, heights_m),
        "weather_file": WEATHER_FILE,
    }


def footprints(scene: Neighbourhood) -> pd.DataFrame:
    return pd.DataFrame({"geometry": [*map(on_map, scene.footprints_m())]})


def rendered(seeds: range, cell_m: float, folder: Path) -> None:
    """Each true face is held against the found one that covers most of it."""
    rows, all_panels = [], 0
    for scene in map(Neighbourhood.generate, seeds):
        found = api.rooffaces(buildings=footprints(scene), **write_town(scene, cell_m, folder))
        all_panels += found["panels"].sum()
        for building, walls in zip(scene.buildings, footprints(scene)["geometry"], strict=True):
            for whole in roof_faces(building):
                true = replace(whole, shape=(whole.shape & walls) - stack_outline(building))
                face = found.iloc[shapely.area(found["geometry"].to_numpy() & true.shape).argmax()]
                turn = turn_deg(face.azimuth - true.plane.azimuth_deg) * (true.plane.tilt_deg > 0)
                errors_deg = np.abs([face.tilt - true.plane.tilt_deg, turn])
                counts = (
                    face.panels,
                    panels_on(true),
                    panels_on(replace(whole, shape=whole.shape - stack_outline(building))),
                )
                held = [
                    face.kwh_lo * counts[0] <= face.kwh * count <= face.kwh_hi * counts[0]
                    and face.panels > 0
                    for count in counts[1:]
                ]
                rows.append((*np.nan_to_num(errors_deg, nan=90), *np.nan_to_num(counts), *held))
    tilts_deg, azimuths_deg, ours, theirs, with_eaves, is_held, eaves_held = np.transpose(rows)
    is_close = (tilts_deg <= 2) & (azimuths_deg <= 3)
    low, high = np.quantile(ours / theirs - 1, (0.05, 0.95))
    print(
        f"| {cell_m} m | {is_close.sum()} of {len(rows)} | {np.quantile(tilts_deg, 0.95):.1f}° | "
        f"{np.quantile(azimuths_deg, 0.95):.1f}° | {all_panels:.0f} | {theirs.sum():.0f} | "
        f"{with_eaves.sum():.0f} | {low:+.0%} to {high:+.0%} | {is_held.mean():.0%} | "
        f"{eaves_held.mean():.0%} |"
    )


def panels_on(face: Face) -> int:
    return len(MOUNTING.packed(face, MOUNTING.inside_m(face), face.plane)[0])


def beside_a_layout(title: str, faces: pd.DataFrame, inputs: dict) -> None:
    """Of faces drawn by lot. Without real weather, the light stands in for the yield."""
    faces = faces[faces["panels"] > 0].set_index("name", drop=False)
    faces = faces.sample(min(FACES_LAID_OUT, len(faces)), random_state=0)
    arrays = faces[["name", "tilt", "azimuth", "geometry"]].reset_index(drop=True)
    panels = api.layout(arrays=arrays, **inputs).groupby("array")
    figure, how = ("kwh", "sum") if faces["kwh"].notna().all() else ("tsrf", "mean")
    off = faces[figure] / panels[figure].agg(how) - 1
    print(
        f"| {title} | {len(faces)} | {faces['panels'].sum():.0f} | {panels.size().sum()} | "
        f"{figure} | {off.mean():+.1%} | {off.abs().max():.1%} |"
    )


def compare_areas(faces: pd.DataFrame) -> None:
    """A building in several parts has the whole one's areas in each of its rows."""
    is_flat = faces["tilt"] < FLAT_DEG
    faces = faces.assign(flat=faces["area_m2"] * is_flat, pitched=faces["area_m2"] * ~is_flat)
    by_building = (
        faces.groupby("identificatie")
        .filter(lambda rows: not (rows["codes"] == "building_off_surface").any())
        .groupby("identificatie")
    )
    print("\n| Roof | Ours, m² | 3DBAG, m² | Correlation by building |\n|---|---|---|---|")
    for kind, field in {"flat": "b3_opp_dak_plat", "pitched": "b3_opp_dak_schuin"}.items():
        ours, theirs = by_building[kind].sum(), by_building[field].first()
        print(f"| {kind} | {ours.sum():.0f} | {theirs.sum():.0f} | {ours.corr(theirs):.2f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    parser.add_argument("--first-seed", type=int, default=920)
    parser.add_argument("--towns", type=int, default=4)
    arguments = parser.parse_args()
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.towns)
    with tempfile.TemporaryDirectory() as folder:
        print("| Cells | Within 2° and 3° | Tilt, 95 % | Azimuth, 95 % | ", end="")
        print("Panels | On the true faces | With their eaves | One face's, 90 % | ", end="")
        print("In the range | With eaves, in the range |")
        print("|---" * 10 + "|")
        for cell_m in (0.5, 1):
            rendered(seeds, cell_m, Path(folder))
        print("\n| Town | Faces | Panels | In a layout | Figure | Mean | Worst |")
        print("|---|---|---|---|---|---|---|")
        scene = Neighbourhood.generate(seeds[0])
        inputs = write_town(scene, 0.5, Path(folder))
        beside_a_layout("Rendered", api.rooffaces(buildings=footprints(scene), **inputs), inputs)

    if (city := arguments.shared / "samples/surfaces/amsterdam").exists():
        inputs = {"surface": city / "dsm_buildings.tif", "canopy": city / "canopy_height.tif"}
        start_s = time.process_time()
        faces = api.rooffaces(buildings=city / "buildings.gpkg", **inputs)
        each_ms = 1000 * (time.process_time() - start_s) / faces["building"].nunique()
        beside_a_layout("Amsterdam", faces, inputs)
        compare_areas(faces)
        print(f"\nAmsterdam gives {len(faces)} rows, in {each_ms:.0f} ms of CPU a building.")
        print(faces["codes"].str.split().explode().value_counts().to_string())


if __name__ == "__main__":
    main()
