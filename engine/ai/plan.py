"""The easiest way to play out a hand, if nothing is scouted. Training compiles this module."""

from typing import NamedTuple

from engine.cards import Cards
from engine.sets import EQUAL_UNIT, SIZE_UNIT, Strength, pack
from engine.tuples import zeros

# Efforts are in hundredths of a turn, roughly.
_WAITING = 12  # for each gap that must close before a set can be shown
_TOO_FAR = 380  # no set is worth clearing more than this for

# Cards that could be a set: first and last position, step, strength, the effort of closing its
# gaps, and the chain that is left without its first card.
type Chain = tuple[int, int, int, Strength, int, int]


class Planned(NamedTuple):
    """One of the sets in a plan."""

    strength: Strength
    blockers: int  # the cards between its own, which must go first
    blocks: bool  # whether it lies between the cards of another


def effort(strength: Strength) -> int:
    """How hard a set is to be rid of. A large one is below zero, since it wins cards."""
    size, high = strength // SIZE_UNIT, strength % EQUAL_UNIT
    equal = 1 if strength & EQUAL_UNIT else 0
    if size == 1:
        return 130 - 3 * high
    if size == 2:
        return 88 - 2 * high - 14 * equal
    if size == 3:
        return 30 - 2 * high - 16 * equal
    return 95 - 30 * size - high - 12 * equal


def _is_outdone(chains: list[Chain], since: int, last: int, strength: int, closing: int) -> bool:
    """Without this, a hand of many equal cards has exponentially many chains."""
    for index in range(since, len(chains)):
        chain = chains[index]
        if chain[1] == last and chain[3] == strength and chain[4] <= closing:
            return True
    return False


def plan(hand: Cards) -> list[Planned]:
    """Sets that empty `hand` with little effort and little waiting, strongest first."""
    size = len(hand)
    width = size + 1
    # By stretch, at `start * width + stop`: its least effort, and the chain of its first card.
    least, chosen = zeros(width * width), zeros(width * width)
    chains = [(0, 0, 0, 0, 0, 0)][:0]  # empty, with a type that the compiler can tell
    added = zeros(size)  # by position, how many chains there were before its own
    for start in range(size - 1, -1, -1):
        number, row = hand[start].up, start * width
        own = added[start] = len(chains)
        chains.append((start, start, 0, SIZE_UNIT + number, 0, -1))
        for partner in range(size - 1, start, -1):
            step, gap = hand[partner].up - number, 0
            if not -1 <= step <= 1:
                continue
            if partner > start + 1:
                between = least[row + width + partner]
                nearer = hand[start + 1].up == number + step or hand[partner - 1].up == number
                if nearer or between > _TOO_FAR:
                    continue
                gap = between + _WAITING
            for rest in range(added[partner], added[partner - 1]):
                _, last, onward, strength, closing, _ = chains[rest]
                if partner < last and step != onward:
                    continue
                longer = pack(strength // SIZE_UNIT + 1, step == 0, max(number, hand[last].up))
                if not _is_outdone(chains, own, last, longer, closing + gap):
                    chains.append((start, last, step, longer, closing + gap, rest))
        for chain in range(own, len(chains)):
            _, last, _, strength, closing, _ = chains[chain]
            spent, after = closing + effort(strength), (last + 1 - start) * width
            for cell in range(row + last + 1, row + width):
                total = spent + least[cell + after]
                if chain == own or total < least[cell]:
                    least[cell], chosen[cell] = total, chain

    found = []
    stretches = [(0, size, False)]
    while stretches:
        start, stop, blocks = stretches.pop()
        if start < stop:
            _, last, _, strength, _, rest = chains[chosen[start * width + stop]]
            found.append(Planned(strength, last + 1 - start - strength // SIZE_UNIT, blocks))
            for place in range(len(found) - 1, 0, -1):
                if found[place].strength > found[place - 1].strength:
                    found[place], found[place - 1] = found[place - 1], found[place]
            stretches.append((last + 1, stop, blocks))
            while rest >= 0:
                stretches.append((start + 1, chains[rest][0], True))
                start, rest = chains[rest][0], chains[rest][5]
    return found
