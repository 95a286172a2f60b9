"""Receives every tap and command, and sees that each gets an answer, whatever goes wrong."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from functools import partial
from time import perf_counter
from typing import Any, cast

import discord

from bot import metrics
from bot.chat.app import App
from bot.chat.card_emoji import FaceUploader
from bot.chat.context import Context, person_of, place_of
from bot.chat.errors import FAILURES, AnsweredElsewhereError, describe, is_unknown_emoji
from bot.chat.feature import Feature
from bot.chat.permissions import invite_link
from bot.chat.publish.publisher import Publisher
from bot.chat.request_order import RequestOrder, Tap
from bot.chat.responder import Responder
from bot.chat.second_copy import SecondCopyGuard
from bot.model import MINUTE, Refusal, RefusalError
from bot.screens.custom_id import Action
from bot.screens.refusals import REFUSED, refusal_notice
from bot.services import StorageError

log = logging.getLogger(__name__)

MOST_TAPS = 300  # a minute, by one person

type Handler = Callable[[Context], Awaitable[None]]


class Router:
    """Admits an interaction, runs its handler, and turns any exception into a private message."""

    def __init__(
        self,
        app: App,
        publisher: Publisher,
        guard: SecondCopyGuard,
        faces: FaceUploader,
        features: Iterable[Feature],
    ) -> None:
        self._faces = faces
        self._app = app
        self._publisher = publisher
        self._guard = guard
        self._routes = {
            action: route for feature in features for action, route in feature.buttons.items()
        }
        self._order = RequestOrder(app.services.now)
        self._minute = 0
        self._taps = Counter[int]()

    async def tap(self, interaction: discord.Interaction) -> None:
        await self._answer(interaction, self._dispatch)

    async def command(
        self, interaction: discord.Interaction, handler: Handler, *, once: bool = False
    ) -> None:
        tap = (interaction.channel_id or 0, str(interaction.data)) if once else None
        await self._answer(interaction, lambda ctx: self._run(ctx, handler, tap))

    async def _answer(self, interaction: discord.Interaction, handler: Handler) -> None:
        began = perf_counter()
        ctx = Context(interaction, self._app, self._publisher)
        if task := asyncio.current_task():
            ctx.services.scheduler.track(task)
        try:
            if self._guard.unproven:
                await self._guard.prove(ctx.reply)
            await ctx.load_preferences()
            self._admit(ctx.user)
            await handler(ctx)
        except AnsweredElsewhereError:
            pass
        except Exception as error:
            await self._refuse(ctx, error)
        finally:
            ctx.close()
            self._conclude(ctx.reply)
            metrics.ANSWERS.observe(perf_counter() - began)

    async def _refuse(self, ctx: Context, error: Exception) -> None:
        """In `_answer`, a lasting name for the error would make a cycle with its traceback."""
        if is_unknown_emoji(error):
            self._faces.start_again()
        refused = error if isinstance(error, REFUSED) else _log_fault(error)
        invite = partial(invite_link, ctx.interaction.application_id)
        with suppress(*FAILURES):
            await ctx.reply.send_ephemeral(refusal_notice(ctx.fmt, refused, invite))

    async def _dispatch(self, ctx: Context) -> None:
        tapped, data = ctx.interaction.message, cast("dict[str, Any]", ctx.interaction.data)
        origin = tapped.interaction_metadata if tapped and tapped.flags.ephemeral else None
        if origin and origin.user.id != ctx.user:
            raise RefusalError(Refusal.NOT_YOUR_BUTTON)
        try:
            action = Action.decode(data["custom_id"], data.get("values", ()))
        except ValueError:
            raise RefusalError(Refusal.UNKNOWN_BUTTON) from None
        route = self._routes[type(action)]
        tap = (tapped.id, data["custom_id"]) if tapped and route.once else None
        await self._run(ctx, lambda ctx: route.handler(ctx, action), tap, alone=route.alone)

    async def _run(
        self, ctx: Context, handler: Handler, tap: Tap | None = None, *, alone: bool = False
    ) -> None:
        async def handle() -> None:
            interaction, services = ctx.interaction, ctx.services
            guild_id = interaction.guild_id or place_of(interaction).guild_id
            await services.names.refresh(guild_id, person_of(interaction))
            if guild_id and not self._app.client.get_guild(guild_id):
                await services.retention.used_without_bot_user(guild_id)
            await handler(ctx)

        if not await self._order.run(ctx.user, handle, tap, alone=alone):
            if ctx.interaction.message is None:  # a command cannot go without a message
                raise RefusalError(Refusal.JUST_DONE)
            await ctx.reply.acknowledge()

    def _conclude(self, reply: Responder) -> None:
        downtime = self._app.services.downtime
        if reply.answered_elsewhere:
            self._guard.lost()
        elif reply.answered:
            self._guard.won()
            downtime.tap_answered(only_shard=(self._app.client.shard_count or 1) == 1)
        elif reply.undeliverable:
            downtime.answer_failed()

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
