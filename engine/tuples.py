"""Edited copies of tuples.

A compiler needs a tuple's length to be fixed, so training swaps these few for equivalents and
compiles the rules themselves unchanged.
"""


def inserted[T](items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index:])


def without[T](items: tuple[T, ...], start: int, stop: int) -> tuple[T, ...]:
    return items[:start] + items[stop:]


def replaced[T](items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    edited = list(items)
    edited[index] = item
    return tuple(edited)


def by_seat[T](item: T, players: int) -> tuple[T, ...]:
    return (item,) * players


def zeros(count: int) -> list[int]:
    return [0] * count
