"""Lets numba compile the engine's own rules and features. Importing this module sets that up.

Compiled code holds cards in lists and by-seat numbers in five-tuples, so the helpers in
`engine.tuples` get equivalents here, as do the network's two pieces of array arithmetic.
"""

import inspect
from collections.abc import Callable
from typing import cast

import numba
import numpy as np
import scipy.linalg  # noqa: F401, numba's BLAS, which must be loaded before its threads are limited
from numba.cpython.unsafe.tuple import tuple_setitem
from numba.extending import overload, register_jitable
from numpy.typing import NDArray

from engine import board, scoring, sets, tuples
from engine.ai import (
    features,
    forecast,
    hand_features,
    heuristic,
    inputs,
    memory,
    network,
    options,
    plan,
    seat_features,
    shape_features,
    shortlist,
    standing,
)
from engine.ai.network import Floats

type Kernel = Callable[..., object]
type Five[T] = tuple[T, T, T, T, T]
type Rows = list[int] | NDArray[np.int16]

_OPTIONS = {"fastmath": {"reassoc", "contract", "nsz", "arcp"}, "error_model": "numpy"}
_REPLACED: set[Kernel] = set()


def jit[F: Kernel](function: F) -> F:
    """Compile on first call. Compiled code lets go of the interpreter lock, so threads scale."""
    return cast(F, numba.njit(nogil=True, **_OPTIONS)(function))


def _replaces(function: Kernel) -> Callable[[Kernel], None]:
    def register(kernel: Kernel) -> None:
        _REPLACED.add(function)
        overload(function, jit_options=_OPTIONS, strict=False)(lambda *_types: kernel)

    return register


@_replaces(tuples.inserted)
def _inserted[T](items: list[T], index: int, item: T) -> list[T]:
    edited = [item] * (len(items) + 1)
    for position in range(len(items)):
        edited[position + (position >= index)] = items[position]
    return edited


@_replaces(tuples.without)
def _without[T](items: list[T], start: int, stop: int) -> list[T]:
    edited = items[stop - start :]
    for position in range(start):
        edited[position] = items[position]
    return edited


@_replaces(tuples.replaced)
def _replaced[T](items: Five[T], index: int, item: T) -> object:
    return tuple_setitem(items, index, item)


@_replaces(tuples.by_seat)
def _by_seat[T](item: T, players: int) -> Five[T]:
    return item, item, item, item, item


@_replaces(tuples.zeros)
def _zeros(count: int) -> NDArray[np.int32]:
    return np.zeros(count, np.int32)


@jit
def add_rows(total: Floats, embedding: Floats, rows: Rows, start: int, stop: int) -> None:
    """Four rows at a time, because loading and storing `total` is the slow part."""
    while start + 4 <= stop:
        a, b, c, d = rows[start], rows[start + 1], rows[start + 2], rows[start + 3]
        for unit in range(len(total)):
            pair = embedding[a, unit] + embedding[b, unit]
            total[unit] += pair + embedding[c, unit] + embedding[d, unit]
        start += 4
    for position in range(start, stop):
        row = rows[position]
        for unit in range(len(total)):
            total[unit] += embedding[row, unit]


@_replaces(network.embed)
def _embed(embedding: Floats, shared: list[int], rows: list[int], stops: list[int]) -> Floats:
    base = np.zeros(embedding.shape[1], np.float32)
    add_rows(base, embedding, shared, 0, len(shared))
    first = np.empty((len(stops), len(base)), np.float32)
    for index in range(len(stops)):
        total = first[index]
        for unit in range(len(base)):
            total[unit] = base[unit]
        add_rows(total, embedding, rows, stops[index - 1] if index else 0, stops[index])
        for unit in range(len(base)):
            total[unit] = max(total[unit], np.float32(0))
    return first


@_replaces(network.dense)
def _dense(values: Floats, weights: Floats, biases: Floats, floor: float) -> Floats:
    layer = values @ weights
    least = np.float32(floor)
    for index in range(len(layer)):
        for unit in range(len(biases)):
            layer[index, unit] = max(layer[index, unit] + biases[unit], least)
    return layer


for _module in (
    *(board, scoring, sets),
    *(features, hand_features, seat_features, shape_features, inputs, memory, plan),
    *(forecast, heuristic, network, options, shortlist, standing),
):
    for _, _function in inspect.getmembers(_module, inspect.isfunction):
        if _function.__module__ == _module.__name__ and _function not in _REPLACED:
            register_jitable(**_OPTIONS)(_function)
