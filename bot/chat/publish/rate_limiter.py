"""Keeps requests on the bot's token under Discord's 50 a second, the most urgent first."""

import asyncio
import heapq
from enum import IntEnum
from itertools import count

from bot.model import DAY

RATE = 35  # a second; with the burst, that leaves room for jitter and for unpaced start-up calls
BURST = 8


class Priority(IntEnum):
    """The order in which waiting requests go."""

    PING = 0
    POST = 1
    DELETE = 2
    REFRESH = 3


class RateLimiter:
    """A token bucket with a queue."""

    def __init__(self) -> None:
        self._allowance = float(BURST)
        self._counted_at = 0.0
        self._waiting: list[tuple[Priority, int, asyncio.Task[None]]] = []
        self._arrivals = count()
        self._timer: asyncio.TimerHandle | None = None

    async def acquire(self, priority: Priority) -> None:
        """Wait until one request may be sent."""
        if self._timer is None:
            self._accrue()
            if self._allowance >= 1:
                self._allowance -= 1
                return
            self._timer = asyncio.get_running_loop().call_later(1 / RATE, self._release)
        # A sleep that is cut short, because SimCord's clock cannot move past a bare future.
        waiting = asyncio.create_task(asyncio.sleep(DAY))
        heapq.heappush(self._waiting, (priority, next(self._arrivals), waiting))
        try:
            await asyncio.wait([waiting])
        finally:
            waiting.cancel()

    def _accrue(self, at_least: float = 0) -> None:
        now = asyncio.get_running_loop().time()
        accrued = max((now - self._counted_at) * RATE, at_least)
        self._allowance, self._counted_at = min(self._allowance + accrued, BURST), now

    def _release(self) -> None:
        self._accrue(at_least=1)  # what the timer waited for, whatever the clock's rounding
        while self._waiting and self._allowance >= 1:
            *_, waiting = heapq.heappop(self._waiting)
            self._allowance -= waiting.cancel()
        loop = asyncio.get_running_loop()
        self._timer = loop.call_later(1 / RATE, self._release) if self._waiting else None
