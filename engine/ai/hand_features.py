"""What the network is told about a hand. Training compiles this module."""

from engine.ai import inputs
from engine.ai.inputs import CLASSES, RANKS, SIZES, coarse, fine
from engine.ai.shape_features import add_shape
from engine.cards import Cards
from engine.sets import SIZE_UNIT, Strength, fewest_shows, pack
from engine.tuples import zeros


def _extent(hand: Cards, position: int, direction: int, step: int) -> int:
    """How many cards, from `position` on in `direction`, read as a set that goes by `step`."""
    count = 1
    number = hand[position].up
    position += direction
    while 0 <= position < len(hand) and hand[position].up == number + count * step * direction:
        count += 1
        position += direction
    return count


def _between(hand: Cards, start: int, stop: int) -> Strength:
    """The strength of a stretch already known to be a set."""
    first, last = hand[start].up, hand[stop - 1].up
    return pack(stop - start, first == last, max(first, last))


def _joined(hand: Cards, left: int, right: int, step: int, middle: int) -> Strength:
    """The set made if `left` and `right` came together with `middle` new cards between them."""
    before, after = _extent(hand, left, -1, step), _extent(hand, right, 1, step)
    high = max(hand[left - before + 1].up, hand[right + after - 1].up)
    return pack(before + middle + after, step == 0, high)


def _kind(size: int, step: int) -> int:
    """From 0 for a run of two, to 7 for five or more equal cards."""
    return (min(size, 5) - 2) * 2 + (1 if step == 0 else 0)


def _add_sets(rows: list[int], hand: Cards, live: list[float]) -> list[int]:
    """Add the sets that are there now; return the longest set that starts at each position."""
    size = len(hand)
    longest = zeros(size)
    covered = 0
    for start in range(size):
        number = hand[start].up
        step = hand[start + 1].up - number if start + 1 < size else 9
        length = _extent(hand, start, 1, step) if -1 <= step <= 1 else 1
        longest[start] = length
        if start + length > covered:
            covered = start + length
            strength = _between(hand, start, covered)
            rows.append(inputs.SET + fine(strength))
            if length > 1:
                outs = live[number]
                if step != 0:
                    outs = live[number - step] + live[number + length * step]
                rows.append(inputs.OUTS + _kind(length, step) * 8 + min(int(outs + 0.5), 7))
        if step in (-2, 2):
            filled = _joined(hand, start, start + 1, step // 2, 1) // SIZE_UNIT
            outs = live[number + step // 2]
            rows.append(inputs.GAP + (min(filled, 6) - 3) * 6 + min(int(outs + 0.5), 5))
    return longest


def _split(hand: Cards, longest: list[int]) -> tuple[list[Strength], list[Strength]]:
    """Take the strongest set, then the strongest of what is left, and so on. Uses up `longest`.

    Returns the sets in that order, and again by the position at which each starts.
    """
    found: list[Strength] = []
    starting = zeros(len(hand))
    while True:
        best = where = 0
        for start in range(len(hand)):
            if longest[start] > 0 and (longest[start] + 1) * SIZE_UNIT > best:
                strength = _between(hand, start, start + longest[start])
                if strength > best:
                    best, where = strength, start
        if best == 0:
            return found, starting
        found.append(best)
        starting[where] = best
        for start in range(where + best // SIZE_UNIT):
            longest[start] = min(longest[start], max(0, where - start))


def _add_joins(rows: list[int], hand: Cards, fewest: list[int], top: Strength) -> None:
    """Add the sets that would form once the cards in their way were played."""
    size = len(hand)
    best = blocker = best_chain = best_gaps = 0
    # By step and position: the longest set from there across one-show gaps, as cards * 16 - gaps.
    chains = zeros(3 * size)
    for left in range(size - 2, -1, -1):
        number = hand[left].up
        for right in range(left + 1, size):
            step = hand[right].up - number
            if not -1 <= step <= 1:
                continue
            cost = fewest[(left + 1) * (size + 1) + right]
            if cost <= 1:
                column = (step + 1) * size
                chain = max(chains[column + right], 16) + 16 - cost
                if chain > chains[column + left]:
                    chains[column + left] = chain
                    cards = (chain + 15) // 16
                    strength = pack(cards, step == 0, max(number, number + (cards - 1) * step))
                    if strength > best_chain:
                        best_chain, best_gaps = strength, cards * 16 - chain
            # A neighbour that already continues the set makes a farther partner pointless.
            if not 1 <= cost <= 2 or hand[left + 1].up == number + step:
                continue
            if hand[right - 1].up == number:
                continue
            strength = _joined(hand, left, right, step, 0)
            if cost == 1 or strength >= 3 * SIZE_UNIT or step == 0:
                rows.append(inputs.JOIN + (cost - 1) * RANKS + fine(strength))
            if cost == 1:
                between = _between(hand, left + 1, right)
                kind = _kind(strength // SIZE_UNIT, step)
                rows.append(inputs.JOIN_BLOCKER + kind * CLASSES + coarse(between))
                if strength > best:
                    best, blocker = strength, between
    if best > top:
        gain = min(best // SIZE_UNIT - top // SIZE_UNIT, 2)
        rows.append(inputs.BEST_JOIN + fine(best))
        rows.append(inputs.BLOCKER + gain * CLASSES + coarse(blocker))
    if best_chain > max(best, top):
        rows.append(inputs.CHAIN + (min(max(best_gaps, 2), 4) - 2) * CLASSES + coarse(best_chain))


def add_hand(
    rows: list[int], hand: Cards, players: int, live: list[float]
) -> tuple[list[Strength], int]:
    """Add the inputs for a hand that is not empty.

    Returns its sets, strongest first, and the fewest shows that empty it.
    `live` is, by number, how many cards with that number the other players probably hold.
    """
    sets, starting = _split(hand, _add_sets(rows, hand, live))
    add_shape(rows, hand, starting)
    fewest = fewest_shows(hand)
    _add_joins(rows, hand, fewest, sets[0])

    size, shows = min(len(hand), SIZES - 1), min(fewest[len(hand)], 10)
    rows.append(inputs.SIZE + (players - 2) * SIZES + size)
    rows.append(inputs.FEWEST + shows * SIZES + size)
    rows.append(inputs.FEWEST_BY_PLAYERS + (players - 2) * 11 + shows)
    rows.append(inputs.MERGES + min(len(sets) - fewest[len(hand)], 4))
    rows.append(inputs.WEAKEST + (min(len(sets), 4) - 1) * CLASSES + coarse(sets[-1]))
    for place in range(min(len(sets), 3)):
        rows.append(inputs.TOP + place * RANKS + fine(sets[place]))
        if place < 2:
            block = (players - 2) * 2 + place
            rows.append(inputs.TOP_BY_PLAYERS + block * CLASSES + coarse(sets[place]))
    return sets, shows
