"""Keeping one person's hints, reviews and replays from crowding out everybody else's."""

from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.model import Refusal, RefusalError
from bot.services.locks import KeyedLock

MOST_AT_ONCE = 3  # for one person, running or waiting


class SlowWork:
    """Runs each person's slow requests one at a time, and refuses a pile of them."""

    def __init__(self) -> None:
        self._locks = KeyedLock()
        self._counts = Counter[int]()

    @asynccontextmanager
    async def by(self, user: int) -> AsyncIterator[None]:
        if self._counts[user] >= MOST_AT_ONCE:
            raise RefusalError(Refusal.STILL_WORKING)
        self._counts[user] += 1
        try:
            async with self._locks.hold(user):
                yield
        finally:
            self._counts[user] -= 1
            if not self._counts[user]:
                del self._counts[user]
