"""Render views of suburban neighbourhoods, with exact masks. Views already there are kept."""

import argparse
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from tqdm import tqdm

from scenes.lighting import Lighting
from scenes.neighbourhood import Neighbourhood, Position
from scenes.render import fisheye
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.sources.photo.image.pixels import read_pixels
from skyshade_qgis.core.sources.photo.lens.panorama import view_lens
from training import plain_errors
from training.data import views
from training.data.views import PROJECTIONS, SIDE_PX, View

SPOTS_PER_PLACE = 6
PREFIX = "suburb-"


def random_lighting(rng: np.random.Generator, skies: Sequence[Path] = ()) -> Lighting:
    """Often a white sky or a strong flare, which the photos lack and the network gets wrong."""
    photographed = len(skies) > 0 and rng.random() < 0.5
    return Lighting(
        sun_azimuth_deg=rng.uniform(0, 360),
        sun_elevation_deg=rng.uniform(8, 75),
        cloud_cover=float(np.clip(rng.uniform(-0.2, 1.4), 0, 1)),
        flare=0 if photographed else rng.uniform(0, 1),  # a picture's own sun is elsewhere
        seed=int(rng.integers(2**31)),
        sky_picture=read_pixels(skies[int(rng.integers(len(skies)))]) if photographed else None,
    )


def scene(seed: int) -> tuple[Neighbourhood, Position, Lighting]:
    """Consecutive seeds go from open spots to enclosed ones."""
    neighbourhood = Neighbourhood.generate(seed)
    spot_m = neighbourhood.spots(SPOTS_PER_PLACE)[seed % SPOTS_PER_PLACE]
    return neighbourhood, spot_m, random_lighting(np.random.default_rng(seed))


def render_views(
    folder: Path, seeds: range, backdrops: Path | None = None, side_px: int = SIDE_PX
) -> None:
    skies, textures = _backdrops(backdrops) if backdrops else ([], [])
    places = views.read_places(folder)
    if not all(place.startswith(PREFIX) for place in places.values()):
        raise SkyShadeError(f"{folder} holds views that were not rendered. Choose another folder.")
    for seed in tqdm(seeds, unit="place"):
        neighbourhood, place = Neighbourhood.generate(seed, textures), f"{PREFIX}{seed}"
        for number, spot_m in enumerate(neighbourhood.spots(SPOTS_PER_PLACE)):
            view = View.named(folder, f"{place}-{number}", place)
            places[view.entry] = place
            if not view.mask.exists():
                rng = np.random.default_rng([seed, number])
                lens = view_lens(side_px, rng.choice(PROJECTIONS, p=[0.8, 0.2]))
                lighting = random_lighting(rng, skies)
                views.write_places(folder, places)
                view.write(*fisheye(neighbourhood, spot_m, lighting, lens, rng.uniform(0, 360)))


def _backdrops(folder: Path) -> tuple[list[Path], list[np.ndarray]]:
    """The folder's textures, and its skies but for those of places that the CNN must not see."""
    splits, places = views.split_by_place(views.read_views(folder)), views.read_places(folder)
    held_out = {view.place for view in splits["validation"] + splits["refiner"]}
    skies = views.pictures_in(folder / "skies")
    return (
        [sky for sky in skies if places.get(f"skies/{sky.name}") not in held_out],
        [read_pixels(path) for path in views.pictures_in(folder / "textures")],
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("-o", "--output", type=Path, default=Path("build/views/rendered"))
    parser.add_argument("--places", type=int, default=30, help=f"{SPOTS_PER_PLACE} views each")
    parser.add_argument("--seed", type=int, default=1_000_000, help="of the first place")
    parser.add_argument("--backdrops", type=Path, help="views with skies/ and textures/ beside")
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.places)
    with plain_errors():
        render_views(options.output, seeds, options.backdrops)


if __name__ == "__main__":
    main()
