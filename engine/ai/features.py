"""What the network is told about the unseen cards and the table. Training compiles this module."""

import math
from typing import NamedTuple

from engine.ai import inputs
from engine.ai.hand_features import add_hand
from engine.ai.inputs import CLASSES, DANGERS, OPPONENTS, RANKS, coarse, fine, opponent
from engine.ai.memory import Memory, Pile, pile, recent_moves
from engine.ai.seat_features import add_opponent, add_race, reserve
from engine.board import NOBODY, Board, end_card, scoutable_ends
from engine.cards import HIGHEST, Cards
from engine.sets import SIZE_UNIT, Strength, pack, reach, strength
from engine.tuples import zeros

_NUMBERS = HIGHEST + 2  # lists by number have a spare entry at each end, for runs to look past
_LARGEST_THREAT = 4  # larger sets are hardly ever dealt


class Context(NamedTuple):
    """What a seat has worked out before it looks at its moves."""

    seat: int
    rows: list[int]  # the inputs that all of its moves share
    live: list[float]  # by number: how many such cards the others probably hold
    danger: list[float]  # by `fine` rank: the chance that a place in their hands beats it
    wants: list[int]  # by offset and number: how well it goes with that opponent's known cards


def _count(cards: Pile) -> list[int]:
    """By number, how many of the cards bear it on either side. Entry 0 is how many there are."""
    counts = zeros(_NUMBERS)
    high, low = 2, 1
    while cards:
        if cards & 1:
            counts[0] += 1
            counts[low] += 1
            counts[high] += 1
        cards >>= 1
        low += 1
        if low == high:
            high, low = high + 1, 1
    return counts


def _danger(counts: list[int]) -> list[float]:
    """By `fine` rank, the chance that neighbours drawn from these cards beat it."""
    danger = [0.0] * RANKS
    larger = 0.0
    for size in range(min(_LARGEST_THREAT, counts[0]), 0, -1):
        draws = 1.0
        for drawn in range(size):
            draws *= 2 * (counts[0] - drawn)
        stronger = 0.0
        for equal in (True, False):
            for high in range(HIGHEST, 0 if equal else size - 1, -1):
                danger[fine(pack(size, equal, high))] = larger + stronger
                ways = 1 if equal else 2
                for drawn in range(size):
                    ways *= max(0, counts[high] - drawn) if equal else counts[high - drawn]
                stronger += ways / draws
            if size == 1:
                break
        larger = stronger
    return danger


def _danger_level(context: Context, shown: Strength, hand_size: int) -> int:
    """From 0, if a hand of that size cannot be expected to beat `shown`, upward."""
    ways = context.danger[fine(shown)] * (hand_size - shown // SIZE_UNIT + 1)
    if ways <= 0:
        return 0
    return max(1, min(DANGERS - 1, int(12 + 1.5 * math.log2(ways))))


def survey(board: Board, hand: Cards, memory: Memory, seat: int) -> Context:
    players = board.players
    rows = [inputs.MOVES + (players - 2) * 16 + min(board.moves // 3, 15)]
    rows.append(inputs.MY_KNOWN + (players - 2) * 7 + min(_count(memory.held[seat])[0], 6))
    shows = len([shown for _, shown in recent_moves(memory, seat) if shown])
    rows.append(inputs.MY_SHOWS + (players - 2) * 8 + shows)
    unseen = _count(memory.unshown & ~pile(hand))
    theirs = zeros(_NUMBERS)
    wants = zeros(players * _NUMBERS)
    hidden = 0
    for offset in range(1, players):
        other = (seat + offset) % players
        known = _count(memory.held[other])
        add_opponent(rows, board, memory, other, opponent(players, offset), known)
        hidden += board.hand_sizes[other] - known[0]
        theirs[0] += known[0]
        for number in range(1, HIGHEST + 1):
            theirs[number] += known[number]
            beside = (number > 1 and known[number - 1] > 0) + (known[number + 1] > 0)
            wants[offset * _NUMBERS + number] = min(known[number], 3) * 2 + min(beside, 1)

    if players == 2:  # only then can an unseen card be in nobody's hand
        rows.append(inputs.UNDEALT + min(unseen[0] - hidden, 7))
    share = hidden / max(unseen[0], 1)
    live = [0.0] * _NUMBERS
    for number in range(1, HIGHEST + 1):
        live[number] = theirs[number] + share * unseen[number]
        rows.append(inputs.UNSEEN + (number - 1) * 10 + int(live[number] + 0.5))
    if hidden > 0:
        for number in range(HIGHEST + 1):
            theirs[number] += unseen[number]
    return Context(seat, rows, live, _danger(theirs), wants)


def _help(hand: Cards, table: Cards, ends: int) -> int:
    """The size and kind of the best set that one scout from `table` would be part of."""
    best = 0
    for end in range(ends):
        for flipped in (False, True):
            number = end_card(table, end, flipped).up
            for slot in range(len(hand)):
                step = hand[slot].up - number
                if -1 <= step <= 1:
                    left, right = reach(hand, slot, number, step)
                    best = max(best, 2 * (left + right) + (1 if step == 0 else 0))
                    left, right = reach(hand, slot + 1, number, -step)
                    best = max(best, 2 * (left + right))
    return min(best, 11)


def add_position(rows: list[int], context: Context, board: Board, hand: Cards) -> None:
    """Add the inputs for the `board` and `hand` that one move would leave."""
    players, seat, table = board.players, context.seat, board.table
    sets, shows = add_hand(rows, hand, players, context.live)
    add_race(rows, board, seat, shows)
    following = board.hand_sizes[(seat + 1) % players]
    for place in range(min(len(sets), 2)):
        level = _danger_level(context, sets[place], following)
        rows.append(inputs.TOP_DANGER + place * DANGERS + level)

    owner = 5 if board.owner == NOBODY else (board.owner - seat) % players
    turn = (board.turn - seat) % players
    rows.append(inputs.ORDER + (players - 2) * 30 + owner * 5 + turn)
    rows.append(inputs.MY_RESERVE + (players - 2) * 24 + reserve(board, seat))
    if len(table) == 0:
        return

    to_beat = strength(table)
    mine = 1 if owner == 0 else 0
    place = OPPONENTS + players - 2 if mine else opponent(players, owner)
    rows.append(inputs.TABLE + mine * RANKS + fine(to_beat))
    rows.append(inputs.TABLE_BY_OWNER + place * CLASSES + coarse(to_beat))
    top, second = sets[0] // SIZE_UNIT, sets[1] // SIZE_UNIT if len(sets) > 1 else 0
    sizes = (mine * 5 + min(len(table), 5) - 1) * 5 + min(top, 5) - 1
    rows.append(inputs.TABLE_AND_TOP + sizes * 4 + min(second, 3))
    answers = 0
    for held in sets:
        answers += 1 if held > to_beat else 0
    margin = max(0, min(2, top - len(table) + 1))
    rows.append(inputs.TABLE_ANSWERS + mine * 12 + min(answers, 3) * 3 + margin)
    if turn == 0:  # with two players, the scouter moves again
        rows.append(inputs.TABLE_HELP + _help(hand, table, scoutable_ends(board)))
        return

    level = _danger_level(context, to_beat, following)
    rows.append(inputs.TABLE_DANGER + (players - 2) * DANGERS + level)
    left, right = table[0], table[-1]
    rows.append(inputs.TABLE_UNDERSIDE + left.down - 1)
    if len(table) > 1:
        rows.append(inputs.TABLE_UNDERSIDE + right.down - 1)
    for offset in range(1, min(players if mine else owner, 3)):
        gift = 0
        for number in (left.up, left.down, right.up, right.down):
            gift = max(gift, context.wants[offset * _NUMBERS + number])
        rows.append(inputs.TABLE_GIFT + opponent(players, offset) * 8 + gift)
