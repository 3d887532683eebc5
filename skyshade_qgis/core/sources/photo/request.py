"""What the user asks for: of a whole survey, and of each photo or point."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime, tzinfo
from pathlib import Path
from typing import Any

from skyshade_qgis.core.angles import Angles
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.runtime.journal import digest, file_digest
from skyshade_qgis.core.runtime.progress import UNHEARD, Progress
from skyshade_qgis.core.runtime.resources import resource
from skyshade_qgis.core.sources.photo.calibration.files import read_lens_file
from skyshade_qgis.core.sources.photo.camera import Camera, parse_disk
from skyshade_qgis.core.sources.photo.image.listing import list_photos
from skyshade_qgis.core.sources.photo.image.positions import Position, Track, read_positions
from skyshade_qgis.core.time_zones import parse_zone

MODEL_SUFFIXES = (".json", ".onnx", ".txt")


@dataclass(frozen=True, slots=True)
class Request:
    """One photo. `place` and `taken` win over its tags."""

    name: str  # relative to the survey's folder
    path: Path | None
    angles: Angles = field(default_factory=Angles)
    place: Place | None = None
    taken: datetime | None = None
    is_place_rough: bool = False  # a receiver's, which a surface model may improve on


@dataclass(frozen=True)
class PhotoSettings:
    """How the photos are to be read."""

    camera: Camera = field(default_factory=Camera)
    quality: str = "balanced"
    model_folder: Path | None = None
    masks: Path | None = None
    zone: tzinfo | None = None
    heading_offset_deg: float | None = None
    positions: Path | None = None
    positions_crs: str = ""
    track: Track | None = None
    is_projection_given: bool = False  # else the photos may show another than the camera's
    keep_bare: bool = False

    @classmethod
    def from_options(cls, values: Mapping[str, Any]) -> "PhotoSettings":
        """A job need not have every option."""
        masks, lens_file, positions = map(values.get, ("masks", "lens_file", "positions"))
        if masks and not masks.is_dir():
            raise SkyShadeError(
                "The folder of masks {masks} was not found. Check its path.", masks=masks
            )
        calibration = read_lens_file(lens_file) if lens_file else None
        offset_deg = values.get("heading_offset")
        if offset_deg is None and calibration:
            offset_deg = calibration.heading_offset_deg
        track = Track(positions) if positions and positions.suffix.lower() == ".gpx" else None
        disk, mirror = parse_disk(values.get("disk", "")), values.get("mirror", False)
        is_projection_given = values["lens"] != "auto"
        projection = values["lens"] if is_projection_given else "equidistant"
        return cls(
            camera=Camera(projection, values["fov"], calibration, disk, mirror),
            quality=values["quality"],
            model_folder=values.get("model"),
            masks=masks,
            zone=parse_zone(values["timezone"]) if values["timezone"].strip() else None,
            heading_offset_deg=offset_deg,
            positions=positions,
            positions_crs=values.get("positions_crs", ""),
            track=track,
            is_projection_given=is_projection_given,
            keep_bare=values.get("keep_bare", False),
        )

    def fingerprint(self) -> str:
        """Changes with the settings, model or version by which a picture is observed."""
        model = self.model_folder or resource("models")
        parts = sorted(path for path in model.glob("*") if path.suffix in MODEL_SUFFIXES)
        files = [resource("metadata.txt"), *parts, self.positions if self.track else None]
        contents = [file_digest(path) for path in files if path]
        return digest(self.camera, self.quality, str(self.zone), contents)

    def requests(
        self,
        source: Path,
        angles_of: Callable[[Path], Angles],
        output: Path | None = None,
        progress: Progress = UNHEARD,
    ) -> list[Request]:
        """One for each photo of a folder; the masks and the output folder hold no photos."""
        photos = list_photos(source, leave_out=[self.masks, output])
        table_path = None if self.track else self.positions
        table = (
            read_positions(table_path, list(photos), self.positions_crs, progress)
            if table_path
            else {}
        )
        requests = []
        for name, path in photos.items():
            angles, row = angles_of(path), table.get(name, Position())
            if angles.heading is None:
                angles = replace(angles, heading=row.heading_deg)
            requests.append(Request(name, path, angles, row.place, row.taken))
        return requests
