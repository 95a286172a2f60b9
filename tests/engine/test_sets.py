from itertools import pairwise

import pytest

from engine import Rank, rank
from tests.engine.tables import cards


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("7", Rank(1, False, 7)),
        ("5 5 5", Rank(3, True, 5)),
        ("4 5 6", Rank(3, False, 6)),
        ("6 5 4", Rank(3, False, 6)),
        ("4 6 5", None),
        ("4 5 4", None),
        ("4 4 5", None),
        ("10 1", None),
        ("", None),
    ],
)
def test_what_is_a_set(text, expected):
    assert rank(cards(text)) == expected


def test_more_cards_win_then_equal_numbers_then_higher_ones():
    ladder = ["1", "10", "1 2", "10 9", "1 1", "10 10", "3 2 1", "8 9 10", "1 1 1", "1 2 3 4"]
    for weaker, stronger in pairwise(ladder):
        assert rank(cards(weaker)) < rank(cards(stronger))
