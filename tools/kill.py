"""Kill a process that is playing games and events, again and again, and look for any loss.

    python -m tools.kill --times 200

The process plays through the real services and store. It reports each move, entry and event table's
result once that is confirmed.
"""

import argparse
import asyncio
import os
import sys
import time
import traceback
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from bot.model import Caller, Clock, Event, EventOptions, LobbyOptions, Person, Place, Stage, Status
from bot.model.state import TableState
from bot.services import Services
from bot.services.thinking import ThinkingPool
from bot.storage import Database, Store
from tools.options import at_least

CHANNELS = 8
ENTRANTS = 8
LONGEST_LIFE = 0.25  # seconds after its first report


async def kill_repeatedly(path: Path, times: int, seed: int) -> Counter[str]:
    """Returns the number of reports by kind. Raises `AssertionError` if one was not stored."""
    random, confirmed = Random(seed), Counter[str]()
    for _ in range(times):
        player = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "tools.kill", "--play", str(path)),
            stdout=asyncio.subprocess.PIPE,
            cwd=Path(__file__).parents[1],
        )
        assert player.stdout
        first = await player.stdout.readline()
        await asyncio.sleep(random.uniform(0, LONGEST_LIFE))
        assert first and player.returncode is None, "the player stopped by itself"
        player.kill()
        lines = (first + await player.stdout.read()).decode().splitlines()
        await player.wait()
        await _verify(path, lines)
        confirmed.update(line.split()[0] for line in set(lines))
    return confirmed


async def _verify(path: Path, lines: list[str]) -> None:
    database = await Database.open(path)
    try:
        await database.check()
        store = Store(database)
        reports = [line.split(" ", 3) for line in lines]
        for kind, name in {(kind, name) for kind, name, *_ in reports}:
            told = {int(n): what for *key, n, what in reports if key == [kind, name]}
            stored = await _stored(store, kind, int(name))
            for number, what in told.items():
                assert stored[number : number + 1] == [what], f"lost {kind} {number} of {name}"
        await _verify_events(store, database)
        # A result commits with its game's last move, or not at all.
        sql = "SELECT count(*) FROM tables WHERE status = 'finished' AND NOT event_id"
        finished = await database.value(sql)
        rated = await database.value("SELECT total(games) FROM ratings")
        assert rated == 2 * finished, f"{finished} games finished, but {rated} ratings were given"
    finally:
        await database.close()


async def _stored(store: Store, kind: str, id_: int) -> list[str]:
    if kind == "move":
        state = await store.tables.load(id_)
        return [str(move) for _, move in state.game.moves] if state else []
    event = await store.events.load(id_)
    return _facts(event)[kind] if event else []


def _facts(event: Event) -> dict[str, list[str]]:
    return {
        "entry": [str(entrant.person.id) for entrant in event.entrants],
        "result": [",".join(str(seat.total) for seat in table.results) for table in event.tables],
    }


async def _verify_events(store: Store, database: Database) -> None:
    """The latest event knows exactly the tables that were dealt for it, and their true totals."""
    event_id = await database.value("SELECT max(id) FROM events")
    if event := event_id and await store.events.load(event_id):
        dealt = await database.read("SELECT id FROM tables WHERE event_id = ?", event_id)
        assert {row[0] for row in dealt} == {table.table_id for table in event.tables} - {0}
        for table in event.tables:
            if table.results:
                state = await store.tables.load(table.table_id)
                assert state and state.game.totals == tuple(seat.total for seat in table.results)


def _report(kind: str, id_: int, number: int, what: object) -> None:
    os.write(sys.stdout.fileno(), f"{kind} {id_} {number} {what}\n".encode())


def _report_event(event: Event) -> None:
    for kind, facts in _facts(event).items():
        for number, fact in enumerate(facts):
            if fact:
                _report(kind, event.id, number, fact)


async def _play(path: Path) -> None:
    async def open_thread(_: Event, number: int) -> int:
        return CHANNELS + number

    async def all_is_well() -> bool:
        return True

    services = await Services.open(path, time.time, 0, ThinkingPool())
    await services.start(lambda _: None, all_is_well, all_is_well)
    await services.start_events(_report_event, open_thread)
    games = (_play_in(services, channel) for channel in range(CHANNELS))
    try:
        async with asyncio.timeout(30):  # in case nobody kills it
            await asyncio.gather(_hold_events(services), *games)
    except Exception:
        traceback.print_exc()
    os._exit(1)  # the database's threads would keep it alive


async def _play_in(services: Services, channel: int) -> None:
    host = Caller(Person(1, "host"), Place(1, channel, "en"))
    guest, random = Person(2, "guest"), Random()
    while True:
        state = await services.finder.in_channel(channel) or await services.opener.open_lobby(
            host.place,
            host.person,
            LobbyOptions((), Clock.LIVE, rated=True),
            services.opener.lobby_seats(host.person, (), ()),
        )
        if state.table.status is Status.LOBBY:
            await services.seats.join(guest, state.table)
            state = await services.lobbies.start(host, state.id)
        while state.table.open:
            state = await _move(services, state, random)


async def _hold_events(services: Services) -> None:
    place, random = Place(1, CHANNELS, "en"), Random()
    people = [Caller(Person(100 + n, f"p{n}"), place, organiser=True) for n in range(ENTRANTS)]
    while True:
        event, _ = await services.events.create(people[0], EventOptions(1, 1, Clock.LIVE))
        if event.stage is Stage.SIGN_UP:
            for person in people[len(event.entrants) :]:
                await services.events.join(person, event.id)
            await services.events.start(event.id)
        for table in event.dealt():
            state = await services.registry.get(table.table_id)
            while state.table.open:
                state = await _move(services, state, random)
        await asyncio.sleep(0.001)  # for the event to deal its tables, or take in their results


async def _move(services: Services, state: TableState, random: Random) -> TableState:
    seat = state.game.to_move[0]
    move, user = random.choice(state.game.legal_moves(seat)), state.table.seats[seat].person.id
    after = await services.play.move(user, state.id, move, None)
    _report("move", state.id, state.game.turn, move)
    return after


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.kill", description=__doc__)
    parser.add_argument("--times", type=at_least(1), default=200, help="to kill it (%(default)s)")
    parser.add_argument("--seed", type=int, default=0, help="of when to kill it (%(default)s)")
    parser.add_argument("--play", type=Path, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.play:
        asyncio.run(_play(args.play))
    with TemporaryDirectory() as folder:
        found = asyncio.run(kill_repeatedly(Path(folder, "scout.db"), args.times, args.seed))
    print(f"Killed {args.times} times. The database held all that was confirmed: {dict(found)}")


if __name__ == "__main__":
    main()
