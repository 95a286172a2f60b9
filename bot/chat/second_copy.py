"""Noticing that another copy of the bot runs on the same token, and leaving the games to one.

Discord sends each interaction to both copies and takes the first answer. They share nothing else,
so each works out alone whether it is the one to stop: after enough lost races it holds one answer
back, and stops only if somebody else gives it. The newer a copy is, the sooner it does that.
"""

import asyncio
import logging
from collections.abc import Callable

from bot import metrics
from bot.chat.errors import AnsweredElsewhereError
from bot.chat.responder import Responder
from bot.services import Services

log = logging.getLogger(__name__)

NEW_FOR = 20  # answers, after which a process and its data folder count as established
# The lost races after which a copy holds an answer back.
NEW_FOLDER_LOSSES, NEW_PROCESS_LOSSES, ESTABLISHED_LOSSES = 1, 10, 30
# Seconds left to any other copy, which defers within 1.5. If both hold back, the older one wins.
HEAD_START, ESTABLISHED_HEAD_START = 2.1, 1.7
_CAME_LATER, _ESTABLISHED = "unproven", "established"


class SecondCopyGuard:
    """Follows who wins the race to answer, and stops this copy if it is the newcomer."""

    def __init__(self, services: Services, stop: Callable[[], None]) -> None:
        self.unproven = False  # its next answer has to wait, in case another copy gives one
        self._metadata = services.metadata
        self._scheduler = services.scheduler
        self._stop = stop
        self._proving = asyncio.Lock()
        self._folder_established = False
        self._won = 0
        self._lost = 0

    async def load(self) -> None:
        self._folder_established = bool(await self._metadata.get(_ESTABLISHED))
        self.unproven = not self._folder_established and bool(await self._metadata.get(_CAME_LATER))

    async def commands_found(self) -> None:
        """Discord has the commands, and they were not registered from this data folder."""
        self.unproven = True
        await self._metadata.put(_CAME_LATER, 1)

    async def prove(self, reply: Responder) -> None:
        """Before any handler runs, so that a second copy starts no game. It raises if it lost.

        Nothing else is answered meanwhile, or two copies could each make the other stop.
        """
        reply.cancel_deferral()
        async with self._proving:
            if self.unproven:
                wait = ESTABLISHED_HEAD_START if self._folder_established else HEAD_START
                try:
                    await reply.acknowledge(after=wait)
                except AnsweredElsewhereError:
                    self._stop()
                    raise
                self.unproven, self._lost = False, 0
        await reply.acknowledge()

    def won(self) -> None:
        self._won += 1
        if self._won == NEW_FOR and not self._folder_established:
            self._folder_established = True
            self._scheduler.start(self._metadata.put(_ESTABLISHED, 1))

    def lost(self) -> None:
        self._lost += 1
        metrics.ERRORS.labels("second copy").inc()
        if self._lost == 1:
            log.error(
                "Another copy of the bot is running with this DISCORD_TOKEN and a different data "
                "folder, and answers the same taps. Stop one of them, or give each its own "
                "application and token."
            )
        if self._won >= NEW_FOR:
            limit = ESTABLISHED_LOSSES
        else:
            limit = NEW_PROCESS_LOSSES if self._folder_established else NEW_FOLDER_LOSSES
        self.unproven |= self._lost >= limit
