"""A U-Net's decoder, rewritten to give the same logits with about half the work.

Enlarging by repeating pixels and then convolving 3 x 3 equals a 2 x 2 convolution of the small
picture that yields a cell of 2 x 2 pixels per position, the cells being shifted by one pixel. The
last block and the head stay in cells throughout, for their 8 channels are too few to fill the
processor's vectors.
"""

import torch
from torch import Tensor, nn
from torch.nn.utils.fusion import fuse_conv_bn_eval


def _convolution(weight: Tensor, bias: Tensor, padding: int) -> nn.Conv2d:
    layer = nn.Conv2d(weight.shape[1], weight.shape[0], weight.shape[2], padding=padding)
    layer.load_state_dict({"weight": weight, "bias": bias})
    return layer


def _folded(block: nn.Module, name: str) -> tuple[Tensor, Tensor]:
    """The weight and bias of a convolution with its batch norm."""
    layer = fuse_conv_bn_eval(*list(block.get_submodule(name).children())[:2])
    return layer.weight, layer.bias


def _on_cells(weight: Tensor, bias: Tensor, padding: int, enlarging: bool = False) -> nn.Conv2d:
    """A 3 x 3 convolution as a 2 x 2 one on cells, with channels ordered row, column, feature."""
    shifted = [nn.functional.pad(weight, (x, 1 - x, y, 1 - y)) for y in (0, 1) for x in (0, 1)]
    window = torch.cat(shifted)
    pixels = [window[..., y::2, x::2] for y in (0, 1) for x in (0, 1)]
    cells = torch.stack(pixels).sum(0) if enlarging else torch.cat(pixels, 1)
    return _convolution(cells, bias.repeat(4), padding)


def _to_pixels(cells: Tensor) -> Tensor:
    """Moves whole runs of channels, which is quick in the layout that 8-bit layers work in."""
    _, channels, rows, columns = cells.shape
    runs = cells.permute(0, 2, 3, 1).reshape(rows, columns, 2, -1).transpose(1, 2)
    pixels = runs.reshape(1, 2 * rows, 2 * columns, channels // 4)
    return pixels[:, 1:-1, 1:-1].permute(0, 3, 1, 2)


class _Block(nn.Module):
    def __init__(self, block: nn.Module, skip_channels: int) -> None:
        super().__init__()
        weight, bias = _folded(block, "conv1")
        self.enlarge = _on_cells(weight[:, :-skip_channels], 0 * bias, padding=1, enlarging=True)
        self.skip = _convolution(weight[:, -skip_channels:], bias, padding=1)
        self.second = block.get_submodule("conv2")

    def forward(self, features: Tensor, skip: Tensor) -> Tensor:
        return self.second((_to_pixels(self.enlarge(features)) + self.skip(skip)).relu())


class SubpixelUnet(nn.Module):
    """For one picture at a time. Equal to `unet` but for the padding of the outer two pixels."""

    @torch.no_grad()
    def __init__(self, unet: nn.Module) -> None:
        super().__init__()
        *blocks, last = unet.get_submodule("decoder.blocks").children()
        self.encoder = unet.get_submodule("encoder")
        self.blocks = nn.ModuleList(map(_Block, blocks, self.encoder.out_channels[-2:0:-1]))
        head = unet.get_submodule("segmentation_head.0")
        self.tail = nn.Sequential(
            _on_cells(*_folded(last, "conv1"), padding=1, enlarging=True),
            nn.ReLU(),
            _on_cells(*_folded(last, "conv2"), padding=0),
            nn.ReLU(),
            _on_cells(head.weight, head.bias, padding=1),
        )

    def forward(self, image: Tensor) -> Tensor:
        features, *skips = self.encoder(image)[:0:-1]
        for block, skip in zip(self.blocks, skips, strict=True):
            features = block(features, skip)
        return nn.functional.pixel_shuffle(self.tail(features), 2)[..., 1:-1, 1:-1]
