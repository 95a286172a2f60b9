"""An event that starts during a run, and how long its tables wait."""

import asyncio
from time import monotonic

from bot.screens import actions
from bot.screens.custom_id import Action
from tools.load.child import Child
from tools.load.fake_discord.errors import Json
from tools.load.fake_discord.model import Message, User
from tools.load.fake_discord.state import DiscordState
from tools.load.reading import by_action
from tools.load.timings import Timings, percentile

_JOINS_A_SECOND = 25
_LONGEST_START = 300  # seconds


class EventStart:
    """Its entrants join, and open their hands when they are called. They make no move."""

    def __init__(self, world: DiscordState, entrants: int) -> None:
        self._world = world
        self._channel = world.add_channel()
        self._channel.watcher = self._see
        self.organiser = User(manages_server=True)
        self._entrants = {user.id: user for user in (User() for _ in range(entrants))}
        self.message: Message | None = None
        self._called_at: dict[int, float] = {}  # by user
        self._tables = 0
        self._started_at = 0.0

    async def sign_up(self, child: Child) -> None:
        self._world.command(self.organiser, self._channel, "scout event", {}, lambda *_: None)
        await child.until(lambda: self.message, "open the sign-ups")
        for user in self._entrants.values():
            self._tap(user, self.message, actions.JoinEvent)
            await asyncio.sleep(1 / _JOINS_A_SECOND)
        joined = f"**{len(self._entrants)} "
        await child.until(lambda: self.message and joined in self.message.text, "list everybody")

    async def start(self, child: Child) -> None:
        self._started_at = monotonic()
        self._tap(self.organiser, self.message, actions.StartEvent)
        await child.until(
            lambda: len(self._called_at) == len(self._entrants), "seat everybody", _LONGEST_START
        )

    def report(self, other_taps: Timings) -> Json:
        last = max(self._called_at.values())
        return {
            "event_tables": self._tables,
            "event_last_table_s": round(last - self._started_at, 1),
            "event_ack_p99_ms": percentile(other_taps.between(self._started_at, last), 99),
        }

    def _see(self, message: Message) -> None:
        if message.only_for or message.deleted:
            return
        if by_action(message)[actions.Organise]:
            self.message = message
        elif called := [user for user in message.pings if user not in self._called_at]:
            self._tables += 1
            for user in called:
                self._called_at[user] = monotonic()
                self._tap(self._entrants[user], message, actions.OpenHand)

    def _tap(self, user: User, message: Message | None, action: type[Action]) -> None:
        assert message
        self._world.click(user, message, by_action(message)[action][0], lambda *_: None)
