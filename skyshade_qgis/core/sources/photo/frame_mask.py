"""A photo's sky mask in the picture's own frame, before it is known where its pixels look."""

import zlib
from dataclasses import dataclass, replace

import numpy as np

from skyshade_qgis.core.dome.grid import Dome
from skyshade_qgis.core.sources.photo.lens.models import Disk
from skyshade_qgis.core.sources.photo.upward_view import (
    SHARES_PX,
    UpwardView,
    ViewMapping,
    dome_cells,
)


@dataclass(frozen=True)
class PackedMask:
    """As the journal holds it."""

    planes: bytes
    square: Disk


@dataclass(frozen=True, eq=False)
class FrameMask:
    """Shares of each pixel, from 0 to 255, over the square around a disk."""

    sky: np.ndarray  # seen, and sky
    seen: np.ndarray
    square: Disk  # in the pixels that the photo's optics are stated in

    @classmethod
    def of(cls, upward: UpwardView, sky: np.ndarray) -> "FrameMask":
        return cls(*upward.shares(sky), ViewMapping.from_optics(upward.optics).disk)

    @classmethod
    def unpacked(cls, packed: PackedMask) -> "FrameMask":
        planes = np.frombuffer(zlib.decompress(packed.planes), np.uint8)
        sky, seen = planes.reshape(2, SHARES_PX, SHARES_PX)
        return cls(sky, seen, packed.square)

    def packed(self) -> PackedMask:
        packer = zlib.compressobj(1, strategy=zlib.Z_RLE)
        planes = packer.compress(self.sky.tobytes() + self.seen.tobytes()) + packer.flush()
        return PackedMask(planes, self.square)

    def dome(self, mapping: ViewMapping) -> Dome:
        """Aligned to the photo. The mapping's rim need not be the one that the mask was cut to."""
        return Dome(dome_cells(self.sky, self.seen, replace(mapping, disk=self.square)))
