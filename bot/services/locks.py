"""Locks by key."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from weakref import WeakValueDictionary


class KeyedLock:
    """One lock for each key, which exists only while somebody holds or awaits it."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._all = asyncio.Lock()

    @asynccontextmanager
    async def hold(self, key: int) -> AsyncIterator[None]:
        """Not re-entrant. Holding two keys at once could deadlock with `hold_all`."""
        if self._all.locked():
            async with self._all:
                pass
        async with self._locks.setdefault(key, asyncio.Lock()):
            yield

    @asynccontextmanager
    async def hold_all(self) -> AsyncIterator[None]:
        """Wait for those who hold or await a key, and keep everybody else out."""
        async with self._all, AsyncExitStack() as held:
            for lock in list(self._locks.values()):
                await held.enter_async_context(lock)
            yield
