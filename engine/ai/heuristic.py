"""The `normal` and `easy` players: rules of thumb, with no network and no numpy.

`appraise` also shortlists the network's moves, so training compiles it.
"""

from random import Random

from engine.ai.options import Breadth, options
from engine.ai.player import require_turn, slip
from engine.ai.standing import impatience, known_ending, lead
from engine.board import NO_SCOUT, Action, Board, act
from engine.cards import Cards, flip_hand
from engine.legal import to_move
from engine.moves import FLIP, KEEP, Move
from engine.observation import Observation
from engine.sets import SIZE_UNIT, pack, strength

_BREADTH = Breadth(scouts=2, spares=1, parts=False)

# All in points.
_PER_SHOW = 1.2  # each show still needed to empty the hand
_PER_CARD = 0.9  # cards in sets will mostly be played, so they do not cost their full point
_BEST_SET = 0.7  # each card of the strongest set, which is what wins the table
_SCOUT_AND_SHOW = 3.0  # keeping it, with a full hand
_ON_TABLE = 0.35  # each card shown: a larger set draws more scouts


def shape(hand: Cards) -> float:
    """What a hand promises, judged by the sets it splits into from the left."""
    sets = best = start = 0
    while start < len(hand):
        stop = start + 1
        step = hand[stop].up - hand[start].up if stop < len(hand) else 2
        while -1 <= step <= 1 and stop < len(hand) and hand[stop].up - hand[stop - 1].up == step:
            stop += 1
        best = max(best, pack(stop - start, step == 0, max(hand[start].up, hand[stop - 1].up)))
        sets += 1
        start = stop
    return _PER_CARD * len(hand) - _PER_SHOW * sets + _BEST_SET * best / SIZE_UNIT


def appraise(board: Board, hand: Cards, action: Action, foresight: float = 1.0) -> float:
    """The lead that `action` leaves, plus `foresight` times the promise of the position."""
    seat = board.turn
    after, kept = act(board, hand, action)
    how = known_ending(after, seat, kept)
    worth = lead(after, seat, how) - impatience(after, seat, how)
    if how is not None:
        return worth
    # The round goes on, so the others' hands will improve too: ours counts against theirs.
    others = (sum(after.hand_sizes) - len(kept)) / (board.players - 1)
    future = shape(kept) - 0.25 * others
    if after.scout_and_show[seat]:
        future += _SCOUT_AND_SHOW * min(1.0, (min(after.hand_sizes) + 1) / 7)
    if after.owner == seat:
        future += _ON_TABLE * strength(after.table) / SIZE_UNIT
    elif action.end != NO_SCOUT and board.players == 2:
        future += 1.0  # the scouter moves again
    return worth + foresight * future


class Heuristic:
    """Looks one move ahead, and adds the points gained to the promise of the hand left.

    `foresight` is how much that promise counts, and `noise` how far, in points, the player
    misjudges each move.
    """

    def __init__(self, random: Random, foresight: float, noise: float) -> None:
        self._random = random
        self._foresight = foresight
        self._noise = noise

    def choose(self, observation: Observation) -> Move:
        require_turn(observation)
        board, hand = observation.board, observation.hand
        if observation.flipping:
            gain = shape(flip_hand(hand)) - shape(hand)
            return FLIP if gain + self._slip() > 0 else KEEP
        return to_move(
            max(
                options(board, hand, _BREADTH),
                key=lambda action: appraise(board, hand, action, self._foresight) + self._slip(),
            )
        )

    def _slip(self) -> float:
        return slip(self._random, self._noise)
