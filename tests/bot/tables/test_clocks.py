from bot.model import DAY, Clock, Status
from bot.model.state import TableState
from bot.tables import clocks, seating
from tests.bot.prepared import lobby_of, played, started


def at(now, before, after, pace=0, by_person=True):
    return clocks.next_version(before, after, now, pace, by_person=by_person)


def test_a_move_restarts_the_clock_and_nothing_else_does():
    state = started(3)
    assert state.table.deadline == state.table.due == Clock.LIVE.seconds
    assert at(50, state, played(state, 1)).table.deadline == 120  # the others are still deciding
    assert at(50, state, played(state, 3)).table.deadline == 170


def test_one_person_or_a_pause_has_no_clock():
    assert started(1, 2).table.deadline is None
    state = started(2)
    paused = state.with_table(seating.step_away(seating.step_away(state.table, 1), 2))
    table = at(5, state, paused).table
    assert (table.deadline, table.due) == (None, 5 + clocks.GAME_LIFE)


def test_taps_do_not_hold_up_a_computers_move():
    before = played(started(1, 1), 2)
    state = at(10, before, played(before, 1), pace=5)
    assert state.table.due == at(14, state, state, pace=5).table.due == 15


def test_only_a_person_keeps_a_lobby_alive():
    state = at(0, None, TableState(lobby_of(1)))
    assert at(60, state, state, by_person=False).table.expires_at == clocks.LOBBY_LIFE
    assert at(60, state, state).table.expires_at == clocks.LOBBY_LIFE + 60
    assert clocks.expire_if_due(state.table, clocks.LOBBY_LIFE - 1) is state.table
    assert clocks.expire_if_due(state.table, clocks.LOBBY_LIFE).status is Status.EXPIRED


def test_a_table_keeps_its_channel_while_a_clock_runs_or_people_gather():
    for table in (started(2).table, at(0, None, TableState(lobby_of(2))).table):
        assert clocks.detach_if_idle(table, DAY) is table
    alone = started(1, 1).table
    assert clocks.detach_if_idle(alone, clocks.IDLE_HOLD - 1) is alone
    assert clocks.detach_if_idle(alone, clocks.IDLE_HOLD).detached
