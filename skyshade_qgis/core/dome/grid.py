"""The share of open sky in each direction around one point, and the PNG that stores it."""

import io
import json
import zlib
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from typing import Annotated, Any, TypedDict

import msgspec
import numpy as np
from numpy.typing import ArrayLike
from PIL import Image, PngImagePlugin

from skyshade_qgis.core.dome.crowns import crown_cells
from skyshade_qgis.core.dome.directions import unit_vectors
from skyshade_qgis.core.errors import SkyShadeError

FORMAT_VERSION = 1
CELL_DEG = 0.5
ROWS, COLUMNS = 180, 720
ELEVATIONS_DEG = 90 - (np.arange(ROWS) + 0.5) * CELL_DEG  # the zenith is the top row
AZIMUTHS_DEG = (np.arange(COLUMNS) + 0.5) * CELL_DEG
DIRECTIONS = unit_vectors(AZIMUTHS_DEG, ELEVATIONS_DEG[:, None]).astype(np.float32)

# A cell holds 0 (blocked) to OPEN, or UNSEEN. Few levels keep the PNG small and quick.
OPEN, UNSEEN = 32, 33

_ROW_EDGE_SINES = np.sin(np.radians(90 - np.arange(ROWS + 1) * CELL_DEG))
SOLID_ANGLE_BY_ROW = -np.diff(_ROW_EDGE_SINES)
COSINE_WEIGHT_BY_ROW = -np.diff(_ROW_EDGE_SINES**2)

_DAMAGE = (
    OSError,
    SyntaxError,
    ValueError,
    LookupError,
    TypeError,
    AttributeError,
    msgspec.MsgspecError,
)
_PALETTE = bytes([*np.repeat(np.linspace(0, 255, OPEN + 1).astype(int), 3), 213, 94, 0])

Heading = Annotated[float, msgspec.Meta(ge=0, le=360)]
Month = Annotated[int, msgspec.Meta(ge=1, le=12)]


class Correction(TypedDict):
    id: str  # names this state
    before: str  # the first dome's PNG in base64


@dataclass(frozen=True)
class Provenance:
    """How a dome was made."""

    heading_deg: Heading | None = None  # None: column 0 is the photo's own heading, not north
    north_from: str | None = None
    north_note: str = ""  # a doubt that a heading from the user settles
    notes: tuple[str, ...] = ()  # doubts about the photo itself
    photo: str = ""  # relative to the survey's folder
    optics: dict[str, Any] = field(default_factory=dict)  # disk, lens, pose and mirror
    correction: Correction | None = None  # by hand
    what_if: tuple[str, ...] = ()  # changes that are not in the photo, in words
    leaf_months: tuple[Month, ...] = ()  # in these, see-through crowns count as solid

    @property
    def edited(self) -> bool:
        return bool(self.correction or self.what_if)


@dataclass(frozen=True, eq=False)
class Dome:
    cells: np.ndarray  # uint8, ROWS x COLUMNS
    provenance: Provenance = field(default_factory=Provenance)

    @classmethod
    def from_shares(cls, open_share: ArrayLike, seen: ArrayLike = True) -> "Dome":
        cells = np.where(seen, np.rint(np.clip(open_share, 0, 1) * OPEN), UNSEEN)
        return cls(np.broadcast_to(cells, (ROWS, COLUMNS)).astype(np.uint8, order="C"))

    @classmethod
    def from_horizon(cls, height_deg: ArrayLike) -> "Dome":
        """Open above a horizon: one height for all azimuths, or one for each column."""
        tops, heights = (
            np.rint(np.clip(angle_deg, 0, 90) * OPEN / CELL_DEG).astype(np.int16)
            for angle_deg in (ELEVATIONS_DEG + CELL_DEG / 2, np.broadcast_to(height_deg, COLUMNS))
        )
        return cls((tops[:, None] - heights).clip(0, OPEN).astype(np.uint8))

    @cached_property
    def has_unseen(self) -> bool:
        return bool(self.cells.max() == UNSEEN)

    @cached_property
    def at_least(self) -> np.ndarray:
        """The cells with unseen sky counted as blocked."""
        if not self.has_unseen:
            return self.cells
        return self.cells * (self.cells != UNSEEN)

    @cached_property
    def at_most(self) -> np.ndarray:
        """The cells with unseen sky counted as open."""
        if not self.has_unseen:
            return self.cells
        return self.cells - (self.cells == UNSEEN)

    @cached_property
    def view_factors(self) -> tuple[float, float, float]:
        """The `sky_view_factors` at least, and the cosine-weighted one at most."""
        svf, svf_solid = sky_view_factors(self.at_least)
        return svf, svf_solid, sky_view_factors(self.at_most)[0] if self.has_unseen else svf

    @cached_property
    def in_leaf(self) -> "Dome":
        """With see-through crowns filled, all year."""
        crowns = crown_cells(self.at_most * np.float32(1 / OPEN)) & (self.cells != UNSEEN)
        return Dome(self.cells * ~crowns, replace(self.provenance, leaf_months=()))

    @property
    def turned_columns(self) -> int:
        """How far the cells have been rolled from the photo's own alignment."""
        return round((self.provenance.heading_deg or 0) / CELL_DEG)

    def described(self, **changes: Any) -> "Dome":
        return Dome(self.cells, replace(self.provenance, **changes))

    def facing(self, heading_deg: float, north_from: str, north_note: str = "") -> "Dome":
        """North-aligned for that heading. It turns by whole cells, so nothing is ever blurred."""
        heading_deg = float(heading_deg % 360)
        columns = round(heading_deg / CELL_DEG) - self.turned_columns
        return Dome(np.roll(self.cells, columns, axis=1), self.provenance).described(
            heading_deg=heading_deg, north_from=north_from, north_note=north_note
        )

    def to_png(self) -> bytes:
        image = Image.fromarray(self.cells)
        image.putpalette(_PALETTE)
        text = PngImagePlugin.PngInfo()
        # Pillow checks the text's checksum but not the pixels', so the text carries theirs.
        seal = {"version": FORMAT_VERSION, "crc32": zlib.crc32(self.cells.tobytes())}
        text.add_text("skyshade", json.dumps(seal | asdict(self.provenance)))
        file = io.BytesIO()
        image.save(file, "PNG", pnginfo=text, compress_level=3)
        return file.getvalue()

    @classmethod
    def from_png(cls, png: bytes) -> "Dome":
        try:
            image = PngImagePlugin.PngImageFile(io.BytesIO(png))
            stored = json.loads(image.info["skyshade"])
            if stored.pop("version") > FORMAT_VERSION:
                raise SkyShadeError("The dome is from a later SkyShade. Upgrade to read it.")
            if image.size != (COLUMNS, ROWS) or image.mode != "P":
                raise ValueError("not a dome's grid")
            cells = np.asarray(image)
            if zlib.crc32(cells.data) != stored.pop("crc32") or cells.max() > UNSEEN:
                raise ValueError("not a dome's values")
            return cls(cells, msgspec.convert(stored, Provenance))
        except _DAMAGE as error:
            raise SkyShadeError("The stored dome is damaged. Assess the photo again.") from error


def cell_indices(azimuth_deg: np.ndarray, elevation_deg: np.ndarray) -> np.ndarray:
    """Where directions above the horizon fall in the flattened grid."""
    row = np.clip((90 - elevation_deg) / CELL_DEG, 0, ROWS - 1).astype(np.int32)
    return row * COLUMNS + (azimuth_deg / CELL_DEG).astype(np.int32) % COLUMNS


def sky_view_factors(cells: np.ndarray) -> tuple[float, float]:
    """The open share of the hemisphere: cosine-weighted, and by solid angle."""
    by_row = cells.sum(axis=1, dtype=np.uint16) / (COLUMNS * OPEN)
    return float(by_row @ COSINE_WEIGHT_BY_ROW), float(by_row @ SOLID_ANGLE_BY_ROW)
