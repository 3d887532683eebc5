"""What a row has to say: a code with values. Each topic's module holds the wording of its codes.

Codes are stored in domes and shown in the field `codes`, so a released one keeps its meaning and
the names of its values. Logic compares codes and never reads a sentence.
"""

from dataclasses import dataclass, field

WORDINGS: dict[str, str] = {}  # by code, of the topics that have been imported


@dataclass(frozen=True)
class Note:
    code: str
    values: dict[str, str | int | float] = field(default_factory=dict, hash=False)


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

    def __call__(self, **values: str | float) -> Note:
        return Note(self.code, values)


# These carry a sentence that was worded elsewhere: by an error, or by a release before the codes.
FAILED = Wording("failed", "{text}")
REMARK = Wording("remark", "{text}")


def remarks(*texts: str) -> tuple[Note, ...]:
    return tuple(REMARK(text=text) for text in texts if text)
