"""Moves in words: those made, those on offer, and why one is refused."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice

from bot.language import mark
from bot.model import PublicTable
from bot.screens.pen import Pen, label, numbers
from engine import (
    FLIP,
    Card,
    End,
    Event,
    IllegalMoveError,
    Move,
    Observation,
    Rank,
    Reason,
    Show,
    rank,
)

BEFORE_NOTATION = " — "
LONGEST_SUGGESTION = 100
MOST_SEARCHED = 300  # moves put into words for one keystroke; a large hand has thousands

_PLACES = {
    End.LEFT: (
        mark("Left card, first in your hand"),
        mark("Left card, between your {left} and {right}"),
        mark("Left card, last in your hand"),
    ),
    End.RIGHT: (
        mark("Right card, first in your hand"),
        mark("Right card, between your {left} and {right}"),
        mark("Right card, last in your hand"),
    ),
}
_REASONS = {
    Reason.GAME_OVER: mark(
        "This game is over. Use `/scout new` or `/scout solo` to start another."
    ),
    Reason.NOT_YOUR_TURN: mark("It is not your turn yet. `/scout hand` shows whose it is."),
    Reason.MUST_KEEP_OR_FLIP: mark("The round starts with a choice: `keep` or `flip` your hand."),
    Reason.ALREADY_DECIDED: mark("You have kept or flipped this hand. Now it stays that way up."),
    Reason.NO_SUCH_CARDS: mark(
        "Your hand has no cards there. Positions count from 1, on the left."
    ),
    Reason.NO_SUCH_SLOT: mark("Your hand has no such slot. Positions count from 1, on the left."),
    Reason.NOT_A_SET: mark("Those cards are not a set. Pick neighbours that are equal or a run."),
    Reason.NOTHING_TO_SCOUT: mark(
        "The table is empty, so there is nothing to scout. Show any set."
    ),
    Reason.LONE_CARD_IS_LEFT: mark("There is only one card on the table. Scout it as `left`."),
    Reason.NO_CHIPS: mark("A scout costs a chip, and you have none left. Show a set instead."),
    Reason.SCOUT_AND_SHOW_USED: mark("You have used Scout & Show this round. Do one or the other."),
    Reason.NO_SCOUT_AND_SHOW_FOR_TWO: mark(
        "Two players have no Scout & Show. Scout first; you then move again."
    ),
}


def why_refused(error: IllegalMoveError) -> tuple[str, dict[str, str]]:
    """A catalogue entry, and the values that fill it."""
    shown, to_beat = error.shown, error.to_beat
    if not (shown and to_beat):
        return _REASONS[error.reason], {}
    if shown.size < to_beat.size:
        why = mark("{shown} does not beat {table}: it has fewer cards. Show more, or scout.")
    elif shown.equal < to_beat.equal:
        why = mark("{shown} does not beat {table}: equal numbers beat a run of the same length.")
    else:
        why = mark("{shown} does not beat {table}: it must be higher. Show a better set, or scout.")
    return why, {"shown": _ranked(shown), "table": _ranked(to_beat)}


def made(pen: Pen, table: PublicTable, event: Event) -> str:
    words = {"name": pen.name(table, event.seat), "cards": numbers(event.shown)}
    if event.scouted is None:
        return pen.say("{name} shows **{cards}**", **words)
    card = label(event.scouted)
    if event.shown:
        return pen.say("{name} scouts {card} and shows **{cards}**", card=card, **words)
    return pen.say("{name} scouts {card}", card=card, **words)


def on_button(pen: Pen, seen: Observation, move: Move, *, both_numbers: bool = False) -> str:
    """Names a move whose place in the hand the screen already shows."""
    hand = seen.after_scout(move.scout)[0] if move.scout else seen.hand
    shown = hand[move.show.start : move.show.stop] if move.show else ()
    cards = "·".join(map(label, shown)) if both_numbers else numbers(shown)
    card = hand[move.scout.slot].up if move.scout else None
    if seen.ends_round(move):
        options = (
            # Translators: a button. {cards} is a set, such as 4·5·6.
            mark("Show {cards} and end the round"),
            mark("Scout {card} and end the round"),
            mark("Scout {card}, show {cards} and end the round"),
        )
    else:
        options = (mark("Show {cards}"), mark("Scout {card}"), mark("Scout {card} & show {cards}"))
    return pen.say(options[2 if card and shown else bool(card)], card=card, cards=cards)


def in_full(pen: Pen, seen: Observation, move: Move) -> tuple[str, str]:
    """Names a move so that it needs no picture: what it is, and where a scout's card goes."""
    if not (move.scout or move.show):
        return pen.say("Flip") if move == FLIP else pen.say("Keep"), ""
    if move.scout is None:
        return on_button(pen, seen, move), ""
    end, _, slot = move.scout
    first, between, last = _PLACES[end]
    place = first if slot == 0 else last if slot == len(seen.hand) else between
    left, right = _neighbours(seen.hand, slot)
    return on_button(pen, seen, move), pen.say(place, left=left, right=right)


def gap(hand: Sequence[Card], slot: int) -> str:
    """A slot by its neighbours: 4▾6."""
    left, right = _neighbours(hand, slot)
    return f"{left}▾{right}"


def _neighbours(hand: Sequence[Card], slot: int) -> tuple[int | str, int | str]:
    return hand[slot - 1].up if slot else "", hand[slot].up if slot < len(hand) else ""


def strongest_first(hand: Sequence[Card], shows: Sequence[Show]) -> list[Show]:
    return sorted(shows, key=lambda show: rank(hand[show.start : show.stop]) or (), reverse=True)


def suggestions(pen: Pen, seen: Observation, typed: str) -> Iterator[tuple[str, Move]]:
    """The legal moves whose notation begins with `typed`, then those whose words contain it."""
    shows = [Move(show=show) for show in strongest_first(seen.hand, seen.shows())]
    others = [move for move in seen.legal_moves() if move.scout or not move.show]
    moves = [*shows, *sorted(others, key=lambda move: move.show is not None)]
    typed = " ".join(typed.lower().split())
    listed = [move for move in moves if str(move).startswith(typed)]
    listed.sort(key=lambda move: str(move) != typed)
    for move in listed:
        yield _suggestion(_sentence(pen, seen, move), move)

    wanted, seen_already = _words(typed), set(listed)
    likely = _with_numbers(seen, moves, {int(part) for part in wanted if part.isdecimal()})
    for move in islice((move for move in likely if move not in seen_already), MOST_SEARCHED):
        words = _sentence(pen, seen, move)
        if _contains(_words(words), wanted):
            yield _suggestion(words, move)


def _sentence(pen: Pen, seen: Observation, move: Move) -> str:
    return " · ".join(filter(None, in_full(pen, seen, move)))


def _suggestion(words: str, move: Move) -> tuple[str, Move]:
    notation = f"{BEFORE_NOTATION}{move}"
    room = LONGEST_SUGGESTION - len(notation)
    return (words if len(words) <= room else f"{words[: room - 1]}…") + notation, move


def _with_numbers(seen: Observation, moves: list[Move], wanted: set[int]) -> Iterator[Move]:
    """The moves whose words could hold those numbers. It is far cheaper than wording them."""
    hand_after = cache(lambda scout: seen.after_scout(scout)[0] if scout else seen.hand)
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


def _ranked(set_: Rank) -> str:
    run = range(set_.high - set_.size + 1, set_.high + 1)
    return "·".join(map(str, [set_.high] * set_.size if set_.equal else run))
