"""The seats of a running game: a short entry for each, which needs no legend."""

from __future__ import annotations

from bot.screens.figures import total
from bot.screens.layout import small
from bot.screens.viewpoint import Viewpoint


def entries(view: Viewpoint) -> list[str]:
    """In turn order. The reader's own comes last of all, with their hand, and is left out here."""
    return [
        line for seat in others(view) for line in (last_did(view, seat), small(figures(view, seat)))
    ]


def others(view: Viewpoint) -> list[int]:
    """Every seat but the reader's, from the one that plays after it."""
    players = view.game.players
    if view.reader is None:
        return list(range(players))
    return [(view.reader + step) % players for step in range(1, players)]


def own_entry(view: Viewpoint) -> str:
    assert view.reader is not None
    return small(f"**{view.name(view.reader)}**", figures(view, view.reader))


def last_did(view: Viewpoint, seat: int) -> str:
    """Only the name, until that seat has moved in this round."""
    happened = view.game.history[-1]
    stop = next((n + 1 for n in reversed(range(len(happened))) if happened[n].seat == seat), 0)
    if not stop:
        return f"**{view.name(seat)}**"
    start = stop - 1
    while start and happened[start - 1].seat == seat:
        start -= 1
    line = view.turn(view.game.round, range(start, stop))
    both = happened[start].scouted and happened[stop - 1].shown
    return small(line) if both else line  # which mostly keeps it to one line


def figures(view: Viewpoint, seat: int) -> str:
    fmt, game = view.fmt, view.game
    cards = fmt.plural("{n} card", "{n} cards", game.hand_sizes[seat])
    points = fmt.plural("{n} point", "{n} points", game.captured[seat] + game.chips[seat])
    # Translators: a player's points from the finished rounds.
    so_far = fmt.say("total {points}", points=total(game.totals[seat]))
    return f"{cards} · {points} · {so_far}"


def allowances(view: Viewpoint) -> str:
    """Two players' chips, or else who has used Scout & Show, by the shorter of the two lists."""
    fmt, game = view.fmt, view.game
    if game.players == 2:
        chips = [f"{view.name(seat)} {count}" for seat, count in enumerate(game.chips)]
        return small(fmt.say("Chips to scout with: {list}", list=", ".join(chips)))
    left = [seat for seat in range(game.players) if game.scout_and_show[seat]]
    used = [seat for seat in range(game.players) if seat not in left]
    if not left:
        return small(fmt.say("Everybody has used Scout & Show"))
    if len(left) < len(used):
        return small(fmt.say("Scout & Show left: {names}", names=_commas(view, left)))
    return small(fmt.say("Scout & Show used: {names}", names=_commas(view, used))) if used else ""


def _commas(view: Viewpoint, seats: list[int]) -> str:
    return ", ".join(map(view.name, seats))
