"""Finding the table that a person means."""

from __future__ import annotations

from contextlib import suppress

from bot.model import Caller, Page, Refusal, RefusalError, Table
from bot.model.state import TableState
from bot.services.registry import TableRegistry
from bot.storage import Store
from engine import Observation, SpectatorView

GAMES_A_PAGE = 8


class TableFinder:
    """Looks tables up for a caller, and refuses those that are not theirs. It changes nothing."""

    def __init__(self, store: Store, registry: TableRegistry) -> None:
        self._tables = store.tables
        self._registry = registry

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

    async def is_occupied(self, channel_id: int) -> bool:
        return await self._tables.in_channel(channel_id) is not None

    async def observation_for(self, caller: Caller) -> Observation | None:
        """Of the game that a command means, if there is one and it has started."""
        with suppress(RefusalError):
            return (await self.current(caller)).observation_for(caller.id)
        return None

    async def meant_by(self, caller: Caller) -> TableState | None:
        """Their game in this channel, or else their latest one that occupies no channel."""
        seated = await self._tables.without_cards(await self._tables.seated(caller.id))
        channel_id = caller.place.channel_id
        here = [table for table in seated if table.channel_id == channel_id and not table.private]
        here.sort(key=lambda table: table.detached)
        for table in (*here, *(table for table in seated if table.private or table.detached)):
            return await self._registry.get(table.id)
        return None

    async def games_of(self, user: int) -> list[TableState]:
        """Their open games, those that wait for them first."""
        found = [await self.readable(table_id) for table_id in await self._tables.seated(user)]
        return sorted(
            (state for state in found if state),
            key=lambda state: not state.awaits(state.table.seat_of(user), state.position),
        )

    async def page_of_games(self, user: int, page: int) -> Page[tuple[Table, SpectatorView | None]]:
        rest = (await self.games_of(user))[page * GAMES_A_PAGE :]
        return Page.cut([(state.table, state.spectate()) for state in rest], page, GAMES_A_PAGE)

    async def readable(self, table_id: int) -> TableState | None:
        """None if it is damaged or gone."""
        try:
            return await self._registry.get(table_id)
        except RefusalError:
            return None
