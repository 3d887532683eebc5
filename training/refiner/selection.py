"""Which features the trees get."""

from collections.abc import Callable, Sequence

import pandas as pd

from skyshade_qgis.core.sources.photo.segmentation import descriptors
from skyshade_qgis.core.sources.photo.segmentation.refiner import feature_names, scale_feature

LEAST_RELEVANCE, MOST_COLLINEAR = 0.5, 0.95
# Each of these takes as long as several other features together.
SLOW = {
    *("contrast_grey", "contrast_yellow_blue", "contrast_red_green", "colour_gradient"),
    *("uniformity", "entropy", "texture", "third_moment", "hue_disparity"),
    *("patch_mean", "patch_deviation", "smoothness"),
}


def two_stage(table: pd.DataFrame, scales_px: Sequence[int]) -> list[str]:
    """The published rule: drop what correlates little with the label, then what is collinear.

    The network's scales always stay. Of two collinear features the more relevant one does.
    """
    correlations = table[[*descriptors.FEATURES, "share"]].corr().abs()
    relevance = correlations["share"].drop("share").sort_values(ascending=False)
    kept: list[str] = []
    for name in relevance[relevance >= LEAST_RELEVANCE].index:
        if (correlations.loc[name, kept] < MOST_COLLINEAR).all():
            kept.append(name)
    return [*map(scale_feature, scales_px), *kept]


def earned(
    gains: Callable[[list[str]], pd.Series], scales_px: Sequence[int], count: int
) -> list[str]:
    """Of the quick features, those left when the ones that trees gain least from go in turn."""
    always = [*map(scale_feature, scales_px)] if len(scales_px) > 1 else ["logit"]
    idle = {"logit", *map(scale_feature, scales_px)} if len(scales_px) == 1 else set()
    kept = [name for name in feature_names(scales_px) if name not in {*SLOW, *always, *idle}]
    while (excess := len(always) + len(kept) - count) > 0:
        ranked = gains(always + kept)[kept].sort_values(kind="stable")
        kept = list(ranked.index[(excess + 1) // 2 :][::-1])
    return always + kept
