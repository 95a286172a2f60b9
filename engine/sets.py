"""Which cards form a set, and which set beats which.

Training compiles the functions that deal in strengths, so they keep to integers and plain loops.
"""

from collections.abc import Sequence
from typing import NamedTuple

from engine.cards import Card
from engine.tuples import zeros

type Strength = int  # a Rank packed into one integer with the same order; an empty table is 0
type Span = tuple[int, int]  # positions in a hand: start, and stop (exclusive)

NOT_A_SET: Strength = -1
SIZE_UNIT = 32
EQUAL_UNIT = 16


class Rank(NamedTuple):
    """How strong a set is: the greater rank beats the lesser. One card is not `equal`."""

    size: int
    equal: bool
    high: int

    def __str__(self) -> str:
        if self.size == 1:
            return f"a single {self.high}"
        if self.equal:
            return f"{self.size} cards of {self.high}"
        return f"a run of {self.size} up to {self.high}"


def rank(cards: Sequence[Card]) -> Rank | None:
    """The rank of `cards` in this order, or None if they are not a set or there are none."""
    packed = strength(cards)
    if packed <= 0:
        return None
    return Rank(packed // SIZE_UNIT, bool(packed & EQUAL_UNIT), packed % EQUAL_UNIT)


def pack(size: int, equal: bool, high: int) -> Strength:
    return size * SIZE_UNIT + (EQUAL_UNIT if equal and size > 1 else 0) + high


def strength(cards: Sequence[Card]) -> Strength:
    size = len(cards)
    if size == 0:
        return 0
    first = cards[0].up
    step = cards[1].up - first if size > 1 else 0
    if not -1 <= step <= 1:
        return NOT_A_SET
    for position in range(2, size):
        if cards[position].up != first + position * step:
            return NOT_A_SET
    return pack(size, step == 0, max(first, cards[size - 1].up))


def shows(hand: Sequence[Card], to_beat: Strength) -> list[Span]:
    """Every stretch of `hand` that is a set stronger than `to_beat`."""
    found = []
    size = len(hand)
    for start in range(size):
        first = last = hand[start].up
        stop = start + 1
        if SIZE_UNIT + first > to_beat:
            found.append((start, stop))
        if stop == size:
            break
        step = hand[stop].up - first
        if -1 <= step <= 1:
            while stop < size and hand[stop].up == last + step:
                last += step
                stop += 1
                if pack(stop - start, step == 0, max(first, last)) > to_beat:
                    found.append((start, stop))
    return found


def reach(hand: Sequence[Card], slot: int, number: int, step: int) -> tuple[int, int]:
    """How many cards left and right of `slot` would join a `number` put there, going by `step`."""
    left = right = 0
    while left < slot and hand[slot - left - 1].up == number - (left + 1) * step:
        left += 1
    while slot + right < len(hand) and hand[slot + right].up == number + (right + 1) * step:
        right += 1
    return left, right


def shows_with(hand: Sequence[Card], number: int, to_beat: Strength) -> list[tuple[int, int, int]]:
    """Every (slot, start, stop) at which a new `number` is part of a set that beats `to_beat`.

    This finds in one pass what `shows` would find after trying the card in every slot.
    """
    found = []
    size = len(hand)
    for slot in range(size + 1):
        if SIZE_UNIT + number > to_beat:
            found.append((slot, slot, slot + 1))
        before = number - hand[slot - 1].up if slot > 0 else 2
        after = hand[slot].up - number if slot < size else 2
        for step in (before, 2 if after == before else after):
            if not -1 <= step <= 1:
                continue
            most_left, most_right = reach(hand, slot, number, step)
            for left in range(most_left + 1):
                for right in range(0 if left else 1, most_right + 1):
                    high = max(number - left * step, number + right * step)
                    if pack(left + right + 1, step == 0, high) > to_beat:
                        found.append((slot, slot - left, slot + right + 1))
    return found


def fewest_shows(hand: Sequence[Card]) -> list[int]:
    """The fewest shows that clear each stretch, at `start * (len(hand) + 1) + stop`.

    Playing the cards between two others makes them neighbours, so this is often fewer than the
    sets that the stretch splits into now.
    """
    size = len(hand)
    width = size + 1
    layer = width * width
    # Three more layers hold the same count when the first card's set must step by -1, 0 or 1.
    fewest = zeros(4 * layer)
    for start in range(size - 1, -1, -1):
        row = start * width
        for cell in range(row + start + 1, row + width):
            alone = fewest[cell + width] + 1
            fewest[cell] = fewest[cell + layer] = alone
            fewest[cell + 2 * layer] = fewest[cell + 3 * layer] = alone
        number = hand[start].up
        for partner in range(start + 1, size):
            step = hand[partner].up - number
            if -1 <= step <= 1:
                between = fewest[row + width + partner]
                stepped = (step + 2) * layer
                onward = stepped + (partner - start) * width
                for cell in range(row + partner + 1, row + width):
                    joined = between + fewest[cell + onward]
                    if joined < fewest[cell + stepped]:
                        fewest[cell + stepped] = joined
                        if joined < fewest[cell]:
                            fewest[cell] = joined
    return fewest
