"""Time the engine, every screen and picture, and every command. Prints tables of milliseconds."""

import argparse
import asyncio
import sys
from collections.abc import Mapping

from tools.bench import calls
from tools.bench.commands import time_commands
from tools.load.child import RunError


def main() -> int:
    parser = argparse.ArgumentParser("python -m tools.bench", description=__doc__)
    parser.add_argument("--only", choices=("calls", "commands"), help="commands take minutes")
    parser.add_argument(
        "--games",
        type=int,
        nargs="+",
        default=[0, 10_000, 100_000],
        help="finished games in each database (default 0 10000 100000, which need about 1 GB)",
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
        try:
            timed = asyncio.run(time_commands(options.games, repeats=21))
        except RunError as error:
            print(error, file=sys.stderr)
            return 2
        columns = {
            f"{size:,} games": {name: f"{got.milliseconds:.1f}" for name, got in answers.items()}
            for size, answers in timed.items()
        }
        openings = {name: got.opening[:40] for name, got in timed[options.games[-1]].items()}
        _print("Command", columns | {"The last answer begins": openings})
    return 0


def _print(title: str, columns: Mapping[str, Mapping[str, str]]) -> None:
    """In Markdown."""
    print("|", " | ".join([title, *columns]), "|")
    print("|---" * (len(columns) + 1) + "|")
    for row in next(iter(columns.values())):
        print("|", " | ".join([row, *(column[row] for column in columns.values())]), "|")
    print(flush=True)


if __name__ == "__main__":
    sys.exit(main())
