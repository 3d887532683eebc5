"""Plot what each refiner relies on: SHAP values, and LightGBM's gains and counts of splits."""

from pathlib import Path

import lightgbm
import shap
from matplotlib import pyplot

from skyshade_qgis.core.io.files import replacing
from skyshade_qgis.core.sources.photo.segmentation.model import refiner_file
from training import plain_errors
from training.refiner.sample import Work, parser_for

PIXELS = 3000


def explain(work: Work, path: Path) -> None:
    booster = lightgbm.Booster(model_file=work.model_folder / refiner_file(work.quality))
    unsure = work.samples().query("unsure")[booster.feature_name()]
    table = unsure.sample(min(PIXELS, len(unsure)), random_state=0)
    figure, axes = pyplot.subplots(1, 3, figsize=(19, 8), layout="tight", width_ratios=(2, 1, 1))
    values = shap.TreeExplainer(booster)(table)
    shap.plots.beeswarm(values, table.shape[1], ax=axes[0], plot_size=None, show=False)
    axes[0].set(title=work.quality, xlabel="SHAP value: change to the network's logit of sky")
    for kind, panel in zip(("gain", "split"), axes[1:], strict=True):
        lightgbm.plot_importance(booster, panel, importance_type=kind, title=kind, precision=0)
    with replacing(path) as scratch:
        figure.savefig(scratch, dpi=80)
    pyplot.close(figure)


def main() -> None:
    options = parser_for(__doc__).parse_args()
    with plain_errors():
        for work in Work.each(options):
            explain(work, path := options.work / f"shap_{work.quality}.png")
            print(f"Wrote {path}")


if __name__ == "__main__":
    main()
