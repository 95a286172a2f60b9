from bot.model import NOBODY, Kind, Leaving, Person, Refusal, Status
from bot.tables import lobby, seating
from tests.bot.prepared import caller, lobby_of, played, refused, started

NEWCOMER = Person(9, "newcomer")


def test_a_lobby_seats_five_and_nobody_twice():
    table = seating.join(lobby_of(4), NEWCOMER)
    assert table.seat_of(NEWCOMER.id) == 4
    assert seating.join(table, NEWCOMER) is table
    with refused(Refusal.TABLE_FULL):
        seating.join(table, Person(10, "late"))


def test_nobody_joins_a_private_or_a_closed_table():
    with refused(Refusal.NOT_SEATED):
        seating.join(lobby_of(1, 1, kind=Kind.SOLO), NEWCOMER)
    with refused(Refusal.GAME_OVER):
        seating.join(lobby_of(2, status=Status.ENDED), NEWCOMER)


def test_nobody_sees_two_hands():
    table = started(3).table
    with refused(Refusal.NO_OPEN_SEAT):
        seating.join(table, NEWCOMER)
    table = seating.leave(seating.join(seating.leave(table, 1), NEWCOMER), 2)
    assert table.seat_of(NEWCOMER.id) == 0
    with refused(Refusal.SEAT_TAKEN):
        seating.join(table, caller(1).person)
    assert seating.join(table, caller(2).person).seat_of(2) == 1


def test_the_last_person_to_leave_ends_the_table():
    assert seating.leave(started(1, 2).table, 1).status is Status.ENDED


def test_a_leave_that_was_promised_to_be_free_is_never_a_forfeit():
    table = started(2).table
    assert seating.leave(table, 1, expected=Leaving.FREE) is table
    assert seating.leave(table, 1, expected=Leaving.FORFEITS).seats[0].forfeit


def test_the_hosts_role_passes_to_someone_present():
    table = seating.step_away(started(3).table, 2)
    assert seating.leave(table, 1).host == 3


def test_a_table_without_a_host_gets_none_and_a_moderator_runs_it():
    table = seating.leave(lobby_of(3, host=None), 1)
    assert table.host is None
    with refused(Refusal.NOT_HOST):
        lobby.add_computer(table, caller(2))
    assert lobby.add_computer(table, caller(9, moderator=True)).computers == [2]


def test_stepping_away_needs_somebody_who_waits():
    for table in (lobby_of(2), started(1, 1).table):
        with refused(Refusal.NOBODY_WAITING):
            seating.step_away(table, 1)


def test_an_erased_person_is_named_nowhere():
    table = seating.anonymise(played(started(3), 6).table, 1)
    assert 1 not in (table.host, *table.movers, table.seats[0].starter)
    assert table.seats[0].holders == (NOBODY,)
    assert table.open_seat is None
