"""Testing that a database is sound, in place or as a copy."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.cli.errors import OperatorError
from bot.cli.lifetime import complete
from bot.storage import Database, backup


def inspect(path: Path) -> None:
    """Open it as the bot would, which creates or migrates it, then read it all and write to it."""

    async def open_and_check() -> None:
        database = await Database.open(path)
        try:
            await database.check()
        finally:
            await database.close()

    complete(open_and_check())


@contextmanager
def tested_copy(source: Path, data_dir: Path) -> Iterator[Path]:
    """A sound, migrated copy that lasts for the block. Players' data stays in the data folder."""
    with TemporaryDirectory(prefix="copy-", dir=data_dir) as scratch:
        copy = Path(scratch, source.name)
        try:
            complete(backup(source, copy))
        except OperatorError as error:
            raise OperatorError(f"{error}\nThe file is damaged, or the disk is full.") from None
        try:
            inspect(copy)
        except OperatorError as error:
            raise OperatorError(str(error).replace(str(copy), str(source))) from None
        yield copy
