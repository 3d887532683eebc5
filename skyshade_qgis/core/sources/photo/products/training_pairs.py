"""Corrected points as pairs of a square photo and its mask, to train the model on."""

from collections.abc import Sequence
from pathlib import Path

from skyshade_qgis.core.dome.grid import Dome
from skyshade_qgis.core.errors import PhotoError, SkyShadeError
from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.notes import phrase
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.sources.photo.editing import backdrop
from skyshade_qgis.core.sources.photo.editing.correction import correction_id
from skyshade_qgis.core.sources.photo.image.geotag import geotag
from skyshade_qgis.core.sources.photo.masks.files import write_mask
from skyshade_qgis.core.sources.photo.products.pictures import write_jpeg
from skyshade_qgis.core.sources.photo.upward_view import SKY_PX


def write_pair(
    row: Row, place: Place | None, number: int, photo_folders: Sequence[Path], folder: Path
) -> bool:
    """Writes photos/STEM_NUMBER.jpg and masks/STEM_NUMBER.png. False for an uncorrected point.

    The photo keeps its position, by which training keeps neighbours in one split.
    """
    dome = Dome.from_png(row["dome"]) if row.get("dome") else None
    if dome is None or not correction_id(dome):
        return False
    if dome.provenance.what_if or row.get("merged"):
        raise PhotoError(
            "Its stored sky was merged from several photos or changed by a what-if, so it is not "
            "this photo's mask."
        )
    photo = backdrop.backdrop_of(backdrop.find_photo(row.get("photo"), dome, photo_folders), dome)
    if photo.path is None:
        raise PhotoError(photo.problem or phrase("Its photo was not found. Give PHOTO_FOLDER."))
    name, upward = f"{photo.path.stem}_{number}", photo.upward_view(SKY_PX)
    sky, _ = backdrop.sky_in_view(dome, upward.mapping, SKY_PX)
    # A dome ends at its horizon. Sky that a tilted camera shows below it would be marked as none.
    in_dome, _ = backdrop.sky_in_view(Dome.from_shares(1), upward.mapping, SKY_PX)
    view = upward.view * (in_dome > 0)[..., None]
    is_written = write_mask(folder / "masks" / f"{name}.png", sky) and write_jpeg(
        folder / "photos" / f"{name}.jpg", view, 95, geotag(place)
    )
    if not is_written:
        raise SkyShadeError(
            "{name} is a file of yours, so it was not overwritten. Choose another folder.",
            name=name,
        )
    return True
