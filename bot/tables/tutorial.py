"""The tutorial's prepared deal and lessons. Two rounds are scripted; the third is free play."""

from bot.model import Kind, Lesson, OffLessonError, Status, Topic, position_of
from bot.model.state import TableState
from engine import KEEP, Game, Level, Move, parse_move

OPPONENTS = (Level.EASY, Level.EASY)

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

# By position: 1000 to a round, then 0 for keep or flip, 1 for the first turn, and so on.
_LESSONS = {
    0: Lesson(Topic.FLIPPING, parse_move("flip")),
    1: Lesson(Topic.RUNS, parse_move("show 1-2")),
    4: Lesson(Topic.BEATING, parse_move("show 7-8")),
    7: Lesson(Topic.SCOUTING, parse_move("scout right 4")),
    10: Lesson(Topic.LONG_RUNS, parse_move("show 2-6")),
    1000: Lesson(Topic.SCORING, parse_move("keep")),
    1003: Lesson(Topic.SCOUT_AND_SHOW, parse_move("scout left 12 show 10-13")),
    1006: Lesson(Topic.EMPTY_HAND, parse_move("show 1-9")),
}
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


def lesson(state: TableState) -> Lesson | None:
    """What to tell the learner now, if this is a tutorial."""
    if state.table.kind is not Kind.TUTORIAL or state.table.status is not Status.PLAYING:
        return None
    if state.game.round >= _SCRIPTED_ROUNDS:
        return Lesson(Topic.FREE_PLAY) if state.game.flipping else None
    return _LESSONS.get(position_of(state.game)) if 0 in state.game.to_move else None


def require_lesson(state: TableState, move: Move) -> None:
    current = lesson(state)
    if current and current.move and current.move != move:
        right_scout = move.scout is not None and move.scout == current.move.scout
        raise OffLessonError(current.topic, right_scout=right_scout)


def scripted_move(state: TableState) -> Move | None:
    if state.table.kind is not Kind.TUTORIAL or state.game.round >= _SCRIPTED_ROUNDS:
        return None
    return KEEP if state.game.flipping else parse_move(_REPLIES[position_of(state.game)])
