"""Running a command's coroutine: to its end, or until the process is told to stop."""

import asyncio
import logging
import signal
import sys
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

lazy import uvloop

from bot.cli.errors import OperatorError, TemporaryError
from bot.storage.database import BusyError, StorageError

log = logging.getLogger(__name__)


def complete(work: Coroutine[Any, Any, None], *, fast: bool = False) -> None:
    """`fast` asks for uvloop, which Windows lacks."""
    try:
        if fast and sys.platform != "win32":
            uvloop.run(work)
        else:
            asyncio.run(work)
    except BusyError as error:
        raise TemporaryError(str(error)) from None
    except StorageError as error:
        raise OperatorError(str(error)) from None


async def until_stopped(work: Coroutine[Any, Any, None]) -> None:
    """Ctrl-C or SIGTERM cancels `work` once, so a second signal cannot cut its clean-up short."""
    task = asyncio.create_task(work)

    def stop() -> None:
        if not task.cancelling():
            log.info("Stopping")
            task.cancel()

    # Windows sends SIGBREAK for Ctrl-Break, and so do its service wrappers.
    for number in (signal.SIGINT, signal.SIGTERM, getattr(signal, "SIGBREAK", signal.SIGTERM)):
        # Not `add_signal_handler`, which Windows lacks.
        signal.signal(number, lambda *_: task.done() or task.get_loop().call_soon_threadsafe(stop))
    with suppress(asyncio.CancelledError):
        await task
