"""Time the engine, every screen and picture, and commands and buttons. Prints milliseconds."""

import argparse
import asyncio
import sys
from collections.abc import Mapping

from tools.bench import calls
from tools.bench.commands import time_commands
from tools.bench.timer import Timing
from tools.load.child import RunError
from tools.options import at_least


def main() -> int:
    parser = argparse.ArgumentParser("python -m tools.bench", description=__doc__)
    parser.add_argument("--only", choices=("calls", "commands"), help="commands take minutes")
    parser.add_argument(
        "--games",
        type=at_least(1),
        nargs="+",
        default=[20, 100_000],
        help="finished games in each database (default 20 100000, which needs about 1 GB)",
    )
    parser.add_argument(
        "--entrants", type=at_least(4), default=200, help="of the event (%(default)s)"
    )
    options = parser.parse_args()
    if options.only != "commands":
        for title, inputs in calls.groups():
            _print(
                title,
                {
                    name: {
                        row: f"{calls.milliseconds(call, 0.1):.3f}" for row, call in rows.items()
                    }
                    for name, rows in inputs.items()
                },
            )
    if options.only != "calls":
        for games in options.games:
            try:
                timings = asyncio.run(time_commands(games, 5, options.entrants))
            except RunError as error:
                print(error, file=sys.stderr)
                return 2
            _print(f"{games:,} games", _columns(timings))
    return 0


def _columns(timings: Mapping[str, Timing]) -> dict[str, dict[str, str]]:
    return {
        "First": {name: f"{got.first:.1f}" for name, got in timings.items()},
        "Median": {name: f"{got.usual:.1f}" for name, got in timings.items()},
        "Longest hold": {name: f"{got.hold:.0f}" for name, got in timings.items()},
        "The answer begins": {name: got.opening[:40] for name, got in timings.items()},
    }


def _print(title: str, columns: Mapping[str, Mapping[str, str]]) -> None:
    """In Markdown."""
    print("|", " | ".join([title, *columns]), "|")
    print("|---" * (len(columns) + 1) + "|")
    for row in next(iter(columns.values())):
        print("|", " | ".join([row, *(column[row] for column in columns.values())]), "|")
    print(flush=True)


if __name__ == "__main__":
    sys.exit(main())
