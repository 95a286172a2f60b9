"""`scout-bot arena`: play computer players against each other and print their win shares."""

import argparse
import pkgutil
import sys
import traceback
from pathlib import Path

from engine import Ending
from engine.ai import LEVELS
from engine.ai.arena import Contestant, PlayerError, compete


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "levels",
        nargs="+",
        metavar="PLAYER",
        help=f"one for each seat: {', '.join(LEVELS)}, or module:Class from the current folder",
    )
    parser.add_argument(
        "--players",
        type=int,
        nargs="+",
        choices=range(2, 6),
        metavar="N",
        help="play at each of these table sizes, with the last player filling the spare seats",
    )
    parser.add_argument("--games", type=int, default=200, help="at each table (default: 200)")
    parser.add_argument("--seed", type=int, default=0, help="of the first deal (default: 0)")


def run(args: argparse.Namespace) -> int:
    try:
        named = [_load(name) for name in args.levels]
    except ValueError as error:
        return _refuse(str(error))
    sizes = args.players or [len(args.levels)]
    if min(sizes) < len(args.levels):
        return _refuse(f"{len(args.levels)} players do not fit at a table of {min(sizes)}")
    for players in sizes:
        try:
            report = compete(named + named[-1:] * (players - len(named)), args.games, args.seed)
        except PlayerError as error:
            if error.__cause__:
                traceback.print_exception(error.__cause__)
            print(f"scout-bot arena: {error}", file=sys.stderr)
            return 1
        except ValueError as error:
            return _refuse(str(error))
        print(
            f"{players} players, {args.games} games, {report.endings.total()} rounds, "
            f"{report.endings[Ending.MOVE_LIMIT]} at the move limit; "
            f"an even share is {1 / players:.1%}"
        )
        width = max(6, *(len(each.level) for each in report.standings))
        print(f"  {'player':<{width}}  seats  wins a seat     95% interval  lead a round  p99 move")
        for each in report.standings:
            print(
                f"  {each.level:<{width}} {each.seats:>6} {each.share:>12.1%} {each.low:>7.1%} to "
                f"{each.high:>6.1%} {each.lead:>+12.2f} {each.slow_move * 1000:>6.1f} ms",
                flush=True,
            )
    return 0


def _load(name: str) -> Contestant:
    if name in LEVELS:
        return name
    if ":" not in name:
        raise ValueError(f"{name!r} is none of {', '.join(LEVELS)}, and is not module:Class")
    module = name.partition(":")[0].removesuffix(".py")
    if module in ("bot", "engine"):
        raise ValueError(f"the name {module} is taken by this program, so rename your file")
    sys.path.insert(0, str(Path.cwd()))  # an installed program does not look there by itself
    try:
        found: Contestant = pkgutil.resolve_name(name.replace(".py:", ":"))
    except Exception as error:  # importing runs their code
        if not isinstance(error, ModuleNotFoundError):
            traceback.print_exception(error, limit=-1)
        raise ValueError(f"cannot load {name}: {type(error).__name__}: {error}") from None
    return found


def _refuse(why: str) -> int:
    print(f"scout-bot arena: {why}", file=sys.stderr)
    return 2
