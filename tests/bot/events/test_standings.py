"""What a game is worth."""

from dataclasses import replace

from bot.events.standings import standings
from bot.model import EventTable, Person, SeatResult
from tests.bot.prepared import event_of


def after(*tables):
    """Each table maps an entrant to their total, which is text if they forfeited."""
    played = tuple(
        EventTable(
            game,
            tuple(totals),
            results=tuple(
                SeatResult(int(total), isinstance(total, str)) for total in totals.values()
            ),
        )
        for game, totals in enumerate(tables, 1)
    )
    event = replace(event_of([Person(n + 1, "") for n in range(9)]), tables=played)
    return [(line.place, line.entrant, line.score, line.lead) for line in standings(event)]


def test_a_tie_counts_half_and_shares_a_place():
    assert after({0: 9, 1: 3, 2: 3, 3: -3}) == [
        (1, 0, 1, 8),
        (2, 1, 0.5, 0),
        (2, 2, 0.5, 0),
        (4, 3, 0, -8),
    ]


def test_tables_of_three_and_five_compare_and_the_lead_breaks_ties():
    ranked = after({0: 4, 1: 2, 2: 0}, {3: 8, 4: 6, 5: 5, 6: 1, 7: 0})
    assert [line[:3] for line in ranked[:5]] == [
        (1, 3, 1),
        (2, 0, 1),
        (3, 4, 0.75),
        (4, 5, 0.5),
        (5, 1, 0.5),
    ]


def test_a_stand_ins_win_is_worth_nothing_and_costs_the_others_no_score():
    assert after({0: "20", 1: 2, 2: "-4"}) == [(1, 1, 1, -6), (2, 0, 0, -15), (2, 2, 0, -15)]


def test_someone_who_never_came_ranks_below_one_who_lost_badly():
    assert [line[1] for line in after({0: "1", 1: 2, 2: 3}, {3: -40, 4: 9, 5: 8})[-2:]] == [3, 0]


def test_the_lead_is_a_mean_over_the_games_played():
    assert after({0: 6, 1: 0, 2: 0}, {0: 2, 1: 0, 3: 0})[0] == (1, 0, 2, 4)
