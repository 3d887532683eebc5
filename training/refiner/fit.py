"""Select features, tune with Optuna and write each quality's trees into the model folder.

Finished trials are kept, so a run that was stopped goes on.
"""

import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import lightgbm
import optuna
import pandas as pd

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.io.files import replacing
from skyshade_qgis.core.sources.photo.segmentation.model import refiner_file
from training import plain_errors
from training.refiner import selection
from training.refiner.sample import Work, parser_for

FIXED = {
    "objective": "cross_entropy",  # the labels are shares, not classes
    "max_bin": 63,
    "deterministic": True,
    "force_col_wise": True,
    "verbosity": -1,
}
PILOT = {"learning_rate": 0.3, "num_leaves": 16, "min_data_in_leaf": 200}
VALIDATING_PLACES = 5  # one in so many


@dataclass(frozen=True)
class Budget:
    """What a quality has the time for."""

    features: int
    trees: int
    leaves: int


BUDGETS = {
    "fast": Budget(13, 20, 16),
    "balanced": Budget(16, 32, 20),
    "precise": Budget(24, 90, 48),
}


@dataclass(frozen=True)
class Problem:
    training: pd.DataFrame
    validation: pd.DataFrame
    budget: Budget
    seed: int

    @classmethod
    def split(cls, samples: pd.DataFrame, budget: Budget, seed: int) -> "Problem":
        unsure = samples[samples["unsure"]]
        places = sorted(unsure["place"].unique())
        if len(places) < 2:
            raise SkyShadeError("The samples are from fewer than two places. Sample more views.")
        held_out = unsure["place"].isin(places[::VALIDATING_PLACES])
        return cls(unsure[~held_out], unsure[held_out], budget, seed)

    def boost(self, features: list[str], settings: dict[str, Any]) -> lightgbm.Booster:
        """The trees start from the network's logit, so that they need only learn its faults."""
        training, validation = (
            lightgbm.Dataset(table[features], table["share"], init_score=table["logit"])
            for table in (self.training, self.validation)
        )
        return lightgbm.train(
            FIXED | settings | {"seed": self.seed},
            training,
            self.budget.trees,
            valid_sets=[validation],
            callbacks=[lightgbm.early_stopping(8, verbose=False)],
        )

    def gains(self, features: list[str]) -> pd.Series:
        return pd.Series(self.boost(features, PILOT).feature_importance("gain"), features)

    def tuned_settings(self, features: list[str], trials: int, folder: Path) -> dict[str, Any]:
        def loss(trial: optuna.Trial) -> float:
            trial.suggest_float("learning_rate", 0.05, 0.7, log=True)
            trial.suggest_int("num_leaves", self.budget.leaves // 2, self.budget.leaves)
            trial.suggest_int("min_data_in_leaf", 50, 3000, log=True)
            trial.suggest_float("lambda_l2", 0.1, 300, log=True)
            trial.suggest_float("feature_fraction", 0.5, 1)
            return self.boost(features, trial.params).best_score["valid_0"]["cross_entropy"]

        question = f"{features}{len(self.training)}{self.budget}{self.seed}"
        study = optuna.create_study(
            storage=f"sqlite:///{folder / 'trials.sqlite'}",
            study_name=f"{zlib.crc32(question.encode()):08x}",
            load_if_exists=True,
        )
        done = len(study.get_trials(states=[optuna.trial.TrialState.COMPLETE]))
        study.sampler = optuna.samplers.TPESampler(n_startup_trials=6, seed=self.seed + done)
        if done < trials:
            study.optimize(loss, trials - done, show_progress_bar=True)
        return study.best_params


def fit(work: Work, rule: str = "earned", trials: int = 20, seed: int = 0) -> lightgbm.Booster:
    samples = work.samples()
    problem = Problem.split(samples, BUDGETS[work.quality], seed)
    if rule == "paper":
        features = selection.two_stage(samples[~samples["unsure"]], work.scales_px)
    else:
        features = selection.earned(problem.gains, work.scales_px, problem.budget.features)
    booster = problem.boost(features, problem.tuned_settings(features, trials, work.folder))
    with replacing(work.model_folder / refiner_file(work.quality)) as scratch:
        booster.save_model(scratch)
    return booster


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--selection", choices=("earned", "paper"), default="earned")
    parser.add_argument("--trials", type=int, default=20)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    optuna.logging.set_verbosity(optuna.logging.WARNING)
    with plain_errors():
        for work in Work.each(options):
            booster = fit(work, options.selection, max(1, options.trials), options.seed)
            print(f"{work.quality}: {booster.num_trees()} trees on", *booster.feature_name())


if __name__ == "__main__":
    main()
