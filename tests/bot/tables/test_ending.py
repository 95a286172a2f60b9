from bot.model import Clock, EndEffect, Presence, Refusal, Status
from bot.tables import ending, seating
from tests.bot.prepared import caller, lobby_of, played, refused, started


def test_a_vote_needs_everybody_whom_the_clock_has_not_replaced():
    table = ending.vote_to_end(seating.step_away(started(3).table, 3), 1)
    assert ending.vote_to_end(table, 2).open
    idle = seating.with_seat(table, 2, presence=Presence.IDLE)
    assert ending.vote_to_end(idle, 2).status is Status.ENDED


def test_a_vote_lapses_with_its_round():
    state = started(3)
    state = state.with_table(ending.vote_to_end(state.table, 1))
    while not state.game.results:
        assert state.table.seats[0].wants_end
        state = played(state, 1)
    assert not state.table.seats[0].wants_end


def test_a_playing_moderator_forfeits_unless_the_others_had_agreed():
    table, moderator = started(2).table, caller(1, moderator=True)
    assert ending.end(table, moderator).seats[0].forfeit
    assert not ending.end(ending.vote_to_end(table, 2), moderator).seats[0].forfeit


def test_a_bystander_ends_nothing():
    with refused(Refusal.CANNOT_END):
        ending.end(started(2).table, caller(9))


def test_a_detached_game_goes_on_slowly_and_a_lobby_does_not():
    table = ending.detach(started(2).table)
    assert (table.open, table.detached, table.clock) == (True, True, Clock.DAILY)
    assert ending.detach(lobby_of(2)).status is Status.EXPIRED


def test_a_yes_does_nothing_once_it_would_do_more_than_was_asked():
    table, moderator = started(2).table, caller(1, moderator=True)
    assert ending.effect_of_ending(ending.vote_to_end(table, 2), moderator) is EndEffect.ENDS
    assert ending.end(table, moderator, expected=EndEffect.ENDS) is table
