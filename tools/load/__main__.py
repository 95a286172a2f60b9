"""Play many tables of the real bot against a fake Discord, and time what people wait."""

import argparse
import asyncio
import gc
import json
import sys

from engine import ai
from tools.load import start_up
from tools.load.child import RunError
from tools.load.fake_discord.errors import Json
from tools.load.play import Plan, Run
from tools.options import at_least

_COLUMNS = (
    "taps_per_s",
    "moves_per_s",
    "ack_p99_ms",
    "acks_over_3s",
    "panel_p99_ms",
    "memory_mb",
    "bot_cpu_percent",
    "stand_in_cpu_percent",
    "load_average",
)


def main() -> int:
    options = vars(_parser().parse_args())
    as_json, stored = options.pop("json"), options.pop("start_with", None)
    # A full collection would pause the fake Discord, and the pause would be blamed on the bot.
    gc.set_threshold(2000, 5, 2**30)
    try:
        if stored is None:
            print(*_COLUMNS, file=sys.stderr)
            report = asyncio.run(Run(Plan(**options), _print_row).carry_out())
        else:
            report = asyncio.run(start_up.compare(stored))
    except RunError as error:
        print(error, file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    if as_json:
        print(json.dumps(report))
    else:
        for name, value in report.items():
            if name != "timeline":
                print(f"{name:24}{value}")
    for failure in report.get("failures", ()):
        print(f"Failed: {failure}", file=sys.stderr)
    return 1 if report.get("failures") else 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "python -m tools.load", description=__doc__, argument_default=argparse.SUPPRESS
    )
    add, count, time = parser.add_argument, at_least(1), at_least(0, float)
    add("--tables", type=count, help=f"live tables (default {Plan.tables})")
    add("--seconds", type=at_least(1, float), help=f"to measure for (default {Plan.seconds})")
    add("--json", action="store_true", default=False, help="end with one line of JSON")
    add("--level", choices=ai.LEVELS, help=f"of the computer players (default {Plan.level})")
    add("--pace", type=time, help=f"mean seconds before a person taps (default {Plan.pace})")
    add("--computer-pace", type=time, help="the bot's SCOUT_COMPUTER_PACE")
    add("--warm-up", type=time, help=f"seconds after the last arrival (default {Plan.warm_up})")
    add("--floor-seconds", type=time, help="of card taps to compare with the floor; 0 for none")
    add("--locales", nargs=3, metavar="LOCALE", help="of the three people at each table")
    add("--server-locale", metavar="LOCALE")
    add("--shards", type=count)
    add("--drop", action="store_true", help="cut the gateway, a third of the way through")
    add(
        "--kill",
        action="store_true",
        help="SIGKILL and restart the bot, a third of the way through",
    )
    add("--surge", type=count, metavar="TABLES", help="more tables, for the middle third")
    add(
        "--event",
        type=at_least(4),
        metavar="PEOPLE",
        help="start one, a third of the way through",
    )
    add("--start-with", type=count, metavar="GAMES", help="instead, time a start with open games")
    return parser


def _print_row(stretch: Json) -> None:
    print(*(f"{stretch[name]!s:>{len(name)}}" for name in _COLUMNS), file=sys.stderr)


if __name__ == "__main__":
    sys.exit(main())
