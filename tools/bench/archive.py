"""A database of finished games, all in one server and one channel, which is the worst case."""

import asyncio
import time
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from random import Random

from bot.services.results import ResultRecorder
from bot.storage import Database, Store
from tools.bench.positions import longest_game
from tools.load.fake_discord.model import Channel, User
from tools.load.stock import played, table_of

_DISTINCT = 20  # this many games are played, and the other tables repeat their moves
_GAMES_A_PERSON = 30
_BATCH = 1000


async def fill(path: Path, games: int, channel: Channel, regular: User) -> None:
    """`regular` plays in every tenth game, the last included. One in five is rated."""
    database = await Database.open(path)
    store, random, now = Store(database), Random(0), time.time()
    recorder = ResultRecorder(store)
    others = range(1, 3 * games // _GAMES_A_PERSON + 4)

    async def add(number: int) -> None:
        users = random.sample(others, 3)
        if (games - number) % 10 == 0:
            users[0] = regular.id
        game = played(number % _DISTINCT)
        state = table_of(number, channel.guild.id, channel.id, users, game, now - games + number)
        state = state.with_table(replace(state.table, rated=(games - number) % 5 == 0))
        # Leaving the block before the commit loses some rating changes, and lets games share one.
        async with recorder.recording(state) as (state, earned):
            results = list(earned)
        if number > _DISTINCT:  # SQLite copies moves many times faster than Python writes them
            state = state.with_table(replace(state.table, movers=()))
            results.append((_COPY_MOVES, (number, (number - 1) % _DISTINCT + 1)))
        await store.tables.save(None, state, [*results, (_NOTHING_TO_POST, [number])])

    try:
        starts = [1, *range(_DISTINCT + 1, games + 1, _BATCH), games + 1]  # the originals first
        for start, stop in pairwise(starts):
            await asyncio.gather(*map(add, range(start, stop)))
    finally:
        await database.close()


async def add_longest(path: Path, number: int, channel: Channel, player: User) -> None:
    state = table_of(number, channel.guild.id, channel.id, [player.id], longest_game(), time.time())
    database = await Database.open(path)
    try:
        store = Store(database)
        async with ResultRecorder(store).recording(state) as (state, results):
            await store.tables.save(None, state, [*results, (_NOTHING_TO_POST, [number])])
    finally:
        await database.close()


_COPY_MOVES = """INSERT INTO moves (table_id, number, seat, move, mover)
    SELECT ?1, number, moves.seat, move, starter
    FROM moves JOIN seats ON seats.table_id = ?1 AND seats.seat = moves.seat
    WHERE moves.table_id = ?2"""
_NOTHING_TO_POST = "UPDATE boards SET done = 1 WHERE table_id = ?"
