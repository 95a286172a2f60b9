"""The moves that `/scout play` suggests as a person types."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, partial
from itertools import islice, starmap

from bot.screens.formatter import Formatter
from bot.screens.illegal_moves import why_illegal
from bot.screens.move_text import hand_after, in_full, strongest_first
from engine import IllegalMoveError, Move, Observation, UnreadableMoveError, parse_move

BEFORE_NOTATION = " — "
LONGEST_SUGGESTION = 100
MOST_SEARCHED = 300  # moves put into words for one keystroke; a large hand has thousands


def suggestions(fmt: Formatter, observation: Observation, typed: str) -> Iterator[tuple[str, Move]]:
    """Best match first, which is the one that Enter plays.

    Well-formed notation stands for itself, legal or not, so that it is never swapped for another
    move. Then come a label typed in full, the moves whose notation begins with `typed`, and those
    whose words contain it.
    """
    shows = [Move(show=show) for show in strongest_first(observation.hand, observation.shows())]
    others = [move for move in observation.legal_moves() if move.scout or not move.show]
    moves = [*shows, *sorted(others, key=lambda move: move.show is not None)]
    label, _, notation = " ".join(typed.lower().split()).rpartition(BEFORE_NOTATION)
    exact = _parse(notation)
    if exact is not None:
        yield _suggestion(_verdict(fmt, observation, exact), exact)
    listed = [move for move in moves if str(move).startswith(notation) and move != exact]
    if label or not notation:
        yield from (_suggestion(_sentence(fmt, observation, move), move) for move in listed)
        return

    wanted, offered = _words(notation), {exact, *listed}
    likely = _with_numbers(observation, moves, {int(part) for part in wanted if part.isdecimal()})
    searched = islice((move for move in likely if move not in offered), MOST_SEARCHED)
    worded = ((_sentence(fmt, observation, move), move) for move in searched)
    matches = [(words, move) for words, move in worded if _contains(_words(words), wanted)]
    named = [(words, move) for words, move in matches if words.lower().split(" · ")[0] == notation]
    yield from starmap(_suggestion, named)
    yield from (_suggestion(_sentence(fmt, observation, move), move) for move in listed)
    if exact is None:
        yield from (_suggestion(*match) for match in matches if match not in named)


def is_label_of(fmt: Formatter, observation: Observation, move: Move, words: str) -> bool:
    """False if `move` is legal, but is no longer what those words from a suggestion said."""
    try:
        observation.check(move)
    except IllegalMoveError:
        return True  # its refusal says more
    return _sentence(fmt, observation, move).startswith(words.strip().removesuffix("…"))


def _parse(notation: str) -> Move | None:
    with suppress(UnreadableMoveError):
        return parse_move(notation)
    return None


def _verdict(fmt: Formatter, observation: Observation, move: Move) -> str:
    try:
        observation.check(move)
    except IllegalMoveError as error:
        return "⛔ " + why_illegal(fmt, error).replace("`", "")
    return _sentence(fmt, observation, move)


def _sentence(fmt: Formatter, observation: Observation, move: Move) -> str:
    return " · ".join(filter(None, in_full(fmt, observation, move)))


def _suggestion(words: str, move: Move) -> tuple[str, Move]:
    notation = f"{BEFORE_NOTATION}{move}"
    room = LONGEST_SUGGESTION - len(notation)
    return (words if len(words) <= room else f"{words[: room - 1]}…") + notation, move


def _with_numbers(observation: Observation, moves: list[Move], wanted: set[int]) -> Iterator[Move]:
    """The moves whose words could hold those numbers. It is far cheaper than wording them."""
    hand_with = cache(partial(hand_after, observation))
    for move in moves:
        hand = hand_with(move.scout)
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
