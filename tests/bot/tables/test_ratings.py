from dataclasses import replace

from bot.model import Status
from bot.tables import ending, seating
from bot.tables.ratings import new_ratings, ranked_seats
from tests.bot.prepared import started


def points(table):
    ranked = ranked_seats(table)
    return (
        {new.user: new.points for new in new_ratings(ranked, [None] * len(ranked))}
        if ranked
        else {}
    )


def finished(*totals, forfeited=()):
    table = started(len(totals)).table
    for number, total in enumerate(totals):
        table = seating.with_seat(table, number, total=total, forfeited=number in forfeited)
    return replace(table, status=Status.FINISHED)


def test_totals_rank_people_and_a_tie_is_level():
    rated = points(finished(5, 9, 5))
    assert rated[2] > rated[1] == rated[3]


def test_a_forfeit_ranks_last_whatever_the_seat_scored():
    rated = points(finished(50, -9, forfeited=[0]))
    assert rated[1] < rated[2]


def test_nothing_changes_if_everybody_forfeits():
    assert points(finished(5, 9, forfeited=[0, 1])) == {}


def test_a_game_cut_short_decides_nothing_but_a_forfeit():
    table = started(3).table
    assert points(ending.close(table)) == {}
    rated = points(ending.close(seating.leave(table, 1)))
    assert rated[1] < rated[2] == rated[3]
