"""Makes similar inputs share what they learn.

A pair of 7s is much like a pair of 8s, but to the network they are unrelated inputs, each left to
average out its own luck. So the optimiser works on raw weights, and the network's are a blur of
those along each axis of each block of inputs. The blur can be undone, so nothing is ruled out.
"""

from functools import cache
from itertools import product
from math import prod

import numpy as np

from engine.ai import inputs
from engine.ai.network import Floats
from engine.sets import pack


def _coordinates(length: int) -> Floats:
    """Where each entry of an axis lies. A distance of 1 leaves about a third in common."""
    if length not in (inputs.RANKS, inputs.CLASSES):
        return (np.arange(length) / max(1.5, length / 5)).astype(np.float32).reshape(-1, 1)
    index = inputs.fine if length == inputs.RANKS else inputs.coarse
    places = np.zeros((length, 3), np.float32)
    # Entries that no set maps to still need a place of their own.
    places[:, 0] = -np.arange(length)
    for size, equal, high in product(range(6, 0, -1), (False, True), range(10, 0, -1)):
        places[index(pack(size, equal, high))] = size, 1.2 * (equal and size > 1), high / 4
    return places


@cache
def _blur(length: int) -> Floats:
    """The symmetric square root of the similarity between an axis's entries."""
    places = _coordinates(length)
    values, vectors = np.linalg.eigh(np.exp(-np.abs(places[:, None] - places).sum(2)))
    root: Floats = vectors * np.sqrt(np.maximum(values, 0)) @ vectors.T
    return root


def smooth(rows: Floats, into: Floats) -> None:
    """Blur one row per input. Being symmetric, this also carries a gradient back."""
    start = 0
    for shape in inputs.SHAPES:
        stop = start + prod(shape)
        block = rows[start:stop]
        for axis, length in enumerate(shape):
            block = _blur(length) @ block.reshape(prod(shape[:axis]), length, -1)
        into[start:stop] = block.reshape(stop - start, -1)
        start = stop
