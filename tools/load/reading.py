"""What a simulated person makes of a message, in whatever language it is."""

from __future__ import annotations

import re
from collections import defaultdict
from random import Random
from typing import NamedTuple

from bot.screens.actions import SEPARATOR, TAG, Do
from bot.screens.layout import BLUE
from bot.screens.selection import Selection
from tools.load.fake_discord.errors import Json
from tools.load.fake_discord.model import Message
from tools.load.ledger import Play

_SHOWS_WHEN_ABLE = 0.85
_SCOUTS_AND_SHOWS_WHEN_ABLE = 0.3
_SEAT_LINE = re.compile(r"✋(\d+)\s+📥(\d+)\s+🪙(\d+)")
_TOTAL = re.compile(r"🏆(−?\d+)")

Buttons = defaultdict[str, list[Json]]


class Progress(NamedTuple):
    """How far a game has got, by the scoreboard that panels and the table both show."""

    totals: list[str]
    # Every turn wins somebody a card or a chip, unless it is a show on an empty table.
    tally: tuple[int, ...]

    @classmethod
    def of(cls, message: Message) -> Progress:
        text = message.text
        seats = _SEAT_LINE.findall(text)
        won = sum(int(captured) + int(chips) for _, captured, chips in seats)
        held = sum(int(hand) for hand, _, _ in seats)
        return cls(_TOTAL.findall(text), (won, -held) if seats else ())

    def is_past(self, earlier: Progress) -> bool:
        return self.totals != earlier.totals or self.tally > earlier.tally


def by_verb(message: Message) -> Buttons:
    buttons: Buttons = defaultdict(list)
    for button in message.buttons:
        buttons[button["custom_id"].partition(SEPARATOR)[0]].append(button)
    return buttons


def decision(buttons: Buttons) -> tuple[int, ...] | None:
    """The table, seat and position that a panel asks about, if it is its owner's turn."""
    controls = buttons[Do.MOVE] or buttons[Do.CARD] or buttons[Do.PICK]
    return tuple(map(int, _fields(controls[0])[1:4])) if controls else None


def next_tap(buttons: Buttons, random: Random) -> Json:
    """A step towards a move. It never goes back, so a turn takes two or three taps."""
    if greens := buttons[Do.MOVE]:
        # The first is the strongest set, or else the plain scout.
        adventurous = random.random() < _SCOUTS_AND_SHOWS_WHEN_ABLE
        return random.choice(greens) if adventurous else greens[0]
    picks = [(_selection(button), button) for button in buttons[Do.PICK]]
    if slots := [button for chosen, button in picks if chosen.slot]:
        return random.choice([slot for slot in slots if slot["style"] == BLUE] or slots)
    ends = [button for chosen, button in picks if chosen.end]
    shows = buttons[Do.CARD] and (not ends or random.random() < _SHOWS_WHEN_ABLE)
    return random.choice(buttons[Do.CARD] if shows else ends)


def play_of(button: Json) -> Play | None:
    verb, *fields = _fields(button)
    if verb != Do.MOVE:
        return None
    table, seat, position, move = fields
    return Play(int(table), int(seat), int(position), move)


def _selection(button: Json) -> Selection:
    return Selection(*map(int, _fields(button)[-1].split(".")))


def _fields(button: Json) -> list[str]:
    custom_id: str = button["custom_id"]
    return custom_id.partition(TAG)[0].split(SEPARATOR)
