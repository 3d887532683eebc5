"""LightGBM's text model, evaluated a whole column of pixels at a time.

LightGBM's own `predict` walks the trees pixel by pixel, which takes longer than the network.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

MOST_LEAVES = 256


@dataclass(frozen=True)
class Split:
    feature: int
    threshold: np.float32
    low: "Node"
    high: "Node"


Node = Split | np.uint8  # a leaf's number, counted from the lowest branch to the highest


@dataclass(frozen=True, eq=False)
class Trees:
    feature_names: tuple[str, ...]
    _trees: tuple[tuple[Node, np.ndarray], ...]  # each one's root and its leaves' values

    @classmethod
    def parse(cls, text: str) -> "Trees":
        """Raises ValueError or LookupError if it is not a whole model of numerical splits."""
        body, _ = text.split("end of trees")
        header, *trees = (
            {key: values.split() for key, values in re.findall(r"(?m)^(\w+)=(.*)$", block)}
            for block in body.split("\nTree=")
        )
        names = tuple(header["feature_names"])
        return cls(names, tuple(_parse_tree(fields, len(names)) for fields in trees))

    def total(self, columns: Sequence[np.ndarray]) -> np.ndarray:
        """The raw score, from a column of finite float32 values for each feature."""
        total = np.zeros(len(columns[0]), np.float32)
        for root, values in self._trees:
            leaves = np.broadcast_to(_leaves(root, columns), (1, len(total)))
            total += cv2.LUT(leaves, values)[0]
        return total


def _leaves(node: Node, columns: Sequence[np.ndarray]) -> np.ndarray | np.uint8:
    if not isinstance(node, Split):
        return node
    is_high = (columns[node.feature] > node.threshold).view(np.uint8)
    if not isinstance(node.low, Split) and not isinstance(node.high, Split):
        return is_high + node.low  # their numbers follow each other
    if not isinstance(node.low, Split):  # numpy is slow to compare an array with a scalar
        return is_high * (_leaves(node.high, columns) - node.low) + node.low
    is_high *= _leaves(node.high, columns)
    return np.maximum(_leaves(node.low, columns), is_high, out=is_high)


def _parse_tree(fields: dict[str, list[str]], feature_count: int) -> tuple[Node, np.ndarray]:
    if fields["num_cat"] != ["0"] or fields["is_linear"] != ["0"]:
        raise ValueError("only plain trees are supported")
    values: list[float] = []

    def node(index: int) -> Node:
        if index < 0:
            values.append(float(fields["leaf_value"][~index]))
            return np.uint8(len(values) - 1)
        return Split(
            range(feature_count)[int(fields["split_feature"][index])],
            _rounded_down(float(fields["threshold"][index])),
            node(int(fields["left_child"][index])),
            node(int(fields["right_child"][index])),
        )

    if len(fields["leaf_value"]) > MOST_LEAVES:
        raise ValueError(f"a tree has over {MOST_LEAVES} leaves")
    root = node(0 if fields["split_feature"] else -1)
    return root, np.pad(np.array(values, np.float32), (0, MOST_LEAVES - len(values)))


def _rounded_down(threshold: float) -> np.float32:
    """So that float32 values fall on the same side as they do of the float64 threshold."""
    nearest = np.float32(threshold)
    return nearest if float(nearest) <= threshold else np.nextafter(nearest, np.float32(-np.inf))
