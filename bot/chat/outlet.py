"""A table's channel, reached with the bot's token: paced, and left alone while it refuses."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import discord

from bot.chat import permissions, wire
from bot.chat.live import BlockedError
from bot.chat.pacer import Pacer, Urgency
from bot.language import mark
from bot.model import MINUTE, PublicTable
from bot.screens.layout import Screen

GONE = mark("This game's channel was deleted. Play on here, or from `/scout games`.")
REFUSED = mark("Discord refuses my messages in this channel. An admin can check my permissions.")

_EDITS_STILL_WORK = (None, permissions.NO_SEND, permissions.NO_SEND_IN_THREADS)


class Outlet:
    def __init__(
        self,
        client: discord.Client,
        table: PublicTable,
        pacer: Pacer,
        now: Callable[[], float],
        on_trouble: Callable[[], None],
    ) -> None:
        """`on_trouble` is called whenever `trouble` changes."""
        self.trouble: str | None = None  # a catalogue entry that names the cause
        self.may_attach = True
        self._client = client
        self._channel = client.get_partial_messageable(table.channel_id, guild_id=table.guild_id)
        self._salt = f"{table.id} {table.created_at}"
        self._pacer = pacer
        self._now = now
        self.on_trouble = on_trouble
        self._refusals = 0
        self._try_again_at = 0.0

    def observe(self, interaction: discord.Interaction) -> None:
        """Every interaction from the channel says afresh what the bot may do there."""
        if interaction.channel_id == self._channel.id:
            self.may_attach = interaction.app_permissions.attach_files
            obstacle = permissions.obstacle(interaction)
            if obstacle or self._now() >= self._try_again_at:
                self.report(obstacle)

    def report(self, trouble: str | None) -> None:
        if trouble != self.trouble:
            self.trouble = trouble
            self.on_trouble()

    async def turn(self, urgency: Urgency, *, to_post: bool) -> None:
        """Wait for this before each request, and only then decide what it says."""
        if self.trouble not in ((None,) if to_post else _EDITS_STILL_WORK):
            raise BlockedError
        await self._pacer.turn(urgency)

    async def post(self, screen: Screen, purpose: str, mention: int = 0) -> int:
        """Discord drops a repeat with the same `purpose`, even one sent after a restart."""
        nonce = hashlib.blake2s(f"{self._salt} {purpose}".encode(), digest_size=12).hexdigest()
        with self._minding_refusals(posting=screen):
            return (await self._channel.send(nonce=nonce, **wire.content(screen, mention))).id

    async def edit(self, message_id: int, screen: Screen) -> None:
        with self._minding_refusals():
            await self._channel.get_partial_message(message_id).edit(**wire.content(screen))

    async def delete(self, message_id: int) -> None:
        await self.turn(Urgency.TIDY, to_post=False)
        with suppress(LostMessageError), self._minding_refusals():
            await self._channel.get_partial_message(message_id).delete()

    @contextmanager
    def _minding_refusals(self, *, posting: Screen | None = None) -> Iterator[None]:
        try:
            yield
        except discord.HTTPException as error:
            if not posting and error.code in (wire.UNKNOWN_MESSAGE, wire.THREAD_ARCHIVED):
                raise LostMessageError from error
            shut = error.code in (wire.THREAD_ARCHIVED, wire.THREAD_LOCKED)
            if wire.is_passing(error) or (error.status == 400 and not shut):
                raise
            if posting and posting.upload and error.code == wire.NO_PERMISSION:
                self.may_attach = False
            else:
                # An interaction may claim that all is well again, but is believed ever more slowly.
                self._try_again_at = self._now() + self._refusals * MINUTE
                self._refusals += 1
                self.report(self._cause(error.code))
            raise BlockedError from error

    def _cause(self, code: int) -> str:
        in_thread = isinstance(self._client.get_channel(self._channel.id), discord.Thread)
        return {
            wire.UNKNOWN_CHANNEL: GONE,
            wire.NO_ACCESS: permissions.NO_VIEW,
            wire.NO_PERMISSION: permissions.NO_SEND_IN_THREADS
            if in_thread
            else permissions.NO_SEND,
            wire.THREAD_ARCHIVED: permissions.LOCKED,  # or a post would have reopened it
            wire.THREAD_LOCKED: permissions.LOCKED,
        }.get(code, REFUSED)


class LostMessageError(Exception):
    """The message is deleted, or frozen in an archived thread, which a new post reopens."""
