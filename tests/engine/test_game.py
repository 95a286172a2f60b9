from itertools import cycle

import pytest

from engine import (
    FLIP,
    KEEP,
    Card,
    Ending,
    Event,
    Game,
    IllegalMoveError,
    Rank,
    Reason,
    Score,
    parse_move,
)
from tests.engine.tables import after, cards, random_game, seated


def refusal(game, move, seat=None):
    with pytest.raises(IllegalMoveError) as caught:
        game.play(game.to_move[0] if seat is None else seat, parse_move(move))
    return caught.value


@pytest.mark.parametrize(
    ("players", "size", "different", "tens"),
    [(2, 11, 44, 8), (3, 12, 36, 0), (4, 11, 44, 8), (5, 9, 45, 9)],
)
def test_the_deal(players, size, different, tens):
    game = Game.deal(players, seed=2**200)
    assert [[len(hand) for hand in deal] for deal in game.deals] == [[size] * players] * players
    dealt = {frozenset(card) for deal in game.deals for hand in deal for card in hand}
    assert len(dealt) == different
    assert sum(10 in card for card in dealt) == tens
    assert ({9, 10} in dealt) == (players == 5)


def test_only_a_seed_repeats_a_deal():
    assert Game.deal(4, seed=7) == Game.deal(4, seed=7) != Game.deal(4, seed=8)
    assert Game.deal(4) != Game.deal(4)


@pytest.mark.parametrize("players", [1, 6])
def test_two_to_five_play(players):
    with pytest.raises(ValueError, match="2 to 5"):
        Game.deal(players)


def test_all_keep_or_flip_at_once_and_only_once():
    dealt = Game.deal(3, seed=1)
    game = dealt.play(1, FLIP)
    assert game.hands[1] == tuple(Card(down, up) for up, down in dealt.hands[1])
    assert (dealt.to_move, game.to_move) == ((0, 1, 2), (0, 2))
    assert refusal(game, "flip", seat=1).reason is Reason.ALREADY_DECIDED
    assert refusal(game, "show 1").reason is Reason.MUST_KEEP_OR_FLIP
    game = game.play(2, KEEP).play(0, KEEP)
    assert (game.to_move, game.turn) == ((game.starter,), 3)
    assert refusal(game, "keep").reason is Reason.ALREADY_DECIDED


def test_a_show_captures_the_set_it_beats():
    game = after(seated("3 4 9", "1 1 5", "2 7"), "show 1-2", "show 1-2")
    assert (game.table, game.owner, game.captured) == (cards("1 1"), 1, (0, 2, 0))


def test_a_weak_set_is_refused_with_both_ranks():
    error = refusal(after(seated("3 3 9", "8 9 5", "2 7"), "show 1-2"), "show 1-2")
    assert (error.reason, error.shown, error.to_beat) == (
        Reason.TOO_WEAK,
        Rank(2, False, 9),
        Rank(2, True, 3),
    )
    assert str(error) == "a run of 2 up to 9 cannot beat 2 cards of 3"


@pytest.mark.parametrize(
    ("before", "move", "reason"),
    [
        ([], "scout left 1", Reason.NOTHING_TO_SCOUT),
        ([], "show 4-5", Reason.NO_SUCH_CARDS),
        ([], "show 2-3", Reason.NOT_A_SET),
        (["show 1"], "show 1", Reason.TOO_WEAK),  # a tie does not win
        (["show 1"], "scout right 1", Reason.LONE_CARD_IS_LEFT),
        (["show 1"], "scout left 5", Reason.NO_SUCH_SLOT),
        (
            ["show 1", "scout left 1 show 1", "show 1", "show 2"],
            "scout left 1 show 1",
            Reason.SCOUT_AND_SHOW_USED,
        ),
    ],
)
def test_refusals(before, move, reason):
    assert refusal(after(seated("3 4 9 1", "3 5 7", "6 2"), *before), move).reason is reason


@pytest.mark.parametrize("seat", [1, -1, 3])
def test_only_the_player_to_move_may(seat):
    game = seated("3 4", "5 7", "6 2")
    assert refusal(game, "show 1", seat).reason is Reason.NOT_YOUR_TURN
    assert not game.legal_moves(seat)


def test_a_scout_takes_an_end_card_and_pays_the_owner():
    game = after(seated("5/1 6/2 7/3 1", "9 9", "2 7"), "show 1-3", "scout right flipped 2")
    assert game.hands[1] == cards("9 3/7 9")
    assert (game.table, game.owner, game.chips) == (cards("5/1 6/2"), 0, (1, 0, 0))


def test_scout_and_show_beats_what_the_scout_left():
    game = after(seated("5 6 7 1", "6 2", "2 7"), "show 1-3", "scout right 2 show 1-2")
    assert (game.captured, game.chips) == ((0, 2, 0), (1, 0, 0))
    assert game.scout_and_show == (True, False, True)
    assert game.history[0][-1] == Event(
        1, cards("7")[0], 0, shown=cards("6 7"), captured=cards("5 6"), faced=cards("5 6 7")
    )


def test_what_the_scout_left_still_stands():
    game = after(seated("8 9 1", "3 6", "2 7"), "show 1-2")
    assert refusal(game, "scout right 3 show 1").to_beat == Rank(1, False, 8)


def test_an_unbeaten_set_ends_the_round_even_when_scouted_away():
    game = seated("8 9 1 4", "3 6", "2 7")
    game = after(game, "show 1-2", "scout left 1", "scout left 1")
    assert game.results[0] == (
        Ending.UNBEATEN,
        0,
        (Score(0, 2, 2, True), Score(0, 0, 3, False), Score(0, 0, 3, False)),
    )
    assert game.round_scores == ((2, -3, -3),)
    assert (game.round, game.starter, game.flipping, game.table) == (1, 1, True, ())


def test_scout_and_show_starts_the_count_of_scouts_again():
    game = seated("8 9 1 4", "3 6", "2 7")
    game = after(game, "show 1-2", "scout left 1", "scout left 1 show 1", "scout left 1")
    assert (game.results, game.to_move, game.owner) == ((), (1,), None)


def test_an_empty_hand_ends_the_round():
    game = after(seated("3 9", "4 4", "2 7"), "show 1", "show 1-2")
    assert game.results[0][:2] == (Ending.EMPTY_HAND, 1)
    assert game.round_scores == ((-1, 1, -2),)


def test_the_rulebook_scores():
    scores = Score(2, 1, 5, False), Score(3, 2, 0, False), Score(2, 5, 4, True)
    assert [score.points for score in scores] == [-2, 5, 7]


def test_an_endless_round_stops_after_500_moves_with_no_waiver():
    game = after(Game.deal(3, seed=0), "keep", "keep", "keep")
    moves = cycle(["show 1", "scout left 1"])
    while not game.results:
        game = after(game, next(moves))
    assert game.turn == 3 + 500
    assert game.results[0][:2] == (Ending.MOVE_LIMIT, None)
    assert not any(score.waived for score in game.results[0].scores)


def test_with_two_a_scout_costs_a_chip_and_the_scouter_moves_again():
    game = after(seated("1 2 3 4 5 9", "7 1"), "show 1-5")
    assert refusal(game, "scout left 1 show 1").reason is Reason.NO_SCOUT_AND_SHOW_FOR_TWO
    game = after(game, "scout left 1")
    assert (game.chips, game.to_move) == ((3, 2), (1,))


def test_with_two_a_stuck_player_ends_the_round():
    game = after(seated("4 4 4 4 4 9", "7 1"), "show 1-5", "scout left 1", "scout left 1")
    assert after(game, "scout left 5").round_scores == ((3, -5),)
    assert after(game, "scout left 1").to_move == (1,)  # three 4s together beat the two left


def test_with_two_there_is_no_scout_without_a_chip():
    game = after(seated("4 9", "7 1", chips=(3, 0)), "show 1")
    assert refusal(game, "scout left 1").reason is Reason.NO_CHIPS
    assert [str(move) for move in game.legal_moves(1)] == ["show 1"]


def test_the_highest_totals_win():
    finished = [list(random_game(2, seed))[-1] for seed in range(60)]
    for game in finished:
        first, second = (sum(points) for points in zip(*game.round_scores, strict=True))
        assert game.totals == (first, second)
        assert game.winners == ((0, 1) if first == second else (int(second > first),))
        assert (game.to_move, game.round) == ((), 1)
        assert refusal(game, "keep", seat=0).reason is Reason.GAME_OVER
    assert any(len(game.winners) == 2 for game in finished)


def test_printing_a_game_gives_no_hand_away():
    assert "Card" not in repr(Game.deal(3, seed=0))
