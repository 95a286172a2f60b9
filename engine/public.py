"""What everyone at the table knows about a game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, final

from engine.board import Board
from engine.cards import Card, Cards
from engine.errors import IllegalMoveError, Reason
from engine.legal import check_turn, list_moves
from engine.moves import FLIP, KEEP, Move
from engine.scoring import RoundResult, add_up, leaders


class Event(NamedTuple):
    """What everyone saw of one show, scout, or Scout & Show."""

    seat: int
    scouted: Card | None  # as it lay on the table
    owner: int | None  # of the set on the table before the move
    shown: Cards
    captured: Cards
    faced: Cards  # the set on the table before the move


@dataclass(frozen=True, slots=True)
class PublicState:
    """What a game and every observation of it have in common."""

    board: Board
    first_starter: int
    rounds: int  # in the whole game: one for each player, or fewer in a short one
    undecided: tuple[int, ...]  # seats yet to keep or flip
    results: tuple[RoundResult, ...]
    history: tuple[tuple[Event, ...], ...]  # one entry per round begun

    @property
    def players(self) -> int:
        return self.board.players

    @property
    def round(self) -> int:
        """Counts from 0, and stays at the last round when the game is over."""
        return len(self.history) - 1

    @property
    def starter(self) -> int:
        """Who shows first in this round."""
        return (self.first_starter + self.round) % self.players

    @property
    def flipping(self) -> bool:
        return bool(self.undecided)

    @property
    def over(self) -> bool:
        return len(self.results) == self.rounds

    @property
    def to_move(self) -> tuple[int, ...]:
        """The seats that may act: several while flipping, none at the end."""
        return self.undecided or (() if self.over else (self.board.turn,))

    @property
    def table(self) -> Cards:
        return self.board.table

    @property
    def owner(self) -> int | None:
        """Whose set is on the table."""
        return self.board.owner if self.board.table else None

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        return self.board.hand_sizes

    @property
    def captured(self) -> tuple[int, ...]:
        return self.board.captured

    @property
    def chips(self) -> tuple[int, ...]:
        return self.board.chips

    @property
    def scout_and_show(self) -> tuple[bool, ...]:
        """Who still has theirs."""
        return self.board.scout_and_show

    @property
    def round_scores(self) -> tuple[tuple[int, ...], ...]:
        """Per finished round, the points by seat."""
        return tuple(tuple(score.points for score in result.scores) for result in self.results)

    @property
    def totals(self) -> tuple[int, ...]:
        """Points by seat over the finished rounds."""
        return add_up(self.results, self.players)

    @property
    def winners(self) -> tuple[int, ...]:
        """Empty until the game is over; a tie is shared."""
        return leaders(self.totals) if self.over else ()

    def spectate(self) -> SpectatorView:
        """The public state alone, as a type that has no place for a hand."""
        return SpectatorView(
            self.board, self.first_starter, self.rounds, self.undecided, self.results, self.history
        )

    def _legal_moves(self, seat: int | None, hand: Cards) -> Sequence[Move]:
        if seat not in self.to_move:
            return ()
        return (KEEP, FLIP) if self.undecided else list_moves(self.board, hand)

    def _check(self, seat: int | None, hand: Cards, move: Move) -> None:
        deciding = move in (KEEP, FLIP)
        if seat not in self.to_move:
            if self.over:
                raise IllegalMoveError(Reason.GAME_OVER)
            decided = deciding and seat in range(self.players)
            raise IllegalMoveError(Reason.ALREADY_DECIDED if decided else Reason.NOT_YOUR_TURN)
        if not self.undecided:
            check_turn(self.board, hand, move)
        elif not deciding:
            raise IllegalMoveError(Reason.MUST_KEEP_OR_FLIP)


@final
@dataclass(frozen=True, slots=True)
class SpectatorView(PublicState):
    """What may be shown to everybody. Neither a game nor a seat's observation passes for one."""
