"""Edited copies of tuples.

A compiler needs a tuple's length to be fixed, so training swaps these few for equivalents and
compiles the rules themselves unchanged.
"""

from __future__ import annotations

from typing import TypeVar

T = TypeVar("T")


def inserted(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index:])


def without(items: tuple[T, ...], start: int, stop: int) -> tuple[T, ...]:
    return items[:start] + items[stop:]


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    edited = list(items)
    edited[index] = item
    return tuple(edited)


def by_seat(item: T, players: int) -> tuple[T, ...]:
    return (item,) * players


def zeros(count: int) -> list[int]:
    return [0] * count
