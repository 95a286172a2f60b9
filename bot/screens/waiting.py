"""The panel while somebody else moves, or the stand-in does."""

from bot.screens import actions, game_text, move_text, seats
from bot.screens.formatter import Look
from bot.screens.grouping import likeliest_first
from bot.screens.hand_text import hand_text, read_out
from bot.screens.layout import BLUE, Component, Components, button, heading, row, rule, small, text
from bot.screens.notes import Notes
from bot.screens.viewpoint import Viewpoint
from engine import Show
from engine.cards import Cards
from engine.sets import shows, strength

MOST_NAMED = 3  # of the sets that they could show


def waiting(
    view: Viewpoint, hand: Cards, notes: Notes, refresh: Component, bottom: Components
) -> Components:
    fmt, table, game, reader = view
    assert reader is not None
    title = heading(game_text.whose_turn(fmt, table, game))
    if game.flipping:
        standing = [game_text.round_and_clock(view), *game_text.remarks(view)]
    else:
        standing = seats.standing(view)
    own = [*notes.quoted(fmt), game_text.to_beat(view)]
    if fmt.look is Look.WORDS:
        own += [*read_out(fmt, hand), _could_show(view, hand)]
        parts = [text(title, *own), rule(), text(*standing, seats.own_entry(view))]
    else:
        below = text(seats.own_entry(view), hand_text(fmt, hand), _could_show(view, hand))
        parts = [text(title, *standing), rule(), text(*own), below]
    parts.append(text(notes.footnote(fmt)))
    if not table.seats[reader].automatic:
        return [*parts, row(refresh, *bottom)]
    # At the top, where the turn that it may bring has no green button.
    come_back = button(fmt.say("Take my seat back"), actions.OpenHand(table.id), BLUE)
    return [row(come_back), *parts, row(*bottom)]


def _could_show(view: Viewpoint, hand: Cards) -> str:
    fmt, game = view.fmt, view.game
    to_beat = 0 if game.owner in (None, view.reader) else strength(game.table)
    spans = set(shows(hand, to_beat))
    whole = [
        Show(start, stop)
        for start, stop in sorted(spans)
        if not {(start - 1, stop), (start, stop + 1)} & spans
    ]
    # With nothing to beat nearly anything would do, so the strongest say the most.
    ordered = likeliest_first(hand, whole) if to_beat else move_text.strongest_first(hand, whole)
    names = list(dict.fromkeys(move_text.set_name(fmt, hand[slice(*show)]) for show in ordered))
    if not names:
        return small(fmt.say("None of your sets beats it"))
    del names[MOST_NAMED:]
    sets = "; ".join(names) if fmt.look is Look.WORDS else fmt.listed(names, "or")
    return small(fmt.say("You could show {sets}", sets=sets))
