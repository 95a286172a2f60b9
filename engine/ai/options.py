"""The moves worth thinking about.

A turn can have over 1,000 legal moves, nearly all of which put a scouted card somewhere useless.
Training compiles this module.
"""

from __future__ import annotations

from engine.board import NO_SCOUT, Action, Board, end_card, remainder, scoutable_ends
from engine.cards import Cards
from engine.sets import reach, shows, shows_with, strength
from engine.tuples import without

_FAR = 99  # stands in for the number beyond either end of a hand
_SLOTS = 64  # more than any hand has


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


def best_slots(hand: Cards, number: int, count: int) -> list[int]:
    """Up to `count` slots for `number`, the most promising first."""
    slots = [_fit(hand, slot, number) * _SLOTS + slot for slot in range(len(hand) + 1)]
    best = []
    for _ in range(min(count, len(slots))):
        slot = max(slots) % _SLOTS
        slots[slot] = -_FAR * _SLOTS
        best.append(slot)
    return best


def options(board: Board, hand: Cards, scout_slots: int, spare_slots: int) -> list[Action]:
    """Legal actions for the player to move, no two of which lead to the same position.

    Every show is there, and every Scout & Show that shows the scouted card. A card that stays in
    the hand is tried in its best `scout_slots` slots, or `spare_slots` if a show follows.
    """
    found = [Action(NO_SCOUT, False, 0, a, b) for a, b in shows(hand, strength(board.table))]
    for end in range(scoutable_ends(board)):
        for flipped in (False, True):
            number = end_card(board.table, end, flipped).up
            for slot in best_slots(hand, number, scout_slots):
                found.append(Action(end, flipped, slot, 0, 0))
        if board.scout_and_show[board.turn]:
            _add_scout_and_shows(found, board.table, hand, end, spare_slots)
    return found


def _add_scout_and_shows(
    found: list[Action], table: Cards, hand: Cards, end: int, spare_slots: int
) -> None:
    to_beat = strength(remainder(table, end))
    for flipped in (False, True):
        for slot, start, stop in shows_with(hand, end_card(table, end, flipped).up, to_beat):
            if stop - start > 1 or slot == 0:  # shown alone, its slot makes no difference
                found.append(Action(end, flipped, slot, start, stop))
    for start, stop in shows(hand, to_beat):
        kept = without(hand, start, stop)
        for flipped in (False, True):
            for slot in best_slots(kept, end_card(table, end, flipped).up, spare_slots):
                if slot <= start:
                    found.append(Action(end, flipped, slot, start + 1, stop + 1))
                else:
                    found.append(Action(end, flipped, slot + stop - start, start, stop))
