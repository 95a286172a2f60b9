"""A table before its game starts."""

from __future__ import annotations

from bot.model import MOST_SEATS, LobbyOptions, Status, Table
from bot.screens import actions, game_text
from bot.screens.formatter import Formatter
from bot.screens.layout import (
    BLUE,
    Component,
    Screen,
    button,
    countdown,
    heading,
    menu,
    notice,
    row,
    rule,
    screen,
    small,
    text,
)
from bot.screens.lobby_settings import summary
from engine import Level


def lobby_screen(fmt: Formatter, table: Table) -> Screen:
    full = len(table.seats) == MOST_SEATS

    guests = {
        actions.RemovePlayer(table.id, seat.person.id): fmt.menu_name(table, seat.person.id)
        for seat in table.seats
        if seat.taken and seat.person.id != table.host
    }
    fewer = actions.RemoveComputer(table.id, len(table.computers))
    more = actions.AddComputer(table.id, len(table.computers))
    return screen(
        text(
            heading(fmt.say("Who's in for SCOUT?")),
            *(_lobby_seat(fmt, table, number) for number in range(len(table.seats))),
            small(fmt.say("{taken} of 5 seats taken", taken=len(table.seats))),
            *summary(fmt, table),
            small(fmt.say("Closes {when}", when=countdown(table.expires_at))),
            *game_text.votes(fmt, table),
        ),
        row(
            button(fmt.say("Join"), actions.Join(table.id), BLUE, disabled=full),
            button(fmt.say("Leave"), actions.Leave(table.id, table.leaving)),
            button(fmt.say("Start"), actions.Start(table.id), BLUE, disabled=len(table.seats) < 2),
        ),
        rule(),
        text(small(fmt.say("Tap a computer to change its level"))) if table.computers else None,
        row(*(_level(fmt, table, computer) for computer in range(len(table.computers)))),
        row(
            button(fmt.say("Add computer"), more, disabled=full),
            button(fmt.say("Remove computer"), fewer) if table.computers else None,
        ),
        row(button(fmt.say("Length, clock and rating"), actions.LobbySettings(table.id))),
        menu(guests, prompt=fmt.say("Remove a player")) if guests else None,
    )


def channel_taken(fmt: Formatter, user: int, current: Table, options: LobbyOptions) -> Screen:
    joinable = current.status is Status.LOBBY and current.seat_of(user) is None
    return notice(
        fmt.say("A game is already running here. You can open yours in a thread."),
        button(fmt.say("Open in a thread"), actions.OpenInThread(*options), BLUE),
        button(fmt.say("Join"), actions.Join(current.id)) if joinable else None,
    )


def started(fmt: Formatter) -> Screen:
    """For a moderator who starts a game without playing in it."""
    return notice(fmt.say("The game has started."))


def _lobby_seat(fmt: Formatter, table: Table, number: int) -> str:
    seat, name = table.seats[number], fmt.name(table, number)
    if seat.level:
        return f"🤖 {name}"
    if seat.person.id == table.host:
        return fmt.say("👑 **{name}** is hosting", name=name)
    return f"👤 **{name}**"


def _level(fmt: Formatter, table: Table, computer: int) -> Component:
    """Each tap moves that computer player on to the next level."""
    levels, level = list(Level), table.seats[table.computers[computer]].level
    assert level
    following = levels[(levels.index(level) + 1) % len(levels)]
    words = f"{fmt.name(table, table.computers[computer])} ▸"
    return button(words, actions.SetLevel(table.id, computer, following))
