"""These need the `train` extra. Compiling takes most of their time."""

# ruff: noqa: E402

from functools import partial
from random import Random

import numpy as np
import pytest

for package in ("numba", "scipy", "threadpoolctl", "tqdm"):
    pytest.importorskip(package)

from engine import Card, Game
from engine.ai import network
from engine.ai.expert import FULL, NetworkPlayer
from engine.ai.features import survey
from engine.ai.forecast import forecast, outcomes
from engine.ai.memory import blank, pile
from engine.ai.options import NARROW, options
from engine.board import act, opening
from engine.cards import deck
from tools.train import FIRST_EXPERT, selfplay
from tools.train.compiled import jit
from tools.train.learner import add_gradient, random_network
from tools.train.quick import quick_forecast
from tools.train.run import Recipe, Run
from tools.walk import expert_decisions

TINY = Recipe(positions=8_000, widths=(16, 8, 8), replay=5_000, start=None)


def reply_to_opening(weights, players, opener, hand, unshown):
    board = opening(players, 0, opener)
    board, _ = act(board, opener, options(board, opener, NARROW)[1])
    context = survey(board, hand, blank(players, unshown), 1)
    return forecast(weights, context, outcomes(board, hand, options(board, hand, NARROW)))


def test_compiled_code_judges_as_the_package_does():
    @jit
    def compiled(weights, players, hands, unshown):
        opener = [Card(up, down) for up, down in hands[0]]
        hand = [Card(up, down) for up, down in hands[1]]
        return reply(weights, players, opener, hand, unshown)

    reply, weights = jit(reply_to_opening), network.shipped()
    for seed in range(12):
        players = 2 + seed % 4
        hands, unshown = Game.deal(players, seed).hands[:2], pile(deck(players))
        plain = reply_to_opening(weights, players, *hands, unshown)
        fast = compiled(weights, players, np.array(hands), unshown)
        assert fast.rows == plain.rows
        assert np.allclose(fast.expected, plain.expected, atol=1e-3)


def test_a_duels_player_moves_as_the_packages_expert_does():
    quick = NetworkPlayer(Random(), FULL, 0, partial(quick_forecast, network.shipped()))
    same = [
        quick.choose(observation) == move
        for players in range(2, 6)
        for observation, move in expert_decisions(players, [0])
    ]
    assert sum(same) >= 0.99 * len(same) > 200  # rounding can break a tie the other way


def test_the_gradient_is_the_slope_of_the_loss():
    random = np.random.default_rng(0)
    weights = random_network(TINY.widths, random)
    batch, _ = selfplay.play(weights, 3, 50, 0.3, 0.6, random)
    gradient, scratch = (network.Network(*map(np.zeros_like, weights)) for _ in range(2))
    loss = add_gradient(weights, gradient, 3, batch)
    for values, slopes in zip(weights, gradient, strict=True):
        steepest = np.unravel_index(np.abs(slopes).argmax(), slopes.shape)
        values[steepest] += 1e-3
        moved = add_gradient(weights, scratch, 3, batch)
        values[steepest] -= 1e-3
        assert (moved - loss) / 2e-3 == pytest.approx(slopes[steepest], rel=0.1, abs=1e-3)


def test_a_run_goes_on_from_the_weights_that_it_is_given(tmp_path):
    started = Run(Recipe(replay=1), tmp_path).learner.network
    for mine, given in zip(started, network.load(FIRST_EXPERT), strict=True):
        assert np.allclose(mine, given, atol=1e-4)


def test_a_twins_gap_is_what_the_network_expects_with_far_less_luck_than_a_target():
    weights = network.shipped()
    batch, _ = selfplay.play(weights, 4, 1500, 0.1, 0.6, np.random.default_rng(0))
    twinned = np.flatnonzero(batch.twin_lengths)

    def leads(rows, lengths):
        first = [
            weights.embedding[each[:length]].sum(0)
            for each, length in zip(rows, lengths, strict=True)
        ]
        return network.layers(weights, 4, np.maximum(first, 0))[2][:, 0]

    own, twins = leads(batch.rows, batch.lengths), leads(batch.twin_rows, batch.twin_lengths)
    misses = (twins - own - batch.gaps[:, 0])[twinned]
    assert abs(misses.mean()) < 0.1 * abs(batch.gaps[twinned, 0].mean())
    assert misses.var() < (own - batch.targets[:, 0]).var() / 2


def test_a_run_resumes_from_its_checkpoint(tmp_path):
    first = Run(TINY, tmp_path)
    untrained = first.learner.network.embedding.copy()
    first.train(threads=2)
    resumed = Run(TINY, tmp_path)
    assert resumed.positions == first.positions >= TINY.positions
    assert np.array_equal(resumed.learner.network.embedding, first.learner.network.embedding)
    assert not np.array_equal(resumed.learner.network.embedding, untrained)
    assert network.load(tmp_path / "0000M.npz").embedding.shape == untrained.shape
