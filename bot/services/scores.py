"""Statistics, ratings and the leaderboard."""

from __future__ import annotations

from collections.abc import Callable

from bot.model import DAILY_GRACE, Caller, Page, Rating, Stats, day_of
from bot.storage import Store

RANKS_A_PAGE = 10


class ScoreService:
    """Reads the figures of the caller's server, and lets an admin reset its ratings."""

    def __init__(self, store: Store, now: Callable[[], float]) -> None:
        self._store = store
        self._now = now

    async def stats(self, caller: Caller) -> Stats | None:
        return await self._store.scores.stats(caller.id, caller.place.guild_id)

    async def rating(self, caller: Caller) -> Rating | None:
        return await self._store.scores.rating(caller.id, caller.place.guild_id)

    async def daily_streak(self, user: int) -> int:
        """It stands while the next day's deal can still be finished."""
        now = self._now()
        return await self._store.dailies.streak(user, day_of(now - DAILY_GRACE) - 1, day_of(now))

    async def leaderboard(self, guild_id: int, page: int) -> Page[Rating]:
        rest = await self._store.scores.leaderboard(guild_id, page * RANKS_A_PAGE, RANKS_A_PAGE + 1)
        return Page.cut(rest, page, RANKS_A_PAGE)

    async def new_season(self, caller: Caller) -> None:
        caller.require_admin()
        await self._store.scores.clear_ratings(caller.place.guild_id)
