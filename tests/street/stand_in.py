"""A cheap segmenter for painted skies, and short waits. Also a command, and a Dask preload."""

import sys
import threading

import numpy as np

from skyshade_qgis.core.sources.photo import reader
from skyshade_qgis.core.sources.photo.segmentation.segmenter import Segmentation
from skyshade_qgis.core.sources.street import session


class ByColour:
    side_px, name, calls, _lock = 384, "by colour", 0, threading.Lock()

    def __init__(self, *_):
        pass

    def segment(self, view, seen, is_day=None):
        with self._lock:
            ByColour.calls += 1
        return Segmentation((view[..., 2] > 155).astype(np.uint8) * 255, 1.0)


def install(put=setattr):
    put(reader, "Segmenter", ByColour)
    put(session, "FIRST_PAUSE_S", 0.005)
    put(ByColour, "calls", 0)


def dask_setup(worker):
    install()


if __name__ == "__main__":
    sys.modules["qgis"] = None
    from skyshade_qgis.cli.main import main

    install()
    session.TIMEOUT_S = 2
    sys.exit(main())
