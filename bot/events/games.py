"""From one game of an event to the next, and to its end."""

from dataclasses import replace
from random import Random
from typing import Any

from bot.events import seating
from bot.events.entries import require_open, with_entrant
from bot.events.standings import standings
from bot.model import (
    FEWEST_ENTRANTS,
    Entry,
    Event,
    EventTable,
    Presence,
    Refusal,
    RefusalError,
    SeatResult,
    Stage,
    Status,
)
from bot.model.state import TableState
from bot.tables.forfeits import forfeit_of


def start(event: Event, random: Random) -> Event:
    require_open(event)
    if event.stage is not Stage.SIGN_UP:
        return event
    if len(event.entered) < FEWEST_ENTRANTS:
        raise RefusalError(Refusal.TOO_FEW_ENTRANTS, fewest=FEWEST_ENTRANTS)
    return _next_game(event, random)


def time_is_up(event: Event, now: float, random: Random) -> Event:
    """A break leads to the next game if there are people for it. Sign-ups only close."""
    if event.due is None or event.due > now:
        return event
    if event.stage is Stage.BREAK and len(event.entered) >= seating.FEWEST_AT_A_TABLE:
        return _next_game(event, random)
    return finish_now(event)


def resume(event: Event, now: float) -> Event:
    """A break that ran out while nobody could join begins again."""
    over = event.stage is Stage.BREAK and (event.due or 0) <= now
    return replace(event, due=now + event.clock.break_seconds) if over else event


def record(event: Event, index: int, state: TableState | None, now: float) -> Event:
    """Take in a table that has closed, however it did. One that is lost counts as a draw."""
    table = event.tables[index]
    results = (SeatResult(0, forfeited=False),) * len(table.entrants)
    if state:
        entries = [_entry_after(state, seat) for seat in range(len(table.entrants))]
        results = tuple(
            SeatResult(total, bool(forfeit_of(state, seat)) or entries[seat] is not Entry.IN)
            for seat, total in enumerate(state.game.totals)
        )
        for number, entry in zip(table.entrants, entries, strict=True):
            entrant = event.entrants[number]
            # Someone who has tapped Join since the game began has said that they are still here.
            if entrant.entry is Entry.IN and entrant.joined_in < event.game < event.games:
                event = with_entrant(event, number, entry=entry)
    event = with_table(event, index, results=results)
    if event.running:
        return event
    if event.game == event.games:
        return finish_now(event)
    return replace(event, stage=Stage.BREAK, due=now + event.clock.break_seconds)


def finish_after_game(event: Event, game: int) -> Event:
    """It does nothing once another game has begun."""
    require_open(event)
    if event.game != game or event.games == game:
        return event
    return replace(event, games=game) if event.running else finish_now(event)


def finish_now(event: Event) -> Event:
    """A game that is under way counts for nobody."""
    if not event.open:
        return event
    counted = event.game - bool(event.running)
    tables = tuple(table for table in event.tables if table.game <= counted)
    event = replace(event, game=counted, tables=tables, due=None)
    has_winner = any(line.score for line in standings(event))
    return replace(event, stage=Stage.FINISHED if has_winner else Stage.CLOSED)


def with_table(event: Event, index: int, **changes: Any) -> Event:
    tables = list(event.tables)
    tables[index] = tables[index]._replace(**changes)
    return replace(event, tables=tuple(tables))


def _next_game(event: Event, random: Random) -> Event:
    game, entered = event.game + 1, event.entered
    if game == event.games:
        places = {line.entrant: line.place for line in standings(event)}
        random.shuffle(entered)
        entered.sort(key=lambda entrant: places.get(entrant, len(places) + 1))
        seated = seating.by_standing(entered, random)
    else:
        seated = seating.apart(entered, [table.entrants for table in event.tables], random)
    tables = (*event.tables, *(EventTable(game, tuple(entrants)) for entrants in seated))
    return replace(event, stage=Stage.PLAYING, game=game, tables=tables, due=None)


def _entry_after(state: TableState, number: int) -> Entry:
    """A game that a moderator cut short is too little to call anybody absent."""
    seat = state.table.seats[number]
    if seat.presence is Presence.LEFT:
        return Entry.WITHDRAWN
    absent = state.table.status is not Status.ENDED and seat.starter not in state.movers
    return Entry.ABSENT if absent else Entry.IN
