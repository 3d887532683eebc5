"""Networks as safetensors files whose metadata says how to rebuild them.

A network takes RGB in 0..1 less MEAN, over DEVIATION, with sides a multiple of 32, and gives the
logit of sky.
"""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import segmentation_models_pytorch as smp
from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file, save_file
from torch import nn

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.io.files import replacing
from training.cnn.pooling import with_exportable_pooling

FORMAT_VERSION = "1"
MEAN = (0.485, 0.456, 0.406)
DEVIATION = (0.229, 0.224, 0.225)
# What models/network.onnx was exported from. It stays out of the plugin's ZIP.
SHIPPED_WEIGHTS = Path(__file__).parents[1] / "weights" / "unet_lite0.safetensors"


@dataclass(frozen=True)
class Design:
    """A network, in the terms of `smp.create_model`."""

    architecture: str
    encoder: str
    decoder_options: dict[str, Any] = field(default_factory=dict)

    def build(self, encoder_weights: str | None = None) -> nn.Module:
        # The name of a timm encoder already says which weights are its own.
        weights = True if encoder_weights and self.encoder.startswith("tu-") else encoder_weights
        network = smp.create_model(self.architecture, self.encoder, weights, **self.decoder_options)
        return with_exportable_pooling(network)


BASELINE = Design("unet", "tu-efficientnet_lite0", {"decoder_channels": [96, 64, 32, 16, 8]})


def read_design(path: Path) -> Design:
    """A file that names no design holds the baseline's network."""
    try:
        with safe_open(path, "pt") as file:
            metadata = file.metadata() or {}
    except (OSError, SafetensorError) as error:
        raise SkyShadeError(f"Cannot read {path} ({error}). Give a safetensors file.") from error
    if metadata.get("version", FORMAT_VERSION) != FORMAT_VERSION:
        raise SkyShadeError(f"{path} comes from a newer SkyShade. Update this one.")
    if "architecture" not in metadata:
        return BASELINE
    options = json.loads(metadata.get("decoder_options", "{}"))
    return Design(metadata["architecture"], metadata["encoder"], options)


def load_network(path: Path) -> nn.Module:
    """On the CPU, in float32, ready to predict."""
    network = read_design(path).build()
    try:
        network.load_state_dict(load_file(path))
    except RuntimeError as error:
        raise SkyShadeError(
            f"{path} does not hold a SkyShade network. Give one that training.cnn.train wrote."
        ) from error
    return network.eval()


def save_network(path: Path, network: nn.Module, design: Design) -> None:
    metadata = {
        "version": FORMAT_VERSION,
        "architecture": design.architecture,
        "encoder": design.encoder,
        "decoder_options": json.dumps(design.decoder_options),
    }
    weights = {name: tensor.contiguous() for name, tensor in network.state_dict().items()}
    with replacing(path) as scratch:
        save_file(weights, scratch, metadata)
