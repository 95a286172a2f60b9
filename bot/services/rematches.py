"""Calling a closed table's people to a new one."""

from collections.abc import Awaitable, Callable

from bot.model import Caller, LobbyOptions, Place, Refusal, RefusalError, Table
from bot.model.state import TableState
from bot.services.locks import KeyedLock
from bot.services.opener import TableKey, TableOpener
from bot.storage import Store
from bot.tables import gathering

type NewPlace = Callable[[], Awaitable[tuple[Place, TableKey]]]


class RematchService:
    """A table has one rematch at a time, whoever asks for it and from wherever."""

    def __init__(self, store: Store, opener: TableOpener) -> None:
        self._done_once = store.done_once
        self._opener = opener
        self._locks = KeyedLock()

    async def find_or_open(
        self, caller: Caller, table: Table, elsewhere: NewPlace | None = None
    ) -> tuple[TableState, bool]:
        """The rematch, and whether it is new. Raises `ChannelTakenError` if its place is in use."""
        options, seats = options_for(table), gathering.same_people(table, caller.person)
        once = f"rematch {table.id}"
        async with self._locks.hold(table.id):
            earlier = await self._opener.opened_as(once)
            if earlier and earlier.table.open:
                return earlier, False
            await self._done_once.release(once)
            place, key = await elsewhere() if elsewhere else (_same_place(caller, table), None)
            state = await self._opener.open_lobby(
                place,
                caller.person,
                options,
                seats,
                key=key,
                once=once,
                starts_itself=len(seats) > 1,
            )
        return state, True


def options_for(table: Table) -> LobbyOptions:
    """The same computer players and settings as a closed table had."""
    if table.open:
        raise RefusalError(Refusal.STILL_GOING)
    levels = tuple(seat.level for seat in table.seats if seat.level)
    rated = table.rated or bool(table.restored)  # a restore unrates it whatever its host chose
    return LobbyOptions(levels, table.clock, rated, table.rounds)


def _same_place(caller: Caller, table: Table) -> Place:
    """A game that gave up its channel may have none left, so it is played where the caller is."""
    if caller.place.channel_id == table.channel_id or (table.detached and caller.place.guild_id):
        return caller.place
    if table.tokens_only or table.detached:
        raise RefusalError(Refusal.REMATCH_THERE)
    return Place(table.guild_id, table.channel_id, table.locale, parent_id=table.parent_id)
