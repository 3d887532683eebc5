"""Errors that a user can mend. Each message gives the cause, then the remedy."""

from skyshade_qgis.core.notes import FAILED, Note, sentence
from skyshade_qgis.core.notes.voice import PLAIN

LONGEST_CAUSE = 200


class WordedError(Exception):
    """An error whose text can be translated.

    Give it a note if it can end up in a row, so that scripts can tell its cause by its code.
    Otherwise give a plain literal, and the values that it names in braces.
    """

    voice = PLAIN  # an interface that lets it through gives it its own

    def __init__(self, cause: Note | str = "", /, **values: object) -> None:
        super().__init__(cause)
        self.note = cause if isinstance(cause, Note) else sentence(FAILED, cause, values)

    def __str__(self) -> str:
        return self.voice.say(self.note)


class SkyShadeError(WordedError):
    """A setting, file or service that the job cannot go on with."""


class Malformed(WordedError, ValueError):
    """What is wrong with a file's content. Its reader adds the file's name and the remedy."""


class PhotoError(SkyShadeError):
    """One photo cannot be used. It gets a failed row and the batch goes on."""


class WeatherError(SkyShadeError):
    """No weather for a place. Its points keep their dome and sky view factor."""


def cause_of(error: Exception) -> Note | str:
    """As a value for another sentence: ours can be translated, a library's cannot."""
    return error.note if isinstance(error, WordedError) else in_brief(error)


def in_brief(error: Exception) -> str:
    """A library's error as a short line, without its advice to programmers."""
    return str(error).strip().partition("\n")[0].partition(". You might")[0][:LONGEST_CAUSE]
