"""Kill a process that is playing games, again and again, and look for a lost move.

    python -m tools.kill --times 200

The process plays through the real services and store. It reports each move once it is confirmed.
"""

from __future__ import annotations

import argparse
import asyncio
import os
import sys
import time
from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from bot.model import Caller, Clock, LobbyOptions, Person, Place, Status
from bot.model.state import TableState
from bot.services import Services
from bot.services.thinking import ThinkingPool
from bot.storage import Database, Store

CHANNELS = 8
LONGEST_LIFE = 0.15  # seconds after its first move


async def kill_repeatedly(path: Path, times: int, seed: int) -> int:
    """Returns how many moves were confirmed. Raises `AssertionError` if one is missing."""
    random, confirmed = Random(seed), 0
    for _ in range(times):
        player = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "tools.kill", "--play", str(path)),
            stdout=asyncio.subprocess.PIPE,
            cwd=Path(__file__).parents[1],
        )
        assert player.stdout
        first = await player.stdout.readline()
        await asyncio.sleep(random.uniform(0, LONGEST_LIFE))
        assert player.returncode is None, "the player stopped by itself"
        player.kill()
        lines = (first + await player.stdout.read()).decode().splitlines()
        await player.wait()
        await _verify(path, lines)
        confirmed += len(lines)
    return confirmed


async def _verify(path: Path, lines: list[str]) -> None:
    database = await Database.open(path)
    try:
        await database.check()
        reports = [line.split(" ", 2) for line in lines]
        store = Store(database).tables
        tables = {name: await store.load(int(name)) for name in {report[0] for report in reports}}
        for name, number, move in reports:
            table = tables[name]
            stored = table.game.moves[int(number) :] if table else ()
            assert stored and str(stored[0][1]) == move, f"table {name} lost move {number}"
        # A result commits with its game's last move, or not at all.
        finished = await database.value("SELECT count(*) FROM tables WHERE status = 'finished'")
        rated = await database.value("SELECT total(games) FROM ratings")
        assert rated == 2 * finished, f"{finished} games finished, but {rated} ratings were given"
    finally:
        await database.close()


async def _play(path: Path) -> None:
    services = await Services.open(path, time.time, 0, ThinkingPool())
    with suppress(TimeoutError):
        async with asyncio.timeout(30):  # in case nobody kills it
            await asyncio.gather(*(_play_in(services, channel) for channel in range(CHANNELS)))
    os._exit(1)


async def _play_in(services: Services, channel: int) -> None:
    host, guest, random = (
        Caller(Person(1, "host"), Place(1, channel, "en")),
        Person(2, "guest"),
        Random(),
    )
    while True:
        state = await services.finder.in_channel(channel) or await services.opener.open_lobby(
            host.place,
            host.person,
            LobbyOptions((), Clock.LIVE, rated=True),
            services.opener.seats_for(host.person, (), ()),
        )
        if state.table.status is Status.LOBBY:
            await services.seats.join(guest, state.table)
            state = await services.lobbies.start(host, state.id)
        while state.table.open:
            state = await _move(services, state, random)


async def _move(services: Services, state: TableState, random: Random) -> TableState:
    seat = state.game.to_move[0]
    move, user = random.choice(state.game.legal_moves(seat)), state.table.seats[seat].person.id
    after = await services.play.move(user, state.id, move, None)
    os.write(sys.stdout.fileno(), f"{state.id} {state.game.turn} {move}\n".encode())
    return after


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--times", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--play", type=Path, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.play:
        asyncio.run(_play(args.play))
    with TemporaryDirectory() as folder:
        moves = asyncio.run(kill_repeatedly(Path(folder, "scout.db"), args.times, args.seed))
    print(f"Killed {args.times} times; the database held all {moves} confirmed moves.")


if __name__ == "__main__":
    main()
