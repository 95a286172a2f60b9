"""Opening tables of every kind, within the limits, and finding the one that a person means."""

from __future__ import annotations

import asyncio
from dataclasses import replace
from itertools import count
from typing import NamedTuple
from weakref import WeakValueDictionary

from bot.language import mark
from bot.model import NOBODY, Clock, Kind, Person, PublicTable, Seat, Status, Table
from bot.storage import ConflictError
from bot.storage.database import Statement
from bot.tables import seating
from bot.tables.clocks import is_idle
from bot.tables.door import Door
from bot.tables.lobby import begin
from bot.tables.refusal import RefusalError
from engine import Game

MOST_PER_PERSON = 50  # open tables
MOST_PER_SERVER = 5000


class Place(NamedTuple):
    guild_id: int
    channel_id: int
    locale: str


class Plan(NamedTuple):
    """The lobby that a host asks for."""

    levels: tuple[str, ...]  # of its computer players
    clock: Clock
    rated: bool


class ChannelTakenError(Exception):
    """Another table is live in the channel."""


class Hall:
    def __init__(self, door: Door, last_id: int) -> None:
        self._door = door
        self._games = door.store.games
        self._ids = count(last_id + 1)
        self._opening: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()  # by channel

    async def open_lobby(self, place: Place, host: Person, plan: Plan) -> Table:
        # The database would refuse the second of two, but only by undoing a shared commit.
        async with self._opening.setdefault(place.channel_id, asyncio.Lock()):
            return await self._open_lobby(place, host, plan)

    async def _open_lobby(self, place: Place, host: Person, plan: Plan) -> Table:
        await self.require_room(place.guild_id, host.id)
        if current := await self.in_channel(place.channel_id):
            now = self._door.now()
            current = await self._door.change(
                current.id,
                lambda table: seating.set_aside(table) if is_idle(table, now) else table,
                by_person=False,
            )
            if current.open and not current.aside:
                raise ChannelTakenError
        table = self.draft(Kind.CHANNEL, place, host, seats_for(host, plan.levels))
        try:
            return await self._door.add(replace(table, clock=plan.clock, rated=plan.rated))
        except ConflictError:
            raise ChannelTakenError from None

    async def open_private(
        self, table: Table, game: Game, *also: Statement, seed: int | None = None
    ) -> Table:
        """Start a `draft` at once."""
        await self.require_room(table.guild_id, table.host)
        return await self._door.add(begin(table, game, seed), *also)

    async def keep_upload(self, place: Place, owner: Person, game: Game) -> Table:
        """Store a finished record, instead of the owner's last, so that buttons can replay it."""
        await self._games.drop_uploads(of=owner.id)
        table = self.draft(Kind.UPLOAD, place, owner, (Seat((NOBODY,)),) * game.players)
        return await self._door.add(replace(begin(table, game), status=Status.FINISHED))

    def draft(self, kind: Kind, place: Place, host: Person, seats: tuple[Seat, ...]) -> Table:
        return Table(
            id=next(self._ids),
            kind=kind,
            guild_id=place.guild_id,
            channel_id=place.channel_id,
            locale=place.locale,
            host=host.id,
            seats=seats,
            created_at=self._door.now(),
        )

    async def join(self, table: PublicTable, person: Person) -> Table:
        if table.seat_of(person.id) is None:
            await self.require_room(0, person.id)
        return await self._door.change(table.id, lambda table: seating.join(table, person))

    async def in_channel(self, channel_id: int) -> Table | None:
        table_id = await self._games.in_channel(channel_id)
        return await self._readable(table_id) if table_id else None

    async def meant_by(self, user: int, channel_id: int) -> Table | None:
        """Their game in this channel, or else their latest private table."""
        seated = await self._games.headings(await self._games.seated(user))
        here = [table for table in seated if table.channel_id == channel_id and not table.private]
        here.sort(key=lambda table: table.aside)
        for table in (*here, *(table for table in seated if table.private or table.aside)):
            return await self._door.get(table.id)
        return None

    async def games_of(self, user: int) -> list[Table]:
        """Their open games, those that wait for them first."""
        found = [await self._readable(table_id) for table_id in await self._games.seated(user)]
        return sorted(
            (table for table in found if table),
            key=lambda table: not (table.dealt and table.seat_of(user) in table.game.to_move),
        )

    async def require_room(self, guild_id: int, user: int) -> None:
        if len(await self._games.seated(user)) >= MOST_PER_PERSON:
            raise RefusalError(
                mark(
                    "You are at the limit of open games ({most}). Finish one from `/scout games`."
                ),
                most=MOST_PER_PERSON,
            )
        if guild_id and await self._games.count_open(guild_id) >= MOST_PER_SERVER:
            raise RefusalError(
                mark("This server is at its limit of open games ({most}). Try again later."),
                most=MOST_PER_SERVER,
            )

    async def _readable(self, table_id: int) -> Table | None:
        try:
            return await self._door.get(table_id)
        except RefusalError:
            return None


def seats_for(person: Person, levels: tuple[str, ...]) -> tuple[Seat, ...]:
    return Seat((person,)), *(Seat(level=level) for level in levels)
