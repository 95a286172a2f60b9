"""Background work that starts on demand, ends by itself, and can be waited for."""

import asyncio
import contextvars
import logging
from collections.abc import Callable, Coroutine, Hashable
from functools import partial
from typing import Any

log = logging.getLogger(__name__)

type Work = Coroutine[Any, Any, object]


class Scheduler:
    """Owns the bot's tasks and timers, so that a shutdown can finish them and none fails unseen."""

    def __init__(self) -> None:
        self.closing = False
        self._tasks: set[asyncio.Task[object]] = set()
        self._timers: dict[Hashable, asyncio.Handle] = {}
        # A timer outlives whatever set it, so it should not inherit that task's context.
        self._context = contextvars.copy_context()

    def start(self, work: Work) -> None:
        self.track(asyncio.create_task(work))

    def track(self, task: asyncio.Task[object]) -> None:
        self._tasks.add(task)
        task.add_done_callback(self._ended)

    def later(self, key: Hashable, seconds: float, work: Callable[[], Work]) -> None:
        """Start `work` after `seconds`, instead of whatever was scheduled under `key`."""
        self.cancel(key)
        if not self.closing:
            loop, fire = asyncio.get_running_loop(), partial(self._fire, key, work)
            if seconds > 0:
                self._timers[key] = loop.call_later(seconds, fire, context=self._context)
            else:
                self._timers[key] = loop.call_soon(fire, context=self._context)

    def cancel(self, key: Hashable) -> None:
        if timer := self._timers.pop(key, None):
            timer.cancel()

    async def close(self, grace: float) -> None:
        """Drop what is scheduled, and give what is running `grace` seconds to end."""
        self._drop_timers()
        loop = asyncio.get_running_loop()
        end = loop.time() + grace
        while self._tasks and loop.time() < end:
            await asyncio.wait(self._tasks, timeout=end - loop.time())
        self.abort()

    def abort(self) -> None:
        """Stop everything but the caller's own task, before any of it can take another step."""
        self._drop_timers()
        for task in self._tasks - {asyncio.current_task()}:
            task.cancel()

    def _drop_timers(self) -> None:
        self.closing = True
        for key in list(self._timers):
            self.cancel(key)

    def _fire(self, key: Hashable, work: Callable[[], Work]) -> None:
        self._timers.pop(key, None)
        self.start(work())

    def _ended(self, task: asyncio.Task[object]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and task.exception():
            log.error("Background work failed", exc_info=task.exception())
