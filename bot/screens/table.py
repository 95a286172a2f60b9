"""A channel table's public messages. They are drawn from a spectator's observation."""

from __future__ import annotations

from bot.model import MOST_SEATS, PublicTable, Status
from bot.screens import results, state
from bot.screens.actions import Do
from bot.screens.layout import (
    BLUE,
    Part,
    Screen,
    beside,
    button,
    countdown,
    heading,
    menu,
    notice,
    row,
    rule,
    screen,
    small,
    space,
    text,
)
from bot.screens.pen import CLOCK_NAMES, LETTERS, LEVEL_NAMES, Pen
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
    words = text(call, state.time_left(pen, table, seen))
    return screen(beside(words, _my_hand(pen, table)))


def _my_hand(pen: Pen, table: PublicTable) -> Part:
    return button(pen.say("My hand"), Do.HAND.of(table.id), BLUE)


def _playing(pen: Pen, table: PublicTable, seen: Observation) -> Screen:
    open_seat = table.open_seat is not None
    voting = any(seat.wants_end for seat in table.seats)
    # Translators: said of a game that counts on the leaderboard.
    rated = pen.say("Rated") if table.rated else None
    return screen(
        text(
            heading(state.whose_turn(pen, table, seen)),
            small(state.round_name(pen, seen), rated),
            state.time_left(pen, table, seen),
            *state.absences(pen, table),
        ),
        rule(),
        text(
            *state.events(pen, table, seen.history[-1][-RECENT_MOVES:]),
            *state.to_beat(pen, table, seen),
        ),
        None if seen.flipping else rule(),
        text(*state.scoreboard(pen, table, seen)),
        space(),
        row(
            _my_hand(pen, table),
            button(pen.say("Take the open seat"), Do.JOIN.of(table.id)) if open_seat else None,
            button(pen.say("Vote to end"), Do.VOTE.of(table.id, 1)) if voting else None,
            button(pen.say("Rules"), Do.RULES.of()),
        ),
    )


def _lobby(pen: Pen, table: PublicTable) -> Screen:
    full = len(table.seats) == MOST_SEATS
    rated = pen.say("Rated") if table.rated and table.people > 1 else None
    guests = {
        str(seat.person.id): seat.person.name or "?"
        for seat in table.seats
        if seat.taken and seat.person.id != table.host
    }
    fewer = Do.REMOVE_COMPUTER.of(table.id)
    return screen(
        text(
            heading(pen.say("Who's in for SCOUT?")),
            *(_lobby_seat(pen, table, number) for number in range(len(table.seats))),
            small(pen.say("{taken} of 5 seats taken", taken=len(table.seats)), rated),
            small(pen.say(CLOCK_NAMES[table.clock])),
            small(pen.say("Closes {when}", when=countdown(table.expires_at))),
            *state.absences(pen, table),
        ),
        row(
            button(pen.say("Join"), Do.JOIN.of(table.id), BLUE, disabled=full),
            button(pen.say("Leave"), Do.LEAVE.of(table.id, table.leaving)),
            button(pen.say("Start"), Do.START.of(table.id), BLUE, disabled=len(table.seats) < 2),
        ),
        rule(),
        row(*(_level(pen, table, computer) for computer in range(len(table.computers)))),
        row(
            button(pen.say("Add computer"), Do.ADD_COMPUTER.of(table.id), disabled=full),
            button(pen.say("Remove computer"), fewer) if table.computers else None,
        ),
        menu(Do.REMOVE.of(table.id), guests, prompt=pen.say("Remove a player")) if guests else None,
    )


def _lobby_seat(pen: Pen, table: PublicTable, number: int) -> str:
    seat, name = table.seats[number], pen.name(table, number)
    if seat.level:
        return f"🤖 {name} · {pen.say(LEVEL_NAMES[seat.level])}"
    if seat.person.id == table.host:
        return pen.say("👑 **{name}** is hosting", name=name)
    return f"👤 **{name}**"


def _level(pen: Pen, table: PublicTable, computer: int) -> Part:
    """Each tap moves that computer player on to the next level."""
    levels, level = list(LEVEL_NAMES), table.seats[table.computers[computer]].level or ""
    following = levels[(levels.index(level) + 1) % len(levels)]
    words = f"{LETTERS[computer]}: {pen.say(LEVEL_NAMES[level])} ▸"
    return button(words, Do.LEVEL.of(table.id, computer, following))
