"""Noticing that another copy of the bot runs on the same token, and leaving the games to one.

Discord sends each interaction to both copies and takes the first answer. They share nothing else,
so each works out alone whether it is the one to stop.
"""

from __future__ import annotations

import logging
from collections.abc import Callable

from bot import metrics
from bot.chat.responder import Responder
from bot.services import Services

log = logging.getLogger(__name__)

# Answers. A copy that has given more was there first, unless it then loses as many in a row.
NEW_FOR = 20
HEAD_START = 2  # seconds that an unproven copy leaves to any other, which defers within 1.5
_UNPROVEN = "unproven"


class SecondCopyGuard:
    """Follows who wins the race to answer, and stops this copy if it is the newcomer."""

    def __init__(self, services: Services, stop: Callable[[], None]) -> None:
        self.unproven = False  # its first answer has to wait, in case another copy gives one
        self._metadata = services.metadata
        self._stop = stop
        self._won = 0
        self._lost_in_a_row = 0

    async def load(self) -> None:
        self.unproven = bool(await self._metadata.get(_UNPROVEN))

    async def commands_found(self) -> None:
        """Discord has the commands, and they were not registered from this data folder."""
        self.unproven = True
        await self._metadata.put(_UNPROVEN, 1)

    async def prove(self, reply: Responder) -> None:
        """Before any handler runs, so that a second copy starts no game. It raises if it lost."""
        await reply.acknowledge(after=HEAD_START)
        if self.unproven:
            self.unproven = False
            await self._metadata.put(_UNPROVEN, 0)

    def won(self) -> None:
        self._won, self._lost_in_a_row = self._won + 1, 0

    def lost(self) -> None:
        self._lost_in_a_row += 1
        metrics.ERRORS.labels("second copy").inc()
        newcomer = self._won < NEW_FOR or self._lost_in_a_row >= NEW_FOR
        if newcomer or self._lost_in_a_row == 1:
            log.error(
                "Another copy of the bot is running with this DISCORD_TOKEN and a different data "
                "folder, and answers the same taps. Stop one of them, or give each its own "
                "application and token."
            )
        if newcomer:
            self._stop()
