"""Finding the table that a person means."""

from contextlib import suppress
from itertools import islice

from bot.lru import Lru
from bot.model import Caller, Page, Refusal, RefusalError, Status, Table
from bot.model.state import TableState
from bot.scheduler import Scheduler
from bot.services.registry import TableRegistry
from bot.storage import StorageError, Store
from engine import SpectatorView

OPEN_GAMES_A_PAGE = 8
MOST_LISTED = 8  # tables with room
REMEMBERED = 50_000  # people whose last used table is known without asking the store


class TableFinder:
    """Looks tables up for a caller, and refuses those that are not theirs."""

    def __init__(self, store: Store, registry: TableRegistry, scheduler: Scheduler) -> None:
        self._tables = store.tables
        self._registry = registry
        self._scheduler = scheduler
        self._last_used = Lru[int, int](REMEMBERED)

    def record_use(self, user: int, table: Table) -> None:
        """From now on their commands mean this table. It is saved without holding up the tap."""
        if self._last_used.get(user) != table.id and table.open and table.seat_of(user) is not None:
            self._last_used.put(user, table.id)
            self._scheduler.start(self._save_use(user, table.id))

    async def _save_use(self, user: int, table_id: int) -> None:
        with suppress(StorageError):  # memory has it until the next restart
            await self._tables.record_use(user, table_id)

    async def own(self, user: int, table_id: int) -> TableState:
        """A table where `user` holds a seat."""
        state = await self._registry.get(table_id)
        if state.table.seat_of(user) is None:
            raise RefusalError(Refusal.NOT_SEATED)
        return state

    async def current(self, caller: Caller) -> TableState:
        """The caller's own table that a command means."""
        if state := await self.meant_by(caller):
            return state
        others = await self.in_channel(caller.place.channel_id)
        raise RefusalError(Refusal.NOT_SEATED if others else Refusal.NO_GAME)

    async def visible(self, caller: Caller, table_id: int) -> TableState:
        """A table that is the caller's own, or is shared in the channel where they are."""
        state = await self._registry.get(table_id)
        table = state.table
        here = not table.private and table.channel_id == caller.place.channel_id
        if not here and table.seat_of(caller.id) is None:
            raise RefusalError(Refusal.NOT_SEATED)
        return state

    async def here(self, caller: Caller) -> TableState:
        """The table that occupies the caller's channel."""
        if state := await self.in_channel(caller.place.channel_id):
            return state
        raise RefusalError(Refusal.NO_GAME_HERE)

    async def in_channel(self, channel_id: int) -> TableState | None:
        table_id = await self._tables.in_channel(channel_id)
        return await self.readable(table_id) if table_id else None

    async def with_room(self, caller: Caller) -> list[Table]:
        """The server's tables that have a seat to take, in channels that the caller can see."""
        found = await self._tables.with_room(caller.place.guild_id, caller.id)
        ids = islice(
            (table_id for table_id, channel in found if caller.can_see(channel)), MOST_LISTED
        )
        tables = await self._tables.without_cards(list(ids))
        return [
            each for each in tables if each.status is Status.LOBBY or each.open_seat is not None
        ]

    async def is_occupied(self, channel_id: int) -> bool:
        return await self._tables.in_channel(channel_id) is not None

    async def meant_by(self, caller: Caller) -> TableState | None:
        """Their shared game in this channel, or else the one that they last used."""
        seated = await self._tables.without_cards(await self._tables.seated(caller.id))
        seated.sort(key=lambda table: table.id != self._last_used.get(caller.id))
        channel_id = caller.place.channel_id
        here = [table for table in seated if table.channel_id == channel_id and not table.private]
        here.sort(key=lambda table: table.detached)
        candidates = here or seated
        return await self._registry.get(candidates[0].id) if candidates else None

    async def here_or_own(self, caller: Caller) -> TableState:
        """This channel's table, or else the caller's shared one on this server, as in a thread."""
        state = await self.in_channel(caller.place.channel_id) or await self.meant_by(caller)
        if state is None or state.table.private or state.table.guild_id != caller.place.guild_id:
            raise RefusalError(Refusal.NO_GAME_HERE)
        return state

    async def games_of(self, user: int) -> list[TableState]:
        """Their open games, those that wait for them first."""
        found = [await self.readable(table_id) for table_id in await self._tables.seated(user)]
        return sorted(
            (state for state in found if state),
            key=lambda state: not state.awaits(state.table.seat_of(user), state.position),
        )

    async def page_of_games(self, user: int, page: int) -> Page[tuple[Table, SpectatorView | None]]:
        rest = (await self.games_of(user))[page * OPEN_GAMES_A_PAGE :]
        return Page.cut(
            [(state.table, state.spectate()) for state in rest], page, OPEN_GAMES_A_PAGE
        )

    async def readable(self, table_id: int) -> TableState | None:
        """None if it is damaged or gone."""
        try:
            return await self._registry.get(table_id)
        except RefusalError:
            return None
