"""One process to a data folder. The system frees the lock however its holder dies."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import filelock

from bot.cli.errors import OperatorError, TemporaryError


class InUseError(TemporaryError):
    """Another process holds the data folder."""


@contextmanager
def sole_use(data_dir: Path) -> Iterator[None]:
    lock = filelock.FileLock(data_dir / "scout.lock", mode=0o600)
    try:
        data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire(blocking=False)
    except filelock.Timeout:
        raise InUseError(
            f"Another scout-bot is already using {data_dir.absolute()}. "
            "Stop it first. A second bot needs a token of its own as well as a folder."
        ) from None
    except OSError as error:
        raise OperatorError(
            f"Cannot use the data folder {data_dir.absolute()}: {error.strerror}. "
            "Set SCOUT_DATA_DIR to a folder that this user can write to."
        ) from None
    try:
        yield
    finally:
        lock.release()
