import pytest

from bot.model import Person
from bot.tables import seating
from bot.tables.stats import stats_by_user
from tests.bot.prepared import after_round, played, started, step


def test_one_person_is_credited_with_the_whole_game():
    state = played(started(2, 1))
    stats, points = stats_by_user(state)[1], [scores[0] for scores in state.game.round_scores]
    assert (stats.games, stats.rounds, stats.points) == (1, 3, sum(points))
    assert stats.wins == (0 in state.game.winners)


@pytest.mark.parametrize("rounds_played", [0, 1])
def test_a_leaver_and_a_newcomer_are_each_credited_with_what_they_played(rounds_played):
    winner = played(started(3)).game.winners[0]  # the same moves are made whoever makes them
    state = after_round(started(3)) if rounds_played else played(started(3), 3)
    state = step(step(state, seating.leave, winner + 1), seating.join, Person(9, "newcomer"))
    state = played(state)
    stats, points = stats_by_user(state), [scores[winner] for scores in state.game.round_scores]
    assert stats[9][:4] == (1, 1, 3 - rounds_played, sum(points[rounds_played:]))
    if rounds_played:
        assert stats[winner + 1][:4] == (1, 0, 1, points[0])
    else:
        assert winner + 1 not in stats


def test_the_stand_ins_rounds_are_nobodys():
    state = played(step(after_round(started(3)), seating.step_away, 1))
    assert stats_by_user(state)[1][:4] == (1, 0, 1, state.game.round_scores[0][0])
