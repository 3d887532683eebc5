"""Back from a stored point to its photo, and to a picture of why it scored as it did."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path, PureWindowsPath

import cv2
import numpy as np

from skyshade_qgis.core.dome.grid import COLUMNS, OPEN, ROWS, UNSEEN, Dome
from skyshade_qgis.core.errors import PhotoError
from skyshade_qgis.core.notes import Note
from skyshade_qgis.core.notes.editing import RESHAPED_PHOTO
from skyshade_qgis.core.notes.voice import PLAIN, Voice
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.sources.photo import overlay
from skyshade_qgis.core.sources.photo.camera import read_photo
from skyshade_qgis.core.sources.photo.image.listing import locate_photo
from skyshade_qgis.core.sources.photo.lens.models import Disk, IdealLens
from skyshade_qgis.core.sources.photo.lens.panorama import Sphere, in_disk, view_lens
from skyshade_qgis.core.sources.photo.upward_view import (
    SKY_PX,
    UpwardView,
    ViewMapping,
    fisheye_view,
    panorama_view,
)

PLAIN_SKY = (176, 208, 240)
SAME_SHAPE = 0.01


@dataclass(frozen=True, eq=False)
class Backdrop:
    """What a dome is shown on: a whole fisheye photo, a panorama's upward view, or a plain disk."""

    pixels: np.ndarray  # RGB
    mapping: ViewMapping  # in those pixels
    scale: float | None = None  # of a fisheye photo's pixels against those of the provenance
    sphere: Sphere | None = None
    path: Path | None = None  # None: the dome stands alone
    problem: Note | None = None  # why a photo that was found is not shown

    def mapping_of(self, dome: Dome) -> ViewMapping:
        """For the same point's dome, whose disk may since have been corrected."""
        if self.scale is None:
            return self.mapping
        return ViewMapping.from_optics(dome.provenance.optics).scaled(self.scale)

    def upward_view(self, side_px: int) -> UpwardView:
        square = fisheye_view(self.pixels, self.mapping, side_px)
        return UpwardView(square.view, square.seen, self.mapping, self.sphere)


def find_photo(written: str | None, dome: Dome, folders: Sequence[Path] = ()) -> Path | None:
    """As written in the row; else under `folders`, for a survey that has been moved or sent."""
    relative, parts = dome.provenance.photo, PureWindowsPath(written or "").parts
    shortest = max(len(PureWindowsPath(relative).parts), 1)
    tails = ("/".join(parts[-count:]) for count in range(len(parts) - 1, shortest - 1, -1))
    for name in filter(None, [written, *tails, relative]):
        _, path = locate_photo(name, list(folders))
        if path.is_absolute() and path.is_file():
            return path
    return None


def backdrop_of(path: Path | None, dome: Dome, side_px: int = SKY_PX) -> Backdrop:
    """The photo as it was assessed. A plain disk if it is gone, unreadable or another picture."""
    optics, problem = dome.provenance.optics, None
    if path and ("sphere" in optics or "size_px" in optics):
        try:
            return _photo_backdrop(path, optics, side_px)
        except PhotoError as error:
            problem = error.note
    lens = view_lens(side_px)
    plain = np.zeros((side_px, side_px, 3), np.uint8)
    cv2.circle(plain, (side_px // 2, side_px // 2), side_px // 2, PLAIN_SKY, cv2.FILLED)
    return Backdrop(plain, ViewMapping(lens, lens.disk), problem=problem)


def _photo_backdrop(path: Path, optics: dict, side_px: int) -> Backdrop:
    photo = read_photo(path, side_px)
    pixels = photo.pixels
    height_px, width_px = pixels.shape[:2]
    if "sphere" in optics:
        sphere = Sphere(**optics["sphere"])
        _check_shape(width_px / height_px, sphere.width_deg / sphere.height_deg, 3 * SAME_SHAPE)
        upward = panorama_view(pixels, sphere, side_px)
        return Backdrop(upward.view, upward.mapping, sphere=sphere, path=path)
    was_width_px, was_height_px = optics["size_px"]
    _check_shape(width_px / height_px, was_width_px / was_height_px, SAME_SHAPE)
    scale = max(width_px, height_px) / max(was_width_px, was_height_px)
    pixels = photo.stretched(optics.get("stretch", 1)).pixels
    return Backdrop(pixels, ViewMapping.from_optics(optics).scaled(scale), scale, path=path)


def _check_shape(aspect: float, assessed_aspect: float, tolerance: float) -> None:
    if abs(aspect / assessed_aspect - 1) > tolerance:
        raise PhotoError(RESHAPED_PHOTO())


def sky_in_view(dome: Dome, mapping: ViewMapping, side_px: int) -> tuple[np.ndarray, np.ndarray]:
    """The dome as a mask of the square around the disk, and which pixels it has not seen.

    The mask is 0 to 255 for the share of sky, and 0 below the horizon.
    """
    if isinstance(mapping.lens, IdealLens):  # one table then serves wherever the disk lies
        mapping = mapping.moved(Disk.filling(side_px, side_px))
    columns, rows = _cells_in_view(mapping, side_px)
    as_taken = np.roll(dome.cells, -dome.turned_columns, axis=1)
    shares = np.where(as_taken == UNSEEN, 0, as_taken.astype(np.uint16) * 255 // OPEN)
    # A column more on each side closes the circle.
    sky, unseen = (
        cv2.remap(np.pad(cells, ((0, 0), (1, 1)), "wrap"), columns, rows, cv2.INTER_LINEAR)
        for cells in (shares.astype(np.uint8), (as_taken == UNSEEN).view(np.uint8))
    )
    return sky, unseen.view(bool)


@lru_cache(maxsize=4)
def _cells_in_view(mapping: ViewMapping, side_px: int) -> tuple[np.ndarray, np.ndarray]:
    # A calibrated lens needs a new table for each moved disk, and is smooth well past its rim.
    grid_px = side_px if isinstance(mapping.lens, IdealLens) else side_px // 4
    axis = np.arange(grid_px, dtype=np.float32)
    traced = mapping.directions(np.stack(np.meshgrid(axis, axis), axis=-1), grid_px)
    directions = cv2.resize(traced.astype(np.float32), (side_px, side_px))
    across, down = Sphere(left_deg=0, height_deg=90).shares(directions)
    is_shown = (down <= 1) & in_disk(side_px)
    rows = np.clip(down * ROWS - 0.5, 0, ROWS - 1)
    return np.where(is_shown, across * COLUMNS + 0.5, -9), np.where(is_shown, rows, -9)


def picture(
    written: str | None,
    dome: Dome,
    place: Place | None,
    folders: Sequence[Path] = (),
    side_px: int = SKY_PX,
    voice: Voice = PLAIN,
) -> np.ndarray:
    """A square RGB picture with mask, compass and sun paths; the dome alone without its photo.

    `written` is the row's `photo`; `folders` are where a relative or moved one is sought.
    """
    behind = backdrop_of(find_photo(written, dome, folders), dome, side_px)
    if behind.path is None and dome.provenance.heading_deg is not None:
        dome = dome.described(heading_deg=0)  # with no photo to follow, north goes to the top
    upward = behind.upward_view(side_px)
    sky, unseen = sky_in_view(dome, upward.mapping, side_px)
    view = (
        upward.view
        if behind.path
        else np.where(sky[..., None] > 127, upward.view, upward.view // 4)
    )
    shown = overlay.tinted(view, upward.seen, sky, side_px)
    shown[unseen] = overlay.UNSEEN_COLOUR
    if (heading_deg := dome.provenance.heading_deg) is not None:
        if place:
            overlay.draw_sun_paths(shown, upward.mapping, heading_deg, place, voice)
        overlay.draw_compass(shown, upward.mapping, heading_deg, voice)
    return shown
