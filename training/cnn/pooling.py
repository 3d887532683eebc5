"""Adaptive pooling that ONNX can express for pictures of any size, as PSPNet and UPerNet need."""

import numpy as np
import torch
from segmentation_models_pytorch.decoders.pspnet.decoder import PSPBlock
from torch import Tensor, nn


class GridMeans(nn.Module):
    """Equal to `nn.AdaptiveAvgPool2d((rows, columns))`, as two matrix products."""

    def __init__(self, rows: int, columns: int) -> None:
        super().__init__()
        self.rows, self.columns = rows, columns

    def forward(self, features: Tensor) -> Tensor:
        down = _averaging(self.rows, features.shape[2]).to(features)
        across = _averaging(self.columns, features.shape[3]).to(features)
        return down @ features @ across.T


def _averaging(cells: int, length: int) -> Tensor:
    """A row for each cell, which averages the pixels that the cell touches."""
    cell, pixel = torch.arange(cells)[:, None], torch.arange(length)
    touches = ((pixel + 1) * cells > cell * length) & (pixel * cells < (cell + 1) * length)
    return touches.float() / touches.float().sum(dim=1, keepdim=True)


class _PyramidLevel(nn.Module):
    """smp's PSPBlock, which would bypass its own pooling layer during export."""

    def __init__(self, pool: nn.Module) -> None:
        super().__init__()
        self.pool = pool

    def forward(self, features: Tensor) -> Tensor:
        return nn.functional.interpolate(
            self.pool(features), features.shape[2:], mode="bilinear", align_corners=True
        )


def with_exportable_pooling(network: nn.Module) -> nn.Module:
    for name, module in list(network.named_modules()):
        if isinstance(module, PSPBlock):
            network.set_submodule(name, _PyramidLevel(module.pool))
        elif isinstance(module, nn.AdaptiveAvgPool2d):
            rows, columns = np.full(2, module.output_size).tolist()
            if rows * columns > 1:
                network.set_submodule(name, GridMeans(rows, columns))
    return network
