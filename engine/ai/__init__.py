"""Computer players. They receive observations and nothing else.

numpy and the weights load on first use, so `easy` and `normal` work even where those do not.
"""

from collections.abc import Sequence
from random import Random

from engine.ai.heuristic import Heuristic
from engine.ai.player import Advice, Player
from engine.levels import Level
from engine.moves import Move
from engine.observation import Observation
lazy from engine.ai import expert

__all__ = ["LEVELS", "Advice", "Player", "advise", "make_player", "regret"]

LEVELS = tuple(level.value for level in Level)


def make_player(level: str, seed: int | None = None) -> Player:
    """A player of that level. A fresh one's choice depends only on `seed` and the observation."""
    if level not in LEVELS:
        raise ValueError(f"the level must be one of {', '.join(LEVELS)}, not {level!r}")
    random = Random(seed)
    if level == Level.EASY:
        return Heuristic(random, foresight=0.4, noise=0.8)
    if level == Level.NORMAL:
        return Heuristic(random, foresight=1.0, noise=0.02)
    if level == Level.HARD:
        return expert.NetworkPlayer(random, expert.LIGHT, noise=1.2)
    return expert.NetworkPlayer(random, expert.FULL, noise=0.0)


def advise(observation: Observation) -> Sequence[Advice]:
    """The moves that `expert` weighs, best first, each leading to a different position.

    Raises `ValueError` if the observing seat has no move to make.
    """
    return expert.advise(observation)


def regret(observation: Observation, move: Move) -> tuple[Move, float]:
    """The move that `expert` would play, and the points that `move` gives up against it.

    Raises `IllegalMoveError` if `move` is not legal.
    """
    return expert.regret(observation, move)
