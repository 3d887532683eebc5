"""Observing pictures on a Dask cluster."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import partial
from pathlib import Path

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.runtime.cluster import Cluster
from skyshade_qgis.core.sources.photo.reader import PhotoReader
from skyshade_qgis.core.sources.photo.request import PhotoSettings


class PhotoCluster(Cluster):
    def reading(
        self, photo_settings: PhotoSettings, count: int, files: Sequence[Path] = ()
    ) -> AbstractContextManager[None]:
        portable = replace(  # a worker has a working folder of its own
            photo_settings,
            masks=photo_settings.masks and photo_settings.masks.absolute(),
            model_folder=photo_settings.model_folder and photo_settings.model_folder.absolute(),
            positions=photo_settings.positions and photo_settings.positions.absolute(),
        )
        needed = [*files, *filter(None, (portable.masks, portable.model_folder))]
        return self.equipped(partial(_reader, portable, photo_settings.fingerprint()), needed)


def _reader(photo_settings: PhotoSettings, fingerprint: object) -> PhotoReader:
    if photo_settings.fingerprint() != fingerprint:
        raise SkyShadeError("It has another model or version of SkyShade. Install it everywhere.")
    return PhotoReader(photo_settings)
