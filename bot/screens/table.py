"""A channel table's public messages. They are drawn from a spectator's observation."""

from __future__ import annotations

from bot.model import MOST_SEATS, Presence, PublicTable, Status
from bot.screens import results, state
from bot.screens.actions import Do
from bot.screens.layout import (
    BLUE,
    RULE,
    Part,
    Screen,
    beside,
    button,
    countdown,
    heading,
    notice,
    row,
    screen,
    small,
    text,
)
from bot.screens.pen import CLOCK_NAMES, LEVEL_NAMES, Pen
from engine import Observation

RECENT_MOVES = 4


def table_message(pen: Pen, table: PublicTable, seen: Observation | None) -> Screen:
    if table.status is Status.LOBBY:
        return _lobby(pen, table)
    if seen is None or table.status in (Status.ENDED, Status.EXPIRED):
        return notice(state.why_closed(pen, table))
    if seen.over:
        return results.final(pen, table, seen)
    if table.aside:
        moved = pen.say("This game gave up the channel. Its players find it in `/scout games`.")
        return notice(moved, _my_hand(pen, table))
    return _playing(pen, table, seen)


def alert(pen: Pen, table: PublicTable, seen: Observation, user: int) -> Screen:
    if seen.flipping:
        call = pen.say("{mention}, new cards: keep or flip?", mention=f"<@{user}>")
    else:
        call = pen.say("{mention}, it is your turn.", mention=f"<@{user}>")
    words = text(call, small(state.time_left(pen, table, seen)))
    return screen(beside(words, _my_hand(pen, table)))


def _my_hand(pen: Pen, table: PublicTable) -> Part:
    return button(pen.say("My hand"), Do.HAND.of(table.id), BLUE)


def _playing(pen: Pen, table: PublicTable, seen: Observation) -> Screen:
    happened = seen.history[-1]
    open_seat = any(seat.presence is Presence.LEFT for seat in table.seats)
    voting = any(seat.wants_end for seat in table.seats)
    rated = pen.say("Rated") if table.rated else None
    return screen(
        text(
            heading(state.whose_turn(pen, table, seen)),
            small(state.round_name(pen, seen), rated, state.time_left(pen, table, seen)),
            *state.absences(pen, table),
        ),
        None if seen.flipping else text(*state.to_beat(pen, table, seen)),
        text(*state.events(pen, table, happened[-RECENT_MOVES:])),
        RULE,
        # A round's scores stay up until the next one's first show.
        text(
            *(state.seats if happened or not seen.results else state.last_round)(pen, table, seen)
        ),
        row(
            _my_hand(pen, table),
            button(pen.say("Take the open seat"), Do.JOIN.of(table.id)) if open_seat else None,
            button(pen.say("Vote to end"), Do.VOTE.of(table.id, 1)) if voting else None,
            button(pen.say("Rules"), Do.RULES.of()),
        ),
    )


def _lobby(pen: Pen, table: PublicTable) -> Screen:
    full = len(table.seats) == MOST_SEATS
    computers = any(seat.level for seat in table.seats)
    rated = table.rated and table.people > 1
    return screen(
        text(
            heading(pen.say("Who's in for SCOUT?")),
            small(
                pen.say(CLOCK_NAMES[table.clock]),
                pen.say("Rated") if rated else None,
                pen.say("Closes {when}", when=countdown(table.expires_at)),
            ),
        ),
        *(_lobby_seat(pen, table, number) for number in range(len(table.seats))),
        text(
            small(pen.say("{taken} of 5 seats taken", taken=len(table.seats))),
            *state.absences(pen, table),
        ),
        row(
            button(pen.say("Join"), Do.JOIN.of(table.id), BLUE, disabled=full),
            button(pen.say("Leave"), Do.LEAVE.of(table.id)),
            button(pen.say("Start"), Do.START.of(table.id), BLUE, disabled=len(table.seats) < 2),
        ),
        row(
            button(pen.say("Add computer"), Do.ADD_COMPUTER.of(table.id), disabled=full),
            button(
                pen.say("Remove computer"), Do.REMOVE_COMPUTER.of(table.id), disabled=not computers
            ),
        ),
    )


def _lobby_seat(pen: Pen, table: PublicTable, number: int) -> Part | None:
    seat, name = table.seats[number], pen.name(table, number)
    if seat.level:
        levels = list(LEVEL_NAMES)
        following = levels[(levels.index(seat.level) + 1) % len(levels)]
        computer = sum(other.level is not None for other in table.seats[:number])
        change = Do.LEVEL.of(table.id, computer, following)
        return beside(text(f"🤖 {name}"), button(f"{pen.say(LEVEL_NAMES[seat.level])} ▸", change))
    if seat.person.id == table.host:
        return text(pen.say("👑 **{name}** is hosting", name=name))
    remove = button(pen.say("Remove"), Do.REMOVE.of(table.id, seat.person.id))
    return beside(text(f"👤 **{name}**"), remove)
