"""`scout-bot backup FILE`. It takes no lock, so it works beside a running bot."""

import argparse

from bot.cli.environment import load_settings
from bot.cli.errors import OperatorError
from bot.cli.lifetime import complete
from bot.storage import backup


def run(args: argparse.Namespace) -> int:
    database = load_settings().database
    if not args.file.parent.is_dir():
        raise OperatorError(f"There is no folder {args.file.parent} to put the backup in.")
    complete(backup(database, args.file))
    print(f"Copied {database} to {args.file} ({args.file.stat().st_size:,} bytes).")
    return 0
