"""Answering one interaction within Discord's three seconds, however long the work takes."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, NamedTuple

import discord

from bot.chat.wire import ALREADY_ANSWERED, FAILURES, UNKNOWN_INTERACTION, content, is_passing
from bot.model import MINUTE
from bot.screens.layout import Screen

DEFER_AFTER = 1.5  # seconds
EDIT_PATIENCE = 15  # seconds; a hung edit would hold up every later one
TOKEN_LIFE = 14 * MINUTE  # Discord's 15, less a margin for the last edit


class Handle(NamedTuple):
    """Edits a message through an interaction's token, which no global rate limit counts."""

    interaction: discord.Interaction
    message_id: int
    original: bool  # rather than a follow-up
    expires_at: float

    async def edit(self, screen: Screen) -> None:
        async with asyncio.timeout(EDIT_PATIENCE):
            if self.original:
                await self.interaction.edit_original_response(**content(screen))
            else:
                await self.interaction.followup.edit_message(self.message_id, **content(screen))

    async def follow_up(self, screen: Screen) -> None:
        await self.interaction.followup.send(ephemeral=True, **content(screen))


class _Sent(NamedTuple):
    message_id: int
    public: bool


class Reply:
    def __init__(self, interaction: discord.Interaction, now: float) -> None:
        self.interaction = interaction
        self.clicked = interaction.message
        # Handles keep the interaction for minutes, and its message is most of its memory.
        interaction.message = None
        # `interaction.response` would tie the two in a cycle, left for a slow full collection.
        self._response = discord.InteractionResponse(interaction)
        self._expires_at = now + TOKEN_LIFE
        self._attempted = False
        self._acknowledged = False
        self._too_late: discord.HTTPException | None = None
        self._thinking = False
        self._deferral: asyncio.Task[None] | None = None
        self._timer = asyncio.get_running_loop().call_later(DEFER_AFTER, self._defer)

    async def show(self, screen: Screen) -> Handle:
        """Privately: in place of the clicked message if that is private, or else in a new one."""
        if self.clicked and self.clicked.flags.ephemeral:
            return await self.update(screen)
        return await self.whisper(screen)

    async def update(self, screen: Screen) -> Handle:
        """In place of the clicked message."""
        assert self.clicked
        handle = self._handle(self.clicked.id, original=True)
        edit = self._response.edit_message
        if not await self._first(lambda: edit(**content(screen))):
            await handle.edit(screen)
        return handle

    async def whisper(self, screen: Screen) -> Handle:
        """In a new private message."""
        send = self._response.send_message
        if sent := await self._first(lambda: send(ephemeral=True, **content(screen))):
            return self._handle(sent.message_id, original=True)
        if self._thinking:  # the deferral of a command left a private message to fill in
            self._thinking = False
            arguments = content(screen)
            files = [arguments.pop("file")] if screen.upload else []
            filled = await self.interaction.edit_original_response(attachments=files, **arguments)
            return self._handle(filled.id, original=True)
        followup = self.interaction.followup
        message = await followup.send(ephemeral=True, wait=True, **content(screen))
        return self._handle(message.id, original=False)

    async def announce(self, screen: Screen) -> Handle | None:
        """In a new public message. None if it is too late for that, or Discord hid it."""
        send = self._response.send_message
        sent = await self._first(lambda: send(**content(screen)))
        return self._handle(sent.message_id, original=True) if sent and sent.public else None

    def close(self) -> None:
        self._timer.cancel()
        self._too_late = None  # its traceback leads back here

    def _handle(self, message_id: int, *, original: bool) -> Handle:
        return Handle(self.interaction, message_id, original, self._expires_at)

    async def _first(self, respond: Callable[[], Awaitable[Any]]) -> _Sent | None:
        """Make the one initial response. Returns None if there has been another."""
        self._timer.cancel()
        if self._deferral:
            await self._deferral
        if self._acknowledged:
            return None
        only, self._attempted = not (self._attempted or self._deferral), True
        try:
            return await self._acknowledge(respond, only=only)
        except FAILURES as error:
            if not is_passing(error):
                raise
            return await self._acknowledge(respond, only=only)

    async def _acknowledge(
        self, respond: Callable[[], Awaitable[Any]], *, only: bool = False
    ) -> _Sent | None:
        """`only` says that no different response has been attempted."""
        if self._too_late:  # asking again would only add to the load that made it late
            raise self._too_late
        try:
            callback = await respond()
        except discord.HTTPException as error:
            if error.code == UNKNOWN_INTERACTION:
                self._too_late = error
            if error.code != ALREADY_ANSWERED:
                raise
            self._acknowledged = True  # an earlier attempt arrived, though its reply did not
            if not only:
                return None
            message = await self.interaction.original_response()
            return _Sent(message.id, not message.flags.ephemeral)
        self._acknowledged = True
        return _Sent(callback.message_id, not callback.is_ephemeral())

    def _defer(self) -> None:
        async def defer() -> None:
            with suppress(*FAILURES):  # the answer itself may yet be in time
                await self._acknowledge(lambda: self._response.defer(ephemeral=True))
                self._thinking = self.clicked is None

        self._deferral = asyncio.create_task(defer())
