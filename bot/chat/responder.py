"""Answering one interaction within Discord's three seconds, however long the work takes."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from time import perf_counter
from typing import Any, NamedTuple

import discord

from bot.chat.errors import (
    ALREADY_ANSWERED,
    FAILURES,
    UNKNOWN_INTERACTION,
    UNKNOWN_MESSAGE,
    AnsweredElsewhereError,
    InteractionExpiredError,
    is_transient,
)
from bot.chat.sending import message_arguments
from bot.chat.workarounds import release, response_to
from bot.model import MINUTE
from bot.screens.layout import PublicScreen, Screen

DEFER_AFTER = 1.5  # seconds
EDIT_TIMEOUT = 15  # seconds; a hung edit would hold up every later one
RETRY_PAUSE = 1  # second, the least that discord.py waits before it sends a request again
TOKEN_LIFE = 14 * MINUTE  # Discord's 15, less a margin for the last edit


class MessageHandle[S: Screen](NamedTuple):
    """Edits a message through an interaction's token, which no global rate limit counts."""

    interaction: discord.Interaction
    message_id: int
    original: bool  # rather than a follow-up
    expires_at: float

    async def edit(self, screen: S) -> None:
        async with asyncio.timeout(EDIT_TIMEOUT):
            if self.original:
                await self.interaction.edit_original_response(**message_arguments(screen))
            else:
                followup = self.interaction.followup
                await followup.edit_message(self.message_id, **message_arguments(screen))

    async def delete(self) -> None:
        async with asyncio.timeout(EDIT_TIMEOUT):
            if self.original:
                await self.interaction.delete_original_response()
            else:
                await self.interaction.followup.delete_message(self.message_id)

    async def send_ephemeral(self, screen: Screen) -> None:
        await self.interaction.followup.send(ephemeral=True, **message_arguments(screen))


class _Sent(NamedTuple):
    """The message that a first response made or changed."""

    message_id: int
    public: bool


class Responder:
    """Sends an interaction's answers, and defers by itself if the first is slow to come."""

    def __init__(self, interaction: discord.Interaction, now: float) -> None:
        self.answered = False  # Discord has taken an answer from this process
        self.answered_elsewhere = False
        self.undeliverable = False  # Discord's servers failed to take an answer
        self.made_private = False  # Discord hid an answer that was meant for everybody
        self._interaction = interaction
        self._response = response_to(interaction)
        self._expires_at = now + TOKEN_LIFE
        self._attempted = False
        self._requests = 0
        self._acknowledged = False
        self._expired = False
        self._placeholder = False  # deferring a command left a private message to fill in
        self._deferral: asyncio.Task[None] | None = None
        self._timer = asyncio.get_running_loop().call_later(DEFER_AFTER, self._defer)

    @property
    def public_message_id(self) -> int | None:
        """Of the tapped message, if everybody can see it."""
        tapped = self._interaction.message
        return tapped.id if tapped and not tapped.flags.ephemeral else None

    async def show(self, screen: Screen) -> MessageHandle[Screen]:
        """Privately: in place of the tapped message if that is private, or else in a new one."""
        tapped = self._interaction.message
        if tapped and tapped.flags.ephemeral:
            try:
                return await self._update(tapped.id, screen)
            except discord.NotFound as error:  # as a panel is that a newer one has just replaced
                if error.code != UNKNOWN_MESSAGE:
                    raise
        return await self.send_ephemeral(screen)

    async def send_ephemeral(self, screen: Screen) -> MessageHandle[Screen]:
        interaction, send = self._interaction, self._response.send_message
        if sent := await self._first(lambda: send(ephemeral=True, **message_arguments(screen))):
            return self._handle(sent.message_id, original=True)
        arguments = message_arguments(screen)
        if self._placeholder:
            self._placeholder = False
            files = [arguments.pop("file")] if screen.upload else []
            filled = await interaction.edit_original_response(attachments=files, **arguments)
            return self._handle(filled.id, original=True)
        message = await interaction.followup.send(ephemeral=True, wait=True, **arguments)
        return self._handle(message.id, original=False)

    async def send_public(self, screen: PublicScreen) -> MessageHandle[PublicScreen] | None:
        """None if it is too late for a public answer, or Discord made it private."""
        send = self._response.send_message
        sent = await self._first(lambda: send(**message_arguments(screen)))
        self.made_private = sent is not None and not sent.public
        return self._handle(sent.message_id, original=True) if sent and sent.public else None

    async def update_public(self, screen: PublicScreen) -> MessageHandle[PublicScreen]:
        """In place of the tapped message."""
        assert self.public_message_id
        return await self._update(self.public_message_id, screen)

    async def acknowledge(self, after: float = 0) -> None:
        """With no message, or for a command with a placeholder that a private answer fills."""
        self._timer.cancel()
        await asyncio.sleep(after)
        if await self._first(lambda: self._response.defer(ephemeral=True)):
            self._placeholder = self._interaction.message is None

    def cancel_deferral(self) -> None:
        """From now on it is up to the caller to answer in time."""
        self._timer.cancel()

    def close(self) -> None:
        self._timer.cancel()
        release(self._interaction)

    async def _update[S: Screen](self, message_id: int, screen: S) -> MessageHandle[S]:
        handle: MessageHandle[S] = self._handle(message_id, original=True)
        edit = self._response.edit_message
        if not await self._first(lambda: edit(**message_arguments(screen))):
            await handle.edit(screen)
        return handle

    def _handle[S: Screen](self, message_id: int, *, original: bool) -> MessageHandle[S]:
        return MessageHandle(self._interaction, message_id, original, self._expires_at)

    async def _first(self, respond: Callable[[], Awaitable[Any]]) -> _Sent | None:
        """Make the one initial response. Returns None if there has been another."""
        self._timer.cancel()
        if self._deferral:
            await self._deferral
        if self.answered_elsewhere:
            raise AnsweredElsewhereError
        if self._acknowledged:
            return None
        only, self._attempted = not (self._attempted or self._deferral), True
        try:
            return await self._acknowledge(respond, only=only)
        except FAILURES as error:
            if not is_transient(error):
                raise
            return await self._acknowledge(respond, only=only)

    async def _acknowledge(
        self, respond: Callable[[], Awaitable[Any]], *, only: bool = False
    ) -> _Sent | None:
        """`only` says that no different response has been attempted."""
        if self._expired:  # asking again would only add to the load that made it late
            raise InteractionExpiredError
        self._requests += 1
        began = perf_counter()
        try:
            callback = await respond()
        except discord.HTTPException as error:
            self._expired = error.code == UNKNOWN_INTERACTION
            self.undeliverable |= error.status >= 500
            if error.code != ALREADY_ANSWERED:
                raise
            if self._requests == 1 and perf_counter() - began < RETRY_PAUSE:
                await self._interaction.original_response()  # raises unless somebody did answer
                self.answered_elsewhere = True
                raise AnsweredElsewhereError from None
            self._acknowledged = True  # an earlier attempt arrived, though its reply did not
            if not only:
                return None
            message = await self._interaction.original_response()
            return _Sent(message.id, not message.flags.ephemeral)
        self._acknowledged = self.answered = True
        return _Sent(callback.message_id, not callback.is_ephemeral())

    def _defer(self) -> None:
        is_command = self._interaction.message is None

        async def defer() -> None:
            with suppress(*FAILURES):  # the answer itself may yet be in time
                await self._acknowledge(lambda: self._response.defer(ephemeral=True))
                self._placeholder = is_command

        self._deferral = asyncio.create_task(defer())
