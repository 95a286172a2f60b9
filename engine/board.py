"""The public state of a round, and what a turn does to it.

Nothing here checks legality; `engine.legal` does. Training compiles this module, so it keeps to
integers, named tuples and plain loops.
"""

from typing import NamedTuple

from engine.cards import Card, Cards
from engine.scoring import Ending
from engine.sets import shows, strength
from engine.tuples import by_seat, inserted, replaced, without

MOVE_LIMIT = 500
CHIPS_FOR_TWO = 3
NOBODY = -1
NO_SCOUT, LEFT, RIGHT = -1, 0, 1


class Board(NamedTuple):
    """What everyone can see. The tuples of numbers are by seat."""

    players: int
    turn: int
    owner: int  # who showed last, even if scouts have since emptied the table
    moves: int
    table: Cards
    hand_sizes: tuple[int, ...]
    captured: tuple[int, ...]
    chips: tuple[int, ...]
    scout_and_show: tuple[bool, ...]


class Action(NamedTuple):
    """A `Move` in plain integers. Without a show, `start` equals `stop`."""

    end: int
    flipped: bool
    slot: int
    start: int
    stop: int


def opening(players: int, starter: int, hand: Cards) -> Board:
    """The board before the first show, with every hand as long as `hand`."""
    return Board(
        players,
        starter,
        NOBODY,
        0,
        hand[:0],
        by_seat(len(hand), players),
        by_seat(0, players),
        by_seat(CHIPS_FOR_TWO if players == 2 else 0, players),
        by_seat(players > 2, players),
    )


def scoutable_ends(board: Board) -> int:
    """How many ends the player to move may scout: none, `LEFT` alone, or both."""
    if board.players == 2 and board.chips[board.turn] == 0:
        return 0
    return min(len(board.table), 2)


def end_card(table: Cards, end: int, flipped: bool) -> Card:
    card = table[0] if end == LEFT else table[-1]
    return Card(card.down, card.up) if flipped else card


def remainder(table: Cards, end: int) -> Cards:
    return table[1:] if end == LEFT else table[:-1]


def act(board: Board, hand: Cards, action: Action) -> tuple[Board, Cards]:
    """The board, and the `hand` of the player to move, after a legal `action`."""
    players, seat, owner, moves, table, hand_sizes, captured, chips, scout_and_show = board
    turn = (seat + 1) % players
    if action.end != NO_SCOUT:
        hand = inserted(hand, action.slot, end_card(table, action.end, action.flipped))
        table = remainder(table, action.end)
        if players == 2:  # the scouter pays, and moves again
            chips = replaced(chips, seat, chips[seat] - 1)
            turn = seat
        else:
            chips = replaced(chips, owner, chips[owner] + 1)
    if action.start < action.stop:
        if action.end != NO_SCOUT:
            scout_and_show = replaced(scout_and_show, seat, False)
        captured = replaced(captured, seat, captured[seat] + len(table))
        table, owner = hand[action.start : action.stop], seat
        hand = without(hand, action.start, action.stop)
    hand_sizes = replaced(hand_sizes, seat, len(hand))
    after = Board(
        players, turn, owner, moves + 1, table, hand_sizes, captured, chips, scout_and_show
    )
    return after, hand


def is_stuck(board: Board, hand: Cards) -> bool:
    """Whether the player to move, holding `hand`, can neither scout nor show."""
    return scoutable_ends(board) == 0 and len(shows(hand, strength(board.table))) == 0


def ending(board: Board, stuck: bool) -> Ending | None:
    """How the move that led to `board` ended the round, if it did."""
    if board.hand_sizes[board.owner] == 0:
        return Ending.EMPTY_HAND
    if stuck or board.turn == board.owner:
        return Ending.UNBEATEN
    if board.moves >= MOVE_LIMIT:
        return Ending.MOVE_LIMIT
    return None


def waived_seat(board: Board, how: Ending | None) -> int:
    """Who loses nothing for their hand."""
    return board.owner if how is not None and how == Ending.UNBEATEN else NOBODY
