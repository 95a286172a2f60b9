"""A channel, reached with the bot's token: paced, and left alone while it refuses."""

import asyncio
import hashlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress

import discord

from bot.chat import errors
from bot.chat.app import App
from bot.chat.permissions import posting_obstacle, view_obstacle
from bot.chat.publish.rate_limiter import Priority
from bot.chat.publish.writer import BlockedError
from bot.chat.responder import MessageHandle
from bot.chat.sending import message_arguments
from bot.model import HOUR, MINUTE, Event, Refusal, Table
from bot.screens.layout import PublicScreen, Screen

# Discord takes about three edits in six seconds of a channel's messages that are over an hour old.
OLD_AFTER = HOUR - MINUTE
OLD_EDIT_GAP = 2.1  # seconds

_EDITS_STILL_WORK = (None, Refusal.NEEDS_SEND, Refusal.NEEDS_SEND_IN_THREADS)


class LostMessageError(Exception):
    """The message is deleted, or frozen in an archived thread, which a new post reopens."""


class ChannelSender:
    """Posts, edits and deletes for one table or event, and remembers what Discord has refused."""

    def __init__(self, app: App, table: Table | Event, on_trouble: Callable[[], None]) -> None:
        """`on_trouble` is called whenever `trouble` changes."""
        self.trouble: Refusal | None = None
        self.may_attach = True
        self._app = app
        self._channel = app.client.get_partial_messageable(
            table.channel_id, guild_id=table.guild_id
        )
        self._nonce_salt = f"{table.id} {table.created_at}"
        self._on_trouble = on_trouble
        self._refusals = 0
        self._try_again_at = 0.0
        self._next_old_edit = 0.0  # by the event loop's clock
        self._no_access = Refusal.NEEDS_VIEW  # what being refused access means here

    def follow(self, table: Table) -> None:
        """An event's table moves to another thread if its own is deleted."""
        if table.channel_id != self._channel.id:
            self._channel = self._app.client.get_partial_messageable(
                table.channel_id, guild_id=table.guild_id
            )
            self.trouble = None

    def check_permissions(self, interaction: discord.Interaction) -> None:
        """Every interaction from the channel says afresh what the bot may do there."""
        if interaction.channel_id == self._channel.id:
            self.may_attach = interaction.app_permissions.attach_files
            self._no_access = view_obstacle(interaction)
            obstacle = posting_obstacle(interaction)
            if self.trouble is Refusal.NEEDS_VIEW:
                self.set_trouble(self._no_access)
            if obstacle or (self.trouble and self._app.services.now() >= self._try_again_at):
                self.set_trouble(obstacle)

    def answered(self, interaction: discord.Interaction) -> bool:
        """Whether that tap makes posting possible. With the bot's own token, none does."""
        return False

    def keep(self, handle: MessageHandle[PublicScreen]) -> None:
        """The bot's own token reaches every message, so it needs no handles."""

    def set_trouble(self, trouble: Refusal | None) -> None:
        if trouble != self.trouble:
            self.trouble = trouble
            self._on_trouble()

    async def acquire(self, priority: Priority, *, to_post: bool) -> None:
        """Wait for this before each request, and only then decide what it says."""
        if self.trouble not in ((None,) if to_post else _EDITS_STILL_WORK):
            raise BlockedError
        await self._app.limiter.acquire(priority)

    async def pace_edit(self, message_id: int) -> None:
        """Wait for this before editing a message, by whichever token."""
        age = self._app.services.now() - discord.utils.snowflake_time(message_id).timestamp()
        if age > OLD_AFTER:
            now = asyncio.get_running_loop().time()
            start = max(now, self._next_old_edit)
            self._next_old_edit = start + OLD_EDIT_GAP
            await asyncio.sleep(start - now)

    async def post(self, screen: PublicScreen, purpose: str, mentions: Sequence[int] = ()) -> int:
        """Discord drops a repeat with the same `purpose`, even one sent after a restart."""
        salted = f"{self._nonce_salt} {purpose}".encode()
        nonce = hashlib.blake2s(salted, digest_size=12).hexdigest()
        with self._recording_refusals(posting=screen):
            return (await self._channel.send(nonce=nonce, **message_arguments(screen, mentions))).id

    async def edit(self, message_id: int, screen: PublicScreen) -> None:
        with self._recording_refusals():
            await self._channel.get_partial_message(message_id).edit(**message_arguments(screen))

    async def delete(self, message_id: int) -> None:
        await self.acquire(Priority.DELETE, to_post=False)
        with suppress(LostMessageError), self._recording_refusals():
            await self._channel.get_partial_message(message_id).delete()

    @contextmanager
    def _recording_refusals(self, *, posting: Screen | None = None) -> Iterator[None]:
        channel = self._channel
        try:
            yield
        except discord.HTTPException as error:
            if channel is not self._channel:
                raise BlockedError from error
            if not posting and error.code in (errors.UNKNOWN_MESSAGE, errors.THREAD_ARCHIVED):
                raise LostMessageError from error
            thread_closed = error.code in (errors.THREAD_ARCHIVED, errors.THREAD_LOCKED)
            if errors.is_transient(error) or (error.status == 400 and not thread_closed):
                raise
            if posting and posting.upload and error.code == errors.NO_PERMISSION:
                self.may_attach = False
            else:
                # An interaction may claim that all is well again, but is believed ever more slowly.
                self._try_again_at = self._app.services.now() + self._refusals * MINUTE
                self._refusals += 1
                self.set_trouble(self._cause(error.code))
            raise BlockedError from error

    def _cause(self, code: int) -> Refusal:
        in_thread = isinstance(self._app.client.get_channel(self._channel.id), discord.Thread)
        needs_send = Refusal.NEEDS_SEND_IN_THREADS if in_thread else Refusal.NEEDS_SEND
        return {
            errors.UNKNOWN_CHANNEL: Refusal.CHANNEL_DELETED,
            errors.NO_ACCESS: self._no_access,
            errors.NO_PERMISSION: needs_send,
            errors.THREAD_ARCHIVED: Refusal.THREAD_LOCKED,  # or a post would have reopened it
            errors.THREAD_LOCKED: Refusal.THREAD_LOCKED,
        }.get(code, Refusal.CHANNEL_REFUSES)
