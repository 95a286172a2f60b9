"""One `expert` with these weights among copies of the package's, or of the first release's.

It needs the `train` extra, whose compiler makes it about four times as fast as the arena.
"""

import argparse
import sys
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

import numpy as np

from engine import Ending
from engine.ai import inputs
from engine.ai.arena import compete
from engine.ai.expert import FULL, NetworkPlayer
from engine.ai.forecast import Forecasts
from engine.ai.network import Network, load, read, shipped
from tools.options import at_least, existing
from tools.train.quick import quick_forecast

# The first release weighed every Scout & Show, and had time for more moves.
FIRST_EFFORT = FULL._replace(scout_and_shows=sys.maxsize, budget=36_000, follow_ups=(4, 2))


def first_network(path: Path) -> Network:
    """The first release's weights, with zeros for the inputs that it lacked."""
    network = read(path)
    added = inputs.COUNT - len(network.embedding)
    return network._replace(embedding=np.pad(network.embedding, ((0, added), (0, 0))))


def first_forecast(network: Network, *asked: Any) -> Forecasts:
    """The first release doubted the score of a finished round as much as any forecast."""
    forecasts = quick_forecast(network, *asked)
    return forecasts._replace(over=np.zeros_like(forecasts.over))


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.duel", description=__doc__)
    add = parser.add_argument
    add("weights", type=existing, help="of the challenger")
    add("--first", type=existing, help="a copy of engine/ai/weights.npz as at commit 61a77d0")
    add("--players", type=int, nargs="+", choices=range(2, 6), default=[2, 3, 4, 5])
    add("--games", type=at_least(1), default=2000, help="at each table (%(default)s)")
    add("--seed", type=int, default=7_000_000, help="of the first deal (%(default)s)")
    args = parser.parse_args()
    new = NetworkPlayer(Random(), FULL, 0, partial(quick_forecast, load(args.weights)))
    old = NetworkPlayer(Random(), FULL, 0, partial(quick_forecast, shipped()))
    if args.first:
        forecaster = partial(first_forecast, first_network(args.first))
        old = NetworkPlayer(Random(), FIRST_EFFORT, 0, forecaster)
    for players in args.players:
        report = compete([new, *[old] * (players - 1)], args.games, args.seed)
        _, _, share, low, high, lead, _ = report.standings[0]
        print(
            f"{players} players: wins {share:.1%} ({low:.1%} to {high:.1%}), {lead:+.2f} points a "
            f"round; {report.endings[Ending.MOVE_LIMIT]} of {report.endings.total()} rounds at the "
            "move limit",
            flush=True,
        )


if __name__ == "__main__":
    main()
