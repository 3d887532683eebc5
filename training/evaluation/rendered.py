"""Measure a model on rendered scenes that no training saw, as fisheye photos and as panoramas.

Their masks are exact, so a bias here is the model's own. Scenes already rendered are kept.
"""

from pathlib import Path

import cv2
import pandas as pd
from tqdm import tqdm

from scenes import render
from skyshade_qgis.core.runtime.resources import resource
from skyshade_qgis.core.sources.photo.camera import read_photo
from skyshade_qgis.core.sources.photo.lens.panorama import view_lens
from skyshade_qgis.core.sources.photo.masks.files import read_mask
from skyshade_qgis.core.sources.photo.segmentation.segmenter import Segmenter
from training import plain_errors
from training.data.render import scene
from training.data.views import View
from training.evaluation import cases
from training.options import chosen_qualities, model_parser

FIRST_SEED = 3_000_000
FISHEYE_PX, PANORAMA_PX = 1024, 2048
KINDS = ("fisheye", "panorama")


def rendered_view(folder: Path, kind: str, seed: int) -> View:
    view = View.named(folder, f"{kind}-{seed}")
    if not view.mask.exists():
        if kind == "fisheye":
            view.write(*render.fisheye(*scene(seed), view_lens(FISHEYE_PX)))
        else:
            view.write(*render.panorama(*scene(seed), PANORAMA_PX))
    return view


def measure(segmenter: Segmenter, view: View) -> dict[str, float]:
    """From the file to the dome, as the plugin goes."""
    photo = read_photo(view.photo, segmenter.side_px)
    upward = cases.CAMERA.upward_view(photo, segmenter.side_px)
    found = segmenter.segment(upward.view, upward.seen)
    true = upward.sky_from_mask(read_mask(view.mask))
    hardened = cv2.threshold(found.sky, 127, 255, cv2.THRESH_BINARY)[1]
    svf, hardened_svf, true_svf = (cases.svf(upward, sky) for sky in (found.sky, hardened, true))
    return {
        "SVF bias": svf - true_svf,
        "SVF error": abs(svf - true_svf),
        "monthly error": cases.monthly_error(upward, found.sky, true),
        "SVF bias in black and white": hardened_svf - true_svf,
        "wrong pixels": cv2.absdiff(found.sky, true).mean() / 255 / upward.seen.mean(),
        "confidence": found.confidence,
    }


def main() -> None:
    parser = model_parser(__doc__, resource("models"))
    parser.add_argument("--scenes", type=int, default=24, help="of each kind")
    parser.add_argument("--work", type=Path, default=Path("build/evaluation/rendered"))
    options = parser.parse_args()
    seeds, rows = range(FIRST_SEED, FIRST_SEED + options.scenes), {}
    with plain_errors():
        for quality in chosen_qualities(options):
            segmenter = Segmenter(quality, options.model)
            for kind in KINDS:
                table = pd.DataFrame(
                    measure(segmenter, rendered_view(options.work, kind, seed))
                    for seed in tqdm(seeds, f"{quality} {kind}", unit="scene", leave=False)
                )
                rows[quality, kind] = dict(table.mean()) | {
                    "worst SVF error": table["SVF error"].max(),
                    "rank correlation": table["confidence"].corr(table["wrong pixels"], "spearman"),
                }
    print(cases.formatted(pd.DataFrame(rows).T))


if __name__ == "__main__":
    main()
