"""An organiser's screens: setting an event up, and stepping in while it runs."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.model import MOST_GAMES, MOST_SEATS, Entry, Event, EventOptions, Stage
from bot.screens import actions, event_text
from bot.screens.formatter import Formatter
from bot.screens.home import home_button
from bot.screens.labels import CLOCK_NAMES
from bot.screens.layout import (
    BLUE,
    QUIET,
    RED,
    Component,
    Screen,
    button,
    heading,
    menu,
    notice,
    quote,
    row,
    rule,
    screen,
    small,
    text,
    whole_menu,
)
from bot.screens.lobby_settings import lengths
from bot.screens.names import for_menu
from bot.screens.paging import paging

_A_PAGE = 24  # of a menu's 25 options


def event_set_up(fmt: Formatter, chosen: actions.SetUpEvent) -> Screen:
    games = {
        replace(chosen, games=count): fmt.plural("{n} game", "{n} games", count)
        for count in range(1, MOST_GAMES + 1)
    }
    rounds = lengths(fmt, lambda count: replace(chosen, rounds=count), MOST_SEATS)
    clocks = {replace(chosen, clock=clock): fmt.say(name) for clock, name in CLOCK_NAMES.items()}
    options = EventOptions(chosen.games, chosen.rounds, chosen.clock)
    return screen(
        text(
            event_text.title(fmt, chosen.clock),
            fmt.say("People sign up here, and I seat them at new tables for each game."),
        ),
        *(whole_menu(labels, chosen, tag) for tag, labels in enumerate((games, rounds, clocks))),
        text(*event_text.summary(fmt, options)),
        row(button(fmt.say("Open sign-ups"), actions.OpenEvent(*options), BLUE), home_button(fmt)),
    )


def no_event(fmt: Formatter) -> Screen:
    return notice(
        fmt.say(
            "This channel has no event. Anyone with the **Manage Events** or **Manage Messages** "
            "permission can open one."
        ),
        button(fmt.say("Champions"), actions.Champions(of_events=True)),
        home_button(fmt),
    )


def one_at_a_time(fmt: Formatter, event: Event) -> Screen:
    return notice(
        fmt.say("A channel has one event at a time, and this is it."), _organise(fmt, event)
    )


def event_started(fmt: Formatter, event: Event) -> Screen:
    return notice(
        fmt.say("The event has started, and runs by itself from here."), _organise(fmt, event)
    )


def _organise(fmt: Formatter, event: Event) -> Component:
    return button(fmt.say("Organise"), actions.Organise(event.id))


def organiser_screen(fmt: Formatter, event: Event, page: int, remark: str = "") -> Screen:
    start = button(fmt.say("Start"), actions.StartEvent(event.id), BLUE)
    people = [
        n
        for n, entrant in enumerate(event.entrants)
        if entrant.entry is not Entry.REMOVED and entrant.person.id
    ]
    people.sort(key=lambda number: event.entrants[number].person.name.casefold())
    page = min(page, max(len(people) - 1, 0) // _A_PAGE)
    window = slice(page * _A_PAGE, (page + 1) * _A_PAGE)
    removals = {
        actions.RemoveEntrant(event.id, False, number): name
        for number, name in zip(
            people[window], _menu_names(fmt, event, people[window]), strict=True
        )
    }
    running = event.dealt()
    stops = {actions.StopTable(event.id, False, event.game, 0): fmt.say("All tables")} | {
        actions.StopTable(event.id, False, event.game, table.table_id): ", ".join(
            _menu_names(fmt, event, table.entrants)
        )[:100]
        for table in running[window]
    }
    finish = (
        fmt.say("Cancel the event") if event.stage is Stage.SIGN_UP else fmt.say("Finish early")
    )
    return screen(
        text(heading(fmt.say("Organise")), event_text.progress(fmt, event), quote(remark)),
        menu(removals, prompt=fmt.say("Remove a player")) if removals else None,
        menu(stops, prompt=fmt.say("Stop a table after its round")) if running else None,
        row(*paging(fmt, page, window.stop < len(people), partial(actions.Organise, event.id))),
        rule(),
        row(
            button(finish, actions.AskToFinishEvent(event.id)),
            start if event.stage is Stage.SIGN_UP else None,
        ),
        accent=QUIET,
    )


def confirm_removal(fmt: Formatter, event: Event, removal: actions.RemoveEntrant) -> Screen:
    question = fmt.say(
        "Remove {name} for good? They leave the standings, and forfeit a game that they are "
        "playing.",
        name=event_text.names(fmt, event, [removal.entrant])[0],
    )
    return notice(
        question,
        _back(fmt, event),
        button(fmt.say("Remove"), replace(removal, confirmed=True), RED),
    )


def confirm_stop(fmt: Formatter, event: Event, stop: actions.StopTable) -> Screen:
    links = [f"<#{table.channel_id}>" for table in event.dealt(stop.table_id)]
    question = fmt.say("Make the round that is being played the last? The game still counts here.")
    lines = (
        question,
        " ".join(links),
        small(fmt.say("Only full games are rated, but a forfeit still counts.")),
    )
    yes = button(fmt.say("Last round"), replace(stop, confirmed=True), RED)
    return screen(text(*lines), row(_back(fmt, event), yes), accent=QUIET)


def confirm_finish(fmt: Formatter, event: Event) -> Screen:
    now, after = actions.FinishEvent(event.id, event.game, now=event.stage is not Stage.BREAK), None
    if event.stage is Stage.SIGN_UP:
        question, yes = (
            fmt.say("Cancel this event? Its sign-ups are lost."),
            fmt.say("Cancel the event"),
        )
    elif event.stage is Stage.BREAK:
        question, yes = (
            fmt.say("Finish the event? The standings become final."),
            fmt.say("Finish now"),
        )
    else:
        question = fmt.say(
            "Finish the event? If you finish now, game {number} counts for nobody, and its tables "
            "go on as ordinary games.",
            number=event.game,
        )
        yes = fmt.say("Finish now")
        if event.game < event.games:
            after = button(fmt.say("Finish after this game"), replace(now, now=False), RED)
    return screen(
        text(question), row(after), row(_back(fmt, event), button(yes, now, RED)), accent=QUIET
    )


def removed(fmt: Formatter, event: Event, entrant: int) -> str:
    return fmt.say("{name} is removed.", name=event_text.names(fmt, event, [entrant])[0])


def stopped(fmt: Formatter) -> str:
    return fmt.say("🏁 The game finishes after this round.")


def _menu_names(fmt: Formatter, event: Event, entrants: Sequence[int]) -> list[str]:
    people = (event.entrants[number].person for number in entrants)
    return for_menu(event_text.plain_name(fmt, person) for person in people)


def _back(fmt: Formatter, event: Event) -> Component:
    """It comes first, where a double tap on the button that led here would land."""
    return button(fmt.say("Back"), actions.Organise(event.id))
