"""One tap or command: who sent it from where, and the ways to answer it about a table."""

from __future__ import annotations

import discord

from bot.chat.app import App
from bot.chat.publisher import Publisher
from bot.chat.reply import Reply
from bot.language import mark
from bot.model import Person, PublicTable, Status, Table
from bot.screens.layout import Part, notice
from bot.screens.panel import View
from bot.screens.selection import Selection
from bot.tables.hall import Place
from bot.tables.refusal import RefusalError
from bot.tables.seating import NOT_SEATED, Actor

NO_GAME_HERE = mark("There is no game in this channel. Use `/scout new` to open one.")
NO_GAME = mark(
    "You have no game here. Use `/scout new` or `/scout solo`, or find yours in `/scout games`."
)
NOTHING_CHOSEN = Selection()


class Request(Reply):
    def __init__(self, interaction: discord.Interaction, app: App, publisher: Publisher) -> None:
        super().__init__(interaction, app.now())
        self.app = app
        self.publisher = publisher
        # The only source of who is acting. Nothing in a button's id is trusted for that.
        self.user = interaction.user.id
        self.pen = app.pen(interaction.locale.value)

    @property
    def person(self) -> Person:
        return Person(self.user, self.interaction.user.display_name)

    @property
    def place(self) -> Place:
        asked = self.interaction
        locale = asked.guild_locale or asked.locale
        return Place(asked.guild_id or 0, asked.channel_id or 0, locale.value)

    def actor(self, table: PublicTable) -> Actor:
        """Discord reports permissions for the channel of the request, so they count only there."""
        here = self.interaction.channel_id == table.channel_id
        return Actor(self.person, here and self.interaction.permissions.manage_messages)

    async def channel_table(self, table_id: int | None) -> Table:
        """The table that a button names, or else the one in this channel."""
        if table_id is None:
            table = await self.app.hall.in_channel(self.place.channel_id)
        else:
            table = await self.app.door.get(table_id)
        if table is None:
            raise RefusalError(NO_GAME_HERE)
        here = not table.private and table.channel_id == self.place.channel_id
        if not here and table.seat_of(self.user) is None:
            raise RefusalError(NOT_SEATED)
        return table

    async def own_table(self, table_id: int | None) -> Table:
        """The table that a button names, or else the person's game here or latest private one."""
        if table_id is None:
            table = await self.app.hall.meant_by(self.user, self.place.channel_id)
            if table is None:
                others = await self.app.hall.in_channel(self.place.channel_id)
                raise RefusalError(NOT_SEATED if others else NO_GAME)
        else:
            table = await self.app.door.get(table_id)
        if table.seat_of(self.user) is None:
            raise RefusalError(NOT_SEATED)
        return table

    async def tell(self, message: str, *buttons: Part | None) -> None:
        await self.whisper(notice(message, *buttons))

    async def panel(
        self, table: Table, view: View = NOTHING_CHOSEN, note: str = "", *, anew: bool = False
    ) -> None:
        """Answer with the person's hand panel, in a new message if `anew`."""
        audience = self.publisher.audience(table)
        if not table.private:
            audience.outlet.observe(self.interaction)
        panel = audience.panel(self.user, self.pen)
        panel.update(table)
        if table.status is Status.LOBBY:
            panel.newcomer |= await self._first_lobby()
        if panel.table.version != table.version:  # it moved on while `view` was being worked out
            view = NOTHING_CHOSEN
        await panel.answer(self, view, note, anew=anew)

    async def table_or_panel(self, table: Table, note: str = "") -> bool:
        """Answer on the public table if that is what was clicked, and say whether it was."""
        audience = self.publisher.audience(table)
        if table.private or not await audience.board.was_clicked(self):
            await self.panel(table, note=note)
            return False
        audience.outlet.observe(self.interaction)
        await audience.board.answer_click(self)
        return True

    async def _first_lobby(self) -> bool:
        people = self.app.store.people
        preferences = await people.preferences(self.user)
        if not preferences.welcomed:
            await people.prefer(self.user, preferences._replace(welcomed=True))
        return not preferences.welcomed
