"""The daily deal: the same cards and opponents for everybody, and one try each."""

from __future__ import annotations

import hmac
import secrets

from bot.language import mark
from bot.model import Kind, Person, Table, day_of
from bot.storage import ConflictError
from bot.storage.dailies import use_try
from bot.storage.notes import Notes
from bot.tables.door import Door
from bot.tables.hall import Hall, Place, seats_for
from bot.tables.refusal import RefusalError
from engine import Game

OPPONENTS = ("hard", "hard")


async def load_secret(notes: Notes) -> bytes:
    """Deals come from a key that never leaves the database, so the source code predicts none."""
    secret: bytes | None = await notes.get("daily secret")
    if secret is None:
        secret = secrets.token_bytes(32)
        await notes.put("daily secret", secret)
    return secret


class Daily:
    def __init__(self, door: Door, hall: Hall, secret: bytes) -> None:
        self._door = door
        self._hall = hall
        self._secret = secret

    async def todays_try(self, place: Place, person: Person) -> Table:
        """The person's table for today, dealt now if they have not had one."""
        dailies, day = self._door.store.dailies, day_of(self._door.now())
        table_id = await dailies.tried(self._token(day, person))
        if table_id == 0:
            raise RefusalError(mark("You have used today's try. A new deal comes at midnight UTC."))
        if place.guild_id:
            await dailies.enter(place.guild_id, day, person)
        if table_id:
            return await self._door.get(table_id)
        try:
            return await self._deal(place, person)
        except ConflictError:  # another device was quicker
            return await self._door.get(await dailies.tried(self._token(day, person)) or 0)

    async def _deal(self, place: Place, person: Person) -> Table:
        table = self._hall.draft(Kind.DAILY, place, person, seats_for(person, OPPONENTS))
        game = Game.deal(len(table.seats), int.from_bytes(self._digest(f"deal {table.day}")))
        seed = int.from_bytes(self._digest(f"opponents {table.day}")[:7])
        used = use_try(self._token(table.day, person), table)
        return await self._hall.open_private(table, game, used, seed=seed)

    def _token(self, day: int, person: Person) -> str:
        return self._digest(f"try {day} {person.id}").hex()

    def _digest(self, text: str) -> bytes:
        return hmac.digest(self._secret, text.encode(), "sha256")
