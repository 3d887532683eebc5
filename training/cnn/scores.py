"""The loss, and how well a network does on whole views. Only the disk counts."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

import torch
from torch import Tensor, nn
from torch.nn import functional
from tqdm import tqdm

from training.cnn.recipes import Recipe
from training.cnn.samples import whole_view
from training.data.views import View


@dataclass(frozen=True)
class Score:
    loss: float
    sky_iou: float  # pooled over the views' pixels, at a probability of one half


def loss_of(logits: Tensor, target: Tensor, recipe: Recipe) -> Tensor:
    """A mix of binary cross-entropy and Dice loss (the paper's equation 12)."""
    sky, inside = target.split(1, dim=1)
    spread = functional.max_pool2d(sky, 7, 1, 3) + functional.max_pool2d(-sky, 7, 1, 3)
    weight = inside * torch.where(spread > 0.5, recipe.edge_weight, 1)
    entropy = functional.binary_cross_entropy_with_logits(logits, sky, weight, reduction="sum")
    predicted = logits.sigmoid()
    dice = (2 * (predicted * sky * inside).sum() + 1) / (((predicted + sky) * inside).sum() + 1)
    mean_entropy = entropy / inside.sum().clamp_min(1)
    return recipe.bce_share * mean_entropy + (1 - recipe.bce_share) * (1 - dice)


@torch.no_grad()
def score(network: nn.Module, views: Sequence[View], recipe: Recipe) -> Score:
    """Measured in the middle of the recipe's range of sizes."""
    side_px = 32 * max(2, round((recipe.disk_px[0] * recipe.disk_px[1]) ** 0.5 / 32))
    device = next(network.eval().parameters()).device
    losses, both, either = [], 0, 0
    for view in tqdm(views, "validating", unit="view", leave=False):
        picture, target = (tensor[None].to(device) for tensor in whole_view(view, side_px))
        logits = network(picture)
        losses.append(float(loss_of(logits, target, recipe)))
        sky, inside = target[0] > 0.5
        predicted = (logits[0, 0] > 0) & inside
        both, either = both + int((predicted & sky).sum()), either + int((predicted | sky).sum())
    return Score(fmean(losses), both / max(either, 1))
