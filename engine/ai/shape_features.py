"""What the network is told about the sets that a hand could come to hold.

Training compiles this module.
"""

from engine.ai import inputs
from engine.ai.inputs import CLASSES, coarse
from engine.ai.plan import effort, plan
from engine.cards import Cards
from engine.sets import SIZE_UNIT, Strength

_FAR = 3  # a step this large between two cards is as bad as any larger one


def _add_plan(rows: list[int], hand: Cards) -> None:
    planned = plan(hand)
    singles = 0
    for place, (strength, blockers, blocks) in enumerate(planned):
        kind = coarse(strength)
        rows.append(inputs.PLANNED + (min(blockers, 3) * 2 + int(blocks)) * CLASSES + kind)
        if place < 3:
            rows.append(inputs.PLANNED_TOP + (place * 2 + min(blockers, 1)) * CLASSES + kind)
        singles += 1 if strength < 2 * SIZE_UNIT else 0
    rows.append(inputs.PLANNED_COUNTS + min(len(planned) - singles, 5) * 8 + min(singles, 7))


def _add_steps(rows: list[int], hand: Cards) -> None:
    """Add the three steps between each four neighbours, the larger of the outer two first."""
    first = second = 0
    for position in range(1, len(hand)):
        third = max(-_FAR, min(_FAR, hand[position].up - hand[position - 1].up))
        if position > 2 and min(abs(first), abs(second), abs(third)) < _FAR:
            larger, smaller = (first, third) if abs(first) >= abs(third) else (third, first)
            sign = -1 if second < 0 or (second == 0 and larger < 0) else 1
            steps = (abs(second) * 7 + sign * larger + _FAR) * 7 + sign * smaller + _FAR
            rows.append(inputs.STEPS + steps)
        first, second = second, third


def _add_trios(rows: list[int], hand: Cards) -> None:
    """Add each three nearby cards that would be a set, or a run that lacks cards between them."""
    size = len(hand)
    for middle in range(1, size - 1):
        for left in range(max(0, middle - 3), middle):
            one = hand[middle].up - hand[left].up
            if not -2 <= one <= 2:
                continue
            for right in range(middle + 1, min(size, middle + 4)):
                other = hand[right].up - hand[middle].up
                if one == other or one * other == 2:
                    near, far = middle - left - 1, right - middle - 1
                    if abs(one) > abs(other) or (one == other and near > far):
                        near, far = far, near
                    kind = max(0, abs(one + other) - 1)
                    rows.append(inputs.TRIO + (kind * 3 + near) * 3 + far)


def _add_pairings(rows: list[int], hand: Cards, starting: list[Strength]) -> None:
    """Add each two of the hand's sets that could join, with the effort of those between them."""
    size, start = len(hand), 0
    while start < size:
        stop = other = start + starting[start] // SIZE_UNIT
        between = 0
        for _ in range(3):
            if other == size:
                break
            between += max(effort(starting[other]), 15)
            other += starting[other] // SIZE_UNIT
            gap = hand[other].up - hand[stop - 1].up if other < size else _FAR
            if abs(gap) < _FAR:
                step = max(-1, min(1, gap))
                lengths = stop - start, starting[other] // SIZE_UNIT
                left = lengths[0] > 1 and hand[start + 1].up - hand[start].up == step
                right = lengths[1] > 1 and hand[other + 1].up - hand[other].up == step
                cards = (lengths[0] if left else 1) + (lengths[1] if right else 1)
                breaks = 1 if cards < lengths[0] + lengths[1] else 0
                kind = (abs(gap) * 4 + min(cards, 5) - 2) * 2 + breaks
                rows.append(inputs.PAIRING + kind * 8 + min(between // 40, 7))
        start = stop


def add_shape(rows: list[int], hand: Cards, starting: list[Strength]) -> None:
    """`starting` holds, at its first position, each set that the hand splits into."""
    _add_plan(rows, hand)
    _add_steps(rows, hand)
    _add_trios(rows, hand)
    _add_pairings(rows, hand, starting)
