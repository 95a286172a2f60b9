import pytest

from bot.model import Presence, Status
from bot.tables import turns
from engine import KEEP
from tests.bot.prepared import missing, played, some_move, started


def test_keep_or_flip_is_never_a_miss():
    state = started(3)
    for seat in range(3):
        state = missing(state, seat)
    assert not state.game.flipping
    assert [seat.missed for seat in state.table.seats] == [0, 0, 0]
    seat = missing(state, 0).table.seats[0]
    assert (seat.missed, seat.presence, seat.forfeit) == (1, Presence.HERE, None)


def test_a_move_for_a_position_that_has_passed_changes_nothing():
    state = played(started(2), 3)
    assert turns.play(state, 2, some_move(state, 1), state.position - 1) is state


def test_keeps_and_flips_do_not_outdate_each_other():
    state = started(3)
    for user in (3, 1, 2):
        state = turns.play(state, user, KEEP, position=0)
    assert state.movers == (3, 1, 2)


def test_the_stand_in_does_not_move_for_someone_who_is_back():
    state = played(started(2), 2)
    assert turns.play_computers(state, {0: [some_move(state, 0)]}, state.position) is state


def test_a_timeout_spares_a_player_who_was_given_more_time():
    state = played(started(2), 2)
    moves, deadline = {0: [some_move(state, 0)]}, state.table.deadline
    assert turns.time_out(state, moves, state.position, deadline).game.turn == 3
    assert turns.time_out(state, moves, state.position, deadline - 60) is state


def test_two_misses_in_a_row_forfeit_and_a_move_between_them_does_not():
    state = played(missing(played(started(3), 3), 0), 2)
    assert (state.table.seats[0].missed, state.table.seats[0].forfeit) == (1, None)
    assert played(state, 1).table.seats[0].missed == 0
    seat = missing(state, 0).table.seats[0]
    assert (seat.presence, bool(seat.forfeit)) == (Presence.IDLE, True)


@pytest.mark.parametrize(("one_in", "forfeits"), [(5, False), (3, True)])
def test_the_stand_in_may_make_a_quarter_of_a_players_moves(one_in, forfeits):
    def by_stand_in(state, seat):
        return (
            seat == 0 and [mover for mover, _ in state.game.moves].count(0) % one_in == one_in - 1
        )

    table = played(started(3), by_stand_in=by_stand_in).table
    assert table.status is Status.FINISHED
    assert [bool(seat.forfeit) for seat in table.seats] == [forfeits, False, False]
