"""Getting people to a lobby: seats that are held for them, and a host who has gone quiet."""

from collections.abc import Sequence
from dataclasses import replace

from bot.model import (
    HOUR,
    MINUTE,
    MOST_SEATS,
    NOBODY,
    Clock,
    Person,
    Presence,
    Refusal,
    RefusalError,
    Seat,
    Status,
    Table,
)
from bot.tables.seating import after_seat_change, come_back, require_open, seats_for, with_seat
from engine import Level

SEAT_HOLD = 10 * MINUTE
HOST_PATIENCE = 3 * MINUTE  # from when somebody else is there, or from the host's last tap since
DAILY_SEAT_HOLD, DAILY_HOST_PATIENCE = 12 * HOUR, 6 * HOUR


def with_friends(
    host: Person, friends: Sequence[Person], levels: Sequence[Level]
) -> tuple[Seat, ...]:
    others = {friend.id: friend for friend in friends if friend.id != host.id}
    if 1 + len(others) + len(levels) > MOST_SEATS:
        raise RefusalError(Refusal.TOO_MANY_NAMED)
    held = (Seat((friend,), presence=Presence.INVITED) for friend in others.values())
    first, *computers = seats_for(host, levels)
    return first, *held, *computers


def same_people(table: Table, host: Person) -> tuple[Seat, ...]:
    """In the same order, for those who had a seat at the end."""
    if table.seat_of(host.id) is None:
        raise RefusalError(Refusal.NOT_YOUR_REMATCH)
    seats = []
    for seat in table.seats:
        if seat.level:
            seats.append(Seat(level=seat.level))
        elif seat.person.id == host.id:
            seats.append(Seat((host,)))
        elif seat.taken and seat.person != NOBODY:
            seats.append(Seat((seat.person,), presence=Presence.INVITED))
    return tuple(seats)


def host_seen(table: Table, user: int) -> Table:
    """A tap by the host, or by one who has lost the role by being silent, keeps it theirs."""
    table = come_back(table, user) if table.status is Status.LOBBY else table
    return replace(table, host_until=None) if table.host_until and table.host == user else table


def release_seats(table: Table, user: int | None = None) -> Table:
    """Those that are held, or just the one for `user`. To start is then up to the host."""
    require_open(table)
    kept = tuple(
        seat for seat in table.seats if not (seat.invited and user in (None, seat.person.id))
    )
    return table if kept == table.seats else replace(table, seats=kept, starts_itself=False)


def time_is_up(table: Table, now: float) -> Table:
    if table.status is not Status.LOBBY:
        return table
    if table.held_until and table.held_until <= now:
        table = release_seats(table)
    if table.host_until and table.host_until <= now:
        table = replace(table, host_until=None)
        if (number := table.seat_of(table.host or 0)) is not None:
            table = after_seat_change(with_seat(table, number, presence=Presence.AWAY))
    return table


def lobby_times(
    before: Table | None, table: Table, now: float
) -> tuple[float | None, float | None]:
    """Until when seats are held, and until when the host keeps the role.

    Guests who come and go do not move the second, or they could keep an absent host in it.
    """
    if table.status is not Status.LOBBY:
        return None, None
    daily = table.clock is Clock.DAILY
    held_until = None
    if table.invited:
        held_until = table.held_until or now + (DAILY_SEAT_HOLD if daily else SEAT_HOLD)
    host_until = table.host_until if before and before.host == table.host else None
    if host_until is None and table.present > 1:
        host_until = now + (DAILY_HOST_PATIENCE if daily else HOST_PATIENCE)
    return held_until, host_until
