"""The skyline that straight edges make, such as a chimney's top or a row of panels."""

import numpy as np
import shapely

LOWEST_SLOPE = 0.02  # an edge that stays below about 1° is not looked for
NO_EDGES = np.empty((0, 2, 3))


def skylines_deg(spots_m: np.ndarray, edges_m: np.ndarray, azimuths_deg: np.ndarray) -> np.ndarray:
    """The elevation of the highest edge in each direction from each spot.

    Parameters
    ----------
    spots_m : spots x 3, as east, north and up
    edges_m : edges x 2 x 3, the two ends of each
    azimuths_deg : clockwise from north

    Returns
    -------
    spots x azimuths, in degrees; 0 where no edge rises above the spot.
    """
    sine, cosine = (part(np.radians(azimuths_deg), dtype=np.float32) for part in (np.sin, np.cos))
    slopes = np.zeros((len(spots_m), len(azimuths_deg)), np.float32)
    for start_m, end_m in _in_sight(spots_m, edges_m):
        east_m, north_m, up_m = (start_m - spots_m).T.astype(np.float32)[..., None]
        run_east_m, run_north_m, rise_m = (end_m - start_m).astype(np.float32)
        slant_m = sine * run_north_m - cosine * run_east_m
        with np.errstate(divide="ignore", invalid="ignore"):  # a ray that runs along the edge
            along = (east_m * cosine - north_m * sine) / slant_m
            away_m = (east_m * run_north_m - north_m * run_east_m) / slant_m
            is_met = (along >= 0) & (along <= 1) & (away_m > 0)
            np.maximum(slopes, (up_m + along * rise_m) / away_m, out=slopes, where=is_met)
    return np.degrees(np.arctan(slopes))


def top_edges_m(outline_m: shapely.Geometry, top_m: float) -> np.ndarray:
    """Those of an upright prism with a level top."""
    rings = shapely.get_exterior_ring(shapely.get_parts(outline_m))
    corners_m, ring = shapely.get_coordinates(rings, return_index=True)
    corners_m = np.column_stack([corners_m, np.full(len(corners_m), top_m)])
    return np.stack([corners_m[:-1], corners_m[1:]], axis=1)[ring[:-1] == ring[1:]]


def _in_sight(spots_m: np.ndarray, edges_m: np.ndarray) -> np.ndarray:
    around = shapely.box(*spots_m[:, :2].min(axis=0), *spots_m[:, :2].max(axis=0))
    away_m = shapely.distance(around, shapely.linestrings(edges_m[..., :2]))
    above_m = edges_m[..., 2].max(axis=1) - spots_m[:, 2].min()
    return edges_m[above_m > LOWEST_SLOPE * away_m]
