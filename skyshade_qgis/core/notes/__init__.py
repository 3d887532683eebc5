"""What a row has to say: a code with values. Each topic's module holds the wording of its codes.

Codes are stored in domes and shown in the field `codes`, so a released one keeps its meaning and
the names of its values. Logic compares codes and never reads a sentence. A value may be a note
itself, except in a dome, since release 0.3.0 could not read that.
"""

from dataclasses import dataclass, field
from numbers import Real
from typing import Any

WORDINGS: dict[str, str] = {}  # by code, of the topics that have been imported


@dataclass(frozen=True)
class Note:
    code: str
    values: dict[str, "str | int | float | Note"] = field(default_factory=dict, hash=False)


@dataclass(frozen=True)
class Wording:
    """Call it with the values that `text` names in braces, to get a note.

    The text names an option in capitals, such as FOV; each interface puts in its own name for it.
    """

    code: str
    text: str

    def __post_init__(self) -> None:
        if WORDINGS.setdefault(self.code, self.text) != self.text:
            raise ValueError(f"two notes have the code {self.code}")

    def __call__(self, **values: str | float | Note) -> Note:
        return Note(self.code, values)


# These carry a sentence of their own: an error's, the log's, or that of a release before the codes.
FAILED = Wording("failed", "{text}")
REMARK = Wording("remark", "{text}")


def sentence(carrier: Wording, text: str, values: dict[str, Any]) -> Note:
    """A note whose `text` names the values in braces. Paths and the like become strings."""
    plain: dict[str, Any] = {
        k: v if isinstance(v, Real | Note) else str(v) for k, v in values.items()
    }
    return carrier(text=text, **plain)


def phrase(text: str, /, **values: object) -> Note:
    """Words for a voice to say later. `text` is a plain literal that names the values in braces."""
    return sentence(REMARK, text, values)
