"""Who is asking for something."""

from __future__ import annotations

from typing import NamedTuple

from bot.model.refusal import Refusal, RefusalError
from bot.model.seat import Person
from bot.model.table import Place, Table


class Caller(NamedTuple):
    """The person behind a tap or command, where they sent it, and what they may do there."""

    person: Person
    place: Place
    moderator: bool = False  # has Manage Messages in that place
    admin: bool = False  # has Manage Server

    @property
    def id(self) -> int:
        return self.person.id

    def moderates(self, table: Table) -> bool:
        """Discord reports permissions for the caller's channel, so they count only there."""
        return self.moderator and self.place.channel_id == table.channel_id

    def require_admin(self) -> None:
        if not self.admin:
            raise RefusalError(Refusal.NOT_ADMIN)
