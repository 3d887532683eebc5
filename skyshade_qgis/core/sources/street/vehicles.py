"""What a sequence's vehicle or carrier shows of itself in every picture, such as an antenna."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from skyshade_qgis.core.notes.photos import INTRUDER
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.runtime.journal import Journal, digest
from skyshade_qgis.core.sources.photo.frame_mask import FrameMask, PackedMask
from skyshade_qgis.core.sources.photo.intruders import fixtures
from skyshade_qgis.core.sources.photo.intruders.hiding import without_intruders
from skyshade_qgis.core.sources.photo.reader import PhotoResult
from skyshade_qgis.core.sources.street.picture import Picture

Sighting = PhotoResult[PackedMask]


class Entry(NamedTuple):
    place: Place
    result_name: str  # in the journal


class Vehicles:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._fixed = lru_cache(64)(self._find_fixed)

    def entries(self, picture: Picture, result_name: str) -> dict[str, Entry]:
        """To save along with the picture's result."""
        if not picture.sequence:
            return {}
        return {
            f"{_prefix(picture.sequence)}{digest(picture.id)}": Entry(picture.place, result_name)
        }

    def cleared(self, picture: Picture, result: Sighting) -> tuple[Sighting, FrameMask | None]:
        """The result and its mask, once every picture has been read."""
        if result.kept is None:
            return result, None
        mask = FrameMask.unpacked(result.kept)
        if cleared := without_intruders(mask, self._fixed(picture.sequence)):
            return replace(result, notes=(*result.notes, INTRUDER())), cleared
        return result, mask

    def _find_fixed(self, sequence: str) -> np.ndarray:
        entries = list(self._journal.load_all(_prefix(sequence), Entry, 4 * fixtures.MOST_VIEWS))
        chosen = fixtures.distinct([fixtures.Viewpoint(None, place) for place, _ in entries])
        results = (self._journal.load(entries[index].result_name, Sighting) for index in chosen)
        return fixtures.staying_put(FrameMask.unpacked(r.kept) for r in results if r and r.kept)


def _prefix(sequence: str) -> str:
    return f"along {digest(sequence)} "
