"""Copying the database."""

from __future__ import annotations

import asyncio
import sqlite3
from pathlib import Path

import aiosqlite

from bot.storage.database import StorageError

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


def _claim(source: Path, target: Path) -> None:
    if not source.is_file():
        raise StorageError(f"There is no database at {source}. Check SCOUT_DATA_DIR.")
    if target.exists():
        raise StorageError(f"{target} already exists. Choose another name for the backup.")
    target.touch(mode=0o600, exist_ok=False)
