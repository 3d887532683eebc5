"""Views that the network has not met."""

import numpy as np

from scenes.lighting import Lighting
from scenes.neighbourhood import Neighbourhood, Position
from training.data.augment import Augmenter
from training.data.render import random_lighting

ALWAYS, SOMETIMES = ("flips", "camera"), ("chromatic", "distortion", "photometric")
SPOTS = 6


def scene(seed: int) -> tuple[Neighbourhood, Position, Lighting]:
    """Consecutive seeds go from open spots to enclosed ones."""
    neighbourhood = Neighbourhood.generate(seed)
    lighting = random_lighting(np.random.default_rng(seed))
    return neighbourhood, neighbourhood.spots(SPOTS)[seed % SPOTS], lighting


def augmented(rgb: np.ndarray, sky: np.ndarray, seed: int) -> tuple[np.ndarray, np.ndarray]:
    """The view and its share of sky, as another camera would have taken it."""
    rng = np.random.default_rng(seed)
    # These soften edges, and trees that have seen only soft edges do worse on sharp photos.
    names = [*ALWAYS, *(name for name in SOMETIMES if rng.random() < 1 / 3)]
    picture, target = Augmenter(names)(rgb, sky, rng)
    return picture, np.ascontiguousarray(target[..., 0])
