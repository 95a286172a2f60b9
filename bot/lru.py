"""A cache of bounded size."""

from collections.abc import Hashable


class Lru[K: Hashable, V](dict[K, V]):
    """A dict that drops the entry that was `put` longest ago, once it is full."""

    def __init__(self, size: int) -> None:
        self._size = size

    def put(self, key: K, value: V) -> V:
        self.pop(key, None)
        self[key] = value
        if len(self) > self._size:
            del self[next(iter(self))]
        return value
