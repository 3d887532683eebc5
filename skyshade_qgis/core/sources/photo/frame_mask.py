"""A photo's sky mask in the picture's own frame, before it is known where its pixels look."""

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

LONGEST_RUN = 256


@dataclass(frozen=True)
class PackedMask:
    """As the journal holds it: runs of equal pixels, which are four times as quick as zlib."""

    levels: bytes
    repeats: bytes  # how many more pixels have that level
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
        levels, repeats = (np.frombuffer(b, np.uint8) for b in (packed.levels, packed.repeats))
        sky, seen = levels.repeat(repeats.astype(int) + 1).reshape(2, SHARES_PX, SHARES_PX)
        return cls(sky, seen, packed.square)

    def packed(self) -> PackedMask:
        pixels = np.ravel([self.sky, self.seen])
        is_start = pixels != np.roll(pixels, 1)
        is_start[::LONGEST_RUN] = True
        starts = np.flatnonzero(is_start)
        repeats = np.diff(starts, append=len(pixels)) - 1
        return PackedMask(pixels[starts].tobytes(), repeats.astype(np.uint8).tobytes(), self.square)

    def dome(self, mapping: ViewMapping) -> Dome:
        """Aligned to the photo. The mapping's rim need not be the one that the mask was cut to."""
        return Dome(dome_cells(self.sky, self.seen, replace(mapping, disk=self.square)))
