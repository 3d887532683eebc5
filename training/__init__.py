"""The means to make SkyShade's models. Not shipped; see docs/training.md."""

import os

# Otherwise albumentations asks the network for its newest version when it is imported.
os.environ["NO_ALBUMENTATIONS_UPDATE"] = "1"
