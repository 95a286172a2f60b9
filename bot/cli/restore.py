"""`scout-bot restore FILE`: test a backup, then put it in the database's place."""

import argparse
from datetime import UTC, datetime
from pathlib import Path
from tempfile import mkdtemp

from bot.chat.client import now
from bot.cli.environment import load_settings
from bot.cli.errors import OperatorError
from bot.cli.inspection import tested_copy
from bot.cli.lifetime import complete
from bot.cli.lock import sole_use
from bot.services import Services
from bot.services.thinking import ThinkingPool
from bot.storage import StorageError
from bot.storage.backups import read_erasures

_SQLITE = b"SQLite format 3\0"
_SCHEMA_VERSION = slice(60, 64)  # of SQLite's header; 0 in a file that the bot never migrated


def run(args: argparse.Namespace) -> int:
    database = load_settings().database
    try:
        _require_backup(args.file)
        with sole_use(database.parent), tested_copy(args.file, database.parent) as copy:
            complete(_keep_erasures(database, copy))
            _set_aside(database)
            copy.rename(database)
    except OSError as error:
        raise OperatorError(f"Cannot restore {args.file}: {error.strerror}.") from None
    print(f"Restored {database} from {args.file}. Games that were running in it go on unrated.")
    return 0


async def _keep_erasures(replaced: Path, restored: Path) -> None:
    """People who erased their data after the backup was made stay erased."""
    try:
        key, erasures = read_erasures(replaced)
    except StorageError:
        print("The old database is missing or unreadable, so anyone erased since is back.")
        return
    services = await Services.open(restored, now, 0, ThinkingPool())
    try:
        # Or the next start would take an erasure's change for a sign that the bot was running.
        await services.downtime.give_back_time_stopped()
        if not services.privacy.shares_history(key):
            print("The backup is not of the old database, so anyone erased since may be back.")
        if erased := await services.privacy.erase_again(key, erasures):
            print(f"People who erased their data since the backup, and stay erased: {erased}.")
    finally:
        await services.close()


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
