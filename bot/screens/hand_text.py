"""A hand as a line of cards, in which each set stands together."""

from functools import lru_cache
from itertools import pairwise

from bot.screens import phone
from bot.screens.formatter import Formatter, Look
from bot.screens.grouping import groups, split
from engine.cards import Cards, flip_hand

_CARDS_A_LINE = {Look.FACES: 11, Look.TEXT: 6}  # which leaves room for one that is scouted
_GAPS = (("\u2002", 8), (" ", 4.2))  # between sets, widest first, with their pixels
_BRACKETS = 11  # pixels


def line_count(fmt: Formatter, size: int) -> int:
    return -(-size // _CARDS_A_LINE.get(fmt.look, size or 1))


@lru_cache(maxsize=4096)  # a waiting player's hand is drawn again at every move
def hand_text(fmt: Formatter, hand: Cards, marked: range = range(0), lines: int = 0) -> str:
    """`marked` places go in brackets. It takes the fewest lines that fit a phone, or `lines`."""
    if fmt.look is Look.WORDS:
        return "; ".join(fmt.cards(hand[group.start : group.stop]) for group in groups(hand))
    rows = split(hand, lines or line_count(fmt, len(hand)), _CARDS_A_LINE[fmt.look] + 1)
    return "\n".join(_line(fmt, hand, places, marked) for places in rows)


def read_out(fmt: Formatter, hand: Cards) -> list[str]:
    """In plain words, with the numbers that a face has in its corner."""
    return [
        fmt.say("**Your hand:** {cards}.", cards=hand_text(fmt, hand)),
        fmt.say("Their other numbers: {cards}.", cards=fmt.cards(flip_hand(hand))),
    ]


def _line(fmt: Formatter, hand: Cards, places: range, marked: range) -> str:
    starts = {group.start for group in groups(hand) if group.start in places[1:]}
    spare = phone.WIDTH - phone.FACE * len(places) - _BRACKETS * bool(marked)
    gap = " "
    if fmt.look is Look.FACES:
        gap = next((gap for gap, wide in _GAPS if wide * len(starts) <= spare), "")
    edges = {edge for edge in (marked.start, marked.stop) if edge in places[1:]}
    line = ""
    for start, stop in pairwise([places.start, *sorted(starts | edges), places.stop]):
        line += gap if start in starts else ""
        line += "**\\[**" * (start == marked.start and start in marked)
        line += fmt.cards(hand[start:stop])
        line += "**\\]**" * (stop == marked.stop and start in marked)
    return line
