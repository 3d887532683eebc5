"""Small surface models with known shapes, around Greensboro."""

import numpy as np

from scenes.heights import cell_centres_m, grid_around, write_heights
from skyshade_qgis.core.runtime.progress import Progress
from skyshade_qgis.core.solar.figures import sun_figures, view_figures
from skyshade_qgis.core.solar.sky import Plane
from skyshade_qgis.core.sources.surface.opening import SurfaceInputs, open_surface
from tests import sites

ORIGIN = sites.GREENSBORO
GRID = grid_around(ORIGIN, 120)
SOUTH = Plane(30, 180)


def block(east_m, north_m, width_m, depth_m, height_m):
    def heights_m(x, y):
        return height_m * ((abs(x - east_m) < width_m / 2) & (abs(y - north_m) < depth_m / 2))

    return heights_m


def gabled(x, y):
    """12 m by 8 m, with roofs of 30° that face north and south."""
    return block(0, 0, 12, 8, 1)(x, y) * (8 - abs(y) * np.tan(np.radians(30)))


def street(x, y):
    """The gabled house, with a block to its south-east and a tower further west."""
    return gabled(x, y) + block(10, -20, 14, 10, 18)(x, y) + block(-40, -10, 10, 10, 30)(x, y)


def raster(path, heights_of, grid=GRID):
    return write_heights(path, grid, heights_of(*np.moveaxis(cell_centres_m(grid, ORIGIN), -1, 0)))


def opened(surface=None, cache=None, progress=None, **inputs):
    return open_surface(SurfaceInputs(surface, **inputs), cache, progress or Progress())


def sky():
    return sites.site(sites.OPEN).sky


def figures(dome, plane=SOUTH):
    return sun_figures(dome, sky(), plane, 0.2) | view_figures(dome)


def figures_at(surface, east_m, north_m, plane=SOUTH, height_m=0.2):
    return figures(surface.dome_at(ORIGIN.moved(east_m, north_m), height_m), plane)
