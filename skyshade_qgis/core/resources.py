"""Where the files that ship with the code are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]


def resource(name: str) -> Path:
    """`models`, `i18n` or `metadata.txt`: inside the package once built, else beside it."""
    packaged = PACKAGE / name
    return packaged if packaged.exists() else PACKAGE.parent / name
