"""One tap or command: who sent it from where, and the ways to answer it about a table."""

from collections.abc import Awaitable
from contextlib import AbstractContextManager, nullcontext, suppress
from functools import partial

import discord

from bot.chat.app import App
from bot.chat.permissions import can_see, is_tokens_only, may_post
from bot.chat.publish.panel import Panel
from bot.chat.publish.publisher import Publisher
from bot.chat.publish.table_messages import TableMessages
from bot.chat.responder import Responder
from bot.model import Caller, Event, Person, Place, Refusal, RefusalError
from bot.model.state import TableState
from bot.screens.layout import PublicScreen
from bot.screens.panel import Mode
from bot.screens.selection import NOTHING_CHOSEN
from bot.services import StorageError


class Context:
    """What a handler is given."""

    def __init__(self, interaction: discord.Interaction, app: App, publisher: Publisher) -> None:
        self.interaction = interaction
        self.app = app
        self.services = app.services
        self.publisher = publisher
        self.reply = Responder(interaction, app.services.now())
        # The only source of who is acting. Nothing in a button's id is trusted for that.
        self.user = interaction.user.id
        self.fmt = app.formatters.for_locale(interaction.locale.value)
        self._shared_table: TableMessages | None = None  # that this is about

    def close(self) -> None:
        self.reply.close()
        if self._shared_table and self.reply.answered:
            self._shared_table.answered(self.interaction)

    def messages_of(self, state: TableState) -> TableMessages:
        """Of a shared table, which learns from this tap what the bot may do in its channel."""
        self._shared_table = messages = self.publisher.messages_of(state)
        messages.sender.check_permissions(self.interaction)
        return messages

    def notice_permissions(self, event: Event) -> None:
        """An event's message learns from this tap what the bot may do in its channel."""
        if event.open:
            self.publisher.events.message_of(event).sender.check_permissions(self.interaction)

    async def post(self, screen: PublicScreen) -> None:
        """Answer in public, on behalf of someone who could post here themselves."""
        if not may_post(self.interaction):
            raise RefusalError(Refusal.MAY_NOT_POST)
        if not await self.reply.send_public(screen):
            raise RefusalError(Refusal.POST_FAILED)

    async def load_preferences(self) -> None:
        """From here on, `fmt` writes in plain words for someone who has asked for them."""
        with suppress(StorageError):  # the tap itself may need no storage
            plain = (await self.services.preferences.of_person(self.user)).plain_words
            locale = self.interaction.locale.value
            self.fmt = self.app.formatters.for_locale(locale, plain_words=plain)

    @property
    def caller(self) -> Caller:
        return caller_of(self.interaction)

    def holding_panel(self, state: TableState) -> AbstractContextManager[None]:
        """Change a table and `show_panel` inside this, or the commit would redraw the panel too."""
        panel = self.publisher.messages_of(state).panels.get(self.user)
        return panel.held() if panel else nullcontext()

    def holding_tapped(self, state: TableState) -> AbstractContextManager[None]:
        """Holds the table message if the tap was a public one, and otherwise the panel."""
        if self.reply.public_message_id:
            return self.publisher.messages_of(state).table_message.held()
        return self.holding_panel(state)

    def panel_in_view(self, state: TableState, seconds: float) -> bool:
        """Whether the person's panel is live, in this channel, and was used within `seconds`."""
        panel = self.publisher.messages_of(state).panels.get(self.user)
        if not (panel and panel.live and panel.channel_id == self.interaction.channel_id):
            return False
        return self.services.now() - panel.tapped_at < seconds

    def panel(self, state: TableState) -> Panel:
        """The person's own, which from now on is in this channel and in their present language."""
        panel = self.publisher.messages_of(state).panel(self.user, self.fmt)
        panel.tapped(self.fmt, self.interaction.channel_id)
        self.services.finder.record_use(self.user, state.table)
        return panel

    async def show_panel(
        self,
        state: TableState,
        mode: Mode = NOTHING_CHOSEN,
        remark: str | None = "",
        *,
        new_message: bool = False,
    ) -> None:
        """Answer with the person's hand panel. With a `remark` of None, it keeps its last one."""
        if state.table.has_public_message:
            self.messages_of(state)
        panel = self.panel(state)
        panel.update(state)
        if panel.newcomer is None:
            panel.newcomer = False
            with suppress(StorageError):  # the offer can wait for another table
                panel.newcomer |= await self.services.preferences.welcome(self.user)
        if panel.state.table.version != state.table.version:  # `mode` is for an older position
            mode = NOTHING_CHOSEN
        await panel.answer(
            self.reply.send_ephemeral if new_message else self.reply.show, mode, remark
        )

    async def open_panel(
        self, state: TableState, mode: Mode = NOTHING_CHOSEN, *, new_message: bool = False
    ) -> None:
        """Take the person's seat back from the stand-in, and show their panel."""
        with self.holding_panel(state):
            state = await self.services.seats.come_back(self.user, state)
            await self.show_panel(state, mode, new_message=new_message)

    async def update_table(self, state: TableState) -> bool:
        """Answer on the public table if that is what was tapped, and say whether it was."""
        tapped, messages = self.reply.public_message_id, self.publisher.messages_of(state)
        if not tapped or tapped != await messages.table_message.message_id():
            return False
        self.services.finder.record_use(self.user, state.table)
        await self.messages_of(state).table_message.answer_tap(self.reply)
        return True

    async def apply(
        self, state: TableState, change: Awaitable[TableState], mode: Mode = NOTHING_CHOSEN
    ) -> None:
        """Await a `change` to the table, and answer on the table or panel that was tapped."""
        with self.holding_tapped(state):
            state = await change
            if not await self.update_table(state):
                await self.show_panel(state, mode)


def person_of(interaction: discord.Interaction) -> Person:
    return Person(interaction.user.id, interaction.user.display_name)


def place_of(interaction: discord.Interaction) -> Place:
    channel_id, tokens_only = interaction.channel_id or 0, is_tokens_only(interaction)
    locale = interaction.guild_locale or interaction.locale
    scope = interaction.guild_id or (channel_id if tokens_only else 0)
    channel = interaction.channel
    parent_id = (
        channel.parent_id if isinstance(channel, discord.Thread) and not channel.is_private() else 0
    )
    return Place(scope, channel_id, locale.value, tokens_only, parent_id)


def caller_of(interaction: discord.Interaction) -> Caller:
    allowed = interaction.permissions
    return Caller(
        person_of(interaction),
        place_of(interaction),
        moderator=allowed.manage_messages,
        admin=allowed.manage_guild,
        organiser=allowed.manage_events or allowed.manage_messages,
        can_see=partial(can_see, interaction),
    )
