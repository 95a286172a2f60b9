"""Copying the database."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

import aiosqlite

from bot.storage.database import StorageError
from bot.storage.metadata import SECRET

IS_BACKUP = "is a backup"  # the key that tells a bot opening the copy that it has been restored


async def backup(source: Path, target: Path) -> None:
    """Copy the database, even while a bot of any release is writing to it."""
    try:
        _claim(source, target)
        try:
            async with aiosqlite.connect(source) as live:
                await live.execute("VACUUM INTO ?", (str(target),))
            async with aiosqlite.connect(target) as copy:
                await copy.execute("REPLACE INTO notes (key, value) VALUES (?, 1)", (IS_BACKUP,))
                await copy.commit()
        except BaseException:
            await asyncio.to_thread(target.unlink)
            raise
    except (sqlite3.Error, OSError) as error:
        raise StorageError(f"Cannot copy the database {source} to {target}: {error}") from error


def read_erasures(path: Path) -> tuple[bytes, dict[str, float]]:
    """The secret and the erasures alone, which may be readable when the rest is damaged."""
    try:
        with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)) as database:
            read = database.execute
            secret = read("SELECT value FROM notes WHERE key = ?", (SECRET,)).fetchone()
            recorded = read("SELECT 1 FROM sqlite_schema WHERE name = 'erasures'").fetchone()
            erasures = dict(read("SELECT token, erased_at FROM erasures")) if recorded else {}
    except sqlite3.Error as error:
        raise StorageError(f"Cannot read {path}: {error}") from error
    return secret[0] if secret else b"", erasures


def _claim(source: Path, target: Path) -> None:
    if not source.is_file():
        raise StorageError(f"There is no database at {source}. Check SCOUT_DATA_DIR.")
    if target.exists():
        raise StorageError(f"{target} already exists. Choose another name for the backup.")
    target.touch(mode=0o600, exist_ok=False)
