"""Background edits through interactions' tokens. Discord does not count them, but they take time.

On a busy process taps come first, then hand panels, and public tables refresh less often.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from time import perf_counter, thread_time

# How many may be under way at once
PROMPT_EDITS = 160
OTHER_EDITS = 48
OTHERS_WHILE_BUSY = 6

BUSY = 0.8  # of the event loop's time. With less to spare, every trip to the database is slow
MEASURED_OVER = 0.5  # seconds
# A tap takes about ten passes of the event loop, so it waits for whatever else each pass runs.
STARTS_A_PASS = 2


class EditQueue:
    """An edit is drawn and sent inside `prompt` or `when_convenient`."""

    def __init__(self) -> None:
        self._prompt = asyncio.Semaphore(PROMPT_EDITS)
        self._others = asyncio.Semaphore(OTHER_EDITS)
        self._while_busy = asyncio.Semaphore(OTHERS_WHILE_BUSY)
        self._starts = asyncio.Semaphore(STARTS_A_PASS)
        self._busy = False
        self._measured = perf_counter(), thread_time()

    @asynccontextmanager
    async def prompt(self) -> AsyncIterator[None]:
        async with self._prompt:
            await self._start()
            yield

    @asynccontextmanager
    async def when_convenient(self) -> AsyncIterator[None]:
        async with self._others, self._while_busy if self._is_busy() else nullcontext():
            await self._start()
            yield

    async def _start(self) -> None:
        await self._starts.acquire()
        asyncio.get_running_loop().call_soon(self._starts.release)

    def _is_busy(self) -> bool:
        now, (since, cpu) = perf_counter(), self._measured
        if now - since >= MEASURED_OVER:
            self._measured = now, thread_time()
            self._busy = thread_time() - cpu > BUSY * (now - since)
        return self._busy
