"""The expert's best moves, for a player who asked."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from bot.model import AS_GOOD
from bot.screens import actions, game_text, move_text
from bot.screens.back_to_hand import title_with_back
from bot.screens.controls import Controls
from bot.screens.formatter import Formatter
from bot.screens.layout import (
    BLUE,
    YOUR_TURN,
    Components,
    Screen,
    button,
    quote,
    row,
    rule,
    screen,
    small,
    text,
)
from bot.screens.reasons import reason
from bot.screens.selection import selection_for
from bot.screens.viewpoint import Viewpoint
from engine import Move, Observation

MOST_HINTS = 3


class Hints(NamedTuple):
    """The panel shows these moves, best first, each with its worth in points."""

    best: Sequence[tuple[Move, float]]


def hints_screen(view: Viewpoint, observation: Observation, hints: Hints) -> Screen:
    """The choices stand at the top, where the hand that they bring back has no green button."""
    fmt, at = view.fmt, actions.TurnRef.of(view.table, observation)
    in_view = Controls(view, observation).in_view
    # Translators: buttons that choose one of the hints.
    ranks = fmt.say("Best"), fmt.say("Second"), fmt.say("Third")
    choices: Components = []
    lines: Components = []
    offered = _distinct(observation, hints.best)
    for rank, (move, points), following in zip_longest(ranks[: len(offered)], offered, offered[1:]):
        choices.append(button(rank, actions.Select(at, in_view(selection_for(move))), BLUE))
        what, where = move_text.in_full(fmt, observation, move)
        worth = _worth(fmt, hints.best[0][1] - points) if lines else None
        better = following and points - following[1] >= AS_GOOD  # than the next on the list
        why = reason(fmt, observation, move, following[0]) if better else ""
        hand = move_text.in_the_hand(fmt, observation, move)
        lines += [rule(), text(f"{rank}: **{what}**", hand, small(where), small(worth), quote(why))]
    return screen(
        *title_with_back(view, fmt.say("Hint"), fmt.say("Choose one, then confirm it")),
        row(*choices),
        text(game_text.to_beat(view)),
        *lines,
        text(small(fmt.say("A reason compares a move with the next."))) if offered[1:] else None,
        accent=YOUR_TURN,
    )


def _distinct(
    observation: Observation, best: Sequence[tuple[Move, float]]
) -> list[tuple[Move, float]]:
    """Of the moves that take and show the same numbers, only the best."""
    firsts: dict[object, tuple[Move, float]] = {}
    for move, points in best:
        hand = move_text.hand_after(observation, move.scout)
        shown = tuple(card.up for card in hand[slice(*move.show)]) if move.show else ()
        scouted = hand[move.scout.slot].up if move.scout else None
        firsts.setdefault((move.flip, scouted, shown), (move, points))
    return list(firsts.values())[:MOST_HINTS]


def _worth(fmt: Formatter, behind: float) -> str:
    if behind < AS_GOOD:
        return fmt.say("As good as the best")
    return fmt.say("About {points} points worse", points=fmt.tenths(behind))
