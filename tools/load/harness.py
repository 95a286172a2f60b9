"""A fake Discord with one program connected to it, in a folder that is thrown away afterwards."""

import re
from collections import Counter
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from bot.chat.card_emoji import CARDS, face_name
from tools.load.child import Child
from tools.load.fake_discord.errors import GLOBAL_LIMIT, Json
from tools.load.fake_discord.server import DELAY_SECONDS, Server
from tools.load.fake_discord.state import DiscordState

BOT, FLOOR = "bot.cli", "tools.load.floor"


class Harness(NamedTuple):
    """The fake Discord, the program under measurement, and its folder."""

    server: Server
    child: Child
    folder: Path

    @property
    def database(self) -> Path:
        return self.folder / "scout.db"

    async def start(self) -> None:
        gateway = self.server.world.gateway
        gateway.forget()
        self.child.start()
        await self.child.until(lambda: gateway.connected, "connect")

    async def start_registered(self) -> None:
        """Start the bot for the first time, and let it finish setting itself up."""
        world = self.server.world
        for card in CARDS:  # which the bot would take a minute to upload
            world.add_emoji(face_name(card))
        await self.start()
        await self.child.until(lambda: world.commands, "register its commands")

    def complaints(self) -> Json:
        """What the fake Discord and the program had to say about each other."""
        log = self.child.log_lines()
        entries = re.split(r"\n(?=\d{4}-)", "\n".join(log))  # each with its traceback
        warnings = (line.partition(" WARNING ")[2] for line in log if " WARNING " in line)
        return {
            "global_429s": self.server.refusals[f"429 {GLOBAL_LIMIT}"],
            "refused_requests": dict(self.server.refusals),
            "logged_errors": [entry for entry in entries if " ERROR " in entry][:5],
            "logged_warnings": dict(Counter(re.sub(r"[\d.]*\d", "N", line) for line in warnings)),
        }


@asynccontextmanager
async def harnessed(
    module: str, world: DiscordState, settings: Mapping[str, str] = {}, delay: float = DELAY_SECONDS
) -> AsyncIterator[Harness]:
    """The program is not started yet, and is killed at the end if it still runs."""
    with TemporaryDirectory(prefix="scout-load-") as name:
        folder = Path(name)
        async with Server(world, delay).listening() as server:
            child = Child(module, server.port, folder, {"SCOUT_DATA_DIR": name, **settings})
            try:
                yield Harness(server, child, folder)
            finally:
                child.kill()
