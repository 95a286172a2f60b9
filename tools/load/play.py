"""A run of live tables: warm up, measure, let things settle, and audit the database."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from time import monotonic, process_time
from typing import NamedTuple

import psutil

from bot.screens import actions
from tools.load import card_taps
from tools.load.child import RunError
from tools.load.event import EventStart
from tools.load.fake_discord.errors import Json
from tools.load.fake_discord.server import DELAY_SECONDS
from tools.load.fake_discord.state import ACK_SECONDS, DiscordState
from tools.load.harness import BOT, Harness, harnessed
from tools.load.people import Crowd, Party
from tools.load.reading import decision, first_move
from tools.load.timings import percentile
from tools.load.verdict import failures

ARRIVALS_A_SECOND = 25
_TAPPED_TABLES = 100
_SLOWEST_MOVE = 10  # a table's mean time for one, in pauses before a tap; it is usually 2
_STRETCHES = 12  # in the timeline


@dataclass(frozen=True)
class Plan:
    """A run's options."""

    tables: int = 100
    seconds: float = 30
    warm_up: float = 15  # once every table has arrived
    floor_seconds: float = 6
    pace: float = 3
    computer_pace: float | None = None  # the bot's own default
    level: str = "normal"
    locales: Sequence[str] = ("en-US",) * 3
    server_locale: str = "en-US"
    shards: int = 1
    delay: float = DELAY_SECONDS
    # These happen a third of the way through the measured time.
    drop: bool = False
    kill: bool = False
    surge: int = 0  # more tables, whose people walk away at two thirds
    event: int = 0  # entrants of one that starts then


class _Reading(NamedTuple):
    """The counters at one moment of a run."""

    at: float
    bot_cpu: float
    own_cpu: float
    requests: int
    moves: int
    memory_mb: float
    load_average: float


class Run:
    """Carries out a plan, and reports what it measured."""

    def __init__(self, plan: Plan, progress: Callable[[Json], None] = lambda line: None) -> None:
        self._plan = plan
        self._progress = progress
        self.world = DiscordState(plan.shards, plan.server_locale)
        self.crowd = Crowd(self.world, plan.pace, plan.level, plan.locales)
        self.parties = [Party(self.crowd) for _ in range(plan.tables + plan.surge)]
        self._event = EventStart(self.world, plan.event) if plan.event else None

    async def carry_out(self, until: Callable[[], object] = lambda: True) -> Json:
        """Play goes on past the measured time while `until` is false."""
        plan = self._plan
        pace = (
            {} if plan.computer_pace is None else {"SCOUT_COMPUTER_PACE": str(plan.computer_pace)}
        )
        async with harnessed(BOT, self.world, pace, plan.delay) as harness:
            await harness.start_registered()
            taps = await self._compare_with_floor(harness) if plan.floor_seconds else {}
            watch = asyncio.create_task(self._watch_patience())
            try:
                await _arrive(self.parties[: plan.tables])
                if self._event:
                    await self._event.sign_up(harness.child)
                await asyncio.sleep(plan.warm_up)
                readings = await self._measure_disturbed(harness)
                await harness.child.until(until, "get there", 5 * 60)
            finally:
                watch.cancel()
            await self._settle(harness)
            exit_status = await harness.child.stop()
            report = {
                "tables": plan.tables,
                "seconds": plan.seconds,
                "level": plan.level,
                **self._stretch(readings[0], readings[-1]),
                "memory_mb": round(max(reading.memory_mb for reading in readings), 1),
                **taps,
                **(self._event.report(self.crowd.acks) if self._event else {}),
                **self._outcome(harness),
                "exit_status": exit_status,
                "timeline": [self._stretch(*pair) for pair in pairwise(readings)],
            }
        if report.get("floor_cpu_us") and report["move_cpu_us"]:
            report["move_cpu_ratio"] = round(report["move_cpu_us"] / report["floor_cpu_us"], 1)
        fewest_moves = plan.tables / (_SLOWEST_MOVE * max(plan.pace, 1))
        found = failures(report, fewest_moves, interrupted=plan.kill or plan.drop)
        return report | {"failures": list(found)}

    async def _compare_with_floor(self, harness: Harness) -> Json:
        """Before the crowd arrives, so that the bot has nothing but card taps to do."""
        parties = self.parties[: min(self._plan.tables, _TAPPED_TABLES)]
        views = [person.panel for party in parties for person in party.people]
        for party in parties:
            party.stops_at_turn = True
        await _arrive(parties)

        def turns() -> int:
            deciding = (view.buttons for view in views if decision(view.buttons))
            return sum(first_move(buttons) != "keep" for buttons in deciding)

        await harness.child.until(lambda: turns() == len(parties), "start the first games")
        for party in parties:
            party.leave()
            party.stops_at_turn = False
        panels = [view.message for view in views if view.message and view.offers(actions.TapCard)]
        return await card_taps.compare(harness, panels, self._plan.floor_seconds) if panels else {}

    async def _watch_patience(self) -> None:
        while True:
            await asyncio.sleep(1)
            for party in self.parties:
                party.check_patience()

    async def _measure_disturbed(self, harness: Harness) -> list[_Reading]:
        disturbance = asyncio.create_task(self._disturb(harness))
        try:
            readings, _ = await asyncio.gather(self._measure(harness), disturbance)
        finally:
            disturbance.cancel()  # or it could restart the bot of a run that has failed
        return readings

    async def _measure(self, harness: Harness) -> list[_Reading]:
        readings = [self._read(harness)]
        for number in range(1, _STRETCHES + 1):
            end = readings[0].at + self._plan.seconds * number / _STRETCHES
            await asyncio.sleep(end - monotonic())
            harness.child.check_alive()
            if self.crowd.fault:
                raise self.crowd.fault
            readings.append(self._read(harness))
            self._progress(self._stretch(*readings[-2:]))
        return readings

    async def _disturb(self, harness: Harness) -> None:
        plan = self._plan
        await asyncio.sleep(plan.seconds / 3)
        if plan.drop:
            self.world.gateway.drop()
        if plan.kill:
            harness.child.kill()
            harness.child.start()
        if self._event:
            await self._event.start(harness.child)
        extra = self.parties[plan.tables :]
        await asyncio.gather(_arrive(extra), asyncio.sleep(plan.seconds / 3))
        for party in extra:
            party.leave()

    async def _settle(self, harness: Harness) -> None:
        """Stop tapping, and give what is under way the time to arrive."""
        for party in self.parties:
            party.leave()
        with suppress(RunError):  # what has not arrived by then is counted below
            await harness.child.until(
                lambda: all(party.settled for party in self.parties), "settle", 2 * ACK_SECONDS
            )
        harness.child.check_alive()
        for party in self.parties:
            party.table.give_up()
            for person in party.people:
                self.crowd.counts["behind"] += bool(person.panel.unseen)
                person.panel.give_up()

    def _read(self, harness: Harness) -> _Reading:
        return _Reading(
            monotonic(),
            harness.child.cpu_seconds(),
            process_time(),
            harness.server.requests,
            len(self.crowd.ledger.confirmed),
            harness.child.memory_mb(),
            psutil.getloadavg()[0],
        )

    def _stretch(self, first: _Reading, last: _Reading) -> Json:
        crowd, seconds = self.crowd, last.at - first.at
        moves, requests = last.moves - first.moves, last.requests - first.requests
        cpu = last.bot_cpu - first.bot_cpu
        acks = crowd.acks.between(first.at, last.at)
        panels = crowd.panels.between(first.at, last.at)
        tables = crowd.tables.between(first.at, last.at)
        return {
            "taps_per_s": round(len(acks) / seconds, 1),
            "requests_per_s": round(requests / seconds, 1),
            "moves_per_s": round(moves / seconds, 1),
            "taps_per_move": round(len(acks) / moves, 2) if moves else None,
            "requests_per_move": round(requests / moves, 2) if moves else None,
            "move_cpu_us": round(1e6 * cpu / moves) if moves else None,
            "ack_p50_ms": percentile(acks, 50),
            "ack_p99_ms": percentile(acks, 99),
            "ack_max_ms": percentile(acks, 100),
            "acks_over_3s": sum(wait >= ACK_SECONDS * 1000 - 0.001 for wait in acks),
            "panel_p50_ms": percentile(panels, 50),
            "panel_p99_ms": percentile(panels, 99),
            "table_p99_ms": percentile(tables, 99),
            "memory_mb": round(last.memory_mb, 1),
            "bot_cpu_percent": round(100 * cpu / seconds),
            "stand_in_cpu_percent": round(100 * (last.own_cpu - first.own_cpu) / seconds),
            "load_average": round(last.load_average, 2),
        }

    def _outcome(self, harness: Harness) -> Json:
        """These count the whole run, warm-up included."""
        counts, gateway = self.crowd.counts, self.world.gateway
        audit = self.crowd.ledger.audit(harness.database)
        return {
            "confirmed_moves": len(self.crowd.ledger.confirmed),
            "lost_moves": audit.lost,
            "doubled_moves": audit.doubled,
            "games_finished": sum(party.games_finished for party in self.parties),
            "alerts": counts["alerts"],
            "stalls": counts["stalls"],
            "panels_left_behind": counts["behind"],
            **harness.complaints(),
            "notices": dict(self.crowd.notices),
            "resumes": gateway.resumes,
            "events_by_shard": [gateway.events_by_shard[shard] for shard in range(gateway.shards)],
        }


async def _arrive(parties: Sequence[Party]) -> None:
    start = monotonic()
    for number, party in enumerate(parties):
        await asyncio.sleep(start + number / ARRIVALS_A_SECOND - monotonic())
        party.arrive()
