"""A table's channel that the bot is not in, reached through its players' latest taps."""

from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress

import discord

from bot.chat.app import App
from bot.chat.errors import is_transient
from bot.chat.permissions import may_post_through_app
from bot.chat.publish.channel_sender import ChannelSender, LostMessageError
from bot.chat.publish.rate_limiter import Priority
from bot.chat.publish.writer import BlockedError
from bot.chat.responder import TOKEN_LIFE, MessageHandle
from bot.chat.sending import message_arguments
from bot.model import Refusal, Table
from bot.screens.layout import PublicScreen

POSTS_A_TAP = 3  # of the five follow-ups that Discord allows; the tap's own answer may need two
_KEPT = 12  # unused posts


class TokenSender(ChannelSender):
    """Without a live token it cannot post, and a message can be changed only by its own."""

    def __init__(self, app: App, table: Table, on_trouble: Callable[[], None]) -> None:
        super().__init__(app, table, on_trouble)
        self._posts: deque[tuple[discord.Interaction, float]] = deque(maxlen=_KEPT)  # newest last
        self._handles: dict[int, MessageHandle[PublicScreen]] = {}  # by message

    def check_permissions(self, interaction: discord.Interaction) -> None:
        if interaction.channel_id == self._channel.id:
            self.may_attach = interaction.app_permissions.attach_files

    def answered(self, interaction: discord.Interaction) -> bool:
        if interaction.channel_id != self._channel.id:
            return False
        if may_post_through_app(interaction):
            self._posts.extend([(interaction, self._now() + TOKEN_LIFE)] * POSTS_A_TAP)
        elif not self._posts:
            self.set_trouble(Refusal.MADE_PRIVATE)
        return True

    def keep(self, handle: MessageHandle[PublicScreen]) -> None:
        live = {key: each for key, each in self._handles.items() if each.expires_at > self._now()}
        self._handles = live | {handle.message_id: handle}

    async def acquire(self, priority: Priority, *, to_post: bool) -> None:
        """No global limit counts these requests."""

    async def post(self, screen: PublicScreen, purpose: str, mentions: Sequence[int] = ()) -> int:
        while self._posts and self._posts[-1][1] > self._now():
            interaction, expires_at = self._posts.pop()
            try:
                arguments = message_arguments(screen, mentions)
                message = await interaction.followup.send(wait=True, **arguments)
            except discord.HTTPException as error:
                if is_transient(error):
                    raise
                self._drop(interaction)
                continue
            if not message.flags.ephemeral:
                self.set_trouble(None)
                self.keep(MessageHandle(interaction, message.id, False, expires_at))
                return message.id
            self._drop(interaction)
            self.set_trouble(Refusal.MADE_PRIVATE)
            with suppress(discord.HTTPException):
                await message.delete()
        raise BlockedError

    async def edit(self, message_id: int, screen: PublicScreen) -> None:
        handle = self._handles.get(message_id)
        if handle is None or handle.expires_at <= self._now():
            raise LostMessageError
        try:
            await handle.edit(screen)
        except discord.HTTPException as error:
            if is_transient(error):
                raise
            raise LostMessageError from error

    async def delete(self, message_id: int) -> None:
        handle = self._handles.pop(message_id, None)
        if handle and handle.expires_at > self._now():
            with suppress(discord.HTTPException):
                await handle.delete()

    def _drop(self, interaction: discord.Interaction) -> None:
        self._posts = deque((post for post in self._posts if post[0] is not interaction), _KEPT)

    def _now(self) -> float:
        return self._app.services.now()
