"""Views that the network has not met."""

import numpy as np

from scenes.lighting import Lighting
from scenes.neighbourhood import Neighbourhood, Position
from training.data.augment import Augmenter
from training.data.render import random_lighting

AUGMENTATIONS = ("chromatic", "distortion", "photometric", "flips", "camera")
SPOTS = 6


def scene(seed: int) -> tuple[Neighbourhood, Position, Lighting]:
    """Consecutive seeds go from open spots to enclosed ones."""
    neighbourhood = Neighbourhood.generate(seed)
    lighting = random_lighting(np.random.default_rng(seed))
    return neighbourhood, neighbourhood.spots(SPOTS)[seed % SPOTS], lighting


def augmented(rgb: np.ndarray, sky: np.ndarray, seed: int) -> tuple[np.ndarray, np.ndarray]:
    """The view and its share of sky, as another camera would have taken it."""
    picture, target = Augmenter(AUGMENTATIONS)(rgb, sky, np.random.default_rng(seed))
    return picture, np.ascontiguousarray(target[..., 0])
