"""The moves that `/scout play` suggests as a person types."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice

from bot.screens.formatter import Formatter
from bot.screens.move_text import in_full, strongest_first
from engine import Move, Observation

BEFORE_NOTATION = " — "
LONGEST_SUGGESTION = 100
MOST_SEARCHED = 300  # moves put into words for one keystroke; a large hand has thousands


def suggestions(fmt: Formatter, observation: Observation, typed: str) -> Iterator[tuple[str, Move]]:
    """The legal moves whose notation begins with `typed`, then those whose words contain it."""
    shows = [Move(show=show) for show in strongest_first(observation.hand, observation.shows())]
    others = [move for move in observation.legal_moves() if move.scout or not move.show]
    moves = [*shows, *sorted(others, key=lambda move: move.show is not None)]
    typed = " ".join(typed.lower().split())
    listed = [move for move in moves if str(move).startswith(typed)]
    listed.sort(key=lambda move: str(move) != typed)
    for move in listed:
        yield _suggestion(_sentence(fmt, observation, move), move)

    wanted, offered = _words(typed), set(listed)
    likely = _with_numbers(observation, moves, {int(part) for part in wanted if part.isdecimal()})
    for move in islice((move for move in likely if move not in offered), MOST_SEARCHED):
        words = _sentence(fmt, observation, move)
        if _contains(_words(words), wanted):
            yield _suggestion(words, move)


def _sentence(fmt: Formatter, observation: Observation, move: Move) -> str:
    return " · ".join(filter(None, in_full(fmt, observation, move)))


def _suggestion(words: str, move: Move) -> tuple[str, Move]:
    notation = f"{BEFORE_NOTATION}{move}"
    room = LONGEST_SUGGESTION - len(notation)
    return (words if len(words) <= room else f"{words[: room - 1]}…") + notation, move


def _with_numbers(observation: Observation, moves: list[Move], wanted: set[int]) -> Iterator[Move]:
    """The moves whose words could hold those numbers. It is far cheaper than wording them."""
    hand_after = cache(
        lambda scout: observation.after_scout(scout)[0] if scout else observation.hand
    )
    for move in moves:
        hand = hand_after(move.scout)
        named = hand[move.show.start : move.show.stop] if move.show else ()
        if move.scout:
            named += hand[max(move.scout.slot - 1, 0) : move.scout.slot + 2]
        if wanted <= {card.up for card in named}:
            yield move


def _words(phrase: str) -> list[str]:
    return re.findall(r"\d+|[^\W\d]+", phrase.lower())


def _contains(words: list[str], wanted: list[str]) -> bool:
    """Whether `wanted` appear in order: numbers whole, and words by their beginning."""
    rest = iter(words)
    return all(
        any(word == part or (not part.isdigit() and word.startswith(part)) for word in rest)
        for part in wanted
    )
