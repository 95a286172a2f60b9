"""Simulated people, who tap only buttons that they were sent, and the waits that they notice."""

import asyncio
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from random import Random
from time import monotonic
from typing import NamedTuple

from bot.screens import actions
from bot.screens.custom_id import Action
from tools.load.fake_discord.errors import Json
from tools.load.fake_discord.model import LOADING, Interaction, Message, User
from tools.load.fake_discord.state import ACK_SECONDS, DiscordState
from tools.load.ledger import Ledger, Play
from tools.load.reading import Buttons, Progress, by_action, decision, first_move, next_tap, play_of
from tools.load.timings import Timings

_LOBBY_SECONDS = 0.2  # between taps, so that a thousand tables fill within a short warm-up


@dataclass
class Crowd:
    """What all the tables of a run share."""

    world: DiscordState
    pace: float = 3.0  # mean seconds from seeing a panel to tapping it
    level: str = "normal"
    locales: Sequence[str] = ("en-US",) * 3
    patience: float = 20.0  # seconds of silence, after which people ask for their hand again
    random: Random = field(default_factory=Random)
    ledger: Ledger = field(default_factory=Ledger)
    acks: Timings = field(default_factory=Timings)
    panels: Timings = field(default_factory=Timings)
    tables: Timings = field(default_factory=Timings)
    counts: Counter[str] = field(default_factory=Counter)
    fault: Exception | None = None  # of the simulation itself
    notices: Counter[str] = field(default_factory=Counter)  # refusals and errors, by their text


class _Unseen(NamedTuple):
    """A move that a message does not show yet."""

    tapped_at: float
    before: Progress


class View:
    """The latest of a series of messages, and the moves that it does not show yet."""

    def __init__(self, waits: Timings) -> None:
        self.message: Message | None = None
        self.buttons: Buttons = defaultdict(list)
        self.unseen: list[_Unseen] = []
        self._waits = waits
        self._scoreboard: Message | None = None  # the latest message that listed every seat

    @property
    def progress(self) -> Progress:
        assert self._scoreboard
        return Progress.of(self._scoreboard)

    def show(self, message: Message) -> None:
        self.message, self.buttons = message, by_action(message)
        if first_move(self.buttons).startswith("scout"):  # its owner's seat is then left out
            return
        self._scoreboard = message
        if self.unseen:
            now, shown = monotonic(), Progress.of(message)
            while self.unseen and shown.is_past(self.unseen[0].before):
                self._waits.add(self.unseen.pop(0).tapped_at, now)

    def offers(self, action: type[Action]) -> Json | None:
        return self.buttons[action][0] if self.buttons[action] else None

    def give_up(self) -> None:
        """Count what is still unseen, with its wait so far."""
        while self.unseen:
            self._waits.add(self.unseen.pop().tapped_at, monotonic())


class Party:
    """Three people in one channel, who play game after game with one computer player."""

    def __init__(self, crowd: Crowd) -> None:
        self.crowd = crowd
        self.channel = crowd.world.add_channel()
        self.channel.watcher = self._see
        self.people = [Person(self, User(locale)) for locale in crowd.locales]
        self.table = View(crowd.tables)
        self.games_finished = 0
        self.stops_at_turn = False  # if set, people get a game going but take no turn
        self.present = False
        self._heard = 0.0

    def arrive(self) -> None:
        self.present, self._heard = True, monotonic()
        self.wake()

    def leave(self) -> None:
        self.present = False

    @property
    def settled(self) -> bool:
        """Whether every tap has been answered, and every panel is up to date."""
        return not any(person.waiting or person.panel.unseen for person in self.people)

    def check_patience(self) -> None:
        """After a long silence everyone presses My hand, as they must after a restart."""
        busy = any(person.thinking or person.waiting for person in self.people)
        if self.present and not busy and monotonic() - self._heard > self.crowd.patience:
            self.crowd.counts["stalls"] += 1
            for person in self.people:
                person.prompt = self.table.message if self.table.offers(actions.OpenHand) else None
                person.joined = None
            self.arrive()

    def announce(self, mover: Person, move: _Unseen) -> None:
        for view in (self.table, *(other.panel for other in self.people if other is not mover)):
            view.unseen.append(move)

    def _see(self, message: Message) -> None:
        if message.deleted or message.flags & LOADING:
            return
        self._heard = monotonic()
        if message.only_for or message.pings:
            for person in self.people:
                if person.user is message.only_for:
                    person.see(message)
                elif person.user.id in message.pings and by_action(message)[actions.OpenHand]:
                    self.crowd.counts["alerts"] += 1
                    person.alert(message)
        elif self.table.message is None or message.id >= self.table.message.id:
            self._see_table(message)

    def _see_table(self, message: Message) -> None:
        if by_action(message)[actions.Rematch] and not message.attachments:
            return  # the result with its picture is about to take its place
        was_over = self.table.offers(actions.Rematch)
        self.table.show(message)
        self.games_finished += bool(self.table.offers(actions.Rematch) and not was_over)
        self.wake()

    def wake(self) -> None:
        for person in self.people:
            person.wake()


class Person:
    """One simulated player, who reads their panel and taps after a pause."""

    def __init__(self, party: Party, user: User) -> None:
        self.user = user
        self.panel = View(party.crowd.panels)
        self.prompt: Message | None = None  # a public message whose My hand they mean to press
        self.joined: Message | None = None  # the lobby
        self.thinking = False
        self.waiting = False  # for an acknowledgement
        self._party = party
        self._crowd = party.crowd
        self._green = ""  # the custom_id of the latest one tapped
        self._hopeful: Play | None = None  # tapped, and neither confirmed nor given up on

    def see(self, message: Message) -> None:
        if not message.buttons:
            self._crowd.notices[re.sub(r"\d+", "N", message.text.strip())] += 1
        elif self.panel.message is None or message.id >= self.panel.message.id:
            self.panel.show(message)
            self.prompt = None
            self._check_move()
            self.wake()

    def alert(self, message: Message) -> None:
        if not decision(self.panel.buttons):
            self.prompt = message
            self.wake()

    def wake(self, *, promptly: bool = True) -> None:
        if not (self.thinking or self.waiting) and self._intention():
            self.thinking = True
            pace = self._crowd.pace
            if promptly and not self._party.table.offers(actions.OpenHand):
                pace = min(pace, _LOBBY_SECONDS)
            delay = pace * self._crowd.random.uniform(0.5, 1.5)
            asyncio.get_running_loop().call_later(delay, self._act)

    def _act(self) -> None:
        self.thinking = False
        if intention := self._intention():
            self.waiting = True
            try:
                intention()
            except Exception as error:  # the loop would only log it, and the run would look quiet
                self._crowd.fault = error

    def _intention(self) -> Callable[[], object] | None:
        party, table = self._party, self._party.table
        if not party.present:
            return None
        prompt = self.prompt  # a table's message loses My hand when its game ends
        if prompt and not prompt.deleted and (hands := by_action(prompt)[actions.OpenHand]):
            return partial(self._click, prompt, hands[0])
        if decision(self.panel.buttons):
            flipping = first_move(self.panel.buttons) == "keep"
            return self._take_turn if flipping or not party.stops_at_turn else None
        host, *guests = party.people
        if table.message is None:
            return self._open_lobby if self is host else None
        if self is not host:
            return (
                self._join
                if table.offers(actions.Leave) and self.joined is not table.message
                else None
            )
        ready = all(guest.joined is table.message and not guest.waiting for guest in guests)
        button = table.offers(actions.Rematch) or (table.offers(actions.Start) if ready else None)
        return partial(self._click, table.message, button) if button else None

    def _open_lobby(self) -> None:
        options = {"computers": 1, "level": self._crowd.level}
        self._crowd.world.command(
            self.user, self._party.channel, "scout new", options, self._answered
        )

    def _join(self) -> None:
        table = self._party.table
        assert table.message
        self.joined = table.message
        self._click(table.message, table.buttons[actions.Join][0])

    def _take_turn(self) -> None:
        message, buttons = self.panel.message, self.panel.buttons
        assert message
        # Somebody who got no answer taps the same button again, which must not move twice.
        again = [b for b in buttons[actions.Play] if b["custom_id"] == self._green]
        button = again[0] if again else next_tap(buttons, self._crowd.random)
        if play := play_of(button):
            self._green, self._hopeful = button["custom_id"], play
            # A keep or a flip changes nothing on the scoreboard, so it cannot be timed.
            if not again and play.move not in ("keep", "flip"):
                self._party.announce(self, _Unseen(monotonic(), self.panel.progress))
            self._crowd.ledger.tapped.add(play)
        self._click(message, button)

    def _click(self, message: Message, button: Json) -> None:
        self._crowd.world.click(self.user, message, button, self._answered)

    def _answered(self, event: Interaction, at: float | None) -> None:
        self.waiting = False
        self._crowd.acks.add(event.sent, at or event.sent + ACK_SECONDS)
        if at is None:
            self._hopeful = None
            if event.clicked is self.joined:
                self.joined = None
        self.wake(promptly=False)  # if the tap changed nothing, they do not hammer the button
        self._party.wake()

    def _check_move(self) -> None:
        """A panel that has moved on from a tapped move confirms it."""
        if self._hopeful and decision(self.panel.buttons) != self._hopeful[:3]:
            self._crowd.ledger.confirmed.add(self._hopeful)
            self._hopeful = None
