"""Where slow computation runs, off the event loop."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from bot import metrics

log = logging.getLogger(__name__)

IN_FLIGHT = 2  # jobs, so that the next is at hand while the last one's result travels back
JOB_TIMEOUT = 4.0  # seconds; a job takes a hundredth of that
START_TIMEOUT = 20.0


def threads() -> Executor:
    return ThreadPoolExecutor(IN_FLIGHT, "thinker")


class _Job(NamedTuple):
    """Work that is queued, and the future that its sender waits on."""

    work: Callable[[], Any]
    done: asyncio.Future[Any]


class ThinkingPool:
    """Queues jobs, moves first, for an executor that it replaces if that dies or hangs."""

    def __init__(self, new_executor: Callable[[], Executor] = threads) -> None:
        """An executor's `shutdown` has to be rid of a worker that hangs."""
        self._new_executor = new_executor
        self._executor: Executor | None = None
        self._started = False
        self._moves = deque[_Job]()
        self._others = deque[_Job]()
        self._runners: set[asyncio.Task[None]] = set()

    async def run[T](self, work: Callable[..., T], *args: object, is_move: bool = False) -> T:
        """`work` and `args` must pickle, since the executor may be another process."""
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        (self._moves if is_move else self._others).append(_Job(partial(work, *args), done))
        self._runners = {runner for runner in self._runners if not runner.done()}
        if len(self._runners) < IN_FLIGHT:
            self._runners.add(asyncio.create_task(self._run_queued()))
        return await done

    def close(self) -> None:
        for runner in self._runners:
            runner.cancel()
        self._discard(self._executor)

    async def _run_queued(self) -> None:
        while queue := self._moves or self._others:
            work, done = queue.popleft()
            if done.cancelled():
                continue
            try:
                result = await self._execute_twice(work)
            except Exception as error:
                if not done.cancelled():
                    done.set_exception(error)
            else:
                if not done.cancelled():
                    done.set_result(result)

    async def _execute_twice[T](self, work: Callable[[], T]) -> T:
        with suppress(BrokenExecutor, TimeoutError):
            return await self._execute(work)
        return await self._execute(work)

    async def _execute[T](self, work: Callable[[], T]) -> T:
        while not (executor := self._executor):
            # Making a process pool and giving it a first job take 10 ms each, so taps run between.
            self._executor = self._new_executor()
            await asyncio.sleep(0)
        try:
            async with asyncio.timeout(JOB_TIMEOUT if self._started else START_TIMEOUT):
                result = await asyncio.get_running_loop().run_in_executor(executor, work)
        except BrokenExecutor, TimeoutError:
            if executor is self._executor:
                log.warning("The thinking process died or hung, so it is replaced")
                metrics.ERRORS.labels("computer").inc()
                self._discard(executor)
            raise
        self._started = executor is self._executor
        return result

    def _discard(self, executor: Executor | None) -> None:
        self._executor, self._started = None, False
        if executor:
            executor.shutdown(wait=False)
