"""The time from starting the bot to its first answer, with open games stored and with none."""

import asyncio
import time
from collections.abc import Sequence
from statistics import median

import psutil

from bot.screens.layout import text
from bot.storage import Database, Store
from tools.load.fake_discord.errors import Json
from tools.load.fake_discord.model import COMPONENTS_V2, Channel, User, snowflake
from tools.load.fake_discord.state import DiscordState
from tools.load.harness import BOT, Harness, harnessed
from tools.load.stock import played, table_of


async def compare(games: int, starts: int = 5, watch_seconds: int = 20) -> Json:
    """Discord has the same servers and channels both times, so only the database differs."""
    world, user = DiscordState(), User()
    channels = [world.add_channel() for _ in range(games)]
    async with harnessed(BOT, world) as harness:
        await harness.start_registered()
        await harness.child.stop()
        empty = [await _start(harness, user, channels[0], 0) for _ in range(starts)]
        await _store_games(harness, user, channels)
        full = [await _start(harness, user, channels[0], watch_seconds)]
        full += [await _start(harness, user, channels[0], 0) for _ in range(starts - 1)]
        return {
            "open_games": games,
            "start_empty_s": round(median(start["seconds"] for start in empty), 2),
            "start_full_s": round(median(start["seconds"] for start in full), 2),
            "requests_by_second": full[0]["requests"],
            "memory_mb": full[0]["memory_mb"],
            "first_answer": full[0]["answer"],
            **harness.complaints(),
            "load_average": round(psutil.getloadavg()[0], 2),
        }


async def _start(harness: Harness, user: User, channel: Channel, watch_seconds: int) -> Json:
    """Ask for a hand as soon as the bot connects, then count its requests for a while."""
    server, began = harness.server, time.monotonic()
    counter = asyncio.create_task(_count_requests(harness, watch_seconds))
    await harness.start()
    answered: asyncio.Future[float | None] = asyncio.get_running_loop().create_future()
    asked = server.world.command(
        user, channel, "scout hand", {}, lambda _, at: answered.set_result(at)
    )
    at = await answered
    if at is None or asked.original is None:
        raise harness.child.failure("did not answer its first command")
    requests, memory = await counter, harness.child.memory_mb()
    await harness.child.stop()
    return {
        "seconds": at - began,
        "requests": requests,
        "memory_mb": round(memory, 1),
        "answer": asked.original.text.strip().partition("\n")[0],
    }


async def _count_requests(harness: Harness, seconds: int) -> list[int]:
    counts = []
    for _ in range(seconds):
        before = harness.server.requests
        await asyncio.sleep(1)
        counts.append(harness.server.requests - before)
    return counts


async def _store_games(harness: Harness, first_user: User, channels: Sequence[Channel]) -> None:
    """Games at every stage on the live clock, as a bot that was stopped just now leaves them."""
    database = await Database.open(harness.database)
    store, now = Store(database), time.time()

    async def add(number: int, channel: Channel) -> None:
        users = [first_user.id if number == 1 else snowflake(), snowflake(), snowflake()]
        fiftieths = (number - 1) % 50
        game = played(fiftieths, moves=played(fiftieths).turn * fiftieths // 50)
        state = table_of(number, channel.guild.id, channel.id, users, game, now)
        message = harness.server.world.post(
            channel, {"flags": COMPONENTS_V2, "components": [text("…")]}
        )
        await store.tables.save(None, state, ())
        await store.messages.move(state.id, message.id)
        await store.messages.save_shown({state.id: state.table.version})

    try:
        await asyncio.gather(*(add(*numbered) for numbered in enumerate(channels, 1)))
    finally:
        await database.close()
