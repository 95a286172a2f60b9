"""The bot, writing down whenever its event loop is held up."""

import asyncio
from pathlib import Path
from time import monotonic, process_time

from bot import cli
from bot.chat.client import ScoutClient

HOLDS_FILE = "holds.txt"  # each line is when one ended and how long it was, in seconds
_SHORTEST = 0.002


def _tick(wall: float, cpu: float) -> None:
    """Time without any CPU spent is the machine's doing, not the bot's."""
    held = min(monotonic() - wall, process_time() - cpu)
    if held > _SHORTEST:
        with Path(HOLDS_FILE).open("a") as holds:
            print(monotonic(), held, file=holds)
    asyncio.get_running_loop().call_later(0.001, _tick, monotonic(), process_time())


def main() -> int:
    setup_hook = ScoutClient.setup_hook

    async def watch(self: ScoutClient) -> None:
        await setup_hook(self)
        _tick(monotonic(), process_time())

    ScoutClient.setup_hook = watch  # type: ignore[method-assign]
    return cli.main()
