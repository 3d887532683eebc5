"""Windows's rule on open files, on Linux: a file that is open cannot be renamed or deleted."""

import os
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

BREACHES = []  # a list for each block that is being watched


def open_files():
    found = set()
    for link in Path("/proc/self/fd").iterdir():
        with suppress(OSError):
            found.add(link.readlink())
    return found


def _refuse_open_files(event, arguments):
    if not BREACHES or event not in ("os.rename", "os.remove", "shutil.rmtree"):
        return
    paths = arguments[: 2 if event == "os.rename" else 1]
    for path in (Path(os.fsdecode(each)).absolute() for each in paths):
        if held := [file for file in open_files() if file.is_relative_to(path)]:
            BREACHES[-1].append(f"{event}: {held[0]}")
            raise PermissionError(13, "it is being used by another process", str(path))


@contextmanager
def windows_rules():
    """It fails also where the code passes over the refusal, as in clearing a scratch folder."""
    BREACHES.append(breaches := [])
    try:
        yield
    finally:
        BREACHES.pop()
    assert not breaches, breaches


sys.addaudithook(_refuse_open_files)
