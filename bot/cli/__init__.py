"""The `scout-bot` program. Commands are imported once chosen, so that `--help` answers at once."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module
from io import TextIOWrapper
from pathlib import Path

from bot.cli import arena
from bot.cli.errors import OperatorError
from bot.cli.version import VERSION

_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    # A Windows console or a pipe may be unable to show an application's name or a path.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    args = _parser().parse_args(argv)
    try:
        status: int = import_module(f"bot.cli.{args.command or 'serve'}").run(args)
    except OperatorError as error:
        print(error, file=sys.stderr)
        return error.status
    except KeyboardInterrupt:
        return _INTERRUPTED
    return status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="scout-bot",
        description="Play the card game SCOUT in Discord. With no command, runs the bot.",
        epilog="Settings come from the environment, or from .env in the current folder. "
        "Only DISCORD_TOKEN is required; docs/hosting.md lists the rest.",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {VERSION}")
    commands = parser.add_subparsers(dest="command", title="commands", metavar="[COMMAND]")

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        """Each is the `run` function of the module with its name."""
        return commands.add_parser(name, help=summary, description=summary)

    demo = command("demo", "play in your browser, with no Discord account")
    demo.add_argument("--port", type=_port, default=0, help="on 127.0.0.1 (default: any free one)")
    demo.add_argument("--no-browser", action="store_true", help="only print the address")
    command("check", "test the settings, the database and the token")
    backup = command("backup", "copy the database to FILE, even while the bot runs")
    backup.add_argument("file", type=Path, metavar="FILE", help="must not exist yet")
    restore = command("restore", "replace the database with a backup; stop the bot first")
    restore.add_argument("file", type=Path, metavar="FILE", help="made by `scout-bot backup`")
    arena.add_arguments(command("arena", "play computer players against each other"))
    return parser


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)
