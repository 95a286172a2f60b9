"""The hand panel: one player's private and complete view of their game."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from bot.model import PublicTable, Status
from bot.screens import moves, results, state
from bot.screens.actions import Do
from bot.screens.controls import Controls, Parts, options_button, your_hand
from bot.screens.layout import (
    BLUE,
    QUIET,
    RED,
    YOUR_TURN,
    Screen,
    beside,
    button,
    heading,
    notice,
    quote,
    row,
    rule,
    screen,
    small,
    space,
    text,
)
from bot.screens.pen import Pen, signed
from bot.screens.selection import Selection
from engine import Event, Move, Observation


class Options:
    """The menu of what is not a move."""


class Hints(NamedTuple):
    best: Sequence[tuple[Move, float]]


View = Selection | Options | Hints


def panel(
    pen: Pen, table: PublicTable, seen: Observation, view: View, notes: Sequence[str] = ()
) -> Screen:
    """`notes` are sentences that the player should read first."""
    if seen.over:
        return results.final(pen, table, seen)
    assert seen.seat is not None
    my_turn = seen.seat in seen.to_move and not table.seats[seen.seat].automatic
    if isinstance(view, Options):
        controls = _options(pen, table, seen.seat)
    elif not my_turn:
        controls = _waiting(pen, table, seen, seen.seat)
    elif isinstance(view, Hints):
        controls = _hints(Controls(pen, table, seen, Selection()), view)
    else:
        controls = Controls(pen, table, seen, view).parts()

    if not my_turn:
        title = state.whose_turn(pen, table, seen)
    else:
        title = pen.say("Keep or flip?") if seen.flipping else pen.say("Your turn")
    return screen(
        text(
            heading(title),
            small(state.round_name(pen, seen), state.table_name(pen, table)),
            state.time_left(pen, table, seen),
            *state.scoreboard(pen, table, seen),
            *state.absences(pen, table),
        ),
        rule(),
        # What a decision needs stands last, next to the buttons, where a phone keeps it in view.
        text(
            *state.events(pen, table, _since_own_move(seen.history[-1], seen.seat)),
            *state.to_beat(pen, table, seen),
            *map(quote, notes),
        ),
        space() if notes or not seen.flipping else None,
        *controls,
        accent=YOUR_TURN if my_turn else QUIET,
    )


def without_cards(
    pen: Pen, table: PublicTable, seated: bool, newcomer: bool, notes: Sequence[str]
) -> Screen:
    """The panel before a game starts, after it is cut short, or once its player has left."""
    if table.status in (Status.ENDED, Status.EXPIRED):
        return notice(state.why_closed(pen, table))
    if not seated:
        return notice(pen.say("You have no seat at this table now. `/scout join` asks for one."))
    return screen(
        text(
            pen.say("**You're in.** Your hand will appear here when the game starts."),
            small(state.table_name(pen, table)),
            pen.say("New to SCOUT? The tutorial takes three minutes.") if newcomer else None,
            *map(quote, notes),
        ),
        row(
            button(pen.say("Tutorial"), Do.TUTORIAL.of(), BLUE) if newcomer else None,
            button(pen.say("Refresh"), Do.HAND.of(table.id)),
        ),
        accent=QUIET,
    )


def _since_own_move(happened: Sequence[Event], seat: int) -> Sequence[Event]:
    """Or the player's own move, until somebody answers it."""
    start = len(happened)
    while start and happened[start - 1].seat != seat:
        start -= 1
    return happened[start:] or happened[-1:]


def _waiting(pen: Pen, table: PublicTable, seen: Observation, number: int) -> Parts:
    if table.seats[number].automatic:
        refresh = button(pen.say("Take my seat back"), Do.HAND.of(table.id), BLUE)
    else:
        refresh = button(pen.say("Refresh"), Do.HAND.of(table.id))
    return [
        text(*your_hand(pen, pen.say("Your hand"), seen.hand)),
        row(refresh, options_button(pen, table)),
    ]


def _hints(controls: Controls, hints: Hints) -> Parts:
    pen, seen = controls.pen, controls.seen
    parts = [text(*your_hand(pen, pen.say("Your hand"), seen.hand))]
    for place, (move, points) in enumerate(hints.best):
        worth = pen.say("Expected lead in points: {points}", points=pen.decimal(signed(points, 1)))
        choose = controls.pick(pen.say("Choose"), Selection.of(move), BLUE, tag=str(place))
        what, where = moves.in_full(pen, seen, move)
        parts.append(beside(text(f"**{what}**", small(where), small(worth)), choose))
    return [*parts, row(controls.pick(pen.say("Back"), Selection()))]


def _options(pen: Pen, table: PublicTable, number: int) -> Parts:
    back = row(
        button(pen.say("Back"), Do.HAND.of(table.id)), button(pen.say("Rules"), Do.RULES.of())
    )
    if table.people == 1:
        end = button(pen.say("End game"), Do.LEAVE.of(table.id, table.leaving), RED)
        return [text(pen.say("End this game now, with no winner.")), row(end), back]
    if table.seats[number].wants_end:
        vote = button(pen.say("Play on"), Do.VOTE.of(table.id, 0))
    else:
        vote = button(pen.say("Vote to end"), Do.VOTE.of(table.id, 1))
    cost = pen.say(
        "You rank last if you leave, or if the stand-in makes over a quarter of your moves."
    )
    return [
        text(
            pen.say("**Step away**: a stand-in plays until you tap again."),
            pen.say("**Vote to end**: the game stops if every player agrees."),
            pen.say("**Leave**: your seat opens to others."),
            small(cost) if table.rated else None,
        ),
        row(
            button(pen.say("Step away"), Do.AWAY.of(table.id)),
            vote,
            button(pen.say("Leave"), Do.LEAVE.of(table.id, table.leaving), RED),
        ),
        back,
    ]
