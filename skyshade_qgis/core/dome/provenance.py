"""How a dome was made. These are the keys of its stored form."""

from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, TypedDict

import msgspec

from skyshade_qgis.core.notes import Note

Source = Literal["photo", "street", "horizon", "surface", "between"]
Heading = Annotated[float, msgspec.Meta(ge=0, le=360)]
Spread = Annotated[float, msgspec.Meta(ge=0, le=360)]
Month = Annotated[int, msgspec.Meta(ge=1, le=12)]


class Correction(TypedDict):
    id: str  # names this state
    before: str  # the first dome's PNG in base64


@dataclass(frozen=True)
class Provenance:
    """A spread is one standard deviation, and None where nothing is known of it."""

    source: Source = "photo"
    photo: str = ""  # relative to the survey's folder
    height_m: float | None = None  # of the spot above the roof or ground under it
    optics: dict[str, Any] = field(default_factory=dict)  # disk, lens, lean and mirror

    heading_deg: Heading | None = None  # None: column 0 is the photo's own heading, not north
    north_from: str | None = None
    north_err_deg: Spread | None = None
    level_err_deg: Spread | None = None  # of the lean, along each of its two axes
    horizon_err_deg: Spread | None = None  # of the horizon's height all round: from rim and lens
    beyond_deg: tuple[float, ...] = ()  # the skyline, from north, that a model's edge may hide
    sun_heading_deg: Heading | None = None  # against which a later heading is checked
    compass_deg: Heading | None = None  # as the camera read it, from true north

    notes: tuple[Note, ...] = ()  # doubts that every recalculation repeats
    north_notes: tuple[Note, ...] = ()  # doubts that a heading from the user settles
    correction: Correction | None = None  # by hand
    what_if: tuple[Note, ...] = ()  # changes that are not in the photo
    leaf_months: tuple[Month, ...] = ()  # in these, see-through crowns count as solid
    leaves_assumed: bool = False  # `leaf_months` follow from the photo's date, not from the user
    other_keys: dict[str, Any] = field(default_factory=dict)  # a later release's, kept on saving

    @property
    def edited(self) -> bool:
        return bool(self.correction or self.what_if)
