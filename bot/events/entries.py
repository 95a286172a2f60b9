"""Joining an event, and the ways out of it."""

from dataclasses import replace
from typing import Any

from bot.model import (
    MOST_ENTRANTS,
    NOBODY,
    Entrant,
    Entry,
    Event,
    Person,
    Refusal,
    RefusalError,
)


def join(event: Event, person: Person) -> Event:
    """For the next game. In the last one, only someone who has a seat in it still can."""
    require_open(event)
    entry = event.entry_of(person.id)
    if entry is Entry.REMOVED:
        raise RefusalError(Refusal.REMOVED_FROM_EVENT)
    if event.game == event.games and not event.table_of(person.id):
        raise RefusalError(Refusal.LAST_GAME_BEGUN)
    if entry is not Entry.IN and len(event.entered) >= MOST_ENTRANTS:
        raise RefusalError(Refusal.EVENT_FULL, most=MOST_ENTRANTS)
    entrant, number = Entrant(person, Entry.IN, event.game), event.number_of(person.id)
    if number is None:
        return replace(event, entrants=(*event.entrants, entrant))
    return with_entrant(event, number, **entrant._asdict())


def withdraw(event: Event, user: int) -> Event:
    """From the games that have not begun."""
    require_open(event)
    number = event.number_of(user)
    if number is None or event.entrants[number].entry is not Entry.IN:
        return event
    return with_entrant(event, number, entry=Entry.WITHDRAWN)


def remove(event: Event, number: int) -> Event:
    require_open(event)
    return with_entrant(event, number, entry=Entry.REMOVED)


def rename(event: Event, person: Person) -> Event:
    number = event.number_of(person.id)
    return event if number is None else with_entrant(event, number, person=person)


def anonymise(event: Event, user: int) -> Event:
    """Their results stay, since the others' rest on them."""
    number = event.number_of(user)
    if number is None:
        return event
    return with_entrant(withdraw(event, user) if event.open else event, number, person=NOBODY)


def require_open(event: Event) -> None:
    if not event.open:
        raise RefusalError(Refusal.EVENT_OVER)


def with_entrant(event: Event, number: int, **changes: Any) -> Event:
    entrants = list(event.entrants)
    entrants[number] = entrants[number]._replace(**changes)
    same = entrants[number] == event.entrants[number]
    return event if same else replace(event, entrants=tuple(entrants))
