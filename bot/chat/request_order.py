"""Keeping one person's requests from crossing each other where that would do harm."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

from bot.chat.errors import FAILURES
from bot.lru import Lru

DOUBLE_TAP = 5  # seconds after a tap is dealt with, in which the same tap again is a repeat

type Tap = tuple[int, str]  # a message's id and a button's, or a channel's id and a command


class _Running(NamedTuple):
    """What a request under way has to be kept apart from."""

    tap: Tap | None
    alone: bool


class RequestOrder:
    """Most requests run side by side. These two kinds wait for earlier ones of the same person.

    A tap that must act once waits for the same tap, to learn that it is a repeat. A request that
    runs `alone` waits for all of them, and all later ones wait for it.
    """

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._running: dict[int, dict[asyncio.Task[Any], _Running]] = {}
        self._last_done = Lru[int, tuple[Tap, float]](10_000)  # by user

    async def run(
        self, user: int, handle: Callable[[], Awaitable[None]], tap: Tap | None, *, alone: bool
    ) -> bool:
        """Returns False, without calling `handle`, for a repeat of `tap`."""
        running, task = self._running.setdefault(user, {}), asyncio.current_task()
        assert task
        earlier = [
            other
            for other, request in running.items()
            if alone or request.alone or (tap and request.tap == tap)
        ]
        running[task] = _Running(tap, alone)
        try:
            if earlier:
                await asyncio.wait(earlier)
            if tap is None:
                self._last_done.pop(user, None)
                await handle()
                return True
            return await self._once(user, handle, tap)
        finally:
            del running[task]
            if not running:
                del self._running[user]

    async def _once(self, user: int, handle: Callable[[], Awaitable[None]], tap: Tap) -> bool:
        last, done_at = self._last_done.get(user, (None, 0))
        if last == tap and abs(self._now() - done_at) < DOUBLE_TAP:
            return False
        try:
            await handle()
        except FAILURES:  # it has acted, and only its answer was lost
            self._last_done.put(user, (tap, self._now()))
            raise
        self._last_done.put(user, (tap, self._now()))
        return True
