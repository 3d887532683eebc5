"""One training run, kept in a folder so that it can be stopped and taken up again."""

import math
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

import msgspec
import torch
from torch import nn
from torch.utils.data import DataLoader
from tqdm import tqdm

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.io.files import replacing
from skyshade_qgis.core.runtime.journal import file_digest
from training.cnn.checkpoint import load_network, save_network
from training.cnn.recipes import Recipe
from training.cnn.samples import TrainingSamples
from training.cnn.scores import loss_of, score
from training.data.views import read_views, split_by_place

FORMAT_VERSION = 1


class Run:
    """Entry 0 of `history` is the starting network, so the best is never worse than that."""

    def __init__(self, folder: Path, recipe: Recipe, view_folders: Sequence[Path]) -> None:
        self.recipe, self.checkpoint = recipe, folder / "network.safetensors"
        self._state_file = folder / "state.pt"
        splits = [split_by_place(read_views(each)) for each in view_folders]
        self._training = [split["cnn"] for split in splits]
        self._validation = [split["validation"] for split in splits if split["validation"]]
        if not self._validation:
            raise SkyShadeError("The views show one place, so none can validate. Add another.")
        self._steps = recipe.epoch_steps or math.ceil(sum(map(len, self._training)) / recipe.batch)
        groups = self._training + self._validation
        masks = [[file_digest(view.mask) for view in views] for views in groups]
        self._job = msgspec.json.encode([FORMAT_VERSION, recipe, masks]).decode()

        state = self._saved_state()
        self._device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        self._network = recipe.design.build() if state else _starting_network(recipe)
        self._network.to(self._device, memory_format=torch.channels_last)
        self._optimiser = _optimiser(self._network, recipe)
        self.history: list[dict[str, float]] = state.get("history", [])
        if state:
            self._network.load_state_dict(state["network"])
            self._optimiser.load_state_dict(state["optimiser"])

    @property
    def best_epoch(self) -> int:
        return min(range(len(self.history)), key=lambda n: self.history[n]["validation_loss"])

    @property
    def finished(self) -> bool:
        done = len(self.history) - 1
        return done > 0 and (
            done >= self.recipe.epochs or done - self.best_epoch >= self.recipe.patience
        )

    def advance(self, workers: int = 0) -> None:
        """Train for an epoch, validate and save."""
        record = {"training_loss": self._train_epoch(workers)} if self.history else {}
        scores = [score(self._network, views, self.recipe) for views in self._validation]
        record["validation_loss"] = fmean(each.loss for each in scores)
        record["validation_sky_iou"] = fmean(each.sky_iou for each in scores)
        self.history.append(record)
        self._save()

    def finish(self, workers: int = 0) -> None:
        while not self.finished:
            self.advance(workers)
            figures = ", ".join(f"{name} {value:.4f}" for name, value in self.history[-1].items())
            tqdm.write(f"epoch {len(self.history) - 1}: {figures}")

    def _train_epoch(self, workers: int) -> float:
        recipe, epoch = self.recipe, len(self.history)
        first_step = (epoch - 1) * self._steps
        torch.manual_seed(hash((recipe.seed, epoch)))
        numbers = range(first_step * recipe.batch, (first_step + self._steps) * recipe.batch)
        samples = TrainingSamples(self._training, recipe)
        batches = DataLoader(samples, recipe.batch, sampler=numbers, num_workers=workers)
        for module in self._network.train().modules():
            if recipe.frozen_statistics and isinstance(module, nn.BatchNorm2d):
                module.eval()
        progress = tqdm(batches, f"epoch {epoch} of {recipe.epochs}", unit="step", leave=False)
        return fmean(self._step(step, *batch) for step, batch in enumerate(progress, first_step))

    def _step(self, step: int, pictures: torch.Tensor, targets: torch.Tensor) -> float:
        rate = learning_rate(self.recipe, step, self._steps * self.recipe.epochs)
        for group in self._optimiser.param_groups:
            group["lr"] = rate * group["share"]
        with torch.autocast(self._device.type, torch.bfloat16, self._device.type == "cuda"):
            logits = self._network(pictures.to(self._device, memory_format=torch.channels_last))
        loss = loss_of(logits.float(), targets.to(self._device), self.recipe)
        self._optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(self._network.parameters(), self.recipe.largest_gradient)
        self._optimiser.step()
        return loss.item()

    def _save(self) -> None:
        if self.best_epoch == len(self.history) - 1:
            save_network(self.checkpoint, self._network, self.recipe.design)
        network, optimiser = self._network.state_dict(), self._optimiser.state_dict()
        with replacing(self._state_file) as scratch, scratch.open("wb") as file:
            state = {"job": self._job, "history": self.history}
            torch.save({**state, "network": network, "optimiser": optimiser}, file)
        with replacing(self._state_file.with_name("history.json")) as scratch:
            summary = msgspec.json.encode({"recipe": self.recipe, "epochs": self.history})
            scratch.write_bytes(msgspec.json.format(summary))

    def _saved_state(self) -> dict:
        if not self.checkpoint.exists():
            return {}
        saved = self._state_file.exists()
        state = torch.load(self._state_file, "cpu", weights_only=True) if saved else {}
        if state.get("job") != self._job:
            raise SkyShadeError(
                f"{self.checkpoint.parent} holds a run with other settings or views. "
                "Repeat that run's command to resume it, or choose another folder."
            )
        return state


def learning_rate(recipe: Recipe, step: int, steps: int) -> float:
    warmth = min(1, (step + 1) / (recipe.warmup_steps + 1))
    return recipe.learning_rate * warmth * (1 + math.cos(math.pi * step / steps)) / 2


def _starting_network(recipe: Recipe) -> nn.Module:
    if recipe.start:
        return load_network(Path(recipe.start))
    torch.manual_seed(recipe.seed)
    weights = None if recipe.encoder_weights == "none" else recipe.encoder_weights
    try:
        return recipe.design.build(weights)
    except OSError as error:
        raise SkyShadeError(
            f"The {weights} weights of {recipe.encoder} cannot be fetched from Hugging Face. "
            "Go online, or start from random ones with --encoder-weights none."
        ) from error
    except (KeyError, RuntimeError, TypeError, ValueError) as error:
        raise SkyShadeError(f"That network cannot be built. Check its names: {error}") from error


def _optimiser(network: nn.Module, recipe: Recipe) -> torch.optim.Optimizer:
    named = list(network.named_parameters())
    encoder = [weight for name, weight in named if name.startswith("encoder.")]
    decoder = [weight for name, weight in named if not name.startswith("encoder.")]
    groups = [
        {"params": encoder, "share": recipe.encoder_rate_share},
        {"params": decoder, "share": 1},
    ]
    return torch.optim.AdamW(groups, weight_decay=recipe.weight_decay)
