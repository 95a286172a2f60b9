"""Moves in words: those that were made, and those on offer."""

from __future__ import annotations

from collections.abc import Sequence

from bot.language import N_
from bot.screens.figures import label, numbers
from bot.screens.formatter import Formatter
from engine import FLIP, Card, End, Event, Move, Observation, Show, rank

_PLACES = {
    End.LEFT: (
        N_("Left card, first in your hand"),
        N_("Left card, between your {left} and {right}"),
        N_("Left card, last in your hand"),
    ),
    End.RIGHT: (
        N_("Right card, first in your hand"),
        N_("Right card, between your {left} and {right}"),
        N_("Right card, last in your hand"),
    ),
}


def made(fmt: Formatter, name: str, event: Event) -> str:
    words = {"name": name, "cards": numbers(event.shown)}
    if event.scouted is None:
        return fmt.say("{name} shows **{cards}**", **words)
    card = label(event.scouted)
    if event.shown:
        return fmt.say("{name} scouts {card} and shows **{cards}**", card=card, **words)
    return fmt.say("{name} scouts {card}", card=card, **words)


def on_button(
    fmt: Formatter, observation: Observation, move: Move, *, both_numbers: bool = False
) -> str:
    """Names a move whose place in the hand the screen already shows."""
    hand = observation.after_scout(move.scout)[0] if move.scout else observation.hand
    shown = hand[move.show.start : move.show.stop] if move.show else ()
    cards = "·".join(map(label, shown)) if both_numbers else numbers(shown)
    card = hand[move.scout.slot].up if move.scout else None
    if observation.ends_round(move):
        options = (
            # Translators: a button. {cards} is a set, such as 4·5·6.
            N_("Show {cards} and end the round"),
            N_("Scout {card} and end the round"),
            N_("Scout {card}, show {cards} and end the round"),
        )
    else:
        options = (N_("Show {cards}"), N_("Scout {card}"), N_("Scout {card} & show {cards}"))
    return fmt.say(options[2 if card and shown else bool(card)], card=card, cards=cards)


def in_full(fmt: Formatter, observation: Observation, move: Move) -> tuple[str, str]:
    """Names a move so that it needs no picture: what it is, and where a scout's card goes."""
    if not (move.scout or move.show):
        return fmt.say("Flip") if move == FLIP else fmt.say("Keep"), ""
    if move.scout is None:
        return on_button(fmt, observation, move), ""
    end, _, slot = move.scout
    first, between, last = _PLACES[end]
    place = first if slot == 0 else last if slot == len(observation.hand) else between
    left, right = _neighbours(observation.hand, slot)
    return on_button(fmt, observation, move), fmt.say(place, left=left, right=right)


def gap(hand: Sequence[Card], slot: int) -> str:
    """A slot by its neighbours: 4▾6."""
    left, right = _neighbours(hand, slot)
    return f"{left}▾{right}"


def _neighbours(hand: Sequence[Card], slot: int) -> tuple[int | str, int | str]:
    return hand[slot - 1].up if slot else "", hand[slot].up if slot < len(hand) else ""


def strongest_first(hand: Sequence[Card], shows: Sequence[Show]) -> list[Show]:
    return sorted(shows, key=lambda show: rank(hand[show.start : show.stop]) or (), reverse=True)
