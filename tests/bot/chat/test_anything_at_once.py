"""Seeded mixtures of taps, stale taps, comings and goings, clocks, restarts and Discord errors."""

from random import Random

import pytest

from bot.model import HOUR, Status
from bot.screens.table import table_message
from tests.bot import layouts

ERRORS = [(500, 0), (503, 0), (429, 0), (404, 10008), (401, 50027), (400, 50083)]


class Mixture:
    def __init__(self, world, players, random):
        self.world, self.players, self.random = world, players, random
        self.tapped = []  # every green button ever pressed, to press again
        self.log = ()

    async def move(self):
        state = await self.world.stored(1)
        movers = [
            p
            for p in self.players
            if state.table.open and state.table.seat_of(p.id) in state.game.to_move
        ]
        if not movers:
            return
        player = self.random.choice(movers)
        await player.hand()
        panel = player.panel
        if not player.on_turn:
            return
        move, turn = await player.choose(), self.world.moves
        self.tapped.append((player, move, panel))
        for _ in range(self.random.choice((0, 0, 1))):
            player.emit(move, panel)
        await player.forge(move, panel)
        state = await self.world.stored(1)
        assert str(state.game.moves[turn][1]) == move.rpartition(":")[2]
        assert state.movers[turn:].count(player.id) == 1

    async def stale_tap(self):
        if self.tapped:
            player, move, panel = self.random.choice(self.tapped)
            before = (await self.world.stored(1)).movers.count(player.id)
            await player.forge(move, panel)
            assert (await self.world.stored(1)).movers.count(player.id) == before

    async def come_or_go(self):
        command = self.random.choice(("join", "join", "join", "leave", "away", "table"))
        answer = await (player := self.random.choice(self.players)).slash(command)
        if command == "leave" and answer.buttons:
            await player.press(answer.yes, answer)

    async def wait(self):
        await self.world.wait(self.random.choice((20, 40, 125)))

    async def restart(self):
        await self.world.restart(self.random.choice((0, HOUR)), crash=self.random.random() < 0.7)

    async def fail(self):
        status, code = self.random.choice(ERRORS)
        method = "PATCH" if code else self.random.choice(("PATCH", "POST", "DELETE"))
        path = "/webhooks/*" if code == 50027 else "/channels/*"
        self.world.env.inject_error(method, path, status=status, code=code)

    async def delete_table(self):
        if tables := [message for message in self.world.public() if "<@" not in message.text]:
            self.world.env.backend.delete_message(self.world.channel.id, tables[-1].id)
            await self.world.env.settle()

    async def step(self):
        steps = {self.move: 12, self.stale_tap: 2, self.come_or_go: 3, self.wait: 2, self.fail: 3}
        steps |= {self.restart: 1, self.delete_table: 1}
        await self.random.choices(list(steps), list(steps.values()))[0]()
        moves = (await self.world.stored(1)).game.moves
        assert moves[: len(self.log)] == self.log
        self.log = moves


@pytest.mark.parametrize("seed", range(8))
async def test_every_game_ends_or_pauses_with_its_table_true(world, seed):
    random = Random(seed)
    players = await world.start(*"abc"[: random.randint(2, 3)], computers=random.randint(0, 1))
    mixture = Mixture(world, [*players, world.player("newcomer")], random)
    for _ in range(70):
        await mixture.step()
        if not (await world.stored(1)).table.open:
            break

    await world.wait(HOUR)
    state = await world.stored(1)
    # A game with one person left has no clock, so it waits for them until it expires.
    assert not state.table.open or state.table.paused or state.table.people == 1
    tables = [m for m in world.public() if "<@" not in m.text]
    true = table_message(
        world.client.app.formatters.for_locale("en"),
        state.table,
        state.spectate(),
        b"" if state.game.over else None,
    )
    if tables or state.table.status is not Status.ENDED:
        assert tables[-1].text == layouts.text_of(true.components)
    assert len(world.alerts()) <= (state.table.open and not state.table.paused)
