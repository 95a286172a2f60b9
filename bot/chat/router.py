"""Receives every tap and command, and sees that each gets an answer, whatever goes wrong."""

from __future__ import annotations

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from time import perf_counter
from typing import Any, cast

import discord

from bot import metrics
from bot.chat.app import App
from bot.chat.context import Context
from bot.chat.errors import FAILURES, describe
from bot.chat.feature import Feature
from bot.chat.publish.publisher import Publisher
from bot.model import MINUTE, Refusal, RefusalError
from bot.screens.custom_id import Action
from bot.screens.layout import notice
from bot.screens.refusals import REFUSED, explain
from bot.services import StorageError

log = logging.getLogger(__name__)

MOST_TAPS = 300  # a minute, by one person


class Router:
    """Admits an interaction, runs its handler, and turns any exception into a private message."""

    def __init__(self, app: App, publisher: Publisher, features: Iterable[Feature]) -> None:
        self._app = app
        self._publisher = publisher
        self._buttons = {
            action: handler for feature in features for action, handler in feature.buttons.items()
        }
        self._minute = 0
        self._taps = Counter[int]()

    async def tap(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, self._dispatch)

    async def run(
        self, interaction: discord.Interaction, handler: Callable[[Context], Awaitable[None]]
    ) -> None:
        began = perf_counter()
        ctx = Context(interaction, self._app, self._publisher)
        if task := asyncio.current_task():
            ctx.services.scheduler.track(task)
        try:
            self._admit(ctx.user)
            await handler(ctx)
        except Exception as error:
            why = explain(ctx.fmt, error if isinstance(error, REFUSED) else _log_fault(error))
            with suppress(*FAILURES):
                await ctx.reply.send_ephemeral(notice(why))
        finally:
            ctx.reply.close()
            metrics.ANSWERS.observe(perf_counter() - began)

    def _dispatch(self, ctx: Context) -> Awaitable[None]:
        tapped, data = ctx.interaction.message, cast("dict[str, Any]", ctx.interaction.data)
        origin = tapped.interaction_metadata if tapped and tapped.flags.ephemeral else None
        if origin and origin.user.id != ctx.user:
            raise RefusalError(Refusal.NOT_YOUR_BUTTON)
        try:
            action = Action.decode(data["custom_id"], data.get("values", ()))
        except ValueError:
            raise RefusalError(Refusal.UNKNOWN_BUTTON) from None
        return self._buttons[type(action)](ctx, action)

    def _admit(self, user: int) -> None:
        services = self._app.services
        if services.scheduler.closing:
            raise RefusalError(Refusal.RESTARTING)
        minute = int(services.now() // MINUTE)
        if minute != self._minute:
            self._minute = minute
            self._taps.clear()
        self._taps[user] += 1
        if self._taps[user] > MOST_TAPS:
            raise RefusalError(Refusal.TOO_FAST, most=MOST_TAPS)


def _log_fault(error: Exception) -> RefusalError:
    """Returns what to tell the person."""
    if isinstance(error, StorageError):
        metrics.ERRORS.labels("storage").inc()
        log.error("%s", error)
        return RefusalError(Refusal.NOT_SAVED)
    if isinstance(error, FAILURES):
        metrics.ERRORS.labels("discord").inc()
        log.warning("An answer failed (%s)", describe(error))
    else:
        metrics.ERRORS.labels("handler").inc()
        log.error("A tap or command failed", exc_info=error)
    return RefusalError(Refusal.INTERNAL_ERROR)
