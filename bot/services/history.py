"""Finished games: listing them, opening them with every hand face up, and uploaded records."""

import json
from collections.abc import Awaitable, Callable
from functools import cache, partial
from itertools import islice
from math import inf

from bot.model import DAY, Caller, Page, Refusal, RefusalError, Table, oldest_open_day
from bot.model.state import TableState
from bot.services.opener import TableOpener
from bot.services.registry import TableRegistry
from bot.services.slow_work import SlowWork
from bot.services.thinking import ThinkingPool
from bot.storage import Store
from bot.tables.export import export_of
from bot.tables.secrecy import is_revealed, require_access
from engine import Game

GAMES_A_PAGE = 5
RECENT_GAMES = 1000  # that a moderator's list goes back
LARGEST_RECORD = 256 * 1024  # bytes; five rounds of 500 moves, indented, fit


class HistoryService:
    """Hands out a past game only to those who may see its cards."""

    def __init__(
        self,
        store: Store,
        registry: TableRegistry,
        opener: TableOpener,
        thinking: ThinkingPool,
        slow: SlowWork,
    ) -> None:
        self._slow = slow
        self._history = store.history
        self._tables = store.tables
        self._registry = registry
        self._opener = opener
        self._thinking = thinking

    async def page(
        self, caller: Caller, page: int, *, in_channel: bool
    ) -> Page[tuple[Table, bool]]:
        """The caller's games or their channel's, each with whether it can be replayed yet."""
        place, window = caller.place, (page * GAMES_A_PAGE, GAMES_A_PAGE + 1)
        if in_channel:
            ids = await self._history.played_in(place.channel_id, *window)
        else:
            ids = await self._history.played_by(caller.id, place.guild_id, *window)
        tables, now = await self._tables.without_cards(ids), self._registry.now()
        return Page.cut([(table, is_revealed(table, now)) for table in tables], page, GAMES_A_PAGE)

    async def server_page(self, caller: Caller, page: int) -> Page[Table]:
        """For a moderator: the shared games in channels that they see, running ones first."""
        if not caller.moderator:
            raise RefusalError(Refusal.NOT_MODERATOR)
        guild_id, skip = caller.place.guild_id, page * GAMES_A_PAGE
        sees = cache(partial(caller.sees, guild_id))
        found = await self._tables.shared_in_server(guild_id, RECENT_GAMES)
        ids = (table_id for table_id, *channels in found if sees(*channels))
        rest = await self._tables.without_cards([*islice(ids, skip, skip + GAMES_A_PAGE + 1)])
        return Page.cut(rest, page, GAMES_A_PAGE)

    async def to_share(self, caller: Caller, table_id: int) -> TableState:
        """A game whose replay the caller may post, and step through for everybody."""
        if not (await self._registry.get(table_id)).table.played_by(caller.id):
            raise RefusalError(Refusal.NOT_YOUR_REPLAY)
        return await self.revealed(caller, table_id)

    async def last_game(self, caller: Caller, *, others_too: bool) -> int | None:
        """The channel's if `others_too`, or else their own. A secret daily deal comes last."""
        place, history = caller.place, self._history
        for since in (self._secret_since, inf):
            mine = place.guild_id, caller.id, since
            here = await history.last_in(*mine, place.channel_id) if others_too else None
            if found := here or await history.last_own(*mine):
                return found
        return None

    async def latest_given_up(self, caller: Caller, count: int) -> list[tuple[int, float | None]]:
        return await self._history.latest_given_up(
            caller.place.guild_id, caller.id, self._secret_since, count
        )

    @property
    def _secret_since(self) -> float:
        return oldest_open_day(self._registry.now()) * DAY

    async def revealed(self, caller: Caller, table_id: int | None) -> TableState:
        """`table_id` is None where a search for the last game found none."""
        if table_id is None:
            raise RefusalError(Refusal.NONE_FINISHED)
        state = await self._registry.get(table_id)
        require_access(state.table, caller, self._registry.now())
        return state

    async def export(self, caller: Caller, table_id: int | None) -> tuple[Table, bytes]:
        state = await self.revealed(caller, table_id)
        return state.table, json.dumps(export_of(state), ensure_ascii=False).encode()

    async def upload(
        self, caller: Caller, size: int, download: Callable[[], Awaitable[bytes]]
    ) -> TableState:
        """Keep a record of `size` bytes as a finished table of the caller's."""
        if size > LARGEST_RECORD:
            raise RefusalError(Refusal.RECORD_TOO_BIG, limit=LARGEST_RECORD // 1024)
        try:
            async with self._slow.by(caller.id):
                game = await self._thinking.run(read_record, await download())
        except UnicodeDecodeError:
            raise RefusalError(Refusal.RECORD_NOT_TEXT) from None
        except json.JSONDecodeError as fault:
            raise RefusalError(Refusal.RECORD_NOT_JSON, line=fault.lineno) from None
        except ValueError as fault:
            raise RefusalError(Refusal.RECORD_INVALID, fault=str(fault)[:200]) from None
        if not game.over:
            raise RefusalError(Refusal.RECORD_UNFINISHED)
        return await self._opener.keep_upload(caller, game)


def read_record(data: bytes) -> Game:
    """Raises `ValueError`, which names the first fault."""
    try:
        return Game.from_record(json.loads(data))
    except RecursionError:
        raise ValueError("the JSON is nested too deeply") from None
