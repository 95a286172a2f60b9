"""Mentions that bring people to a lobby. They are plain text, for a phone's notification."""

from collections.abc import Sequence

from bot.model import Table
from bot.screens import actions
from bot.screens.formatter import Formatter
from bot.screens.layout import (
    BLUE,
    Component,
    PublicScreen,
    Screen,
    button,
    countdown,
    notice,
    plain_message,
    small,
)


def invitation(fmt: Formatter, table: Table, users: Sequence[int]) -> PublicScreen:
    host = fmt.name_of_user(table, table.host or 0)
    mentions = " ".join(f"<@{user}>" for user in users)
    if table.starts_itself:
        call = fmt.say("{mentions}: {name} asks for a rematch.", mentions=mentions, name=host)
    else:
        call = fmt.say(
            "{mentions}: {name} has opened a table of SCOUT.", mentions=mentions, name=host
        )
    held = table.held_until
    decline = [button(fmt.say("No thanks"), actions.Decline(table.id))] if held else []
    return PublicScreen(
        plain_message([call, small(seats_held(fmt, table))], _join(fmt, table), *decline)
    )


def seats_held(fmt: Formatter, table: Table) -> str | None:
    if table.held_until is None:
        return None
    return fmt.say("Held seats open to everybody {when}", when=countdown(table.held_until))


def host_call(fmt: Formatter, table: Table) -> PublicScreen:
    mention = f"<@{table.host}>"
    if table.present < table.people:
        call = fmt.say("{mention}, you are the host now. You can start.", mention=mention)
    else:
        call = fmt.say("{mention}, somebody has joined. You can start.", mention=mention)
    start = button(fmt.say("Start"), actions.Start(table.id), BLUE)
    return PublicScreen(plain_message([call], start))


def role_call(fmt: Formatter, table: Table, role: int) -> PublicScreen:
    host = fmt.name_of_user(table, table.host or 0)
    call = fmt.say(
        "{mentions}: {name} has opened a table of SCOUT.", mentions=f"<@&{role}>", name=host
    )
    return PublicScreen(plain_message([call], _join(fmt, table))._replace(pinged_role=role))


def not_called(fmt: Formatter, table: Table, seats: Sequence[int]) -> Screen:
    return notice(
        fmt.say(
            "I have not mentioned {names}, because of their settings or an earlier call.",
            names=fmt.names(table, seats),
        )
    )


def declined(fmt: Formatter) -> Screen:
    return notice(fmt.say("No seat is held for you now. `/scout alerts` can stop all mentions."))


def will_call(fmt: Formatter) -> Screen:
    return notice(fmt.say("I will mention you when a table with room opens here, within a day."))


def _join(fmt: Formatter, table: Table) -> Component:
    return button(fmt.say("Join"), actions.Join(table.id), BLUE)
