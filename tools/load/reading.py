"""What a simulated person makes of a message, in whatever language it is."""

import re
from collections import defaultdict
from random import Random
from typing import NamedTuple

from bot.screens import actions
from bot.screens.controls import BEST_SLOTS
from bot.screens.custom_id import ACTIONS, SEPARATOR, TAG, Action
from bot.screens.selection import ChoosingShow, ChoosingSlot, Selection
from tools.load.fake_discord.errors import Json
from tools.load.fake_discord.model import Message
from tools.load.ledger import Play

_SHOWS_WHEN_ABLE = 0.85
_TRIES_ANOTHER = 0.3  # set or slot than those that are green at once
# A seat's cards and points, and then any total, as at the end of "9 cards · 2 points · total −5".
_SEAT_LINE = re.compile(r"(\d+) \w+ · (\d+) \w+ · ")
_TOTAL = re.compile(r" · [^\W\d]+ (−?\d+)$", re.MULTILINE)

type Buttons = defaultdict[type[Action], list[Json]]


class Progress(NamedTuple):
    """How far a game has got, by the scoreboard that panels and the table both show."""

    totals: list[str]
    # Every turn wins somebody a card or a chip, unless it is a show on an empty table.
    tally: tuple[int, ...]

    @classmethod
    def of(cls, message: Message) -> Progress:
        text = message.text
        seats = _SEAT_LINE.findall(text)
        won = sum(int(points) for _, points in seats)
        held = sum(int(cards) for cards, _ in seats)
        totals = sorted(_TOTAL.findall(text))  # a round's end lists them by its scores
        return cls(totals, (won, -held) if seats else ())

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


def first_move(buttons: Buttons) -> str:
    """The notation of the first green button, if there is one."""
    play = play_of(buttons[actions.Play][0]) if buttons[actions.Play] else None
    return play.move if play else ""


def next_tap(buttons: Buttons, random: Random) -> Json:
    """A step towards a move, as often as players take it. It never goes back."""
    greens, cards = buttons[actions.Play], buttons[actions.TapCard]
    picks = [(_selection(button), button) for button in buttons[actions.Select]]
    ends = [button for chosen, button in picks if isinstance(chosen, ChoosingSlot)]
    slots = [button for chosen, button in picks if isinstance(chosen, ChoosingShow)]
    if not greens:
        return random.choice(ends)
    if any(button["custom_id"].endswith(f"{TAG}back") for _, button in picks):
        placing = not cards and len(slots) > BEST_SLOTS and random.random() < _TRIES_ANOTHER
        return random.choice(slots[:BEST_SLOTS] if placing else greens)
    if ends and random.random() > _SHOWS_WHEN_ABLE:
        return random.choice(ends)
    return random.choice(cards if cards and random.random() < _TRIES_ANOTHER else greens)


def play_of(button: Json) -> Play | None:
    action = _action(button)
    return Play(*action.at, str(action.move)) if isinstance(action, actions.Play) else None


def _selection(button: Json) -> Selection | None:
    action = _action(button)
    return action.selection if isinstance(action, actions.Select) else None


def _action(button: Json) -> Action:
    return Action.decode(button["custom_id"])
