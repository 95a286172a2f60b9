import subprocess
import sys
from dataclasses import replace
from functools import cache
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import Card, Game, IllegalMoveError, RoundResult, Score, parse_move, rank
from engine.ai import LEVELS, advise, make_player, regret
from engine.ai.features import survey
from engine.ai.forecast import forecast, outcomes
from engine.ai.heuristic import appraise
from engine.ai.inputs import coarse, coarse_size
from engine.ai.memory import pile, recall, recent_moves
from engine.ai.network import WEIGHTS, shipped
from engine.ai.options import Breadth, options
from engine.ai.plan import effort, plan
from engine.ai.shortlist import shortlist
from engine.ai.winning import Stakes
from engine.board import act
from engine.cards import deck
from engine.legal import to_action, to_move
from engine.scoring import Ending
from engine.sets import fewest_shows, pack, strength
from tests.engine.tables import after, positions, quick, random_game, seated, with_other_secrets


@pytest.mark.parametrize("level", LEVELS)
@settings(quick, max_examples=20)
@given(positions(), st.randoms(use_true_random=True))
def test_hidden_cards_do_not_change_a_seeded_players_move(level, game, random):
    seat = game.to_move[0]
    changed = with_other_secrets(game, seat, random)
    move = make_player(level, seed=3).choose(game.observe(seat))
    assert move in game.legal_moves(seat)
    assert make_player(level, seed=3).choose(changed.observe(seat)) == move


@pytest.mark.parametrize("level", LEVELS)
def test_a_player_needs_a_turn(level):
    game = seated("1 2", "3 4", "5 6")
    for seat in (None, 1):
        with pytest.raises(ValueError, match="no move to make"):
            make_player(level).choose(game.observe(seat))


def test_an_unknown_level_is_refused():
    with pytest.raises(ValueError, match="easy, normal, hard, expert"):
        make_player("master")


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_flips_to_a_far_better_hand(level):
    hand = "1/7 4/7 2/7 5/7 9/8 3/8 6/8 1/5 4/5"
    game = replace(seated(hand, *["1 2 3 4 5 6 7 8 9"] * 4), undecided=(0,))
    assert str(make_player(level, seed=0).choose(game.observe(0))) == "flip"


@pytest.mark.parametrize("level", LEVELS)
def test_the_largest_hand_gets_a_legal_move(level):
    largest = " ".join(map(str, deck(5)[:39]))
    game = after(seated("7/8 8/9 9/10", largest, "7/9", "7/10", "8/10"), "show 1-2")
    assert make_player(level, seed=0).choose(game.observe(1)) in game.legal_moves(1)


def test_the_heuristic_levels_run_without_numpy():
    script = """
import sys, engine, engine.ai
engine.ai.make_player("normal").choose(engine.Game.deal(3).observe(0))
sys.exit("numpy" in sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_the_weights_are_small():
    assert WEIGHTS.stat().st_size < 5_000_000


@quick
@given(positions())
def test_the_widest_shortlist_reaches_every_position_once(game):
    seat = game.to_move[0]
    if not game.flipping:
        board, hand = game.board, game.hands[seat]
        actions = options(board, hand, Breadth(999, 999, True))
        assert set(map(to_move, actions)) <= set(game.legal_moves(seat))
        reached = [act(board, hand, action) for action in actions]
        assert len(set(reached)) == len(reached)
        assert set(reached) == {act(board, hand, to_action(m)) for m in game.legal_moves(seat)}


@settings(quick, max_examples=100)
@given(st.lists(st.integers(1, 5), min_size=1, max_size=8))
def test_fewest_shows_agrees_with_trying_every_order(numbers):
    @cache
    def by_trial(hand):
        spans = [(a, b) for a, b in combinations(range(len(hand) + 1), 2) if rank(hand[a:b])]
        return min((1 + by_trial(hand[:a] + hand[b:]) for a, b in spans), default=0)

    hand = tuple(Card(number, 10) for number in numbers)
    assert fewest_shows(hand)[len(hand)] == by_trial(hand)


@settings(quick, max_examples=100)
@given(st.lists(st.integers(1, 5), min_size=1, max_size=8))
def test_a_plan_can_be_played_and_is_no_harder_than_the_hand_as_it_lies(numbers):
    def can_play(hand, strengths):
        for a, b in combinations(range(len(hand) + 1), 2):
            if (shown := strength(hand[a:b])) in strengths:
                rest = list(strengths)
                rest.remove(shown)
                if can_play(hand[:a] + hand[b:], rest):
                    return True
        return not hand and not strengths

    @cache
    def as_it_lies(hand):
        sets = [stop for stop in range(1, len(hand) + 1) if rank(hand[:stop])]
        return min((effort(strength(hand[:n])) + as_it_lies(hand[n:]) for n in sets), default=0)

    hand = tuple(Card(number, 10) for number in numbers)
    strengths = [planned.strength for planned in plan(hand)]
    assert strengths == sorted(strengths, reverse=True)
    assert can_play(hand, strengths)
    assert sum(map(effort, strengths)) <= as_it_lies(hand)


def test_a_plan_clears_what_keeps_a_set_apart():
    hand = tuple(Card(number, 10) for number in (5, 1, 5, 9, 8, 5, 3, 3))
    assert plan(hand) == [
        (pack(3, True, 5), 3, False),
        (pack(2, True, 3), 0, False),
        (pack(2, False, 9), 0, True),
        (pack(1, False, 1), 0, True),
    ]


@quick
@given(positions())
def test_the_shortlist_drops_only_scout_and_shows(game):
    if not game.flipping:
        asked = game.board, game.hands[game.to_move[0]], Breadth(4, 1, True)
        every, kept = set(options(*asked)), set(shortlist(*asked, 2))
        both = {action for action in every if all(to_move(action)[:2])}
        assert every - both <= kept <= every
        assert len(kept & both) == min(len(both), 2)


@quick
@given(positions(), st.integers(0, 12))
def test_the_shortlist_keeps_the_best_scout_and_shows_in_their_order(game, most):
    if not game.flipping:
        board, hand, breadth = game.board, game.hands[game.to_move[0]], Breadth(4, 1, True)
        both = [action for action in options(board, hand, breadth) if all(to_move(action)[:2])]
        best = sorted(both, key=lambda action: appraise(board, hand, action))[::-1][:most]
        kept = [action for action in shortlist(board, hand, breadth, most) if action in both]
        assert kept == [action for action in both if action in best]


def test_a_forecast_says_which_moves_end_the_round():
    seen = seated("9 9", "4/1 1/3 6/2", "2/5 7/1 3/6").observe(0)
    actions = [to_action(parse_move(move)) for move in ("show 1", "show 1-2")]
    context = survey(seen.board, seen.hand, recall(seen), 0)
    found = forecast(shipped(), context, outcomes(seen.board, seen.hand, actions))
    assert found.over.tolist() == [False, True]
    assert (found.expected == found.settled).all(1).tolist() == [False, True]


@quick
@given(positions())
def test_what_is_remembered_is_true(game):
    memory = recall(game.observe(0))
    for seat, hand in enumerate(game.hands):
        assert memory.held[seat] == pile(hand) & ~memory.unshown
        made = [event for event in reversed(game.history[-1]) if event.seat == seat][:7]
        recent = recent_moves(memory, seat)
        assert recent == [(min(len(e.faced), 4), coarse(strength(e.shown))) for e in made]
        assert [coarse_size(shown) for _, shown in recent] == [min(len(e.shown), 5) for e in made]
    if game.players > 2:
        assert memory.unshown & ~pile(sum(game.hands, ())) == 0


def test_with_two_the_first_round_narrows_down_the_second():
    game = next(game for game in random_game(2, seed=1) if game.round == 1)
    kept_back = game.results[0].scores[1].hand
    assert 22 <= recall(game.observe(0)).unshown.bit_count() <= 22 + kept_back < 33


@settings(quick, max_examples=20)
@given(positions(), st.randoms(use_true_random=True))
def test_advice_and_regret_agree_with_the_expert(game, random):
    seen = game.observe(game.to_move[0])
    advice = advise(seen)
    best, worst = advice[0], advice[-1]
    assert best.move == make_player("expert").choose(seen)
    assert [each.points for each in advice] == sorted((e.points for e in advice), reverse=True)
    assert regret(seen, best.move) == (best.move, 0)
    assert regret(seen, worst.move) == (best.move, best.points - worst.points)
    preferred, lost = regret(seen, random.choice(seen.legal_moves()))
    assert preferred == best.move
    assert 0 <= lost < 100


def test_regret_refuses_an_illegal_move():
    with pytest.raises(IllegalMoveError):
        regret(seated("1 5", "3 4").observe(0), parse_move("show 1-2"))


def test_the_expert_ends_the_game_only_if_that_wins_it():
    def last_round(my_total):
        """Going out now scores 2 against 0 and 0."""
        game = seated("9 9", "4/1 1/3 6/2", "2/5 7/1 3/6", captured=(2, 3, 3))
        scores = (Score(my_total, 0, 0, False), *[Score(10, 0, 0, False)] * 2)
        nothing = RoundResult(Ending.EMPTY_HAND, 0, (Score(0, 0, 0, False),) * 3)
        results = (nothing, nothing._replace(scores=scores))
        return replace(game, results=results, history=((), (), ())).observe(0)

    assert advise(last_round(my_total=9))[0] == (parse_move("show 1-2"), 2)
    assert advise(last_round(my_total=6))[0].move != parse_move("show 1-2")


@pytest.mark.parametrize("level", LEVELS)
def test_a_dragging_round_is_brought_to_an_end(level):
    game = after(Game.deal(3, seed=0), *["keep"] * 3, *["show 1", "scout left 1"] * 150)
    player = make_player(level, seed=0)
    while not game.results:
        game = game.play(game.to_move[0], player.choose(game.observe(game.to_move[0])))
    assert len(game.history[0]) < 350


def test_the_expert_knows_how_many_rounds_remain():
    games = [Game.deal(4, seed=1), Game.deal(4, seed=1, rounds=2), Game.deal(4).as_last_round()]
    assert [Stakes.of(game.observe(0), 0).rounds_left for game in games] == [3, 1, 0]
