"""The log: a game's moves, and the cards that the others are known to hold."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.screens import actions, seats
from bot.screens.back_to_hand import title_with_back
from bot.screens.layout import Screen, button, row, rule, screen, small, text
from bot.screens.round_end import sums, why_it_ended
from bot.screens.viewpoint import Viewpoint
from engine import Card, Event

MOVES_A_PAGE = 12


class Log(NamedTuple):
    """The panel shows the log. Page 0 has the latest moves."""

    page: int = 0


def log_screen(view: Viewpoint, mode: Log, footnote: str, accent: int) -> Screen:
    fmt, game = view.fmt, view.game
    pages = [
        (index, range(max(stop - MOVES_A_PAGE, 0), stop))
        for index, happened in reversed(list(enumerate(game.history)))
        for stop in range(len(happened), 0, -MOVES_A_PAGE)
    ] or [(0, range(0))]
    page = min(mode.page, len(pages) - 1)
    index, numbers = pages[page]
    if index == game.round:
        below = _known_cards(view) if page == 0 else []
    elif numbers.stop == len(game.history[index]):
        below = [why_it_ended(view, index), *sums(view, index)]
    else:
        below = []
    about = fmt.say("Round {number} of {rounds}", number=index + 1, rounds=game.rounds)
    earlier = button(fmt.say("‹ Earlier"), actions.OpenLog(view.table.id, page + 1))
    later = button(fmt.say("Later ›"), actions.OpenLog(view.table.id, page - 1))
    return screen(
        *title_with_back(view, fmt.say("Log"), about),
        text(*view.moves(index, numbers) or [fmt.say("Nobody has moved yet.")]),
        rule() if below else None,
        text(*below, footnote),
        row(earlier if page + 1 < len(pages) else None, later if page else None),
        accent=accent,
    )


def _known_cards(view: Viewpoint) -> list[str]:
    fmt = view.fmt
    lines = [fmt.say("**Scouted, and not shown since**")]
    # Translators: no cards.
    none = fmt.say("none")
    for seat in seats.others(view):
        cards = fmt.both_numbers(_still_held(view.game.history[-1], seat))
        lines.append(f"{view.name(seat)}: {cards or none}")
    return [*lines, small(fmt.say("They may hold these either way up."))]


def _still_held(happened: Sequence[Event], seat: int) -> list[Card]:
    held: list[Card] = []
    for event in happened:
        if event.seat == seat:
            held += [event.scouted] if event.scouted else []
            held = [card for card in held if not {card, card.flipped()} & set(event.shown)]
    return held
