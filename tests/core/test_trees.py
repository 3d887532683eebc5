"""The plugin evaluates LightGBM's trees in NumPy. LightGBM itself is the judge."""

import lightgbm
import numpy as np
import pytest

from skyshade_qgis.core.runtime.resources import resource
from skyshade_qgis.core.sources.photo.segmentation.trees import Trees


def assert_scores_as_lightgbm(booster, rows):
    total = Trees.parse(booster.model_to_string()).total(list(rows.T))
    assert total == pytest.approx(booster.predict(rows, raw_score=True), abs=1e-4)


@pytest.mark.parametrize("quality", ["fast", "balanced", "precise"])
def test_the_shipped_trees_score_as_in_lightgbm_even_on_their_thresholds(quality):
    booster = lightgbm.Booster(model_file=resource("models") / f"refiner_{quality}.txt")
    splits, rng = booster.trees_to_dataframe(), np.random.default_rng(0)
    splits.loc[splits["threshold"].abs() < 1e-30, "threshold"] = 0  # LightGBM's way to write it
    columns = [
        rng.choice([0.5, *splits["threshold"][splits["split_feature"] == name]], 3000)
        for name in booster.feature_name()
    ]
    assert booster.num_trees() < 100
    assert_scores_as_lightgbm(booster, np.array(columns, np.float32).T)


@pytest.mark.parametrize("least_in_leaf", [1, 10_000])
def test_the_largest_trees_and_a_single_leaf_score_as_in_lightgbm(least_in_leaf):
    rows = np.random.default_rng(0).normal(size=(3000, 3)).astype(np.float32)
    options = {"num_leaves": 256, "min_data_in_leaf": least_in_leaf, "verbosity": -1}
    booster = lightgbm.train(options, lightgbm.Dataset(rows, 1 + rows.prod(axis=1)), 3)
    assert_scores_as_lightgbm(booster, rows)
