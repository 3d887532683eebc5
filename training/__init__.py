"""The means to make SkyShade's models. Not shipped; see docs/training.md."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from skyshade_qgis.core.errors import SkyShadeError

# Otherwise albumentations asks the network for its newest version when it is imported.
os.environ["NO_ALBUMENTATIONS_UPDATE"] = "1"


@contextmanager
def plain_errors() -> Iterator[None]:
    """Ends a command with the message alone where the user can mend the cause."""
    try:
        yield
    except SkyShadeError as error:
        sys.exit(str(error))
