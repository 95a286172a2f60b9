"""A lobby's length, clock and rating: what they are, and its host's screen to change them."""

from collections.abc import Callable

from bot.model import MOST_SEATS, Table
from bot.screens import actions, duration
from bot.screens.custom_id import Action
from bot.screens.formatter import Formatter
from bot.screens.labels import CLOCK_NAMES
from bot.screens.layout import (
    Component,
    Screen,
    choice,
    heading,
    menu,
    row,
    rule,
    screen,
    small,
    text,
)


def summary(fmt: Formatter, table: Table) -> list[str]:
    """For the seats as they are, or for two people while the host is alone."""
    players = max(len(table.seats), 2)
    rounds = min(table.rounds or players, players)
    people = players - len(table.computers)
    takes = duration.about(fmt, duration.game_seconds(players, people, rounds, table.clock))
    rating = None
    if table.rated and table.people > 1:
        rating = fmt.say("Rated") if rounds == players else fmt.say("Only full games are rated")
    return [
        small(_rounds(fmt, rounds), takes),
        small(fmt.say(CLOCK_NAMES[table.clock])),
        small(rating),
    ]


def lobby_settings(fmt: Formatter, table: Table) -> Screen:
    clocks = {
        actions.SetTableClock(table.id, clock): fmt.say(name) for clock, name in CLOCK_NAMES.items()
    }
    return screen(
        text(heading(fmt.say("This game"))),
        length_menu(
            fmt, lambda rounds: actions.SetRounds(table.id, rounds), table.rounds, MOST_SEATS
        ),
        menu(clocks, chosen=actions.SetTableClock(table.id, table.clock)),
        row(
            choice(fmt.say("Rated"), actions.SetTableRated(table.id, True), table.rated),
            choice(fmt.say("Unrated"), actions.SetTableRated(table.id, False), not table.rated),
        ),
        rule(),
        text(*summary(fmt, table)),
    )


def length_menu(
    fmt: Formatter, action: Callable[[int], Action], chosen: int, players: int
) -> Component:
    return menu(lengths(fmt, action, players), chosen=action(chosen if chosen < players else 0))


def lengths[A: Action](fmt: Formatter, action: Callable[[int], A], players: int) -> dict[A, str]:
    """0 rounds stands for a full game, which has one for each of up to that many `players`."""
    short = {action(rounds): _rounds(fmt, rounds) for rounds in range(1, players)}
    return {action(0): fmt.say("A full game")} | short


def _rounds(fmt: Formatter, count: int) -> str:
    return fmt.plural("{n} round", "{n} rounds", count)
