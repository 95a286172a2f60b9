"""The tutorial's prepared deal and lessons. Two rounds are scripted; the third is free play."""

from __future__ import annotations

from typing import NamedTuple

from bot.language import mark
from bot.model import Kind, Status, Table, position
from bot.tables.refusal import RefusalError
from engine import KEEP, Game, Move, parse_move

OPPONENTS = ("easy", "easy")

_DEALS = (
    (
        "2/1 5/2 2/9 7/3 5/4 9/6 6/7 8/1 4/8 7/8 3/5 8/2",
        "4/2 4/1 1/7 2/7 3/2 9/8 9/4 4/7 3/1 1/6 3/4 9/7",
        "6/8 6/2 3/9 4/6 5/1 3/6 9/1 6/5 5/9 7/5 3/8 8/5",
    ),
    (
        "1/5 2/1 3/7 4/3 5/9 6/5 7/8 8/6 9/3 3/5 4/9 6/4",
        "5/7 6/9 7/6 8/9 2/6 1/8 4/1 9/1 7/9 8/2 6/3 4/5",
        "2/9 2/7 2/4 3/8 4/8 7/4 5/2 5/8 1/6 2/3 1/7 1/3",
    ),
    (
        "9/8 5/9 5/8 6/9 7/2 7/1 4/9 5/3 3/4 9/3 3/8 6/7",
        "1/5 9/2 2/4 1/6 4/1 3/6 1/3 8/6 6/4 5/2 6/2 5/4",
        "5/7 9/7 7/8 1/2 7/3 2/3 8/1 1/9 5/6 2/8 8/4 7/4",
    ),
)


class Lesson(NamedTuple):
    text: str
    move: Move | None = None  # the one that it asks for
    nudge: str = ""  # for any other


def _lesson(move: str, text: str, nudge: str) -> Lesson:
    return Lesson(text, parse_move(move), nudge)


# By position: 1000 to a round, then 0 for keep or flip, 1 for the first turn, and so on.
_LESSONS = {
    0: _lesson(
        "flip",
        mark(
            "Every card has two numbers, and only the big one counts. You can never reorder your "
            "hand, but you may flip all of it before a round. Neighbours that match or count up "
            "or down are good, so tap **Flip**."
        ),
        mark("Not this time: as dealt, no two neighbours fit. Flipped, there is 1·2, 3·4 and 8·8."),
    ),
    1: _lesson(
        "show 1-2",
        mark(
            "A **run** is neighbours that step by one. Tap the **1** at the far left, then the "
            "green button for **1·2**."
        ),
        mark("That could work too, but let's start small and save the rest: show 1·2."),
    ),
    4: _lesson(
        "show 7-8",
        mark(
            "To show, you must beat the table. More cards win; then **equal numbers** beat a run; "
            "then higher numbers win. Beat 6·6 with your **8·8**, and you capture both sixes: a "
            "point each."
        ),
        mark("Nearly! Your 8·8 is the one set that beats 6·6. Tap an 8 in your hand."),
    ),
    7: _lesson(
        "scout right 4",
        mark(
            "You can't beat three cards, so **scout**: take an end card of the table's set and put "
            "it anywhere in your hand. Its owner gets a chip, worth a point. Tap **5 ›**, then "
            "the gap between your **4** and **6**, then confirm."
        ),
        mark("Look at 3·4 and 6·7 in your hand: the 5 from the right end would join them up."),
    ),
    10: _lesson(
        "show 2-6",
        mark("That 5 made a run of five. Show **3·4·5·6·7** and see if anybody can beat it."),
        mark("You could, but a long run is much harder to beat. Show all of 3·4·5·6·7."),
    ),
    1000: _lesson(
        "keep",
        mark(
            "Both of the others could only scout, and that **ends the round**. Everyone scores "
            "captured cards plus chips, minus the cards left in hand, but an unbeaten set waives "
            "its owner's hand. Your new hand is a beauty, so tap **Keep**."
        ),
        mark("Flipping would break up a run from 1 to 9. Keep this one."),
    ),
    1003: _lesson(
        "scout left 12 show 10-13",
        mark(
            "Once a round you may **Scout & Show**: both in one turn. Save the long run. Tap "
            "**‹ 5**, then the gap between the **4** and **6** at the far right, then show "
            "**3·4·5·6**."
        ),
        mark(
            "Let's clear the odd cards first: put the 5 in the last gap and show 3·4·5·6 with it."
        ),
    ),
    1006: _lesson(
        "show 1-9",
        mark("A round also ends when a hand is **empty**. Show all nine cards!"),
        mark("Why stop there? Tap the 1, and the first green button shows all nine."),
    ),
}
_FREE_PLAY = Lesson(
    mark(
        "That is all of SCOUT. There are as many rounds as players, and the highest total wins. "
        "This last round is yours, and **Hint** is there if you want it."
    )
)
_REPLIES = {
    2: "show 1-2",
    3: "show 1-2",
    5: "show 1-3",
    6: "show 1-3",
    8: "show 1-2",
    9: "scout left 1",
    11: "scout left 1",
    12: "scout right 1",
    1001: "show 1-4",
    1002: "scout right 13",
    1004: "scout left 1",
    1005: "show 1-3",
}
_SCRIPTED_ROUNDS = 2


def deal() -> Game:
    deals = [[hand.split() for hand in hands] for hands in _DEALS]
    return Game.from_record({"format": 1, "starter": 0, "deals": deals, "moves": []})


def lesson(table: Table) -> Lesson | None:
    """What to tell the learner now, if this is a tutorial."""
    if table.kind is not Kind.TUTORIAL or table.status is not Status.PLAYING:
        return None
    if table.game.round >= _SCRIPTED_ROUNDS:
        return _FREE_PLAY if table.game.flipping else None
    return _LESSONS.get(position(table.game)) if 0 in table.game.to_move else None


def require_lesson(table: Table, move: Move) -> None:
    current = lesson(table)
    if current and current.move not in (None, move):
        raise RefusalError(current.nudge)


def scripted_move(table: Table) -> Move | None:
    if table.kind is not Kind.TUTORIAL or table.game.round >= _SCRIPTED_ROUNDS:
        return None
    return KEEP if table.game.flipping else parse_move(_REPLIES[position(table.game)])
