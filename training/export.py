"""Export a network to a model folder that the plugin can run.

A folder that has no refiners yet gets the shipped ones; training.refiner.fit suits them to it.
"""

import argparse
import io
import re
import shutil
import tempfile
import warnings
from dataclasses import replace
from pathlib import Path

import numpy as np
import onnx
import torch
from onnxruntime import quantization
from onnxruntime.quantization.shape_inference import quant_pre_process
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
from training.options import NEW_MODEL
from training.subpixel import SubpixelUnet

CALIBRATION_SEEDS, CALIBRATION_PX = range(4_000_000, 4_000_012), 384
# The encoder's first stages stay in floating point: they gain no time and lose the most accuracy.
EIGHT_BIT_NODES = r"/network/(encoder/model/blocks\.[2-6]|blocks|tail)"
EIGHT_BIT_OPERATORS = {"Add", "Clip", "Conv", "Relu", "Reshape", "Slice", "Transpose"}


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


def to_onnx(network: nn.Module) -> bytes:
    file, sides = io.BytesIO(), {0: "height", 1: "width"}
    with warnings.catch_warnings(action="ignore"):  # the tracer's, about checks of the input's size
        torch.onnx.export(
            _OnPictures(network).eval(),
            (torch.zeros(256, 256, 3, dtype=torch.uint8),),
            file,  # type: ignore[arg-type]
            input_names=[INPUT],
            output_names=["logit"],
            dynamic_axes={INPUT: sides, "logit": sides},
            opset_version=17,
            dynamo=False,  # names the nodes after the layers, which EIGHT_BIT_NODES relies on
        )
    return file.getvalue()


class _Calibration(quantization.CalibrationDataReader):
    def __init__(self, pictures: list[np.ndarray]) -> None:
        self._inputs = ({INPUT: picture} for picture in pictures)

    def get_next(self) -> dict[str, np.ndarray] | None:
        return next(self._inputs, None)


def to_eight_bits(floating: bytes, pictures: list[np.ndarray]) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        prepared, result = Path(folder, "prepared.onnx"), Path(folder, "result.onnx")
        quant_pre_process(onnx.load_from_string(floating), prepared, skip_symbolic_shape=True)
        quantization.quantize_static(
            prepared,
            result,
            _Calibration(pictures),
            per_channel=True,
            reduce_range=True,  # full 8-bit weights overflow on processors without VNNI
            activation_type=quantization.QuantType.QUInt8,
            nodes_to_quantize=[
                node.name
                for node in onnx.load(prepared).graph.node
                if node.op_type in EIGHT_BIT_OPERATORS and re.match(EIGHT_BIT_NODES, node.name)
            ],
        )
        return result.read_bytes()


def export(checkpoint: Path, folder: Path, name: str, floating: bool = False) -> None:
    """Only the baseline's design is known to bear 8 bits; any other stays in floating point."""
    network = load_network(checkpoint)
    if floating or read_design(checkpoint) != BASELINE:
        exported = to_onnx(network)
    else:
        pictures = [
            by_another_camera(*fisheye(*scene(seed), view_lens(CALIBRATION_PX)), seed)[0]
            for seed in tqdm(CALIBRATION_SEEDS, "calibrating", unit="view")
        ]
        exported = to_eight_bits(to_onnx(SubpixelUnet(network)), pictures)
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
