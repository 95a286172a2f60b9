"""One `expert` with new weights among copies of the package's: python -m tools.duel new.npz

It needs the `train` extra, whose compiler makes it about four times as fast as the arena.
"""

from __future__ import annotations

import argparse
from functools import partial
from pathlib import Path
from random import Random

from engine import Ending
from engine.ai.arena import compete
from engine.ai.expert import FULL, NetworkPlayer
from engine.ai.network import WEIGHTS, load
from tools.train.quick import quick_forecast


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.duel", description=__doc__)
    add = parser.add_argument
    add("weights", type=Path, help="of the challenger")
    add("--players", type=int, nargs="+", choices=range(2, 6), default=[2, 3, 4, 5])
    add("--games", type=int, default=2000, help="at each table (%(default)s)")
    add("--seed", type=int, default=7_000_000, help="of the first deal (%(default)s)")
    args = parser.parse_args()
    new, old = (
        NetworkPlayer(Random(), FULL, 0, partial(quick_forecast, load(path)))
        for path in (args.weights, WEIGHTS)
    )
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
