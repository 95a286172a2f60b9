"""Builds the services and connects their listeners."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from bot.scheduler import Scheduler
from bot.services.daily import DailyService
from bot.services.downtime import Downtime
from bot.services.finder import TableFinder
from bot.services.history import HistoryService
from bot.services.lobbies import LobbyService
from bot.services.opener import TableOpener
from bot.services.play import PlayService
from bot.services.preferences import PreferenceService
from bot.services.privacy import PrivacyService
from bot.services.registry import Listener, TableRegistry
from bot.services.retention import RetentionService
from bot.services.reviews import ReviewService
from bot.services.scores import ScoreService
from bot.services.seats import SeatService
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
        # A front end's own records, which have no rules to guard them.
        self.messages = store.messages
        self.metadata = store.metadata

        self.registry = registry = TableRegistry(store, now, pace)
        self.finder = TableFinder(store, registry)
        self.opener = TableOpener(store, registry, self.finder)
        self.lobbies = LobbyService(store, registry)
        self.seats = SeatService(registry, self.opener)
        self.play = PlayService(registry, thinking)
        self.daily = DailyService(store, registry, self.finder, self.opener)
        self.history = HistoryService(store, registry, self.opener, thinking)
        self.reviews = ReviewService(self.history, self.opener, thinking)
        self.scores = ScoreService(store, now)
        self.preferences = PreferenceService(store)
        self.privacy = PrivacyService(store, registry)
        self.retention = RetentionService(store, registry)
        self.downtime = Downtime(store, registry)
        self.timers = TurnTimers(store, registry, self.scheduler, self.downtime, thinking)

    @classmethod
    async def open(
        cls, path: Path, now: Callable[[], float], pace: float, thinking: ThinkingPool
    ) -> Services:
        return cls(await Database.open(path), now, pace, thinking)

    async def start(self, publish: Listener) -> None:
        """Set the clocks going. From now on `publish` hears of every change to a table."""
        self.registry.connect([self.timers.table_changed, publish], self.downtime.save_failed)
        await self.opener.load()
        await self.daily.load()
        await self.downtime.give_back_time_stopped()
        await self.timers.start()
