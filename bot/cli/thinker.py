"""A process for slow thinking. In a thread, it would hold up every tap through the GIL.

Only `scout-bot` uses one. The process imports the main script afresh, which would start a second
bot from a script that has no main guard.
"""

import multiprocessing
import os
import signal
from concurrent.futures import ProcessPoolExecutor
from threading import Thread


class ThinkingProcess(ProcessPoolExecutor):
    """One worker, which a shutdown kills, since it keeps nothing and may be hung."""

    def __init__(self) -> None:
        super().__init__(1, multiprocessing.get_context("spawn"), _initialise)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        for child in multiprocessing.active_children():  # the bot starts no others
            child.kill()
        super().shutdown(wait, cancel_futures=cancel_futures)


def _initialise() -> None:
    """Runs in the new process, which should neither crowd the bot nor outlive it."""
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # more would spin on the bot's core
    if hasattr(os, "nice"):
        os.nice(5)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches both, and the bot stops this one
    Thread(target=_exit_with_the_bot, daemon=True).start()


def _exit_with_the_bot() -> None:
    if bot := multiprocessing.parent_process():
        bot.join()
        os._exit(0)
