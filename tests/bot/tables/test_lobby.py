import pytest

from bot.model import Place, Refusal, Status
from bot.model.state import TableState
from bot.tables import lobby
from engine import Level
from tests.bot.prepared import caller, lobby_of, refused, started

HOST = caller(1)


def test_a_new_computer_copies_the_level_of_the_last():
    table = lobby.set_level(lobby.add_computer(lobby_of(2), HOST), HOST, 0, Level.EXPERT)
    table = lobby.add_computer(table, HOST)
    assert [seat.level for seat in table.seats] == [None, None, "expert", "expert"]
    assert lobby.set_level(table, HOST, 2, Level.EASY) is table


def test_a_moderators_power_holds_only_in_the_tables_channel():
    elsewhere = caller(9, moderator=True)._replace(place=Place(1, 5, "en"))
    with refused(Refusal.NOT_HOST):
        lobby.remove_person(lobby_of(2), elsewhere, 2)


def test_adding_or_removing_a_computer_twice_from_one_lobby_does_it_once():
    table = lobby.add_computer(lobby_of(2, 1), HOST, expected=1)
    assert lobby.add_computer(table, HOST, expected=1) is table
    table = lobby.remove_computer(table, HOST, expected=2)
    assert lobby.remove_computer(table, HOST, expected=2) is table
    assert len(table.computers) == 1


@pytest.mark.parametrize(
    ("people", "wanted", "server", "rated"),
    [
        (2, True, True, True),
        (1, True, True, False),
        (2, False, True, False),
        (2, True, False, False),
    ],
)
def test_a_game_is_rated_if_two_people_the_host_and_the_server_say_so(
    people, wanted, server, rated
):
    table = lobby_of(people, 1, rated=wanted)
    state = lobby.start(TableState(table if server else lobby.unrate(table)), HOST)
    assert (state.table.status, state.table.rated) == (Status.PLAYING, rated)
    assert lobby.unrate(state.table) is state.table


def test_a_game_starts_once_and_with_two():
    with refused(Refusal.TOO_FEW_PLAYERS):
        lobby.start(TableState(lobby_of(1)), HOST)
    with refused(Refusal.ALREADY_STARTED):
        lobby.start(started(2), HOST)
