"""Who is asking for something."""

from collections.abc import Callable
from typing import NamedTuple

from bot.model.event import Event
from bot.model.refusal import Refusal, RefusalError
from bot.model.seat import Person
from bot.model.table import Place, Table


class Caller(NamedTuple):
    """The person behind a tap or command, where they sent it, and what they may do there."""

    person: Person
    place: Place
    moderator: bool = False  # has Manage Messages in that place
    admin: bool = False  # has Manage Server
    organiser: bool = False  # has Manage Events or Manage Messages in that place
    can_see: Callable[[int], bool] = lambda channel_id: False  # another channel of that server

    @property
    def id(self) -> int:
        return self.person.id

    def moderates(self, table: Table) -> bool:
        """Discord reports permissions for the caller's channel, so they count only there."""
        return self.moderator and self.place.channel_id == table.channel_id

    def organises(self, event: Event) -> bool:
        return self.organiser and event.channel_id in (self.place.channel_id, self.place.parent_id)

    def sees(self, guild_id: int, channel_id: int, parent_id: int = 0) -> bool:
        """A public thread has its parent's readers."""
        here = (self.place.channel_id, self.place.parent_id)
        return guild_id == self.place.guild_id and any(
            each in here or self.can_see(each) for each in (channel_id, parent_id) if each
        )

    def require_admin(self) -> None:
        if not self.admin:
            raise RefusalError(Refusal.NOT_ADMIN)
