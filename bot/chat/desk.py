"""Receives every tap and command, and sees that each gets an answer, whatever goes wrong."""

from __future__ import annotations

import asyncio
import logging
from collections import Counter
from contextlib import suppress
from time import perf_counter

import discord

from bot import metrics
from bot.chat.app import App
from bot.chat.fields import Handler
from bot.chat.publisher import Publisher
from bot.chat.request import Request
from bot.chat.wire import FAILURES, describe
from bot.language import mark
from bot.model import MINUTE
from bot.storage import StorageError
from bot.tables.refusal import RefusalError

log = logging.getLogger(__name__)

MOST_TAPS = 300  # a minute, by one person

TOO_FAST = mark("That is more than {most} taps in a minute. Wait a minute, then carry on.")
RESTARTING = mark("I am restarting. Your game is saved, so try that again in a moment.")
NOT_SAVED = mark(
    "I can't save right now, so nothing has changed. Try again soon, and tell whoever runs this "
    "bot if it goes on."
)
BROKE = mark(
    "Something went wrong on my side. Your game is safe: `/scout hand` shows how it stands."
)


class Desk:
    def __init__(self, app: App, publisher: Publisher) -> None:
        self._app = app
        self._publisher = publisher
        self._minute = 0
        self._taps = Counter[int]()

    async def serve(
        self, interaction: discord.Interaction, handler: Handler, *args: object
    ) -> None:
        began = perf_counter()
        request = Request(interaction, self._app, self._publisher)
        if task := asyncio.current_task():
            self._app.chores.track(task)
        try:
            self._admit(request.user)
            await handler(request, *args)
        except Exception as error:
            refusal = _explain(error)
            with suppress(*FAILURES):
                await request.tell(refusal.in_words(request.pen))
        finally:
            request.close()
            metrics.ANSWERS.observe(perf_counter() - began)

    def _admit(self, user: int) -> None:
        if self._app.chores.closing:
            raise RefusalError(RESTARTING)
        minute = int(self._app.now() // MINUTE)
        if minute != self._minute:
            self._minute = minute
            self._taps.clear()
        self._taps[user] += 1
        if self._taps[user] > MOST_TAPS:
            raise RefusalError(TOO_FAST, most=MOST_TAPS)


def _explain(error: Exception) -> RefusalError:
    if isinstance(error, RefusalError):
        return error
    if isinstance(error, StorageError):
        metrics.ERRORS.labels("storage").inc()
        log.error("%s", error)
        return RefusalError(NOT_SAVED)
    if isinstance(error, FAILURES):
        metrics.ERRORS.labels("discord").inc()
        log.warning("An answer failed (%s)", describe(error))
    else:
        metrics.ERRORS.labels("handler").inc()
        log.error("A tap or command failed", exc_info=error)
    return RefusalError(BROKE)
