"""What every source of panoramas does, and the key that some need."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.io.text import number
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.sources.street.images import pixels_of
from skyshade_qgis.core.sources.street.picture import Picture, Wish
from skyshade_qgis.core.sources.street.session import Session

MALFORMED = (LookupError, TypeError, ValueError, AttributeError, OverflowError, OSError)


@dataclass(frozen=True, repr=False)
class Key:
    value: str = ""
    signing: str = ""

    @classmethod
    def from_entries(cls, entries: Mapping[str, str]) -> "Key":
        """Those of a QGIS authentication configuration. Any other entry may be a password."""
        named = {name.strip().lower(): value.strip() for name, value in entries.items()}
        key = named.get("key") or named.get("token", "")
        return cls(key.removeprefix("OAuth "), named.get("secret", ""))


class Provider:
    """A subclass finds pictures and downloads them."""

    name: ClassVar[str]
    rate: ClassVar[float] = 150  # requests a second
    key_variable: ClassVar[str] = ""
    may_cache: ClassVar[bool] = True
    billed_requests: ClassVar[int] = 0  # for each picture

    def __init__(self, session: Session, key: Key | None, values: Mapping[str, Any]) -> None:
        """Without a `key`, the environment's is used."""
        self._session, self.root = session, session.root
        self._key = key or Key(
            os.environ.get(self.key_variable, "").strip(),
            os.environ.get(f"SKYSHADE_{self.name.upper()}_SECRET", "").strip(),
        )
        value = self._key.value
        if self.key_variable and not (value and value.isascii() and value.isprintable()):
            raise SkyShadeError(
                "{name} needs your key. In QGIS choose an authentication configuration with a "
                "header called key; elsewhere set {key_variable}.",
                name=self.name.title(),
                key_variable=self.key_variable,
            )

    def find(self, place: Place, wish: Wish) -> Picture | None:
        raise NotImplementedError

    def download(self, picture: Picture) -> list[bytes]:
        raise NotImplementedError

    @staticmethod
    def panorama(images: list[bytes], enough_px: int) -> np.ndarray:
        """The equirectangular frame that the picture's `gpano` describes."""
        return pixels_of(images[0], enough_px)


def pictures_of(items: Iterable[Any], read: Callable[[Any], Picture | None]) -> Iterator[Picture]:
    """One odd item does not spoil a search."""
    for item in items:
        with suppress(*MALFORMED):
            if (picture := read(item)) and picture.is_usable:
                yield picture


def stated(value: Any, largest: float) -> float | None:
    """A service's figure, unless it is missing or a placeholder such as -1."""
    return figure if 0 <= (figure := number(str(value))) <= largest else None
