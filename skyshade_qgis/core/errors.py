"""Errors that a user can mend. Each message gives the cause, then the remedy."""

LONGEST_CAUSE = 200


class SkyShadeError(Exception):
    """A setting, file or service that the job cannot go on with."""


class PhotoError(SkyShadeError):
    """One photo cannot be used. It gets a failed row and the batch goes on."""


class WeatherError(SkyShadeError):
    """No weather for a place. Its points keep their dome and sky view factor."""


def in_brief(error: Exception) -> str:
    """A library's error as a short line, without its advice to programmers."""
    return str(error).strip().partition("\n")[0].partition(". You might")[0][:LONGEST_CAUSE]
