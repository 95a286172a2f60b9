"""One writer for each message. It sends only the newest state, and gives up after a few tries."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress

from bot.chat.errors import FAILURES, is_outage
from bot.chat.retry import Retry
from bot.model.state import TableState
from bot.scheduler import Scheduler

NEVER = -1  # a version that no table has


class BlockedError(Exception):
    """Discord refuses this for now, so do not ask."""


class Writer(ABC):
    """Runs a task whenever it has something to write, and never two at once."""

    def __init__(self, scheduler: Scheduler, job: str) -> None:
        """`job` completes "Could not …" in the log."""
        self._scheduler = scheduler
        self._retry = Retry(scheduler, job)
        self._running = False

    @property
    @abstractmethod
    def behind(self) -> bool:
        """Whether there is something to write now."""

    @abstractmethod
    async def write(self) -> None:
        """Take one step towards not being behind."""

    def wake(self) -> None:
        if not self._running and self.behind:
            self._running = True
            self._scheduler.start(self._catch_up())

    async def _catch_up(self) -> None:
        try:
            with self._retry.attempt(again=self._wake_again), suppress(BlockedError):
                while self.behind:
                    with self._reporting_outages():
                        await self.write()
        finally:
            self._running = False

    def _reporting_outages(self) -> AbstractContextManager[None]:
        return nullcontext()

    async def _wake_again(self) -> None:
        self.wake()


class TableWriter(Writer):
    """Writes about one table."""

    def __init__(
        self, state: TableState, scheduler: Scheduler, on_outage: Callable[[int], None]
    ) -> None:
        """`on_outage` is told the table's id when Discord fails to take one of its messages."""
        super().__init__(scheduler, f"update a message of table {state.id}")
        self.state = state
        self._on_outage = on_outage

    def update(self, state: TableState) -> None:
        if state.table.version >= self.state.table.version:
            self.state = state
        self.wake()

    async def _check_again(self) -> None:
        self.update(self.state)

    @contextmanager
    def _reporting_outages(self) -> Iterator[None]:
        try:
            yield
        except FAILURES as error:
            if is_outage(error) and self.state.table.open:
                self._on_outage(self.state.id)
            raise


class LiveMessage(TableWriter):
    """A message that follows a table, written both in the background and in answers to taps."""

    def __init__(
        self, state: TableState, scheduler: Scheduler, on_outage: Callable[[int], None]
    ) -> None:
        super().__init__(state, scheduler, on_outage)
        self.shown = NEVER  # the table's version in it
        self._holds = 0
        self._sending = 0
        self._overlapped = False

    @property
    def outdated(self) -> bool:
        return self.shown != self.state.table.version

    def redraw(self) -> None:
        """Write it again though the table has not changed."""
        self.shown = NEVER
        self._overlapped |= self._sending > 0
        self.wake()

    @contextmanager
    def held(self) -> Iterator[None]:
        """Background writes wait until this ends, and then make up for whatever is left."""
        self._holds += 1
        try:
            yield
        finally:
            self._holds -= 1
            self.wake()

    @contextmanager
    def sending(self) -> Iterator[None]:
        """Draw from `self.state` and send inside this."""
        version = self.state.table.version
        self._overlapped |= self._sending > 0
        self._sending += 1
        with self.held(), self._reporting_outages():
            try:
                yield
                self.shown = version
            finally:
                self._sending -= 1
                if self._overlapped and not self._sending:
                    # Two sends may land in either order, so a third has the last word.
                    self.shown, self._overlapped = NEVER, False
