"""Choose each quality's threshold on the first half of the photos, and write it to the settings."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

from skyshade_qgis.core.sources.photo.segmentation.model import Model, ModelSettings
from training import plain_errors
from training.evaluation import cases
from training.evaluation.scores import Score, summary
from training.options import chosen_qualities, model_parser

THRESHOLDS = np.arange(20, 51) / 100
MOST_FALSE_SKY = 2.2  # per cent of the obstacles
SVF_ERROR_SLACK = 1.1


def choose(curve: pd.DataFrame) -> float:
    """False sky overstates a yield, so of the thresholds that do well the highest is taken."""
    allowed = curve[curve["false sky"] <= max(MOST_FALSE_SKY, curve["false sky"].min())]
    good = allowed[allowed["SVF error"] <= SVF_ERROR_SLACK * allowed["SVF error"].min()]
    return float(good.index.max())


def curve_of(model: Model, photos: Iterable[cases.Case]) -> pd.DataFrame:
    scores: dict[float, list[Score]] = {threshold: [] for threshold in THRESHOLDS}
    for case in photos:
        sky = case.estimate(model.trees).mask()
        for threshold, each in scores.items():
            each.append(Score.of(sky > 255 * threshold, case.reference > 127))
    return pd.DataFrame(map(summary, scores.values()), THRESHOLDS)


def main() -> None:
    parser = model_parser(__doc__)
    parser.add_argument("photos", type=Path, help="a folder with photos/ and masks/")
    options = parser.parse_args()
    with plain_errors():
        for quality in chosen_qualities(options):
            model = Model.load(options.model, quality)
            curve = curve_of(model, cases.run(model, cases.halves(options.photos)[0]))
            chosen = replace(model.quality, threshold=choose(curve))
            settings = ModelSettings.read(options.model)
            replace(settings, qualities=settings.qualities | {quality: chosen}).write(options.model)
            print(f"{cases.formatted(curve)}\n{quality}: {chosen.threshold}")


if __name__ == "__main__":
    main()
