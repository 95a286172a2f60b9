from random import Random

from bot.screens.grouping import _count_sets, groups
from engine import Card


def test_the_quick_count_of_sets_is_the_fewest_there_are():
    random = Random(0)
    for _ in range(2000):
        hand = tuple(Card(random.randint(1, 4), 10) for _ in range(random.randint(0, 14)))
        assert _count_sets(hand) == len(groups(hand)), hand
