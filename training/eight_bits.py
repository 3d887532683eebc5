"""Running most of a network in 8-bit integers, at little cost in accuracy."""

import re
import tempfile
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnx
import torch
from onnxruntime import quantization
from onnxruntime.quantization.shape_inference import quant_pre_process
from torch import Tensor, nn
from torch.nn import functional

from skyshade_qgis.core.sources.photo.segmentation.cnn import INPUT

# By their names in PyTorch and in ONNX alike. The encoder's first stage stays in floating point: it
# gains no time, and would double the error.
LAYERS = re.compile(r"/?network.(encoder.model.blocks.[1-6]|blocks|tail)")
OPERATORS = {"Add", "Clip", "Conv", "Relu", "Reshape", "Slice", "Transpose"}
LARGEST_WEIGHT = 64  # with `reduce_range`; more would overflow on processors without VNNI


@torch.no_grad()
def round_weights(network: nn.Module, pictures: Sequence[np.ndarray]) -> None:
    """Rounding shifts each channel's mean, and the shifts add up. The biases take them back.

    Nagel, van Baalen, Blankevoort and Welling's bias correction, arXiv:1906.04721.
    """
    means: dict[nn.Conv2d, list[Tensor]] = {
        layer: []
        for name, layer in network.named_modules()
        if isinstance(layer, nn.Conv2d) and LAYERS.match(name)
    }

    def note_mean(layer: nn.Conv2d, inputs: tuple[Tensor]) -> None:
        means[layer].append(inputs[0].mean((2, 3), keepdim=True))

    hooks = [layer.register_forward_pre_hook(note_mean) for layer in means]
    for picture in pictures:
        network(torch.from_numpy(picture))
    for hook in hooks:
        hook.remove()

    for layer, seen in means.items():
        step = layer.weight.abs().amax((1, 2, 3), keepdim=True).clamp_min(1e-20) / LARGEST_WEIGHT
        rounded = (layer.weight / step).round() * step
        usual = torch.stack(seen).mean(0).expand(-1, -1, *layer.kernel_size)
        bias = functional.conv2d(usual, layer.weight - rounded, layer.bias, groups=layer.groups)
        layer.weight, layer.bias = nn.Parameter(rounded), nn.Parameter(bias.flatten())


class _Calibration(quantization.CalibrationDataReader):
    def __init__(self, pictures: Sequence[np.ndarray]) -> None:
        self._inputs = ({INPUT: picture} for picture in pictures)

    def get_next(self) -> dict[str, np.ndarray] | None:
        return next(self._inputs, None)


def to_eight_bits(floating: bytes, pictures: Sequence[np.ndarray]) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        prepared, result = Path(folder, "prepared.onnx"), Path(folder, "result.onnx")
        quant_pre_process(onnx.load_from_string(floating), prepared, skip_symbolic_shape=True)
        quantization.quantize_static(
            prepared,
            result,
            _Calibration(pictures),
            per_channel=True,
            reduce_range=True,
            activation_type=quantization.QuantType.QUInt8,
            nodes_to_quantize=[
                node.name
                for node in onnx.load(prepared).graph.node
                if node.op_type in OPERATORS and LAYERS.match(node.name)
            ],
            extra_options={"CalibMovingAverage": True},  # one odd picture coarsens no layer
        )
        return result.read_bytes()
