"""A cache of bounded size."""

from __future__ import annotations

from collections.abc import Hashable
from typing import TypeVar

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class Lru(dict[K, V]):
    """A dict that drops the entry that was `put` longest ago, once it is full."""

    def __init__(self, size: int) -> None:
        self._size = size

    def put(self, key: K, value: V) -> V:
        self.pop(key, None)
        self[key] = value
        if len(self) > self._size:
            del self[next(iter(self))]
        return value
