"""Turn photos and their checked masks into views. Run it again after correcting more masks.

A fisheye photo gives one view, a panorama an equidistant and an equisolid one.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path, PurePosixPath

import numpy as np
from scipy.sparse.csgraph import connected_components
from tqdm import tqdm

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.io.files import replacing
from skyshade_qgis.core.notes.voice import PLAIN
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.runtime.progress import Progress
from skyshade_qgis.core.sources.photo.camera import Camera, parse_disk, read_photo
from skyshade_qgis.core.sources.photo.image.listing import list_photos
from skyshade_qgis.core.sources.photo.lens.panorama import upward_view, view_lens
from skyshade_qgis.core.sources.photo.masks.files import find_mask, read_mask
from skyshade_qgis.core.sources.photo.reader import PhotoResult, read_all
from skyshade_qgis.core.sources.photo.request import PhotoSettings, Request
from skyshade_qgis.core.sources.photo.upward_view import UpwardView
from training import plain_errors
from training.data.views import PROJECTIONS, SIDE_PX, View, read_places, write_places

SAME_PLACE_M = 50
ANY_FOV_DEG = 180  # a view of the disk is the same for every lens
SOURCE_NOTE = "collected_from.txt"


def collect(photos: Path, masks: Path, folder: Path, disk: str = "auto") -> list[PhotoResult]:
    """An observation for each photo that has a mask; it keeps its views or tells its failure."""
    photo_settings = PhotoSettings(Camera(fov_deg=ANY_FOV_DEG, disk=parse_disk(disk)), masks=masks)
    listed = list_photos(photos, leave_out=[masks, folder])
    requests = [Request(name, path) for name, path in listed.items() if find_mask(masks, name)]
    if not requests:
        raise SkyShadeError(
            f"{masks} has no mask for these photos. Make them with: skyshade segment {photos}"
        )
    _claim(folder, photos)

    def keep(result: PhotoResult, upward: UpwardView, sky: np.ndarray) -> list[View]:
        flat_name, views = result.request.name.replace("/", "~"), []
        for kind, (picture, share) in _pairs(result.request, masks, upward, sky).items():
            views.append(View.named(folder, f"{flat_name}-{kind}"))
            views[-1].write(picture, share)
        return views

    with tqdm(total=len(requests), unit="photo") as bar:
        results = read_all(photo_settings, requests, keep, Progress(lambda _: bar.update()))
    _record(folder, results)
    return results


def name_places(names: Sequence[str], positions: Sequence[Place | None]) -> list[str]:
    """Photos that a chain of short steps links are one place, called after the first of them.

    Without a position, a photo's place is its subfolder, or else it is a place of its own.
    """
    linked = [
        [bool(here and there and here.distance_m(there) <= SAME_PLACE_M) for there in positions]
        for here in positions
    ]
    chains = connected_components(np.array(linked), directed=False)[1].tolist()
    firsts = [names[chains.index(chain)] for chain in chains]
    return [
        first if position or "/" not in name else str(PurePosixPath(name).parent)
        for name, position, first in zip(names, positions, firsts, strict=True)
    ]


def _pairs(
    request: Request, masks: Path, upward: UpwardView, sky: np.ndarray
) -> dict[str, Sequence[np.ndarray]]:
    """The picture and the mask of each kind of view."""
    mask = find_mask(masks, request.name)
    if not (upward.sphere and request.path and mask):
        return {"fisheye": (upward.view, sky * upward.seen)}
    frames = read_photo(request.path, SIDE_PX).pixels, read_mask(mask)
    return {
        kind: [upward_view(frame, upward.sphere, view_lens(SIDE_PX, kind))[0] for frame in frames]
        for kind in PROJECTIONS
    }


def _claim(folder: Path, photos: Path) -> None:
    """Views are only ever written over views of the same photos."""
    note, source = folder / SOURCE_NOTE, bytes(photos.resolve())
    if any(folder.glob("*")) and not (note.exists() and note.read_bytes() == source):
        raise SkyShadeError(f"{folder} holds other files. Choose a new folder for these views.")
    with replacing(note) as scratch:
        scratch.write_bytes(source)


def _record(folder: Path, results: Sequence[PhotoResult]) -> None:
    """Writes the manifest, and drops the views whose photo or mask has since been withdrawn."""
    names = [each.request.name for each in results]
    places = name_places(names, [each.clues.place for each in results])
    entries = {
        view.entry: place
        for each, place in zip(results, places, strict=True)
        for view in each.kept or []
    }
    for entry in read_places(folder).keys() - entries.keys():
        view = View.named(folder, Path(entry).stem)
        view.photo.unlink(missing_ok=True)
        view.mask.unlink(missing_ok=True)
    write_places(folder, entries)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photos", type=Path)
    parser.add_argument("masks", type=Path, help="a photo without a mask here is left out")
    parser.add_argument("-o", "--output", type=Path, default=Path("build/views/own"))
    parser.add_argument("--disk", default="auto", help="as given to skyshade segment")
    options = parser.parse_args()
    with plain_errors():
        results = collect(options.photos, options.masks, options.output, options.disk)
        for each in results:
            if each.failure:
                print(f"{each.request.name} is left out. {PLAIN.say(each.failure)}")
        if not (places := read_places(options.output)):
            raise SkyShadeError("No photo could be used.")
    print(f"{options.output} holds {len(places)} views of {len(set(places.values()))} places.")


if __name__ == "__main__":
    main()
