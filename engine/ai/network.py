"""The network: sparse inputs, one layer for all table sizes, then three layers for each size."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.ai import inputs

type Floats = NDArray[np.float32]

WEIGHTS = Path(__file__).with_name("weights.npz")

# The outputs. The first five are the lead still to come for each seat, counting from the player.
MOVES_LEFT = 5  # the player's own
VARIANCE = 6  # of the player's lead
OUTPUTS = 7
UNITS = np.array([4, 4, 4, 4, 4, 4, 32], np.float32)  # keeps the last layer's values near 1


class Network(NamedTuple):
    """All but `embedding` have a leading axis for the number of players, from two to five."""

    embedding: Floats
    weights1: Floats
    biases1: Floats
    weights2: Floats
    biases2: Floats
    weights3: Floats
    biases3: Floats


def embed(embedding: Floats, shared: list[int], rows: list[int], stops: list[int]) -> Floats:
    """The first layer for several positions, whose own inputs end at `stops` in `rows`."""
    sums = [embedding[rows[a:b]].sum(0) for a, b in zip([0, *stops], stops, strict=False)]
    first: Floats = np.maximum(np.stack(sums) + embedding[shared].sum(0), 0)
    return first


def dense(values: Floats, weights: Floats, biases: Floats, floor: float) -> Floats:
    layer: Floats = np.maximum(values @ weights + biases, np.float32(floor))
    return layer


def layers(network: Network, players: int, first: Floats) -> tuple[Floats, Floats, Floats]:
    """The remaining layers. The last is the outputs, in `UNITS`."""
    head = players - 2
    second = dense(first, network.weights1[head], network.biases1[head], 0.0)
    third = dense(second, network.weights2[head], network.biases2[head], 0.0)
    return second, third, dense(third, network.weights3[head], network.biases3[head], -np.inf)


def read(path: Path) -> Network:
    with np.load(path) as arrays:
        return Network(*(arrays[name].astype(np.float32) for name in Network._fields))


def load(path: Path) -> Network:
    return require_inputs(read(path), path)


def require_inputs(network: Network, source: Path) -> Network:
    if len(network.embedding) != inputs.COUNT:
        raise ValueError(f"{source} was trained on different inputs")
    return network


def save(network: Network, path: Path) -> None:
    """Rounding shrinks the file by two thirds, and is far below the network's own error."""
    step = np.float32(1 / 2048)
    network = network._replace(embedding=np.round(network.embedding / step) * step)
    arrays = {name: array.astype(np.float16) for name, array in network._asdict().items()}
    np.savez_compressed(path, allow_pickle=False, **arrays)


@cache
def shipped() -> Network:
    return load(WEIGHTS)
