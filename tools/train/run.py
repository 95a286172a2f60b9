"""A training run: its schedule, its threads and its checkpoints."""

import pickle
import threading
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits
from tqdm import tqdm

from engine.ai.network import require_inputs, save
from tools.train import selfplay
from tools.train.learner import SEAT_COUNTS, Learner, Replay, random_network

BATCH = 1024  # examples for each number of players
_CHECKPOINT_EVERY = 2_000_000  # positions
_WARM_UP = 200  # steps


@dataclass(frozen=True)
class Recipe:
    """The settings of a training run."""

    positions: int = 54_000_000
    widths: tuple[int, int, int] = (320, 96, 32)
    rate: float = 1.5e-3  # at first; it falls in a straight line to nothing
    decay: float = 0.09  # of the weights
    trace: float = 0.6  # the lambda of TD(lambda)
    temperatures: tuple[float, float] = (0.35, 0.1)  # of exploration in points, first and last
    reuse: int = 2  # how often an example is learnt from, on average
    replay: int = 250_000  # examples kept for each number of players
    seed: int = 0


class Run:
    """Starts from the checkpoint in `folder` if there is one."""

    def __init__(self, recipe: Recipe, folder: Path) -> None:
        self._recipe = recipe
        self._checkpoint = folder / "checkpoint.pickle"
        self._lock = threading.Lock()  # held while learning; self-play reads the weights without
        self._stopping = threading.Event()
        self._replays = {players: Replay(recipe.replay) for players in SEAT_COUNTS}
        self.positions = 0
        self.learner = Learner(random_network(recipe.widths, np.random.default_rng(recipe.seed)))
        if self._checkpoint.exists():
            self.positions, self.learner = pickle.loads(self._checkpoint.read_bytes())
            require_inputs(self.learner.network, self._checkpoint)

    def train(self, threads: int) -> None:
        seeds = np.random.default_rng([self._recipe.seed, self.positions]).spawn(threads)
        bar = tqdm(
            total=self._recipe.positions,
            initial=self.positions,
            unit=" positions",
            unit_scale=True,
            mininterval=5,
        )
        with bar, threadpool_limits(1), ThreadPoolExecutor(threads) as pool:
            try:
                for worker in as_completed(pool.submit(self._work, each, bar) for each in seeds):
                    worker.result()
            finally:
                self._stopping.set()
        self._save()

    def _work(self, random: np.random.Generator, bar: tqdm[None]) -> None:
        recipe = self._recipe
        while self.positions < recipe.positions and not self._stopping.is_set():
            done = self.positions / recipe.positions
            temperature = float(np.interp(done, (0, 1), recipe.temperatures))
            played = {
                players: selfplay.play(
                    self.learner.network,
                    players,
                    BATCH,
                    temperature,
                    recipe.trace,
                    random,
                )
                for players in SEAT_COUNTS
            }
            count = sum(len(examples.lengths) for examples, _ in played.values())
            with self._lock:
                for players, (examples, _) in played.items():
                    self._replays[players].add(examples)
                loss = self._learn(1 - done, random)
                self.positions += count
                if self.positions % _CHECKPOINT_EVERY < count:
                    self._save()
                # A jump in the length of a round means that self-play has learnt to stall.
                length = count / sum(rounds for _, rounds in played.values())
                bar.set_postfix(loss=f"{loss:.3f}", round=f"{length:.0f}", refresh=False)
                bar.update(count)

    def _learn(self, left: float, random: np.random.Generator) -> float:
        losses = []
        for _ in range(self._recipe.reuse):
            rate = self._recipe.rate * left * min(1, (self.learner.steps + 1) / _WARM_UP)
            batches = {seats: kept.sample(BATCH, random) for seats, kept in self._replays.items()}
            losses.append(self.learner.step(batches, rate, self._recipe.decay))
        return float(np.mean(losses))

    def _save(self) -> None:
        folder = self._checkpoint.parent
        folder.mkdir(parents=True, exist_ok=True)
        unfinished = self._checkpoint.with_suffix(".part")
        unfinished.write_bytes(pickle.dumps((self.positions, self.learner)))
        unfinished.replace(self._checkpoint)
        save(self.learner.network, folder / f"{self.positions // 1_000_000:04}M.npz")
