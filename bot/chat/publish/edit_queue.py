"""Background edits through interactions' tokens. Discord does not count them, but they take time.

On a busy process taps come first, and public tables wait longer than hand panels do.
"""

from __future__ import annotations

import asyncio

PANELS_UNDER_WAY = 160
TABLES_UNDER_WAY = 48
# A tap takes about ten passes of the event loop, so it waits for whatever else each pass runs.
STARTS_A_PASS = 2


class EditQueue:
    """An edit holds one of `panels` or `tables`, and waits for its turn before it is drawn."""

    def __init__(self) -> None:
        self.panels = asyncio.Semaphore(PANELS_UNDER_WAY)
        self.tables = asyncio.Semaphore(TABLES_UNDER_WAY)
        self._starts = asyncio.Semaphore(STARTS_A_PASS)
        self._next_table = asyncio.Lock()

    async def panel_turn(self) -> None:
        await self._starts.acquire()
        asyncio.get_running_loop().call_soon(self._starts.release)

    async def table_turn(self) -> None:
        """Only one table is in the line at a time, so the longer it is, the less they get."""
        async with self._next_table:
            await self.panel_turn()
