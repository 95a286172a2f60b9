"""What the network is told about each seat, and the race between them.

Training compiles this module.
"""

from engine.ai import inputs
from engine.ai.inputs import CLASSES, SIZES, coarse, coarse_size
from engine.ai.memory import Memory, recent_moves
from engine.board import NOBODY, Board
from engine.cards import HIGHEST
from engine.sets import pack


def _spare(board: Board, seat: int) -> int:
    """Chips or Scout & Show, whichever this size of table spends."""
    return board.chips[seat] if board.players == 2 else int(board.scout_and_show[seat])


def reserve(board: Board, seat: int) -> int:
    """What `seat` has to spend, together with its hand size."""
    return _spare(board, seat) * 6 + min(board.hand_sizes[seat] // 2, 5)


def _add_moves(rows: list[int], memory: Memory, other: int, place: int, hidden: int) -> None:
    """Many small shows have cleared the way for large sets, and large ones have used them up."""
    shows = 0
    for age, (faced, shown) in enumerate(recent_moves(memory, other)):
        size = coarse_size(shown)
        if age < 4:
            rows.append(inputs.THEIR_RECENT + (place * 4 + age) * 5 + min(size, 4))
        if shown:
            shows += 1
            rows.append(inputs.THEIR_SETS + place * CLASSES + shown)
            rows.append(inputs.THEIR_MARGINS + (place * 5 + size - 1) * 5 + faced)
    rows.append(inputs.THEIR_SHOWS + (place * 6 + min(shows, 5)) * 7 + (hidden + 1) // 2)


def add_opponent(
    rows: list[int], board: Board, memory: Memory, other: int, place: int, known: list[int]
) -> None:
    size = board.hand_sizes[other]
    rows.append(inputs.THEIR_SIZE + place * SIZES + min(size, SIZES - 1))
    rows.append(inputs.THEIR_RESERVE + place * 24 + reserve(board, other))
    rows.append(inputs.THEIR_SCOUTS + place * 8 + min(memory.scouts[other], 7))
    rows.append(inputs.THEIR_STREAK + place * 5 + min(memory.streak[other], 4))
    rows.append(inputs.THEIR_DECLINED + place * CLASSES + coarse(memory.declined[other]))
    rows.append(inputs.THEIR_SHOWN + place * CLASSES + coarse(memory.shown[other]))
    _add_moves(rows, memory, other, place, min(size - known[0], 12))
    if known[0] == 0:
        return
    rows.append(inputs.THEIR_KNOWN + place * 28 + min(known[0], 6) * 4 + min(size - known[0], 3))
    equal = run = longest = 0
    for number in range(1, HIGHEST + 1):
        run = run + 1 if known[number] else 0
        longest = max(longest, run)
        if known[number]:
            equal = max(equal, pack(known[number], True, number))
    rows.append(inputs.THEIR_EQUAL + place * CLASSES + coarse(equal))
    rows.append(inputs.THEIR_RUN + place * 7 + min(longest, known[0], 6))


def add_race(rows: list[int], board: Board, seat: int, shows: int) -> None:
    """Add who could go out soon, or beat the table. `seat` needs `shows` to go out."""
    players, on_table = board.players, min(len(board.table), 4)
    fewest_cards, spares = 9, 0
    to_answer = board.owner != NOBODY
    for offset in range(1, players):
        other = (seat + offset) % players
        size, spare = board.hand_sizes[other], min(_spare(board, other), 1)
        fewest_cards = min(fewest_cards, size)
        to_answer = to_answer and other != board.owner
        if to_answer:
            spares += spare
            answerer = (offset - 1) * 7 + min(size, 7) - 1
            rows.append(inputs.ANSWERER + (answerer * 5 + on_table) * 2 + spare)
    rows.append(inputs.SPARES + (int(board.owner == seat) * 5 + on_table) * 5 + spares)
    race = (min(shows, 7) - 1) * 9 + fewest_cards - 1
    rows.append(inputs.RACE + race * 2 + min(_spare(board, seat), 1))
