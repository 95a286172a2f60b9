"""Trying background requests again."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from bot import metrics
from bot.chat.errors import FAILURES, describe, is_transient
from bot.scheduler import Scheduler, Work

log = logging.getLogger(__name__)

RETRY_DELAYS = (1, 10, 60, 300)  # seconds


class Retry:
    """Runs one job's attempts, and schedules another after a transient failure, a few times."""

    def __init__(self, scheduler: Scheduler, job: str) -> None:
        """`job` completes "Could not …" in the log."""
        self._scheduler = scheduler
        self._job = job
        self._failures = 0

    async def run(self, work: Callable[[], Work]) -> None:
        with self.attempt(again=partial(self.run, work)):
            await work()

    @contextmanager
    def attempt(self, again: Callable[[], Work]) -> Iterator[None]:
        """A failed request ends the block, and is logged instead of raised."""
        try:
            yield
        except FAILURES as error:
            metrics.ERRORS.labels("discord").inc()
            log.warning("Could not %s (%s)", self._job, describe(error))
            if is_transient(error) and self._failures < len(RETRY_DELAYS):
                self._scheduler.later(self, RETRY_DELAYS[self._failures], again)
                self._failures += 1
        else:
            self._failures = 0
