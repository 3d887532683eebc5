"""Train with all of a recipe's augmentations, without the lens's and with none, and compare."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean, stdev

from training import plain_errors
from training.cnn.checkpoint import load_network
from training.cnn.recipes import Recipe, chosen_recipe
from training.cnn.run import Run
from training.cnn.scores import score
from training.cnn.train import training_parser
from training.data.views import read_views

LENS_AUGMENTATIONS = ("chromatic", "distortion")


def ablate(
    folder: Path, recipe: Recipe, views: Sequence[Path], test: Path, runs: int, workers: int = 0
) -> dict[str, list[float]]:
    """The sky IoU on the test views of each arm's runs. The arms share their seeds."""
    test_views = read_views(test)
    arms = {
        "all": recipe.augmentations,
        "no-lens": tuple(name for name in recipe.augmentations if name not in LENS_AUGMENTATIONS),
        "none": (),
    }
    results: dict[str, list[float]] = {arm: [] for arm in arms}
    for seed in range(recipe.seed, recipe.seed + runs):
        for arm, augmentations in arms.items():
            variant = replace(recipe, augmentations=augmentations, seed=seed)
            run = Run(folder / f"{arm}-{seed}", variant, views)
            run.finish(workers)
            results[arm].append(score(load_network(run.checkpoint), test_views, recipe).sky_iou)
    return results


def table(results: dict[str, list[float]]) -> str:
    lines = ["| Augmentations | Sky IoU, mean ± deviation | Runs |", "|---|---|---|"]
    for arm, shares in results.items():
        ious = [100 * share for share in shares]
        each = ", ".join(f"{iou:.1f}" for iou in ious)
        lines.append(f"| {arm} | {fmean(ious):.1f} ± {stdev(ious):.1f} | {each} |")
    return "\n".join(lines)


def main() -> None:
    parser = training_parser(__doc__, "build/ablation", "paper")
    parser.add_argument("--test", type=Path, required=True, help="views that are only measured")
    parser.add_argument("--runs", type=int, default=10, help="of each arm, at least 2")
    options = parser.parse_args()
    if options.runs < 2:
        parser.error("one run shows no spread: --runs must be at least 2")
    with plain_errors():
        recipe, runs = chosen_recipe(options), options.runs
        results = ablate(options.output, recipe, options.views, options.test, runs, options.workers)
    print(table(results))


if __name__ == "__main__":
    main()
