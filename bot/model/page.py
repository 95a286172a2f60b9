"""Lists that are read a page at a time."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")


class Page(NamedTuple, Generic[T]):
    """One page of a list."""

    items: Sequence[T]
    number: int  # from 0
    size: int  # of a full page
    more: bool  # whether another follows

    @staticmethod
    def cut(rest: Sequence[T], number: int, size: int) -> Page[T]:
        """The page at the front of `rest`, which runs past it if there is another."""
        return Page(rest[:size], number, size, len(rest) > size)
