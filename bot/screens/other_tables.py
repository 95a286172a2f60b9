"""For someone who finds no table where they are, or no room at it."""

from collections.abc import Sequence

from bot.model import MOST_SEATS, LobbyOptions, Person, Refusal, Status, Table
from bot.screens import actions, game_text
from bot.screens.formatter import Formatter
from bot.screens.layout import (
    BLUE,
    Component,
    Screen,
    beside,
    button,
    heading,
    link,
    notice,
    row,
    screen,
    small,
    text,
)
from bot.screens.refusals import say_refusal


def open_tables(fmt: Formatter, tables: Sequence[Table]) -> Screen:
    new = button(fmt.say("New table"), actions.NewTable(), BLUE)
    if not tables:
        return notice(fmt.say("Nobody is playing in this channel yet."), new)
    entries = []
    for table in tables:
        if table.status is Status.LOBBY:
            state = fmt.say("{taken} of 5 seats taken", taken=len(table.seats))
        else:
            state = fmt.say("Under way, with an open seat")
        names = ", ".join(fmt.name(table, n) for n, seat in enumerate(table.seats) if seat.taken)
        go = link(
            fmt.say("Go there"), f"https://discord.com/channels/{table.guild_id}/{table.channel_id}"
        )
        entries.append(
            beside(text(game_text.table_name(fmt, table), small(state), small(names)), go)
        )
    return screen(text(heading(fmt.say("Tables with room"))), *entries, row(new))


def channel_taken(
    fmt: Formatter, user: int, current: Table, options: LobbyOptions, friends: Sequence[Person] = ()
) -> Screen:
    if current.tokens_only:
        words = fmt.say("A game is already running here.")
    else:
        words = fmt.say("A game is already running here. You can open yours in a thread.")
    if friends:
        words += " " + fmt.say("Your friends have not been called.")
    has_room = len(current.seats) < MOST_SEATS or current.seat_once_of(user) is not None
    if current.seat_of(user) is not None:
        find = button(fmt.say("Find the table"), actions.FindTable())
        other = find if current.tokens_only else None
    elif current.status is Status.LOBBY and has_room:
        other = button(fmt.say("Join"), actions.Join(current.id))
    else:
        other = _call_me(fmt)
    return notice(words, _in_a_thread(fmt, current, options), other)


def no_room(fmt: Formatter, table: Table, why: Refusal) -> Screen:
    like_it = LobbyOptions((), table.clock, rated=True, rounds=table.rounds)
    return notice(say_refusal(fmt, why), _in_a_thread(fmt, table, like_it), _call_me(fmt))


def rematch_has_no_place(fmt: Formatter, table: Table, *, offer_thread: bool) -> Screen:
    words = fmt.say("Another game has taken {channel}.", channel=f"<#{table.channel_id}>")
    in_thread = button(fmt.say("Rematch in a thread"), actions.RematchInThread(table.id), BLUE)
    return notice(words, in_thread if offer_thread else None)


def _in_a_thread(fmt: Formatter, beside_table: Table, options: LobbyOptions) -> Component | None:
    if beside_table.tokens_only:
        return None
    return button(fmt.say("Open in a thread"), actions.OpenInThread(*options), BLUE)


def _call_me(fmt: Formatter) -> Component:
    return button(fmt.say("Call me for the next game"), actions.CallMeNext())
