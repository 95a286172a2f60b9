"""The seats of a running game: a short entry for each, which needs no legend."""

from functools import lru_cache

from bot.lru import Lru
from bot.model import round_starts
from bot.screens import game_text
from bot.screens.figures import total
from bot.screens.formatter import Formatter
from bot.screens.layout import quote, small
from bot.screens.viewpoint import Viewpoint

# A move's panels and its public table are drawn within moments of each other.
_latest_entries = Lru[object, tuple[Viewpoint, list[tuple[str, str]]]](256)


def standing(view: Viewpoint) -> list[str]:
    """The top of a panel. On their turn, a player needs no reminder of a move that they made."""
    fmt, table, game, reader = view
    assert reader is not None
    moved = any(event.seat == reader for event in game.history[-1])
    remind = moved and (table.seats[reader].missed or not view.reader_to_move)
    return [
        game_text.round_and_clock(view),
        *entries(view),
        _last_did(view, reader) if remind else "",
        allowances(view),
        *game_text.remarks(view),
        quote(game_text.timed_out(fmt, table, reader) or ""),
    ]


def entries(view: Viewpoint) -> list[str]:
    """In turn order. The reader's own comes last of all, with their hand, and is left out here."""
    lines = _entries_by_seat(view)
    return [*lines[seat] for seat in others(view)]


def _entries_by_seat(view: Viewpoint) -> list[tuple[str, str]]:
    """As a spectator reads them, since nobody is named in the entry of another's seat."""
    fmt, table, game, _ = view
    # By identity, because comparing a whole game would take longer than wording it.
    key = fmt, id(table), id(game.history), id(game.board)
    if key not in _latest_entries:
        view, seats = Viewpoint(fmt, table, game), range(game.players)
        lines = [(_last_did(view, seat), small(figures(view, seat))) for seat in seats]
        _latest_entries.put(key, (view, lines))  # the view keeps those ids from being reused
    return _latest_entries[key][1]


def others(view: Viewpoint) -> list[int]:
    """Every seat but the reader's, from the one that plays after it."""
    players = view.game.players
    if view.reader is None:
        return list(range(players))
    return [(view.reader + step) % players for step in range(1, players)]


def own_entry(view: Viewpoint) -> str:
    assert view.reader is not None
    return small(f"**{view.name(view.reader)}**", figures(view, view.reader))


def _last_did(view: Viewpoint, seat: int) -> str:
    """Only the name, until its present holder has moved in this round."""
    happened = view.game.history[-1]
    stop = next((n + 1 for n in reversed(range(len(happened))) if happened[n].seat == seat), 0)
    changed_hands = len(view.table.seats[seat].holders) > 1 and (
        view.name_then(seat, round_starts(view.game)[-1]) != view.fmt.name(view.table, seat)
    )
    if not stop or changed_hands:
        return f"**{view.name(seat)}**"
    start = stop - 1
    while start and happened[start - 1].seat == seat:
        start -= 1
    line = view.turn(view.game.round, range(start, stop))
    both = happened[start].scouted and happened[stop - 1].shown
    return small(line) if both and view.game.players > 3 else line  # a phone has no line to spare


def figures(view: Viewpoint, seat: int) -> str:
    fmt, game = view.fmt, view.game
    earlier = sum([result.scores[seat].points for result in game.results])
    return _figures(fmt, game.hand_sizes[seat], game.captured[seat] + game.chips[seat], earlier)


@lru_cache(maxsize=4096)  # every reader of every move is shown these for every seat
def _figures(fmt: Formatter, hand_size: int, this_round: int, earlier: int) -> str:
    cards = fmt.plural("{n} card", "{n} cards", hand_size)
    points = fmt.plural("{n} point", "{n} points", this_round)
    # Translators: a player's points from the finished rounds.
    so_far = fmt.say("total {points}", points=total(earlier))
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
