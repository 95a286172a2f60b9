"""The rating rule: who ranks where when a rated table closes, and what that does to them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce

from bot.model import NOBODY, Person, Rating, Status, Table
from bot.model.state import TableState
from bot.tables.forfeits import forfeit_of, starter_played
from bot.tables.seating import with_seat

_MODEL = PlackettLuce()


class Ranked(NamedTuple):
    """Someone who started the game and made a move of their own."""

    person: Person  # `NOBODY` if they have been erased since
    place: int  # how many of the others rank above them
    forfeited: bool


def ranking(state: TableState) -> list[Ranked]:
    """Empty if the game decides nothing."""
    table = state.table
    if not (table.rated and state.dealt):
        return []
    numbers = [number for number in range(len(table.seats)) if starter_played(state, number)]
    forfeits = [forfeit_of(state, number) for number in numbers]
    # A game cut short decides nothing, except that those who forfeited rank below the rest.
    full = table.status is Status.FINISHED and state.game.rounds == state.game.players
    if len(numbers) < 2 or not (full or any(forfeits)):
        return []
    seats = [table.seats[number] for number in numbers]
    merits = [
        (0, *forfeit) if forfeit else (1, (full and seat.total) or 0)
        for seat, forfeit in zip(seats, forfeits, strict=True)
    ]
    return [
        Ranked(seat.first_person, sum(other > merit for other in merits), forfeit is not None)
        for seat, merit, forfeit in zip(seats, merits, forfeits, strict=True)
    ]


def new_ratings(state: TableState, before: Mapping[int, Rating]) -> list[Rating]:
    """The ratings that a closed table changes. `before` is by user, for those who have one."""
    ranked = ranking(state)
    # Someone erased counts as a beginner, so that erasing takes nobody's win away.
    old = [before.get(each.person.id) or _beginner(each.person) for each in ranked]
    last = max((each.place for each in ranked), default=0)
    changed = []
    for index, (person, place, forfeited) in enumerate(ranked):
        no_round = not state.game.results
        if forfeited and place > 0 and (no_round or place == last):
            above = [
                rating for rating, other in zip(old, ranked, strict=True) if other.place < place
            ]
            # A loss also shrinks sigma, and that alone can lift the points of a beginner.
            mu, _ = _rate([*above, old[index]], [0] * len(above) + [1])[-1]
            skill = mu, old[index].sigma
        elif no_round or (forfeited and last == 0):
            continue
        else:
            skill = _rate(old, [each.place for each in ranked])[index]
        if person != NOBODY:
            changed.append(_rating(person, *skill, games=old[index].games + 1))
    return changed


def with_changes(table: Table, before: Mapping[int, Rating], new: Sequence[Rating]) -> Table:
    """Each seat with what the game did to its starter's rating."""
    after = {rating.user: rating.points for rating in new}
    for number, seat in enumerate(table.seats):
        if seat.starter in after:
            old = before.get(seat.starter) or _beginner(seat.first_person)
            table = with_seat(table, number, rating_change=after[seat.starter] - old.points)
    return table


def _rate(ratings: Sequence[Rating], places: Sequence[float]) -> list[tuple[float, float]]:
    teams = [[_MODEL.rating(rating.mu, rating.sigma)] for rating in ratings]
    return [(new.mu, new.sigma) for (new,) in _MODEL.rate(teams, list(places))]


def _beginner(person: Person) -> Rating:
    return _rating(person, _MODEL.mu, _MODEL.sigma, games=0)


def _rating(person: Person, mu: float, sigma: float, games: int) -> Rating:
    points = round(_MODEL.rating(mu, sigma).ordinal(alpha=20, target=1000))
    return Rating(person.id, person.name, mu, sigma, points, games)
