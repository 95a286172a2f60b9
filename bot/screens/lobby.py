"""A table before its game starts."""

from bot.model import MOST_SEATS, Table
from bot.screens import actions, game_text
from bot.screens.calls import seats_held
from bot.screens.formatter import Formatter
from bot.screens.layout import (
    BLUE,
    RED,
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
        if seat.level is None and seat.person.id != table.host
    }
    fewer = actions.RemoveComputer(table.id, len(table.computers))
    more = actions.AddComputer(table.id, len(table.computers))
    call = button(fmt.say("Call for players"), actions.CallRole(table.id))
    return screen(
        text(
            heading(fmt.say("Rematch") if table.starts_itself else fmt.say("Who's in for SCOUT?")),
            *(_lobby_seat(fmt, table, number) for number in range(len(table.seats))),
            small(fmt.say("{taken} of 5 seats taken", taken=len(table.seats))),
            *summary(fmt, table),
            small(fmt.say("Closes {when}", when=countdown(table.expires_at))),
            small(seats_held(fmt, table)),
            small(fmt.say("It starts once everybody has joined")) if table.starts_itself else None,
            small(_host_leaves(fmt, table)),
            small(game_text.without_the_bot(fmt, table)),
            *game_text.votes(fmt, table),
        ),
        row(
            button(fmt.say("Join"), actions.Join(table.id), BLUE),
            button(fmt.say("Leave"), actions.Leave(table.id, table.leaving)),
            button(fmt.say("Start"), actions.Start(table.id), BLUE, disabled=len(table.seats) < 2),
        ),
        row(call if table.may_call_role and not full else None),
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


def start_without(fmt: Formatter, table: Table) -> Screen:
    return notice(
        fmt.say(
            "Start without {names}? They cannot join later.", names=fmt.names(table, table.invited)
        ),
        button(fmt.say("Start without them"), actions.StartWithout(table.id), RED),
        button(fmt.say("Wait"), actions.Cancel()),
    )


def started(fmt: Formatter) -> Screen:
    """For a moderator who starts a game without playing in it."""
    return notice(fmt.say("The game has started."))


def _lobby_seat(fmt: Formatter, table: Table, number: int) -> str:
    seat, name = table.seats[number], fmt.name(table, number)
    if seat.level:
        return f"🤖 {name}"
    if seat.invited:
        return fmt.say("⏳ {name} has a seat waiting", name=name)
    if seat.automatic:
        return "💤 " + fmt.say("{name} (away)", name=name)
    if seat.person.id == table.host:
        return fmt.say("👑 **{name}** is hosting", name=name)
    return f"👤 **{name}**"


def _host_leaves(fmt: Formatter, table: Table) -> str | None:
    if table.host_until is None or table.present < 2:
        return None
    return fmt.say(
        "Unless the host taps, a guest takes over {when}", when=countdown(table.host_until)
    )


def _level(fmt: Formatter, table: Table, computer: int) -> Component:
    """Each tap moves that computer player on to the next level."""
    levels, level = list(Level), table.seats[table.computers[computer]].level
    assert level
    following = levels[(levels.index(level) + 1) % len(levels)]
    words = f"{fmt.name(table, table.computers[computer])} ▸"
    return button(words, actions.SetLevel(table.id, computer, following))
