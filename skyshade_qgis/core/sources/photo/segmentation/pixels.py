"""Some pixels of one view, and their features, each computed when it is first asked for."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

import numpy as np

MASK_PX = 1024

Formula = Callable[["Pixels"], np.ndarray]


@dataclass(frozen=True, eq=False)
class Pixels:
    """`pixels[name]` is the result of that formula: a feature, or something that several share.

    Every picture here is MASK_PX square.
    """

    rgb: np.ndarray  # uint8
    logit: np.ndarray  # the network's, averaged over its scales
    indices: np.ndarray  # of the chosen pixels, counted along the rows
    formulas: Mapping[str, Formula]
    _known: dict[str, np.ndarray] = field(default_factory=dict, init=False)

    def __getitem__(self, name: str) -> np.ndarray:
        if name not in self._known:
            self._known[name] = self.formulas[name](self)
        return self._known[name]

    def pick(self, picture: np.ndarray) -> np.ndarray:
        """The float32 values of a one-channel picture at the chosen pixels."""
        return picture.take(self.indices).astype(np.float32, copy=False)


def probability(logit: np.ndarray) -> np.ndarray:
    return 0.5 + 0.5 * np.tanh(logit / 2)
