"""Cards and points as text, which is the same in every language."""

from collections.abc import Iterable
from functools import cache

from engine import Card

_SUBSCRIPT = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


@cache
def label(card: Card) -> str:
    """Both numbers, the one in play large: 7₂."""
    return f"{card.up}{str(card.down).translate(_SUBSCRIPT)}"


def numbers(cards: Iterable[Card]) -> str:
    return "·".join([str(card.up) for card in cards])


def signed(points: float, digits: int = 0) -> str:
    return f"{points:+z.{digits}f}".replace("-", "−") if points else "0"


def total(points: int) -> str:
    return str(points).replace("-", "−")


def medal(place: int) -> str:
    """Counting from 1. Past the third it is a number, escaped so that it starts no list."""
    return "🥇🥈🥉"[place - 1] if place <= 3 else f"{place}\\."
