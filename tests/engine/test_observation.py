import pytest

from engine import End, Game, IllegalMoveError, Scout, parse_move
from tests.engine.tables import after, cards, seated


def test_a_spectator_has_no_cards_and_no_moves():
    seen = after(seated("3 4 9", "1 5", "2 7"), "show 1-2").observe(None)
    assert (seen.seat, seen.hand, seen.dealt, seen.table) == (None, (), (), cards("3 4"))
    assert not (seen.legal_moves() or seen.shows() or seen.can_scout)


def test_there_is_no_view_from_a_missing_seat():
    with pytest.raises(ValueError, match="no seat -1"):
        Game.deal(2, seed=0).observe(-1)


def test_nobody_sees_a_flip_or_where_a_scouted_card_went():
    dealt = Game.deal(3, seed=0)
    assert after(dealt, "flip").observe(1) == after(dealt, "keep").observe(1)
    game = after(seated("3 4 9", "1 5", "2 7"), "show 1-2")
    assert after(game, "scout left 1").observe(2) == after(game, "scout left flipped 3").observe(2)


def test_previewing_a_scout():
    seen = after(seated("3 4/8 9", "1 5", "2 7"), "show 1-2").observe(1)
    assert seen.after_scout(Scout(End.RIGHT, True, 1)) == (cards("1 8/4 5"), cards("3"))
    with pytest.raises(IllegalMoveError):
        seen.after_scout(Scout(End.RIGHT, True, 3))


def test_ends_round_does_not_reveal_that_the_other_player_is_stuck():
    move = parse_move("show 1-2")
    stuck = seated("5 5 9", "1 7 3", chips=(3, 0))
    assert stuck.play(0, move).results
    assert not stuck.observe(0).ends_round(move)
    assert seated("5 5 9", "1", chips=(3, 0)).observe(0).ends_round(move)
