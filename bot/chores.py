"""Background work that starts on demand, ends by itself, and can be waited for."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Callable, Coroutine, Hashable
from functools import partial
from typing import Any

log = logging.getLogger(__name__)

Work = Coroutine[Any, Any, object]


class Chores:
    def __init__(self) -> None:
        self.closing = False
        self._tasks: set[asyncio.Task[object]] = set()
        self._timers: dict[Hashable, asyncio.Handle] = {}

    def start(self, work: Work) -> None:
        self.track(asyncio.create_task(work))

    def track(self, task: asyncio.Task[object]) -> None:
        self._tasks.add(task)
        task.add_done_callback(self._ended)

    def later(self, key: Hashable, seconds: float, work: Callable[..., Work], *args: Any) -> None:
        """Start `work(*args)` after `seconds`, instead of whatever was planned under `key`."""
        self.cancel(key)
        if not self.closing:
            loop, ring = asyncio.get_running_loop(), partial(self._ring, key, work, args)
            self._timers[key] = (
                loop.call_later(seconds, ring) if seconds > 0 else loop.call_soon(ring)
            )

    def planned(self, key: Hashable) -> bool:
        return key in self._timers

    def cancel(self, key: Hashable) -> None:
        if timer := self._timers.pop(key, None):
            timer.cancel()

    async def finish(self, patience: float) -> None:
        """Drop what is planned, and give what is running `patience` seconds to end."""
        self.closing = True
        for key in list(self._timers):
            self.cancel(key)
        loop = asyncio.get_running_loop()
        end = loop.time() + patience
        while self._tasks and loop.time() < end:
            await asyncio.wait(self._tasks, timeout=end - loop.time())
        for task in self._tasks:
            task.cancel()

    def _ring(self, key: Hashable, work: Callable[..., Work], args: tuple[Any, ...]) -> None:
        self._timers.pop(key, None)
        self.start(work(*args))

    def _ended(self, task: asyncio.Task[object]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and task.exception():
            log.error("Background work failed", exc_info=task.exception())
