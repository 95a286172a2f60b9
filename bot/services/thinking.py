"""Where slow computation runs, off the event loop."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")


def threads() -> Executor:
    return ThreadPoolExecutor(2, "thinker")


class ThinkingPool:
    """Apart from the default pool, so that a stuck job holds up neither stand-in nor pictures."""

    def __init__(self, new_executor: Callable[[], Executor] = threads) -> None:
        self._new_executor = new_executor
        self._executor: Executor | None = None

    async def run(self, work: Callable[..., T], *args: object) -> T:
        """`work` and `args` must pickle, since the executor may be another process."""
        executor = self._executor = self._executor or self._new_executor()
        try:
            return await asyncio.get_running_loop().run_in_executor(executor, work, *args)
        except BrokenExecutor:
            if self._executor is executor:
                self._executor = None  # its process was killed, so the next job starts another
            raise
