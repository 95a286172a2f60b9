"""Listing and checking the moves of the player whose turn it is."""

from functools import cache

from engine.board import (
    LEFT,
    NO_SCOUT,
    RIGHT,
    Action,
    Board,
    act,
    end_card,
    remainder,
    scoutable_ends,
)
from engine.cards import Cards
from engine.errors import IllegalMoveError, Reason
from engine.moves import End, Move, Scout, Show
from engine.sets import NOT_A_SET, Span, rank, shows, shows_with, strength

_ENDS = (End.LEFT, End.RIGHT)


def to_action(move: Move) -> Action:
    start, stop = move.show or (0, 0)
    if move.scout is None:
        return Action(NO_SCOUT, False, 0, start, stop)
    end, flipped, slot = move.scout
    return Action(LEFT if end is End.LEFT else RIGHT, flipped, slot, start, stop)


def to_move(action: Action) -> Move:
    end, flipped, slot, start, stop = action
    scout = None if end == NO_SCOUT else Scout(_ENDS[end], flipped, slot)
    return Move(scout, Show(start, stop) if start < stop else None)


class _Shows(dict[Span, Move]):
    """The moves that begin with one scout, or with none, each built once.

    Building a move costs more than finding it, and the deck bounds how many there can be.
    """

    def __init__(self, scout: Scout | None) -> None:
        self.scout = scout

    def __missing__(self, span: Span) -> Move:
        move = self[span] = Move(self.scout, Show(*span))
        return move


_PLAIN_SHOWS = _Shows(None)


@cache
def _shows_after(end: int, flipped: bool, slot: int) -> _Shows:
    return _Shows(Scout(_ENDS[end], flipped, slot))


@cache
def _by_slot(end: int, flipped: bool, hand_size: int) -> tuple[_Shows, ...]:
    return tuple(_shows_after(end, flipped, slot) for slot in range(hand_size + 1))


@cache
def _scouts(ends: int, hand_size: int) -> tuple[Move, ...]:
    return tuple(
        Move(after.scout)
        for end in range(ends)
        for flipped in (False, True)
        for after in _by_slot(end, flipped, hand_size)
    )


def list_moves(board: Board, hand: Cards) -> list[Move]:
    """Shows, then scouts, then Scout & Shows."""
    moves = [_PLAIN_SHOWS[span] for span in shows(hand, strength(board.table))]
    ends = scoutable_ends(board)
    moves += _scouts(ends, len(hand))
    if not board.scout_and_show[board.turn]:
        return moves
    for end in range(ends):
        to_beat = strength(remainder(board.table, end))
        held = shows(hand, to_beat)
        for flipped in (False, True):
            after = _by_slot(end, flipped, len(hand))
            number = end_card(board.table, end, flipped).up
            for slot, start, stop in shows_with(hand, number, to_beat):
                moves.append(after[slot][start, stop])
            # A set already in hand survives a card put on either side of it.
            for span in held:
                start, stop = span
                shifted = (start + 1, stop + 1)
                moves += [slot_moves[shifted] for slot_moves in after[: start + 1]]
                moves += [slot_moves[span] for slot_moves in after[stop:]]
    return moves


def scouted(board: Board, hand: Cards, scout: Scout) -> tuple[Cards, Cards]:
    """The hand and the table after `scout`, which must be legal."""
    after, hand = act(board, hand, to_action(Move(scout)))
    return hand, after.table


def check_turn(board: Board, hand: Cards, move: Move) -> None:
    """Raise `IllegalMoveError` unless the player to move may make `move`."""
    scout, show, flip = move
    if flip or not (scout or show):
        raise IllegalMoveError(Reason.ALREADY_DECIDED)
    table = board.table
    if scout:
        _check_scout(board, hand, scout)
    if not show:
        return
    if scout:
        if board.players == 2:
            raise IllegalMoveError(Reason.NO_SCOUT_AND_SHOW_FOR_TWO)
        if not board.scout_and_show[board.turn]:
            raise IllegalMoveError(Reason.SCOUT_AND_SHOW_USED)
        hand, table = scouted(board, hand, scout)
    if not 0 <= show.start < show.stop <= len(hand):
        raise IllegalMoveError(Reason.NO_SUCH_CARDS)
    cards = hand[show.start : show.stop]
    shown = strength(cards)
    if shown == NOT_A_SET:
        raise IllegalMoveError(Reason.NOT_A_SET)
    if shown <= strength(table):
        raise IllegalMoveError(Reason.TOO_WEAK, rank(cards), rank(table))


def _check_scout(board: Board, hand: Cards, scout: Scout) -> None:
    ends = scoutable_ends(board)
    if ends == 0:
        raise IllegalMoveError(Reason.NO_CHIPS if board.table else Reason.NOTHING_TO_SCOUT)
    if ends == 1 and scout.end is not End.LEFT:
        raise IllegalMoveError(Reason.LONE_CARD_IS_LEFT)
    if not 0 <= scout.slot <= len(hand):
        raise IllegalMoveError(Reason.NO_SUCH_SLOT)
