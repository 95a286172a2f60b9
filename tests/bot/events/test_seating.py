"""Who sits with whom, for every number of entrants."""

from collections import Counter
from itertools import chain, combinations
from random import Random

import pytest

from bot.events.seating import apart, by_standing, table_sizes
from bot.model import FEWEST_ENTRANTS, MOST_ENTRANTS

EVERY_SIZE = range(FEWEST_ENTRANTS, MOST_ENTRANTS + 1)


def seatings(count, games, seed):
    random, earlier = Random(seed), []
    for _ in range(games):
        yield (tables := apart(range(count), earlier, random))
        earlier += tables


def meetings(games):
    return Counter(
        pair for tables in games for table in tables for pair in combinations(sorted(table), 2)
    )


def test_no_other_split_has_more_tables_of_four():
    for count in EVERY_SIZE:
        splits = [(count - 3 * threes - 5 * fives) for threes in range(4) for fives in range(4)]
        most = max(rest // 4 for rest in splits if rest >= 0 and rest % 4 == 0)
        sizes = table_sizes(count)
        assert (sum(sizes), sizes.count(4)) == (count, most)
        assert set(sizes) <= {3, 4, 5}


def test_everybody_has_one_seat_and_from_21_on_nobody_meets_twice_in_three_games():
    for count in EVERY_SIZE:
        games = list(seatings(count, 3, seed=count))
        for tables in games:
            assert sorted(chain(*tables)) == list(range(count))
            assert list(map(len, tables)) == table_sizes(count)
        assert count < 21 or max(meetings(games).values()) == 1


def test_among_16_nobody_meets_twice_in_the_first_three_games():
    for seed in range(200):
        assert max(meetings(seatings(16, 3, seed)).values()) == 1


@pytest.mark.parametrize(("count", "fewest"), [(8, 4), (12, 3), (13, 4)])
def test_where_some_must_meet_again_it_is_as_few_as_can_be(count, fewest):
    for seed in range(5):
        assert list(meetings(seatings(count, 2, seed)).values()).count(2) == fewest


def test_the_same_seed_gives_the_same_seats_and_the_arguments_are_left_alone():
    entrants, earlier = list(range(9)), [[0, 1, 2, 3], [4, 5, 6, 7, 8]]
    assert apart(entrants, earlier, Random(1)) == apart(entrants, earlier, Random(1))
    assert (entrants, earlier[0]) == (list(range(9)), [0, 1, 2, 3])


def test_by_standing_puts_neighbours_together():
    for count in EVERY_SIZE:
        tables = by_standing(range(count), Random(count))
        assert [entrant for table in tables for entrant in sorted(table)] == list(range(count))
