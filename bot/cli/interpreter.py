"""Python's own settings, for a process whose one event loop must answer promptly."""

import asyncio
import gc
import sys

from bot.model import MINUTE

COLLECT_EVERY = 10 * MINUTE


def tune() -> None:
    """Call it in the running loop, once the program's modules are imported."""
    # A garbage collection stops every table at once, and play leaves it little to free.
    gc.freeze()  # modules and classes, which are most of what it would walk
    gc.set_threshold(100_000)
    collect_regularly()
    # The database's thread waits this long for a busy event loop, a dozen times in each commit.
    sys.setswitchinterval(0.0005)


def collect_regularly() -> None:
    """The threshold counts objects, not bytes, and a few in a cycle can hold a whole picture."""
    gc.collect()
    asyncio.get_running_loop().call_later(COLLECT_EVERY, collect_regularly)
