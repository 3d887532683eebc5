"""What to train and how: the named recipes, and the options that change them."""

import argparse
import json
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any

from skyshade_qgis.core.errors import SkyShadeError
from training.cnn.checkpoint import BASELINE, SHIPPED_WEIGHTS, Design, read_design
from training.data.augment import AUGMENTATIONS


def _option(default: Any, meaning: str, **parsing: Any) -> Any:
    return field(default=default, metadata={"help": meaning, "type": type(default), **parsing})


@dataclass(frozen=True)
class Recipe:
    """The defaults are the paper's, where it states one."""

    architecture: str = _option("unetplusplus", "the decoder, by its name in smp")
    encoder: str = _option("efficientnet-b4", "the encoder, by its name in smp")
    decoder_options: str = _option("{}", "further arguments of the decoder, as JSON")
    encoder_weights: str = _option("advprop", "the pretrained weights to download, or none")
    start: str = _option("", "a checkpoint to go on from; it sets the network")

    augmentations: tuple[str, ...] = _option(
        AUGMENTATIONS[:5], "which to use", type=str, nargs="*", choices=AUGMENTATIONS
    )
    disk_px: tuple[int, int] = _option(
        (1024, 1024), "the smallest and largest diameter of a view", type=int, nargs=2
    )
    crop_px: int = _option(1024, "the side of a sample, a multiple of 32")
    batch: int = _option(4, "samples in a step")

    bce_share: float = _option(0.05, "of the loss; the rest is Dice")
    edge_weight: float = _option(1.0, "of the BCE within 3 px of an edge")
    learning_rate: float = _option(4e-4, "of AdamW, before its cosine decay")
    encoder_rate_share: float = _option(1.0, "the encoder's rate over the decoder's")
    weight_decay: float = _option(1e-3, "of AdamW")
    warmup_steps: int = _option(0, "over which the rate rises")
    largest_gradient: float = _option(float("inf"), "the norm at which gradients are clipped")
    frozen_statistics: bool = _option(
        False, "keep batch norm's statistics", type=None, action=argparse.BooleanOptionalAction
    )

    epochs: int = _option(50, "at most")
    epoch_steps: int = _option(0, "steps in an epoch; 0 takes as many samples as there are views")
    patience: int = _option(4, "epochs without a lower validation loss before stopping")
    seed: int = _option(0, "of every random choice")

    def __post_init__(self) -> None:
        if self.crop_px < 64 or self.crop_px % 32:
            raise SkyShadeError("--crop-px does not fit the network. Use 64, 96, 128 and so on.")
        if min(self.batch, self.epochs, self.patience, *self.disk_px) < 1:
            raise SkyShadeError("--batch, --epochs, --patience and --disk-px must be at least 1.")

    @property
    def design(self) -> Design:
        if self.start:
            return read_design(Path(self.start))
        return Design(self.architecture, self.encoder, json.loads(self.decoder_options))


_BASELINE = Recipe(
    architecture=BASELINE.architecture,
    encoder=BASELINE.encoder,
    decoder_options=json.dumps(BASELINE.decoder_options),
    encoder_weights="imagenet",
    augmentations=("chromatic", "distortion", "photometric", "flips", "camera", "collage"),
    disk_px=(448, 1500),
    crop_px=512,
    batch=32,
    bce_share=0.5,
    edge_weight=5,
    learning_rate=1.5e-3,
    encoder_rate_share=0.4,
    weight_decay=0.02,
    warmup_steps=100,
    largest_gradient=1,
    epochs=100,
    epoch_steps=200,
    patience=100,
)
RECIPES = {
    "paper": Recipe(),
    "baseline": _BASELINE,
    # Small batches on a CPU would spoil the statistics that large ones gathered.
    "finetune": replace(
        _BASELINE,
        start=str(SHIPPED_WEIGHTS),
        disk_px=(512, 1280),
        crop_px=256,
        batch=4,
        learning_rate=1e-4,
        warmup_steps=10,
        frozen_statistics=True,
        epochs=10,
        epoch_steps=40,
        patience=4,
    ),
}


def add_options(parser: argparse.ArgumentParser, default_recipe: str) -> None:
    parser.add_argument("--recipe", choices=RECIPES, default=default_recipe)
    group = parser.add_argument_group("changes to the recipe")
    for each in fields(Recipe):
        parsing = {key: value for key, value in each.metadata.items() if value is not None}
        group.add_argument(f"--{each.name.replace('_', '-')}", **parsing)


def chosen_recipe(options: argparse.Namespace) -> Recipe:
    given = {each.name: getattr(options, each.name) for each in fields(Recipe)}
    changes = {name: value for name, value in given.items() if value is not None}
    if "architecture" in changes:
        changes.setdefault("decoder_options", "{}")  # the recipe's belong to its own decoder
    recipe = replace(RECIPES[options.recipe], **changes)
    if recipe.start and changes.keys() & {"architecture", "encoder", "decoder_options"}:
        raise SkyShadeError(f"{recipe.start} sets the network. Choose a recipe without --start.")
    return recipe
