"""`scout-bot arena`: play computer levels against each other and print their win shares."""

from __future__ import annotations

import argparse
import sys

from engine import Ending
from engine.ai import LEVELS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "levels",
        nargs="+",
        choices=LEVELS,
        metavar="LEVEL",
        help=f"one for each seat, from: {', '.join(LEVELS)}",
    )
    parser.add_argument(
        "--players",
        type=int,
        nargs="+",
        choices=range(2, 6),
        metavar="N",
        help="play at each of these table sizes, with the last level filling the spare seats",
    )
    parser.add_argument("--games", type=int, default=200, help="at each table (default: 200)")
    parser.add_argument("--seed", type=int, default=0, help="of the first deal (default: 0)")


def run(args: argparse.Namespace) -> int:
    from engine.ai.arena import compete

    sizes = args.players or [len(args.levels)]
    if min(sizes) < len(args.levels):
        return _refuse(f"{len(args.levels)} levels do not fit at a table of {min(sizes)}")
    for players in sizes:
        levels = args.levels + args.levels[-1:] * (players - len(args.levels))
        try:
            report = compete(levels, args.games, args.seed)
        except ValueError as error:
            return _refuse(str(error))
        print(
            f"{players} players, {args.games} games, {report.endings.total()} rounds, "
            f"{report.endings[Ending.MOVE_LIMIT]} at the move limit; "
            f"an even share is {1 / players:.1%}"
        )
        print("  level   seats  wins a seat    95% interval  lead a round  p99 move")
        for each in report.standings:
            print(
                f"  {each.level:<6} {each.seats:>6} {each.share:>12.1%} {each.low:>7.1%} to"
                f"{each.high:>6.1%} {each.lead:>+12.2f} {each.slow_move * 1000:>6.1f} ms",
                flush=True,
            )
    return 0


def _refuse(why: str) -> int:
    print(f"scout-bot arena: {why}", file=sys.stderr)
    return 2
