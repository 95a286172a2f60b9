"""Builds the services and connects their listeners."""

from collections.abc import Callable
from pathlib import Path

from bot.scheduler import Scheduler, Work
from bot.services.boards import BoardService
from bot.services.calls import CallService
from bot.services.daily import DailyService
from bot.services.downtime import Downtime, Probe
from bot.services.event_registry import EventListener, EventRegistry
from bot.services.event_runner import EventRunner, OpenThread
from bot.services.events import EventService
from bot.services.finder import TableFinder
from bot.services.history import HistoryService
from bot.services.lobbies import LobbyService
from bot.services.names import NameService
from bot.services.opener import TableOpener
from bot.services.play import PlayService
from bot.services.preferences import PreferenceService
from bot.services.privacy import PrivacyService
from bot.services.registry import Listener, TableRegistry
from bot.services.rematches import RematchService
from bot.services.replays import Replays
from bot.services.retention import RetentionService
from bot.services.reviews import ReviewService
from bot.services.scores import ScoreService
from bot.services.seats import SeatService
from bot.services.secret import Secret
from bot.services.slow_work import SlowWork
from bot.services.thinking import ThinkingPool
from bot.services.timers import TurnTimers
from bot.storage import Database, Store


class Services:
    """One of each service, on one database and one clock."""

    def __init__(
        self, database: Database, now: Callable[[], float], pace: float, thinking: ThinkingPool
    ) -> None:
        """`pace` is the seconds between computer moves."""
        store = Store(database)
        self.database = database
        self.now = now
        self.scheduler = Scheduler()
        self._store = store
        self._thinking = thinking
        self._secret = secret = Secret(store)
        slow = SlowWork()
        # A front end's own records, which have no rules to guard them.
        self.messages = store.messages
        self.metadata = store.metadata

        self.registry = registry = TableRegistry(store, now, pace)
        self._event_registry = events = EventRegistry(store, now)
        self.finder = TableFinder(store, registry, self.scheduler)
        self.opener = TableOpener(store, registry, self.finder)
        self.lobbies = LobbyService(store, registry)
        self.rematches = RematchService(store, self.opener)
        self.calls = CallService(store, registry)
        self.seats = SeatService(store, registry, events, self.opener)
        self.events = EventService(store, events, registry, self.finder, self.opener)
        self._runner = EventRunner(
            store, events, registry, self.finder, self.opener, self.scheduler
        )
        self.names = NameService(store, registry, events)
        self.play = PlayService(registry, thinking, slow)
        self.daily = DailyService(store, registry, self.finder, self.opener, secret)
        self.history = HistoryService(store, registry, self.opener, thinking, slow)
        self.replays = Replays(slow)
        self.reviews = ReviewService(store, self.history, self.replays, self.opener, thinking, slow)
        self.scores = ScoreService(store, now)
        self.boards = BoardService(store, registry)
        self.preferences = PreferenceService(store, registry)
        self.retention = RetentionService(store, registry, self.events, database, self.scheduler)
        self.privacy = PrivacyService(store, registry, events, self.retention, secret, slow)
        self.downtime = Downtime(store, registry, self.scheduler)
        self.timers = TurnTimers(store, registry, self.scheduler, self.downtime, thinking)

    @classmethod
    async def open(
        cls, path: Path, now: Callable[[], float], pace: float, thinking: ThinkingPool
    ) -> Services:
        services = cls(await Database.open(path), now, pace, thinking)
        try:
            await services._store.tables.mark_if_restored()
            await services._secret.load()
            await services.opener.load()
        except BaseException:
            await services.close()
            raise
        return services

    async def close(self) -> None:
        self._thinking.close()
        await self.database.close()

    async def start(
        self, publish: Listener, probe: Probe, on_time_given_back: Callable[[], Work]
    ) -> None:
        """Set the clocks going. From now on `publish` hears of every change to a table."""
        listeners = [self.timers.table_changed, self._runner.table_changed, publish]
        self.registry.connect(listeners, self.downtime.table_failed)
        self.downtime.connect(probe, on_time_given_back)
        await self.downtime.give_back_time_stopped()
        await self.timers.start()

    async def start_events(self, publish: EventListener, open_thread: OpenThread) -> None:
        """After `start`. From now on `publish` hears of every change to an event."""
        self._event_registry.connect([self._runner.event_changed, publish])
        await self._runner.start(open_thread)
