"""A whole game, secrets included."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from random import Random, SystemRandom
from typing import Any

from engine import record
from engine.board import NO_SCOUT, act, end_card, ending, is_stuck, opening, remainder, waived_seat
from engine.cards import HAND_SIZES, Cards, Deal, deal_rounds, flip_hand
from engine.errors import IllegalMoveError
from engine.legal import to_action
from engine.moves import Move
from engine.observation import Observation
from engine.public import Event, PublicState
from engine.scoring import Ending, RoundResult, Score
from engine.tuples import replaced


@dataclass(frozen=True, slots=True)
class Game(PublicState):
    """Start one with `deal` or `from_record`. Give players `observe(seat)`, never the game."""

    # Kept out of the repr, so that a log line cannot give away a hand.
    deals: tuple[Deal, ...] = field(repr=False)
    hands: Deal = field(repr=False)
    moves: tuple[tuple[int, Move], ...] = field(repr=False)  # (seat, move), in order

    @classmethod
    def deal(cls, players: int, seed: int | None = None, rounds: int | None = None) -> Game:
        """Deal every round now, from the operating system's randomness unless `seed` is given.

        A game has a round for each player, or as few as `rounds`.
        """
        if players not in HAND_SIZES:
            raise ValueError(f"SCOUT is for 2 to 5 players, not {players}")
        if rounds is not None and not 1 <= rounds <= players:
            raise ValueError(f"{players} players play 1 to {players} rounds, not {rounds}")
        random = SystemRandom() if seed is None else Random(seed)
        return cls._begin(random.randrange(players), deal_rounds(players, random)[:rounds])

    @classmethod
    def from_record(cls, data: object) -> Game:
        """Replay a record. Anything wrong with it raises a `ValueError` that says where."""
        starter, deals, moves = record.read(data)
        game = cls._begin(starter, deals)
        for number, (seat, move) in enumerate(moves, 1):
            try:
                game = game.play(seat, move)
            except IllegalMoveError as error:
                raise ValueError(f"move {number} (seat {seat}, {move}): {error}") from error
        return game

    @classmethod
    def _begin(cls, starter: int, deals: tuple[Deal, ...]) -> Game:
        players = len(deals[0])
        board = opening(players, starter, deals[0][0])
        return cls(
            board, starter, len(deals), tuple(range(players)), (), ((),), deals, deals[0], ()
        )

    def to_record(self) -> dict[str, Any]:
        """A JSON-ready dict. It holds every hand of every round."""
        return record.write(self.first_starter, self.deals, self.moves)

    def as_last_round(self) -> Game:
        """The same position in a game that ends with this round. It keeps no later deal."""
        return replace(self, rounds=self.round + 1, deals=self.deals[: self.round + 1])

    @property
    def turn(self) -> int:
        """How many moves have been made, keeps and flips included."""
        return len(self.moves)

    def legal_moves(self, seat: int) -> Sequence[Move]:
        """Empty for a seat that may not act."""
        return self._legal_moves(seat, self._hand(seat))

    def observe(self, seat: int | None) -> Observation:
        """What `seat` may know, or a spectator if it is None."""
        if seat is not None and seat not in range(self.players):
            raise ValueError(f"there is no seat {seat} among {self.players} players")
        begun = self.deals[: len(self.history)]
        return Observation(
            self.board,
            self.first_starter,
            self.rounds,
            self.undecided,
            self.results,
            self.history,
            seat,
            self._hand(seat),
            () if seat is None else tuple(deal[seat] for deal in begun),
        )

    def play(self, seat: int, move: Move) -> Game:
        """The game after `seat` makes `move`. Raises `IllegalMoveError` if it may not."""
        self._check(seat, self._hand(seat), move)
        return self._decide(seat, move) if self.undecided else self._take_turn(seat, move)

    def _hand(self, seat: int | None) -> Cards:
        return self.hands[seat] if seat is not None and 0 <= seat < len(self.hands) else ()

    def _decide(self, seat: int, move: Move) -> Game:
        hands = self.hands
        return replace(
            self,
            undecided=tuple(other for other in self.undecided if other != seat),
            hands=replaced(hands, seat, flip_hand(hands[seat])) if move.flip else hands,
            moves=(*self.moves, _log_entry(seat, move)),
        )

    def _take_turn(self, seat: int, move: Move) -> Game:
        action = to_action(move)
        board, hand = act(self.board, self.hands[seat], action)
        hands = replaced(self.hands, seat, hand)

        faced = left = self.board.table
        scouted = None
        if action.end != NO_SCOUT:
            scouted, left = end_card(faced, action.end, False), remainder(faced, action.end)
        shown, captured = (board.table, left) if move.show else ((), ())
        event = Event(seat, scouted, self.owner, shown, captured, faced)
        history = (*self.history[:-1], (*self.history[-1], event))

        moves = (*self.moves, _log_entry(seat, move))
        game = Game(
            board,
            self.first_starter,
            self.rounds,
            (),
            self.results,
            history,
            self.deals,
            hands,
            moves,
        )
        how = ending(board, is_stuck(board, hands[board.turn]))
        return game if how is None else game._end_round(how)

    def _end_round(self, how: Ending) -> Game:
        board, seats = self.board, tuple(range(self.players))
        waived = waived_seat(board, how)
        scores = tuple(
            Score(board.captured[seat], board.chips[seat], board.hand_sizes[seat], seat == waived)
            for seat in seats
        )
        ender = None if how is Ending.MOVE_LIMIT else board.owner
        results = (*self.results, RoundResult(how, ender, scores))
        if len(results) == self.rounds:
            return replace(self, results=results)
        hands = self.deals[len(results)]
        return replace(
            self,
            board=opening(self.players, (self.starter + 1) % self.players, hands[0]),
            undecided=seats,
            results=results,
            history=(*self.history, ()),
            hands=hands,
        )


@lru_cache(maxsize=4096)
def _log_entry(seat: int, move: Move) -> tuple[int, Move]:
    """Live games share their log entries, which would otherwise be half of their memory."""
    return seat, move
