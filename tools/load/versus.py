"""The CPU that this bot spends on a person's move, against that of another checkout.

    git worktree add ../first 61a77d0
    python -m tools.load.versus ../first

Each plays its own load test, since each has its own buttons. The two run at once, so that a busy
machine slows both alike, and are measured from outside.
"""

import argparse
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import psutil

from tools.load.child import PROJECT
from tools.load.harness import BOT
from tools.load.play import ARRIVALS_A_SECOND
from tools.options import at_least, existing

_WARM_UP = 20  # seconds after the last table arrives
_FAILED = "A load test failed, so there is nothing to compare. Run it alone to see why."


def _read(run: psutil.Popen) -> tuple[float, int]:
    """The bot's CPU seconds so far, and the moves that people have made."""
    if run.poll() is not None:
        sys.exit(_FAILED)
    (bot,) = (child for child in run.children() if BOT in child.cmdline())
    cpu = sum(sum(each.cpu_times()[:2]) for each in (bot, *bot.children(recursive=True)))
    with closing(sqlite3.connect(Path(bot.cwd(), "scout.db"))) as database:
        return cpu, database.execute("SELECT count(*) FROM moves WHERE mover").fetchone()[0]


def main() -> int:
    parser = argparse.ArgumentParser("python -m tools.load.versus", description=__doc__)
    parser.add_argument("checkout", type=existing)
    parser.add_argument("--tables", type=at_least(1), default=300, help="for each (%(default)s)")
    parser.add_argument("--seconds", type=at_least(1), default=180, help="to measure (%(default)s)")
    args = parser.parse_args()
    options = f"--tables {args.tables} --seconds {args.seconds + _WARM_UP} --floor-seconds 0"
    command = [sys.executable, "-m", "tools.load", *options.split(), "--warm-up", "10"]
    runs = [
        psutil.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        for folder in (PROJECT, args.checkout)
    ]
    try:
        time.sleep(args.tables / ARRIVALS_A_SECOND + _WARM_UP)
        before = list(map(_read, runs))
        time.sleep(args.seconds)
        after = list(map(_read, runs))
        if any(run.wait() for run in runs):
            sys.exit(_FAILED)
    finally:
        for run in runs:
            if run.poll() is None:
                run.send_signal(signal.SIGINT)  # on which it stops its bot and removes its files
    costs = []
    for name, (cpu, moves), (cpu_then, moves_then) in zip(
        ("here", args.checkout), after, before, strict=True
    ):
        costs.append((cpu - cpu_then) / (moves - moves_then))
        print(f"{name}: {1e6 * costs[-1]:.0f} µs a move, over {moves - moves_then} moves")
    print(f"ratio: {costs[0] / costs[1]:.2f}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
