"""Knowing whether players could have moved, and giving back the time in which they could not."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from math import inf

from bot.model import MINUTE, Table
from bot.scheduler import Scheduler, Work
from bot.services.registry import TableRegistry
from bot.storage import Store

log = logging.getLogger(__name__)

WATCH_AHEAD = 10 * MINUTE  # before a turn or a table runs out, Discord is checked on closely
CHECK_EVERY = 15  # seconds, during that stretch or an outage
SLOW_CHECK_EVERY = 10 * MINUTE  # before that stretch
# No probe can test answering, so after a failed answer it takes a good one, or this long.
ANSWERS_DOUBTED_FOR = 10 * MINUTE
SHORTEST_OUTAGE = 5  # seconds; a shorter break or delay is routine
FRESH = 1  # seconds for which a sign that Discord is reachable stands for the present
SECOND_CHANCE = 2 * MINUTE  # after a failure at one table, or a turn if that is shorter

type Probe = Callable[[], Awaitable[bool]]


class Downtime:
    """Accounts for all time: either Discord was reachable in it, or the tables get it back."""

    def __init__(self, store: Store, registry: TableRegistry, scheduler: Scheduler) -> None:
        self._store = store
        self._registry = registry
        self._scheduler = scheduler
        self._now = registry.now
        self._probe: Probe
        self._on_time_given_back: Callable[[], Work]
        self._checking = asyncio.Lock()
        self._reached_at = self._now()  # all time before this is accounted for
        self._down_since: float | None = None
        self._offline_shards: set[int] = set()
        self._watch_until = 0.0
        self._last_due = 0.0  # of any table
        self._answers_doubted_until = 0.0
        self._check_gap: float = CHECK_EVERY  # between the last check and the next
        self._check_at: float | None = None  # when the next check is scheduled
        self._failed_at: dict[int, float] = {}  # by table

    def connect(self, probe: Probe, on_time_given_back: Callable[[], Work]) -> None:
        """`probe` says whether a tap would arrive and could be answered now."""
        self._probe, self._on_time_given_back = probe, on_time_given_back

    async def accounted_for(self, moment: float) -> bool:
        """Whether time up to `moment`, which has passed, may be charged. It can postpone tables."""
        if self._down_since is None and self._reached_at < moment - FRESH:
            await self._check()
        return self._down_since is None

    def watch(self, table_id: int, due: float) -> None:
        """Keep checking on Discord until `due`, and closely for the last stretch."""
        if due - self._now() > WATCH_AHEAD:
            self._last_due = max(self._last_due, due)
            self._check_within(SLOW_CHECK_EVERY)
            start = due - WATCH_AHEAD
            self._scheduler.later(
                ("watch", table_id), start - self._now(), partial(self._begin_watch, start, due)
            )
        else:
            self._scheduler.cancel(("watch", table_id))
            self._watch(due)

    def forget(self, table_id: int) -> None:
        self._scheduler.cancel(("watch", table_id))
        self._failed_at.pop(table_id, None)

    def table_failed(self, table_id: int) -> None:
        """A move there could not be saved, or one of its messages could not be sent."""
        self._failed_at[table_id] = self._now()
        if self._down_since is None and self._now() - self._reached_at > CHECK_EVERY:
            self._check_within(0)  # it may be the first sign of an outage

    def earliest_timeout(self, table: Table) -> float:
        """Before this, a failure at the table may be why somebody has not moved."""
        return self._failed_at.get(table.id, 0) + min(table.clock.seconds, SECOND_CHANCE)

    def answer_failed(self) -> None:
        self._answers_doubted_until = self._now() + ANSWERS_DOUBTED_FOR
        self._begin_outage(self._now())
        self._check_within(CHECK_EVERY)

    def tap_answered(self, *, only_shard: bool) -> None:
        """Unless another shard could be silent, that shows all that a probe would."""
        now, self._answers_doubted_until = self._now(), 0
        self._notice_stall(self._check_at)
        if self._down_since is not None:
            self._check_within(0)
        elif only_shard and now - self._reached_at >= FRESH:
            self._reached_at = now
            self._plan_next_check()

    def connection_lost(self, shard: int) -> None:
        self._offline_shards.add(shard)
        self._notice_stall(self._check_at)
        self._begin_outage(self._now())

    async def connection_back(self, shard: int) -> None:
        self._offline_shards.discard(shard)
        await self._check()

    async def give_back_time_stopped(self) -> None:
        store, now = self._store, self._now()
        # A crash records nothing, so the last change counts too. That errs on the players' side.
        signs = (await store.metadata.number("alive"), await store.tables.last_change())
        if alive := max((sign for sign in signs if sign <= now), default=0):
            await self._registry.postpone(now - alive)
        await self.record_alive()

    async def record_alive(self, moment: float | None = None) -> None:
        """Store the moment from which the next start gives time back."""
        await self._store.metadata.put("alive", min(moment or self._now(), self._down_since or inf))

    async def _begin_watch(self, planned: float, due: float) -> None:
        self._notice_stall(planned)
        self._watch(due)
        await self._check()

    def _watch(self, due: float) -> None:
        self._watch_until = max(self._watch_until, due)
        self._check_within(CHECK_EVERY)

    def _notice_stall(self, planned: float | None) -> None:
        """A timer that is late means a suspend, a frozen process or a jump of the clock."""
        if planned is not None and self._now() - planned > SHORTEST_OUTAGE:
            self._begin_outage(max(planned - self._check_gap, self._reached_at))

    def _begin_outage(self, since: float) -> None:
        self._down_since = min(since, self._down_since or since)

    async def _check(self) -> None:
        reached_at = self._reached_at
        async with self._checking:
            if self._reached_at > reached_at and self._down_since is None:
                return  # the check that this one waited for has the answer
            self._notice_stall(self._check_at)
            began = self._now()
            try:
                doubted = self._offline_shards or began < self._answers_doubted_until
                if doubted or not await self._probe():
                    self._begin_outage(max(began - self._check_gap, self._reached_at))
                elif not self._offline_shards:
                    self._notice_stall(began + CHECK_EVERY)
                    await self._end_outage()
            finally:
                self._plan_next_check()

    async def _end_outage(self) -> None:
        now = self._now()
        lost = now - (self._down_since or now)
        if lost > SHORTEST_OUTAGE:
            await self._registry.postpone(lost)
            log.info("Players could not move for up to %d s, so every table gets that back", lost)
            self._scheduler.start(self._on_time_given_back())
        self._reached_at = now
        self._down_since = now if self._offline_shards else None

    def _plan_next_check(self) -> None:
        # A lost shard says itself when it is back, so only other outages need probing.
        now, self._check_at = self._now(), None
        closely = self._down_since is not None or self._watch_until > now
        self._check_gap = CHECK_EVERY if closely else SLOW_CHECK_EVERY
        if not self._offline_shards and (closely or self._last_due > now):
            self._check_within(self._check_gap)
        else:
            self._scheduler.cancel(self)

    def _check_within(self, seconds: float) -> None:
        if self._check_at is None or self._check_at > self._now() + seconds:
            self._check_at = self._now() + seconds
            self._scheduler.later(self, seconds, self._check)
