"""Views as tensors: the network's input, and the two-channel target of `augment`."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor
from torch.utils.data import Dataset

from skyshade_qgis.core.sources.photo.lens.panorama import in_disk
from training.cnn.checkpoint import DEVIATION, MEAN
from training.cnn.recipes import Recipe
from training.data.augment import Augmenter, Sample, collage, cropped, cut_mix
from training.data.views import View

MIXED_SHARE = 0.25  # of the samples, for each of CutMix and collage


class TrainingSamples(Dataset):
    """Sample n depends on the seed and n alone, so neither workers nor a restart change it.

    Each group of views gives an equal share: a few corrected photos count beside many others.
    """

    def __init__(self, groups: Sequence[Sequence[View]], recipe: Recipe) -> None:
        self._groups, self._recipe = groups, recipe
        self._augment = Augmenter(recipe.augmentations)

    def __getitem__(self, index: int) -> tuple[Tensor, Tensor]:
        rng = np.random.default_rng([self._recipe.seed, index])
        sample = self._crop(rng)
        if self._happens("cutmix", rng):
            sample = cut_mix(sample, self._crop(rng), rng)
        return _tensors(sample)

    def _crop(self, rng: np.random.Generator) -> Sample:
        side_px = round(np.exp(rng.uniform(*np.log(sorted(self._recipe.disk_px)))))
        view = self._any_view(rng).read(side_px)
        if self._happens("collage", rng):
            view = collage(view, self._any_view(rng).read(side_px))
        return cropped(self._augment(*view, rng), self._recipe.crop_px, rng)

    def _any_view(self, rng: np.random.Generator) -> View:
        group = self._groups[int(rng.integers(len(self._groups)))]
        return group[int(rng.integers(len(group)))]

    def _happens(self, augmentation: str, rng: np.random.Generator) -> bool:
        return rng.random() < MIXED_SHARE and augmentation in self._recipe.augmentations


def whole_view(view: View, side_px: int) -> tuple[Tensor, Tensor]:
    picture, sky = view.read(side_px)
    return _tensors((picture, np.dstack([sky, np.uint8(255) * in_disk(side_px)])))


def _tensors(sample: Sample) -> tuple[Tensor, Tensor]:
    picture, target = (torch.tensor(np.ascontiguousarray(array)) / 255 for array in sample)
    picture = (picture - torch.tensor(MEAN)) / torch.tensor(DEVIATION)
    return picture.permute(2, 0, 1), target.permute(2, 0, 1)
