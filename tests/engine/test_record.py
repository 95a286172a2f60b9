from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import Game
from tests.engine.tables import after, quick

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=5,
)


def record_with(path, value, players=3):
    record = after(Game.deal(players, seed=0), *["keep"] * players, "show 1").to_record()
    parent = record
    for key in path[:-1]:
        parent = parent[key]
    parent[path[-1]] = value(record) if callable(value) else value
    return record


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (["format"], 3, "newer than this version"),
        (["format"], True, "format: must be a whole number from 1 to 2"),
        (["starter"], 3, "starter: the seat must be"),
        (["deals"], [[]], "deals: must be a list of 2 to 5"),
        (["deals", 1], [], "round 2: must be a list of 3 hands"),
        (["deals", 1, 2], ["1/2"], "round 2, seat 2: must be a list of 12 cards"),
        (["deals", 0, 1, 4], "4/4", "round 1, seat 1, card 5: must be a card"),
        (["deals", 0, 0, 0], "10/1", "card 1: 10/1 is not used with 3 players"),
        (["deals", 2, 1, 0], lambda record: record["deals"][2][0][0][::-1], "is dealt twice"),
        (["moves"], None, "moves: must be a list"),
        (["moves", 1], [1], "move 2: must be a list of 2"),
        (["moves", 1, 0], -1, "move 2: the seat must be"),
        (["moves", 3, 1], "pass", "move 4: 'pass' is not a move"),
        (["moves", 3, 1], "scout left 1", "move 4 .*nothing on the table"),
    ],
)
def test_a_fault_is_named_with_its_place(path, value, message):
    with pytest.raises(ValueError, match=message):
        Game.from_record(record_with(path, value))


def test_two_players_never_see_a_card_in_both_rounds():
    record = record_with(["deals", 1], lambda record: record["deals"][0], players=2)
    with pytest.raises(ValueError, match=r"round 2, seat 0, card 1: .* is dealt twice"):
        Game.from_record(record)


def test_further_keys_are_ignored():
    assert Game.from_record(record_with(["names"], ["Ann"])).turn == 4


@settings(quick, max_examples=150)
@given(
    st.sampled_from(
        [["format"], ["starter"], ["deals", 0, 0, 0], ["moves", 3, 0], ["moves", 3, 1]]
    ),
    st.integers(0, 4),
    JSON,
)
def test_arbitrary_json_raises_nothing_but_value_errors(path, depth, value):
    with suppress(ValueError):
        Game.from_record(record_with(path[:depth], value) if depth else value)


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_a_short_game_is_the_start_of_the_full_one_and_needs_format_2(players):
    full = Game.deal(players, seed=1)
    assert full.to_record()["format"] == 1
    for rounds in range(1, players):
        game = Game.deal(players, seed=1, rounds=rounds)
        assert (game.deals, game.observe(0).rounds) == (full.deals[:rounds], rounds)
        while not game.over:
            game = game.play(game.to_move[0], game.legal_moves(game.to_move[0])[0])
        record = game.to_record()
        assert (record["format"], len(game.round_scores)) == (2, rounds)
        assert Game.from_record(record) == game
    assert full.as_last_round() == Game.deal(players, seed=1, rounds=1)


def test_a_wrong_number_of_rounds_is_named():
    for rounds in (0, 4):
        with pytest.raises(ValueError, match="1 to 3 rounds"):
            Game.deal(3, rounds=rounds)
    record = Game.deal(3, seed=1).to_record() | {"format": 2}
    with pytest.raises(ValueError, match="at most 3 rounds"):
        Game.from_record(record | {"deals": record["deals"] * 2})
    with pytest.raises(ValueError, match="2 to 5 hands"):
        Game.from_record(record | {"deals": [7]})
