"""The moves worth thinking about.

A turn can have over 1,000 legal moves, nearly all of which put a scouted card somewhere useless.
Training compiles this module.
"""

from typing import NamedTuple

from engine.board import NO_SCOUT, Action, Board, end_card, remainder, scoutable_ends
from engine.cards import Card, Cards
from engine.sets import reach, shows, shows_with, strength
from engine.tuples import inserted, without, zeros

_FAR = 99  # stands in for the number beyond either end of a hand


class Breadth(NamedTuple):
    """How many moves to consider."""

    scouts: int  # ways to place each end card in a plain scout
    spares: int  # ways to place it in a Scout & Show that leaves it in the hand
    parts: bool  # whether a Scout & Show may show only part of a set


NARROW = Breadth(scouts=4, spares=1, parts=False)


def _fit(hand: Cards, slot: int, number: int) -> int:
    """A rough measure of how well `number` sits in `slot`."""
    size = len(hand)
    left = hand[slot - 1].up if slot > 0 else _FAR
    right = hand[slot].up if slot < size else -_FAR
    fit = 0
    for step in (number - left, right - number):
        if -1 <= step <= 1:
            before, after = reach(hand, slot, number, step)
            if before > 0 and after > 0:
                return 10 * (before + after) + 6
            fit = max(fit, 10 * (before + after) + (4 if step == 0 else 0))
        elif step in (-2, 2):  # one more card would make a run of three
            fit = max(fit, 2)
    if -1 <= left - right <= 1:  # it splits a set
        fit -= 12
    # It would join a card once the one between them is played.
    if slot > 1 and -1 <= hand[slot - 2].up - number <= 1:
        fit += 3
    if slot + 1 < size and -1 <= hand[slot + 1].up - number <= 1:
        fit += 3
    return fit + (1 if slot in (0, size) else 0)


def _placements(hand: Cards, card: Card, count: int) -> list[tuple[bool, int]]:
    """Up to `count` ways to add `card`, as (flipped, slot), the most promising first."""
    slots = len(hand) + 1
    fits = zeros(2 * slots)
    for slot in range(slots):
        fits[slot] = 4 * _fit(hand, slot, card.up) + card.up
        fits[slots + slot] = 4 * _fit(hand, slot, card.down) + card.down
    found = []
    for _ in range(min(count, 2 * slots)):
        best = 0
        for way in range(2 * slots):
            if fits[way] > fits[best]:
                best = way
        fits[best] = -9 * _FAR
        found.append((best >= slots, best % slots))
    return found


def _is_part(hand: Cards, start: int, stop: int) -> bool:
    """Whether a neighbour would extend the set at these positions."""
    first, last = hand[start].up, hand[stop - 1].up
    before = first - hand[start - 1].up if start > 0 else _FAR
    after = hand[stop].up - last if stop < len(hand) else _FAR
    if stop - start == 1:
        return -1 <= before <= 1 or -1 <= after <= 1
    return hand[start + 1].up - first in (before, after)


def options(board: Board, hand: Cards, breadth: Breadth) -> list[Action]:
    """Legal actions for the player to move, no two of which lead to the same position.

    Every plain show is there; `breadth` decides how many of the rest are.
    """
    found = [Action(NO_SCOUT, False, 0, a, b) for a, b in shows(hand, strength(board.table))]
    for end in range(scoutable_ends(board)):
        for flipped, slot in _placements(hand, end_card(board.table, end, False), breadth.scouts):
            found.append(Action(end, flipped, slot, 0, 0))
        if board.scout_and_show[board.turn]:
            _add_scout_and_shows(found, board.table, hand, end, breadth)
    return found


def _add_scout_and_shows(
    found: list[Action], table: Cards, hand: Cards, end: int, breadth: Breadth
) -> None:
    to_beat = strength(remainder(table, end))
    for flipped in (False, True):
        card = end_card(table, end, flipped)
        for slot, start, stop in shows_with(hand, card.up, to_beat):
            if stop - start == 1:
                wanted = slot == 0  # shown alone, its slot makes no difference
            else:
                wanted = breadth.parts or not _is_part(inserted(hand, slot, card), start, stop)
            if wanted:
                found.append(Action(end, flipped, slot, start, stop))
    card = end_card(table, end, False)
    for start, stop in shows(hand, to_beat):
        if not breadth.parts and _is_part(hand, start, stop):
            continue
        for flipped, slot in _placements(without(hand, start, stop), card, breadth.spares):
            if slot <= start:
                found.append(Action(end, flipped, slot, start + 1, stop + 1))
            else:
                found.append(Action(end, flipped, slot + stop - start, start, stop))
