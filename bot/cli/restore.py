"""`scout-bot restore FILE`: test a backup, then put it in the database's place."""

import argparse
from datetime import UTC, datetime
from pathlib import Path
from tempfile import mkdtemp

from bot.cli.environment import load_settings
from bot.cli.errors import OperatorError
from bot.cli.inspection import tested_copy
from bot.cli.lock import sole_use

_SQLITE = b"SQLite format 3\0"
_SCHEMA_VERSION = slice(60, 64)  # of SQLite's header; 0 in a file that the bot never migrated


def run(args: argparse.Namespace) -> int:
    database = load_settings().database
    try:
        _require_backup(args.file)
        with sole_use(database.parent), tested_copy(args.file, database.parent) as copy:
            _set_aside(database)
            copy.rename(database)
    except OSError as error:
        raise OperatorError(f"Cannot restore {args.file}: {error.strerror}.") from None
    print(f"Restored {database} from {args.file}.")
    return 0


def _require_backup(file: Path) -> None:
    """SQLite would take an empty file for an empty database."""
    with file.open("rb") as opened:
        header = opened.read(100)
    if not header.startswith(_SQLITE) or not any(header[_SCHEMA_VERSION]):
        raise OperatorError(f"{file} is not a backup made by scout-bot. Nothing was changed.")


def _set_aside(database: Path) -> None:
    """With its write-ahead log: SQLite would replay that into the restored file and damage it."""
    sides = [database.with_name(database.name + suffix) for suffix in ("-wal", "-shm", "")]
    if present := [file for file in sides if file.exists()]:
        folder = Path(mkdtemp(prefix=f"replaced-{datetime.now(UTC):%F}-", dir=database.parent))
        for file in present:
            file.rename(folder / file.name)
        print(f"Moved the old database to {folder}. Delete it once you are satisfied.")
