"""The layout of the network's inputs.

A position is a list of input numbers, each of which adds one row of weights to the first layer.
`_block` gives the number at which a block of inputs begins. Changing a block means retraining. Add
new blocks last: earlier weights, with zeros for those, then play exactly as they did.
"""

from math import prod

from engine.sets import EQUAL_UNIT, SIZE_UNIT, Strength

RANKS = 121  # values of `fine`
CLASSES = 28  # values of `coarse`
OPPONENTS = 10  # values of `opponent`
SIZES = 17  # hand sizes; larger ones count as the last
DANGERS = 16  # levels of the chance that a set is beaten

SHAPES: list[tuple[int, ...]] = []  # of the blocks, in order


def _block(*shape: int) -> int:
    start = sum(map(prod, SHAPES))
    SHAPES.append(shape)
    return start


# The round so far.
MOVES = _block(4, 16)
UNSEEN = _block(10, 10)
UNDEALT = _block(8)
THEIR_SIZE = _block(OPPONENTS, SIZES)
THEIR_RESERVE = _block(OPPONENTS, 4, 6)
THEIR_SCOUTS = _block(OPPONENTS, 8)
THEIR_STREAK = _block(OPPONENTS, 5)
THEIR_DECLINED = _block(OPPONENTS, CLASSES)
THEIR_SHOWN = _block(OPPONENTS, CLASSES)
THEIR_KNOWN = _block(OPPONENTS, 7, 4)
THEIR_EQUAL = _block(OPPONENTS, CLASSES)
THEIR_RUN = _block(OPPONENTS, 7)
MY_KNOWN = _block(4, 7)

# The table.
ORDER = _block(4, 6, 5)
MY_RESERVE = _block(4, 4, 6)
TABLE = _block(2, RANKS)
TABLE_BY_OWNER = _block(OPPONENTS + 4, CLASSES)
TABLE_DANGER = _block(4, DANGERS)
TABLE_UNDERSIDE = _block(10)
TABLE_GIFT = _block(OPPONENTS, 8)
TABLE_ANSWERS = _block(2, 4, 3)
TABLE_HELP = _block(12)

# The hand.
SIZE = _block(4, SIZES)
FEWEST = _block(11, SIZES)
FEWEST_BY_PLAYERS = _block(4, 11)
MERGES = _block(5)
SET = _block(RANKS)
TOP = _block(3, RANKS)
TOP_BY_PLAYERS = _block(4, 2, CLASSES)
TOP_DANGER = _block(2, DANGERS)
WEAKEST = _block(4, CLASSES)
OUTS = _block(4, 2, 8)
GAP = _block(4, 6)
JOIN = _block(2, RANKS)
BEST_JOIN = _block(RANKS)
BLOCKER = _block(3, CLASSES)
CHAIN = _block(3, CLASSES)

# What the hand could become.
JOIN_BLOCKER = _block(4, 2, CLASSES)
PLANNED = _block(4, 2, CLASSES)
PLANNED_TOP = _block(3, 2, CLASSES)
PLANNED_COUNTS = _block(6, 8)
STEPS = _block(4, 7, 7)
TRIO = _block(4, 3, 3)
PAIRING = _block(3, 4, 2, 8)

# Each seat's recent moves.
THEIR_RECENT = _block(OPPONENTS, 4, 5)
THEIR_SETS = _block(OPPONENTS, CLASSES)
THEIR_MARGINS = _block(OPPONENTS, 5, 5)
THEIR_SHOWS = _block(OPPONENTS, 6, 7)
MY_SHOWS = _block(4, 8)

# The race to go out.
ANSWERER = _block(4, 7, 5, 2)
SPARES = _block(2, 5, 5)
RACE = _block(7, 9, 2)
TABLE_AND_TOP = _block(2, 5, 5, 4)

COUNT = sum(map(prod, SHAPES))


def fine(strength: Strength) -> int:
    """A number for each rank up to six cards, and 0 for no set."""
    if strength == 0:
        return 0
    equal = 10 if strength & EQUAL_UNIT else 0
    return (min(strength // SIZE_UNIT, 6) - 1) * 20 + equal + strength % EQUAL_UNIT


def coarse(strength: Strength) -> int:
    """Like `fine`, with similar ranks sharing a number."""
    size, high = strength // SIZE_UNIT, strength % EQUAL_UNIT
    equal = 1 if strength & EQUAL_UNIT else 0
    if size <= 1:
        return (high + 1) // 2
    if size <= 4:
        return 6 + (size - 2) * 6 + equal * 3 + (high - 2) // 3 + (1 if high == 1 else 0)
    return 24 + (min(size, 6) - 5) * 2 + equal


def coarse_size(kind: int) -> int:
    """The cards in a set of that `coarse` number, up to five."""
    return min(kind, 1) if kind < 6 else min(kind // 6 + 1, 5)


def opponent(players: int, offset: int) -> int:
    """A number for the opponent `offset` seats on, different at each size of table."""
    return (players - 1) * (players - 2) // 2 + offset - 1
