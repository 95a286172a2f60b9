"""A lobby's length, clock and rating: what they are, and its host's screen to change them."""

from __future__ import annotations

from collections.abc import Callable

from bot.model import HOUR, MINUTE, MOST_SEATS, Clock, Table
from bot.screens import actions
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

# A round's moves, keeps and flips included, by the number of players. From `expert`'s own games.
_MOVES_A_ROUND = {2: 16, 3: 20, 4: 27, 5: 29}
# Guesses at the seconds that a move takes.
_PERSON = {Clock.BLITZ: 8, Clock.LIVE: 12, Clock.DAILY: 6 * HOUR}
_COMPUTER = 1.5


def summary(fmt: Formatter, table: Table) -> list[str]:
    """For the seats as they are, or for two people while the host is alone."""
    players = max(len(table.seats), 2)
    rounds = min(table.rounds or players, players)
    people = players - len(table.computers)
    a_person = _PERSON[table.clock if people > 1 else Clock.LIVE]  # alone, nobody has a clock
    a_move = (people * a_person + (players - people) * _COMPUTER) / players
    seconds = rounds * _MOVES_A_ROUND[players] * a_move
    if seconds < 12 * HOUR:
        minutes = round(seconds / MINUTE) if seconds < 10 * MINUTE else 5 * round(seconds / 300)
        takes = fmt.plural("about {n} minute", "about {n} minutes", max(minutes, 1))
    else:
        takes = fmt.plural("about {n} day", "about {n} days", round(seconds / (24 * HOUR)) or 1)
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
    """0 rounds stands for a full game, which has one for each of up to that many `players`."""
    lengths = {action(0): fmt.say("A full game")}
    lengths |= {action(rounds): _rounds(fmt, rounds) for rounds in range(1, players)}
    return menu(lengths, chosen=action(chosen if chosen < players else 0))


def _rounds(fmt: Formatter, count: int) -> str:
    return fmt.plural("{n} round", "{n} rounds", count)
