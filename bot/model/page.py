"""Lists that are read a page at a time."""

from collections.abc import Sequence
from typing import NamedTuple


class Page[T](NamedTuple):
    """One page of a list."""

    items: Sequence[T]
    number: int  # from 0
    size: int  # of a full page
    more: bool  # whether another follows

    @staticmethod
    def cut(rest: Sequence[T], number: int, size: int) -> Page[T]:
        """The page at the front of `rest`, which runs past it if there is another."""
        return Page(rest[:size], number, size, len(rest) > size)
