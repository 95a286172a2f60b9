"""What a simulated person makes of a message, in whatever language it is."""

from __future__ import annotations

import re
from collections import defaultdict
from random import Random
from typing import NamedTuple

from bot.screens import actions
from bot.screens.custom_id import ACTIONS, SEPARATOR, Action
from bot.screens.layout import BLUE
from bot.screens.selection import ChoosingShow, ChoosingSlot, Selection
from tools.load.fake_discord.errors import Json
from tools.load.fake_discord.model import Message
from tools.load.ledger import Play

_SHOWS_WHEN_ABLE = 0.85
_SCOUTS_AND_SHOWS_WHEN_ABLE = 0.3
_SEAT_LINE = re.compile(r"✋(\d+)\s+📥(\d+)\s+🪙(\d+)")
_TOTAL = re.compile(r"🏆(−?\d+)")

Buttons = defaultdict[type[Action], list[Json]]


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


def by_action(message: Message) -> Buttons:
    buttons: Buttons = defaultdict(list)
    for button in message.buttons:
        buttons[ACTIONS[button["custom_id"].partition(SEPARATOR)[0]]].append(button)
    return buttons


def decision(buttons: Buttons) -> tuple[int, ...] | None:
    """The table, seat and position that a panel asks about, if it is its owner's turn."""
    controls = buttons[actions.Play] or buttons[actions.TapCard] or buttons[actions.Select]
    action = _action(controls[0]) if controls else None
    return (
        action.at if isinstance(action, actions.Play | actions.TapCard | actions.Select) else None
    )


def next_tap(buttons: Buttons, random: Random) -> Json:
    """A step towards a move. It never goes back, so a turn takes two or three taps."""
    if greens := buttons[actions.Play]:
        # The first is the strongest set, or else the plain scout.
        adventurous = random.random() < _SCOUTS_AND_SHOWS_WHEN_ABLE
        return random.choice(greens) if adventurous else greens[0]
    picks = [(_selection(button), button) for button in buttons[actions.Select]]
    if slots := [
        button for chosen, button in picks if isinstance(chosen, ChoosingShow) and chosen.scout
    ]:
        return random.choice([slot for slot in slots if slot["style"] == BLUE] or slots)
    ends = [button for chosen, button in picks if isinstance(chosen, ChoosingSlot)]
    shows = buttons[actions.TapCard] and (not ends or random.random() < _SHOWS_WHEN_ABLE)
    return random.choice(buttons[actions.TapCard] if shows else ends)


def play_of(button: Json) -> Play | None:
    action = _action(button)
    return Play(*action.at, str(action.move)) if isinstance(action, actions.Play) else None


def _selection(button: Json) -> Selection | None:
    action = _action(button)
    return action.selection if isinstance(action, actions.Select) else None


def _action(button: Json) -> Action:
    return Action.decode(button["custom_id"])
