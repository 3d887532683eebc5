"""Export a network to a model folder that the plugin can run.

A folder that has no refiners yet gets the shipped ones; training.refiner.fit suits them to it.
"""

import argparse
import io
import shutil
import warnings
from dataclasses import replace
from pathlib import Path

import torch
from torch import Tensor, nn
from tqdm import tqdm

from scenes.render import fisheye
from skyshade_qgis.core.io.files import replacing
from skyshade_qgis.core.runtime.resources import resource
from skyshade_qgis.core.sources.photo.lens.panorama import view_lens
from skyshade_qgis.core.sources.photo.segmentation import model
from skyshade_qgis.core.sources.photo.segmentation.cnn import INPUT, Cnn
from training import plain_errors
from training.cnn.checkpoint import BASELINE, DEVIATION, MEAN, load_network, read_design
from training.data.augment import by_another_camera
from training.data.render import scene
from training.eight_bits import round_weights, to_eight_bits
from training.options import NEW_MODEL
from training.subpixel import SubpixelUnet

CALIBRATION_SEEDS, CALIBRATION_PX = range(4_000_000, 4_000_012), 384


class _OnPictures(nn.Module):
    """Takes a uint8 picture, so that the plugin need not know how the network wants it scaled."""

    def __init__(self, network: nn.Module) -> None:
        super().__init__()
        self.network = network
        self.mean, self.deviation = (
            255 * torch.tensor(values)[:, None, None] for values in (MEAN, DEVIATION)
        )

    def forward(self, rgb: Tensor) -> Tensor:
        return self.network((rgb.permute(2, 0, 1)[None].float() - self.mean) / self.deviation)[0, 0]


def _to_onnx(network: _OnPictures) -> bytes:
    file, sides = io.BytesIO(), {0: "height", 1: "width"}
    with warnings.catch_warnings(action="ignore"):  # the tracer's, about checks of the input's size
        torch.onnx.export(
            network.eval(),
            (torch.zeros(256, 256, 3, dtype=torch.uint8),),
            file,  # type: ignore[arg-type]
            input_names=[INPUT],
            output_names=["logit"],
            dynamic_axes={INPUT: sides, "logit": sides},
            opset_version=17,
            dynamo=False,  # names the nodes after the layers, which eight_bits relies on
        )
    return file.getvalue()


def export(checkpoint: Path, folder: Path, name: str, floating: bool = False) -> None:
    """Only the baseline's design is known to bear 8 bits; any other stays in floating point."""
    network = load_network(checkpoint)
    if floating or read_design(checkpoint) != BASELINE:
        exported = _to_onnx(_OnPictures(network))
    else:
        pictures = [
            by_another_camera(*fisheye(*scene(seed), view_lens(CALIBRATION_PX)), seed)[0]
            for seed in tqdm(CALIBRATION_SEEDS, "calibrating", unit="view")
        ]
        quicker = _OnPictures(SubpixelUnet(network))
        round_weights(quicker, pictures)
        exported = to_eight_bits(_to_onnx(quicker), pictures)
    Cnn(exported)  # fails here rather than in the plugin
    with replacing(folder / model.NETWORK_FILE) as scratch:
        scratch.write_bytes(exported)

    if not (folder / model.SETTINGS_FILE).exists():
        for shipped in resource("models").glob(model.refiner_file("*")):
            shutil.copyfile(shipped, folder / shipped.name)
        model.ModelSettings.read(resource("models")).write(folder)
    replace(model.ModelSettings.read(folder), name=name).write(folder)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", type=Path, help="a safetensors file")
    parser.add_argument("-o", "--output", type=Path, default=NEW_MODEL)
    parser.add_argument("--name", help="for the layer's model field; the checkpoint's by default")
    parser.add_argument("--float", action="store_true", help="keep floating point throughout")
    options = parser.parse_args()
    with plain_errors():
        name = options.name or options.checkpoint.stem
        export(options.checkpoint, options.output, name, options.float)
    print(f"Wrote {options.output}")


if __name__ == "__main__":
    main()
