"""Draw pixels from augmented views and store all their features.

A view that is already done is kept, unless its mask has changed since.
"""

import argparse
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pandas as pd
from tqdm import tqdm

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.io.files import replacing
from skyshade_qgis.core.sources.photo.lens.panorama import in_disk
from skyshade_qgis.core.sources.photo.segmentation.cnn import Cnn
from skyshade_qgis.core.sources.photo.segmentation.model import load_network
from skyshade_qgis.core.sources.photo.segmentation.pixels import MASK_PX
from skyshade_qgis.core.sources.photo.segmentation.refiner import feature_names, unsure_pixels
from training import plain_errors
from training.data.augment import by_another_camera
from training.data.views import View, read_views, split_by_place
from training.options import chosen_qualities, model_parser

UNSURE_PER_VIEW, ANYWHERE_PER_VIEW = 4000, 500


@dataclass(frozen=True)
class Work:
    """Where one quality's work files are. Another network or other scales start afresh."""

    model_folder: Path
    quality: str
    scales_px: list[int]
    network: Cnn
    folder: Path

    @classmethod
    def each(cls, options: argparse.Namespace) -> list["Work"]:
        network, works = load_network(options.model), []
        for name, quality in chosen_qualities(options).items():
            scales_px = quality.scales_px
            folder = options.work / "-".join(map(str, [network.digest[:8], *scales_px]))
            works.append(cls(options.model, name, scales_px, network, folder))
        return works

    def samples(self) -> pd.DataFrame:
        """A row for each pixel: its features, `share` of sky, `place`, and if drawn as `unsure`."""
        tables = [
            pd.DataFrame(dict(np.load(path))) for path in sorted(self.folder.glob("[!.]*.npz"))
        ]
        if not tables:
            raise SkyShadeError(f"{self.folder} holds no samples. Run training.refiner.sample.")
        return pd.concat(tables, ignore_index=True)


def parser_for(description: str | None) -> argparse.ArgumentParser:
    parser = model_parser(description)
    parser.add_argument("--work", type=Path, default=Path("build/refiner"))
    return parser


def sample_view(view: View, work: Work, seed: int) -> dict[str, np.ndarray]:
    """The trees are fitted to unsure pixels; the published selection looks at the whole disk."""
    rng, seen = np.random.default_rng(seed), in_disk(MASK_PX)
    rgb, sky = by_another_camera(*view.read(MASK_PX), seed)
    pixels = unsure_pixels(rgb, seen, work.network.logits(rgb, work.scales_px))
    unsure = rng.choice(pixels.indices, min(UNSURE_PER_VIEW, len(pixels.indices) // 10), False)
    anywhere = rng.choice(np.flatnonzero(seen), ANYWHERE_PER_VIEW)
    drawn = replace(pixels, indices=np.concatenate([unsure, anywhere]))
    return {name: drawn[name] for name in feature_names(work.scales_px)} | {
        "share": drawn.pick(sky) / 255,
        "unsure": np.arange(len(drawn.indices)) < len(unsure),
        "place": np.full(len(drawn.indices), zlib.crc32(view.place.encode())),
    }


def sample_views(views: Sequence[View], work: Work, copies: int = 1) -> None:
    if not views:
        raise SkyShadeError(
            "With under five places in a folder, none is kept for the trees. "
            "Add more, or give --all-places."
        )
    names = {f"{view.place}-{view.photo.stem}-{n}": view for view in views for n in range(copies)}
    for name, view in tqdm(names.items(), work.quality, unit="view"):
        seed = zlib.crc32(name.encode())
        path = work.folder / f"{seed:08x}.npz"
        if not path.exists() or path.stat().st_mtime < view.mask.stat().st_mtime:
            with replacing(path) as scratch:
                np.savez(scratch, allow_pickle=False, **sample_view(view, work, seed))


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("views", type=Path, nargs="+", help="folders with photos/ and masks/")
    parser.add_argument("--copies", type=int, default=1, help="augmentations of each view")
    parser.add_argument(
        "--all-places",
        action="store_true",
        help="not only those that the CNN's training leaves out",
    )
    options = parser.parse_args()
    with plain_errors():
        folders = [read_views(folder) for folder in options.views]
        if not options.all_places:
            folders = [split_by_place(views)["refiner"] for views in folders]
        for work in Work.each(options):
            sample_views([view for views in folders for view in views], work, options.copies)


if __name__ == "__main__":
    main()
