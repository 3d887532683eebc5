"""Notes as sentences, in the user's language and with the names that their interface shows."""

import importlib
import pkgutil
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from skyshade_qgis.core import notes
from skyshade_qgis.core.notes import WORDINGS, Note, phrase

OPTION_NAME = re.compile(r"(?<![/\\.-])\b[A-Z][A-Z_]+\b(?![/\\]|\.\w)")  # but not in a path


@cache
def all_wordings() -> Mapping[str, str]:
    for topic in pkgutil.iter_modules(notes.__path__):
        importlib.import_module(f"{notes.__name__}.{topic.name}")
    return WORDINGS


@dataclass(frozen=True)
class Voice:
    translate: Callable[[str], str] = str
    option_names: Mapping[str, str] = field(default_factory=dict)  # FOV: --fov, or a dialog's label

    def say(self, note: Note) -> str:
        if note.values.keys() == {"text"}:  # any braces in it are part of the sentence
            return self.named(self.translate(str(note.values["text"])))
        text = str(note.values.get("text") or all_wordings().get(note.code, note.code))
        values = {name: self._value(name, value) for name, value in note.values.items()}
        try:
            return self.named(self.translate(text)).format(**values)
        except (LookupError, ValueError, TypeError):  # a later release's note, or a damaged one
            return note.code

    def _value(self, name: str, value: object) -> object:
        """Values stay as they are, but for notes and for the names of options and months."""
        if isinstance(value, Note):
            return self.say(value)
        if name == "option":
            return self.named(str(value))
        if name in ("month", "months"):
            return re.sub(r"\w+", lambda word: self.translate(word[0]), str(value))
        return value

    def worded(self, text: str, /, **values: object) -> str:
        """Such as a line for the log. `text` is a plain literal that names the values in braces."""
        return self.say(phrase(text, **values))

    def named(self, text: str) -> str:
        """With each option under this interface's name for it."""
        return OPTION_NAME.sub(lambda name: self.option_names.get(name[0], name[0]), text)

    def cells(self, said: Iterable[Note | None]) -> dict[str, Any]:
        """A row's `status`, `note` and `codes`. Any note makes it a warning."""
        distinct = [note for note in dict.fromkeys(said) if note]
        return {
            "status": "warning" if distinct else "ok",
            "note": " ".join(map(self.say, distinct)) or None,
            "codes": " ".join(dict.fromkeys(note.code for note in distinct)) or None,
        }

    def failed(self, *causes: Note) -> dict[str, Any]:
        return self.cells(causes) | {"status": "failed"}

    def noted(self, row: dict[str, Any], *more: Note | None) -> dict[str, Any]:
        """The row with further notes before its own."""
        added = self.cells(more)
        if not added["note"]:
            return row
        joined = {n: " ".join(filter(None, [added[n], row.get(n)])) for n in ("note", "codes")}
        return row | joined | {"status": "failed" if row.get("status") == "failed" else "warning"}


PLAIN = Voice()
