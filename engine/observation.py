"""One seat's view of a game."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from engine.board import act, ending, is_stuck, scoutable_ends
from engine.cards import HIGHEST, Cards
from engine.errors import IllegalMoveError
from engine.legal import scouted, to_action
from engine.moves import Move, Scout, Show
from engine.public import PublicState
from engine.sets import pack, shows, strength


@dataclass(frozen=True, slots=True)
class Observation(PublicState):
    """The public state plus one seat's own cards. A spectator has no seat and no cards."""

    seat: int | None
    hand: Cards
    dealt: tuple[Cards, ...]  # this seat's hand in each round begun, as dealt

    def legal_moves(self) -> Sequence[Move]:
        return self._legal_moves(self.seat, self.hand)

    def check(self, move: Move) -> None:
        """Raise `IllegalMoveError` unless this seat may make `move` now."""
        self._check(self.seat, self.hand, move)

    @property
    def can_scout(self) -> bool:
        return self._has_turn and scoutable_ends(self.board) > 0

    def shows(self, scout: Scout | None = None) -> Sequence[Show]:
        """The legal shows now, or after `scout` as a Scout & Show; empty if there are none."""
        if not self._has_turn:
            return ()
        hand, table = self.hand, self.table
        if scout:
            if not (self.scout_and_show[self.board.turn] and self._allows(Move(scout))):
                return ()
            hand, table = scouted(self.board, hand, scout)
        return _shows(hand, strength(table))

    def after_scout(self, scout: Scout) -> tuple[Cards, Cards]:
        """The hand and the table after `scout`. Raises `IllegalMoveError` if it is not legal."""
        self.check(Move(scout))
        return scouted(self.board, self.hand, scout)

    def ends_round(self, move: Move) -> bool:
        """Whether this seat can be sure that `move` is legal and ends the round.

        With two players a show may also end it by leaving the other player stuck, which this
        foresees only if no hand of that size could answer.
        """
        if not (self._has_turn and self._allows(move)):
            return False
        board, hand = act(self.board, self.hand, to_action(move))
        if board.turn == self.seat:
            stuck = is_stuck(board, hand)
        else:
            best_possible = pack(board.hand_sizes[board.turn], True, HIGHEST)
            stuck = scoutable_ends(board) == 0 and best_possible <= strength(board.table)
        return ending(board, stuck) is not None

    @property
    def _has_turn(self) -> bool:
        return not self.undecided and self.seat in self.to_move

    def _allows(self, move: Move) -> bool:
        try:
            self.check(move)
        except IllegalMoveError:
            return False
        return True


@lru_cache(maxsize=256)
def _shows(hand: Cards, to_beat: int) -> tuple[Show, ...]:
    """Drawing one panel asks for the same hand's several times."""
    return tuple(Show(*span) for span in shows(hand, to_beat))
