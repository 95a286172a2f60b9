"""Opening tables of every kind, within the limits."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from typing import NamedTuple

from bot.model import (
    MOST_SEATS,
    NOBODY,
    Caller,
    EndCause,
    Kind,
    LobbyOptions,
    Person,
    Place,
    Refusal,
    RefusalError,
    Seat,
    Status,
    Table,
)
from bot.model.state import TableState
from bot.services.finder import TableFinder
from bot.services.locks import KeyedLock
from bot.services.registry import TableRegistry
from bot.storage import ConflictError, Statement, Store
from bot.storage.done_once import done
from bot.tables import clocks, ending, gathering, tutorial
from bot.tables.length import deal_for
from bot.tables.lobby import begin, start_if_all_accepted
from bot.tables.seating import seats_for
from engine import Game, Level

MOST_PER_PERSON = 50  # open tables
MOST_PER_SERVER = 5000


class TableKey(NamedTuple):
    """What a table is known by, which can be settled before it has a channel."""

    id: int
    number: int


def id_gap() -> int:
    """A restore forgets the latest ids while their buttons live on, so each start skips ahead."""
    return secrets.randbelow(2**36)


class ChannelTakenError(Exception):
    """Another table is live in the channel."""


class TableOpener:
    """Gives each new table its id, and stores it if its host, server and channel have room."""

    def __init__(self, store: Store, registry: TableRegistry, finder: TableFinder) -> None:
        self._tables = store.tables
        self._events = store.events
        self._registry = registry
        self._finder = finder
        self._servers = store.servers
        self._done_once = store.done_once
        self._ids = count(1)
        self._numbers = count(1)
        self._channel_locks = KeyedLock()

    async def load(self) -> None:
        last = max(await self._tables.last_id(), await self._events.last_id())
        self._ids = count(last + 1 + id_gap())
        self._numbers = count(await self._tables.last_number() + 1)

    def next_id(self) -> int:
        """For a table or an event."""
        return next(self._ids)

    def next_key(self) -> TableKey:
        return TableKey(self.next_id(), next(self._numbers))

    async def opened_as(self, once: str) -> TableState | None:
        """The lobby that was opened with that `once`."""
        table_id = await self._done_once.table_of(once)
        return await self._finder.readable(table_id) if table_id else None

    @staticmethod
    def lobby_seats(
        host: Person, friends: Sequence[Person], levels: Sequence[Level]
    ) -> tuple[Seat, ...]:
        return gathering.with_friends(host, friends, levels)

    async def open_lobby(
        self,
        place: Place,
        host: Person,
        options: LobbyOptions,
        seats: tuple[Seat, ...],
        *,
        key: TableKey | None = None,
        once: str = "",
        starts_itself: bool = False,
    ) -> TableState:
        """Raises `ChannelTakenError` unless the channel is free, or its table is idle."""
        # The database would refuse the second of two, but only by undoing a shared commit.
        async with self._channel_locks.hold(place.channel_id):
            await self.require_room(place.guild_id, host.id)
            if current := await self._finder.in_channel(place.channel_id):
                detach = partial(clocks.detach_if_idle, now=self._registry.now())
                current = await self._registry.change_table(current.id, detach, by_person=False)
                if current.table.open and not current.table.detached:
                    raise ChannelTakenError
            table = self.draft(Kind.CHANNEL, place, host, seats, key)
            settings = await self._servers.settings(place.guild_id)
            table = replace(
                table,
                clock=options.clock,
                # The options may be an old button's or game's, from before the server's changed.
                rated=options.rated and settings.rated and not place.tokens_only,
                rounds=options.rounds,
                tokens_only=place.tokens_only,
                starts_itself=starts_itself,
                may_call_role=bool(settings.call_role) and not place.tokens_only,
            )
            state = start_if_all_accepted(TableState(table))
            also = [done(once, table.id)] if once else []
            try:
                return await self._registry.add(state, *also)
            except ConflictError:
                raise ChannelTakenError from None

    async def open_solo(
        self, caller: Caller, levels: Sequence[Level], rounds: int = 0
    ) -> TableState:
        """0 `rounds` make a full game."""
        if not 0 < len(levels) < MOST_SEATS:
            raise RefusalError(Refusal.SOLO_SIZE)
        if rounds > len(levels) + 1:
            raise RefusalError(Refusal.TOO_MANY_ROUNDS, most=len(levels) + 1)
        table = self.draft(Kind.SOLO, caller.place, caller.person, seats_for(caller.person, levels))
        table = replace(table, rounds=rounds)
        return await self.open_private(caller, table, deal_for(table))

    async def unfinished_tutorial(self, user: int) -> TableState | None:
        games = await self._finder.games_of(user)
        return next((state for state in games if state.table.kind is Kind.TUTORIAL), None)

    async def open_tutorial(self, caller: Caller, instead_of: Table | None = None) -> TableState:
        if instead_of:
            await self._registry.change_table(
                instead_of.id, partial(ending.close, cause=EndCause.LAST_LEFT)
            )
        seats = seats_for(caller.person, tutorial.OPPONENTS)
        table = self.draft(Kind.TUTORIAL, caller.place, caller.person, seats)
        return await self.open_private(caller, table, tutorial.deal())

    async def open_private(
        self, caller: Caller, draft: Table, game: Game, *also: Statement, seed: int | None = None
    ) -> TableState:
        """Start `game` at once, and commit `also` with it."""
        await self.require_room(draft.guild_id, caller.id)
        return await self._registry.add(begin(draft, game, seed), *also)

    async def keep_upload(self, caller: Caller, game: Game) -> TableState:
        """Store a finished record, instead of the caller's last, so that buttons can replay it."""
        await self._tables.drop_uploads(of=caller.id)
        seats = (Seat((NOBODY,)),) * game.players
        state = begin(self.draft(Kind.UPLOAD, caller.place, caller.person, seats), game)
        finished = replace(state.table, status=Status.FINISHED)
        return await self._registry.add(state.with_table(finished))

    def draft(
        self,
        kind: Kind,
        place: Place,
        host: Person,
        seats: tuple[Seat, ...],
        key: TableKey | None = None,
    ) -> Table:
        """A table that is not yet stored."""
        key = key or self.next_key()
        return Table(
            id=key.id,
            number=key.number,
            kind=kind,
            guild_id=place.guild_id,
            channel_id=place.channel_id,
            parent_id=place.parent_id,
            locale=place.locale,
            host=host.id,
            seats=seats,
            created_at=self._registry.now(),
        )

    async def require_room(self, guild_id: int, user: int) -> None:
        """With a `guild_id` of 0, only the person's limit applies."""
        if len(await self._tables.seated(user)) >= MOST_PER_PERSON:
            raise RefusalError(Refusal.PERSON_AT_LIMIT, most=MOST_PER_PERSON)
        if guild_id and await self._tables.count_open(guild_id) >= MOST_PER_SERVER:
            raise RefusalError(Refusal.SERVER_AT_LIMIT, most=MOST_PER_SERVER)
