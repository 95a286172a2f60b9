"""Fits the network to recent examples, with AdamW."""

import numpy as np

from engine.ai import inputs
from engine.ai.network import OUTPUTS, Floats, Network, layers
from tools.train.compiled import add_rows, jit
from tools.train.selfplay import Examples
from tools.train.smoothing import smooth

SEAT_COUNTS = (2, 3, 4, 5)
# The player's own lead decides its moves; the other outputs only shade the choice.
_IMPORTANCE = np.array([1, 0.2, 0.2, 0.2, 0.2, 0.2, 0.1], np.float32)


def random_network(widths: tuple[int, int, int], random: np.random.Generator) -> Network:
    def normal(scale: float, *shape: int) -> Floats:
        return random.normal(0, scale, shape).astype(np.float32)

    first, second, third = widths
    heads = len(SEAT_COUNTS)
    return Network(
        normal(0.02, inputs.COUNT, first),
        normal((2 / first) ** 0.5, heads, first, second),
        normal(0, heads, second),
        normal((2 / second) ** 0.5, heads, second, third),
        normal(0, heads, third),
        normal(0.02, heads, third, OUTPUTS),
        normal(0, heads, OUTPUTS),
    )


class Replay:
    """The latest examples for one number of players, so that a batch spans many rounds."""

    def __init__(self, capacity: int) -> None:
        self._examples = Examples.empty(capacity)
        self._capacity = capacity
        self._added = 0

    def add(self, examples: Examples) -> None:
        places = (self._added + np.arange(len(examples.lengths))) % self._capacity
        kept = self._examples
        kept.rows[places], kept.lengths[places], kept.targets[places] = examples
        self._added += len(places)

    def sample(self, count: int, random: np.random.Generator) -> Examples:
        places = random.integers(min(self._added, self._capacity), size=count)
        return Examples._make(array[places] for array in self._examples)


@jit
def _first_layer(embedding: Floats, batch: Examples) -> Floats:
    first = np.zeros((len(batch.lengths), embedding.shape[1]), np.float32)
    for index in range(len(first)):
        add_rows(first[index], embedding, batch.rows[index], 0, batch.lengths[index])
    return np.maximum(first, np.float32(0))


@jit
def _spread(gradient: Floats, batch: Examples, errors: Floats) -> None:
    for index in range(len(errors)):
        for row in batch.rows[index, : batch.lengths[index]]:
            for unit in range(errors.shape[1]):
                gradient[row, unit] += errors[index, unit]


@jit
def _adamw(
    values: Floats,
    gradient: Floats,
    mean: Floats,
    square: Floats,
    rate: float,
    decay: float,
    step: int,
) -> None:
    """Update flat arrays in place, and clear the gradient."""
    single = np.float32
    keep = single(1 - rate * decay)
    size = single(rate * np.sqrt(1 - 0.998**step) / (1 - 0.9**step))
    for index in range(len(values)):
        # The tiny term keeps the averages of rare inputs out of slow denormal arithmetic.
        slope = gradient[index] + single(1e-12)
        mean[index] += single(0.1) * (slope - mean[index])
        square[index] += single(0.002) * (slope * slope - square[index])
        change = size * mean[index] / (np.sqrt(square[index]) + single(1e-5))
        values[index] = keep * values[index] - change
        gradient[index] = 0


def add_gradient(network: Network, gradient: Network, players: int, batch: Examples) -> float:
    """Add the gradient of half the weighted squared error; return that error's mean."""
    head = players - 2
    first = _first_layer(network.embedding, batch)
    second, third, outputs = layers(network, players, first)
    misses = outputs - batch.targets
    errors = misses * (_IMPORTANCE / np.float32(len(misses)))
    loss = float((errors * misses).sum())
    for below, weights, weight_slopes, bias_slopes in (
        (third, network.weights3, gradient.weights3, gradient.biases3),
        (second, network.weights2, gradient.weights2, gradient.biases2),
        (first, network.weights1, gradient.weights1, gradient.biases1),
    ):
        weight_slopes[head] += below.T @ errors
        bias_slopes[head] += errors.sum(0)
        errors = errors @ weights[head].T
        errors *= below > 0
    _spread(gradient.embedding, batch, errors)
    return loss


class Learner:
    """The network together with the optimiser's state."""

    def __init__(self, raw: Network) -> None:
        self.steps = 0
        self.network = raw._replace(embedding=np.empty_like(raw.embedding))
        smooth(raw.embedding, self.network.embedding)
        self._raw = raw
        self._means, self._squares, self._gradient = (
            Network(*map(np.zeros_like, raw)) for _ in range(3)
        )

    def step(self, batches: dict[int, Examples], rate: float, decay: float) -> float:
        """Learn from one batch for each number of players; return the mean loss."""
        losses = [add_gradient(self.network, self._gradient, *item) for item in batches.items()]
        smooth(self._gradient.embedding, self._gradient.embedding)
        self.steps += 1
        for arrays in zip(self._raw, self._gradient, self._means, self._squares, strict=True):
            values, gradient, mean, square = (array.ravel() for array in arrays)
            # The blur adds up many raw weights, so they take smaller steps.
            scale = 0.5 if arrays[0] is self._raw.embedding else 1.0
            _adamw(values, gradient, mean, square, rate * scale, decay, self.steps)
        smooth(self._raw.embedding, self.network.embedding)
        return float(np.mean(losses))
