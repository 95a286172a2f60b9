"""These need the `train` extra. Compiling takes most of their time."""

# ruff: noqa: E402

from dataclasses import replace
from functools import partial
from random import Random
from types import SimpleNamespace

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
from tools.train import selfplay
from tools.train.compiled import jit
from tools.train.learner import add_gradient, random_network
from tools.train.quick import quick_forecast
from tools.train.run import Recipe, Run
from tools.walk import expert_decisions

TINY = Recipe(positions=8_000, widths=(16, 8, 8), replay=5_000)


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


def test_a_run_resumes_from_its_checkpoint(tmp_path):
    first = Run(TINY, tmp_path)
    untrained = first.learner.network.embedding.copy()
    first.train(threads=2)
    resumed = Run(TINY, tmp_path)
    assert resumed.positions == first.positions >= TINY.positions
    assert np.array_equal(resumed.learner.network.embedding, first.learner.network.embedding)
    assert not np.array_equal(resumed.learner.network.embedding, untrained)
    assert network.load(tmp_path / "0000M.npz").embedding.shape == untrained.shape


def test_a_fault_in_any_thread_stops_the_run(tmp_path):
    stopped = []

    class Faulty(Run):
        def _work(self, random, bar):
            if random.bit_generator.seed_seq.spawn_key == (1,):
                raise MemoryError
            stopped.append(self._stopping.wait(30))

    with pytest.raises(MemoryError):
        Faulty(TINY, tmp_path).train(threads=2)
    assert stopped == [True]


def test_a_checkpoint_of_other_inputs_is_refused(tmp_path, monkeypatch):
    Run(replace(TINY, positions=0), tmp_path).train(threads=1)
    monkeypatch.setattr(network, "inputs", SimpleNamespace(COUNT=5))
    with pytest.raises(ValueError, match=r"checkpoint\.pickle was trained on different inputs"):
        Run(TINY, tmp_path)
