"""One writer for each message. It sends only the newest state, and gives up after a few tries."""

from __future__ import annotations

import logging
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager

from bot import metrics
from bot.chat.wire import FAILURES, describe, is_passing
from bot.chores import Chores
from bot.model import Table

log = logging.getLogger(__name__)

RETRIES = (1, 10, 60, 300)  # seconds; after these it waits for the next change or tap
NEVER = -1


class BlockedError(Exception):
    """Discord refuses this for now, so do not ask."""


class Writer(ABC):
    def __init__(self, table: Table, chores: Chores) -> None:
        self.table = table
        self._chores = chores
        self._running = False
        self._failures = 0

    @property
    @abstractmethod
    def behind(self) -> bool:
        """Whether there is something to write now."""

    @abstractmethod
    async def write(self) -> None:
        """Take one step towards not being behind."""

    def update(self, table: Table) -> None:
        if table.version >= self.table.version:
            self.table = table
        self.wake()

    def wake(self) -> None:
        if not self._running and self.behind:
            self._running = True
            self._chores.start(self._run())

    async def _run(self) -> None:
        try:
            while self.behind:
                await self.write()
            self._failures = 0
        except BlockedError:
            pass
        except FAILURES as error:
            metrics.ERRORS.labels("discord").inc()
            log.warning("Table %d: a message failed (%s)", self.table.id, describe(error))
            if is_passing(error) and self._failures < len(RETRIES):
                self._chores.later(self, RETRIES[self._failures], self._retry)
                self._failures += 1
        finally:
            self._running = False

    async def _retry(self) -> None:
        self.wake()


class LiveMessage(Writer):
    """A message that follows a table, written both in the background and in answers to taps."""

    def __init__(self, table: Table, chores: Chores) -> None:
        super().__init__(table, chores)
        self.shown = NEVER  # the table's version in it
        self._sending = 0
        self._crossed = False

    @property
    def outdated(self) -> bool:
        return self.shown != self.table.version

    def redraw(self) -> None:
        """Write it again though the table has not changed."""
        self.shown = NEVER
        self._crossed |= self._sending > 0
        self.wake()

    @contextmanager
    def sending(self) -> Iterator[None]:
        """Draw from `self.table` and send inside this. Background writes wait meanwhile."""
        version = self.table.version
        self._crossed |= self._sending > 0
        self._sending += 1
        try:
            yield
            self.shown = version
        finally:
            self._sending -= 1
            if self._crossed and not self._sending:
                # Two sends overlapped and may have landed in either order.
                self.shown, self._crossed = NEVER, False
            self.wake()
