"""How a hand falls into sets, and which moves that makes the likeliest.

It all follows from the cards alone, and never from a computer player, because rated games have no
hints. `python -m tools.taps` measures how often it guesses right.
"""

from collections.abc import Iterable
from functools import lru_cache

from engine import Card, Show
from engine.cards import Cards
from engine.sets import reach, shows, strength


@lru_cache(maxsize=4096)
def groups(hand: Cards) -> tuple[range, ...]:
    """The fewest sets that the hand falls into, as places. Of two ways, that with longer sets."""
    best: dict[int, tuple[int, int, tuple[range, ...]]] = {len(hand): (0, 0, ())}  # by start
    for start, stop in reversed(shows(hand, 0)):
        count, shortness, rest = best[stop]
        way = count + 1, shortness - (stop - start) ** 2, (range(start, stop), *rest)
        if start not in best or way[:2] < best[start][:2]:
            best[start] = way
    return best[0][2]


def _count_sets(hand: Cards) -> int:
    """`len(groups(hand))`, far faster. Any part of a set is one, so the longest first will do."""
    count, last, step = 0, -1, None
    for number, _ in hand:
        gap, last = number - last, number
        if -1 <= gap <= 1 and step in (None, gap):
            step = gap
        else:
            count, step = count + 1, None
    return count


def likeliest_first(hand: Cards, legal: Iterable[Show]) -> list[Show]:
    """Those that leave the fewest sets in the hand, and of those the cheapest."""

    def cost(show: Show) -> tuple[int, int]:
        left = hand[: show.start] + hand[show.stop :]
        return _count_sets(left), strength(hand[show.start : show.stop])

    return sorted(legal, key=cost)


@lru_cache(maxsize=1024)
def best_slots(hand: Cards, card: Card) -> tuple[int, ...]:
    """The slots in which `card` makes a set, best first, or else one in which it splits none."""

    def best_set(slot: int) -> tuple[int, bool]:
        """Its size, and whether its numbers are equal."""
        return max((1 + sum(reach(hand, slot, card.up, step)), step == 0) for step in (-1, 0, 1))

    def sets_in_hand(slot: int) -> int:
        return _count_sets((*hand[:slot], card, *hand[slot:]))

    joining = [slot for slot in range(len(hand) + 1) if best_set(slot)[0] > 1]
    joining.sort(key=lambda slot: (-sets_in_hand(slot), best_set(slot)), reverse=True)
    useful = [slot for slot in joining if sets_in_hand(slot) <= sets_in_hand(0)]
    return tuple(useful) or (0,)


@lru_cache(maxsize=4096)
def split(hand: Cards, parts: int, longest: int) -> tuple[range, ...]:
    """Cut the hand into that many rows: between sets where it can be, and then evenly."""
    if parts == 1:
        return (range(len(hand)),)
    between_sets = {group.stop for group in groups(hand)}
    # A card can belong to either of two sets, as in 8 8 7 6. Parting those does a little harm too.
    pairs = {start + 1 for start, stop in shows(hand, 0) if stop - start == 2}
    ways: dict[int, tuple[int, int, tuple[range, ...]]] = {0: (0, 0, ())}  # by cards placed
    for _ in range(parts):
        earlier, ways = ways, {}
        for start, (cuts, unevenness, rows) in earlier.items():
            for stop in range(start + 1, min(start + longest, len(hand)) + 1):
                harm = 3 * (stop not in between_sets) + (stop in pairs)
                cost = cuts + harm, unevenness + (stop - start) ** 2
                if stop not in ways or cost <= ways[stop][:2]:
                    ways[stop] = *cost, (*rows, range(start, stop))
    return ways[len(hand)][2]
