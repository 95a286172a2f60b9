"""Every `/scout` command, and the buttons that they lead to, on databases small and large."""

from time import monotonic

from bot.screens import actions
from bot.screens.custom_id import Action
from tools.bench import archive
from tools.bench.timer import Timer, Timing
from tools.load.child import RunError
from tools.load.event import EventStart
from tools.load.fake_discord.model import Channel, User
from tools.load.fake_discord.state import DiscordState
from tools.load.harness import harnessed
from tools.load.reading import by_action

_LOOKING_BACK = ("stats", "history", "leaderboard", "replay", "export", "review", "privacy")
_ANY_TIME = ("solo", "rules", "alerts", "settings", "tutorial", "daily", "help", "event")
# These would take away what later steps need, or open what the script opens by command.
_SPARED: set[type[Action]] = {
    *(actions.Erase, actions.NewSeason, actions.SetHidden, actions.SetListed),
    *(actions.SetPlainWords, actions.SetPanelWords, actions.Leave, actions.EndGame),
    *(actions.NewTable, actions.Rematch, actions.OpenEvent, actions.Withdraw),
    *(actions.StartEvent, actions.FinishEvent),
}


async def time_commands(games: int, repeats: int, entrants: int) -> dict[str, Timing]:
    """With that many finished `games` stored, on disk."""
    world, regular, marathon = DiscordState(), User(manages_server=True), User()
    home, longest = world.add_channel(), world.add_channel()
    fresh = [(world.add_channel(), world.add_channel()) for _ in range(repeats)]
    event = EventStart(world, entrants)
    async with harnessed("tools.bench.watched", world, delay=0.02) as harness:
        await archive.fill(harness.database, games, home, regular)
        await archive.add_longest(harness.database, games + 1, longest, marathon)
        await harness.start_registered()
        timer = Timer(harness)
        for one, other in fresh:
            await _on_ones_own(timer, regular, home, one)
            await _at_a_table(timer, other)
        replay = await timer.command(marathon, longest, "replay", label="longest: ")
        await timer.explore("longest: ", marathon, replay, {*_SPARED, actions.Rules})
        await _event(timer, event)
        await _erase(timer, regular, home)

        timings = timer.timings()
        (group,) = world.commands
        if missed := {f"/{command['name']}" for command in group["options"]} - set(timings):
            raise RunError(f"The benchmark has no step for {', '.join(sorted(missed))}")
        if harness.complaints()["logged_errors"]:
            raise harness.child.failure("logged an error")
    return timings


async def _on_ones_own(timer: Timer, regular: User, home: Channel, fresh: Channel) -> None:
    admin, done = User(manages_server=True), set(_SPARED)
    for user, channel, names in ((regular, home, _LOOKING_BACK), (admin, fresh, _ANY_TIME)):
        for answer in [await timer.command(user, channel, name) for name in names]:
            await timer.explore("", user, answer, done)


async def _at_a_table(timer: Timer, fresh: Channel) -> None:
    """In an order in which each command has something to do."""
    host, guest = User(), User()
    await timer.command(host, fresh, "new", {"computers": 1})
    await timer.command(guest, fresh, "join")
    for name in ("start", "hand", "table", "games"):
        await timer.command(host, fresh, name)
    await timer.command(host, fresh, "play", {"move": "keep"})
    for user, name in ((guest, "away"), (guest, "leave"), (host, "end")):
        await timer.command(user, fresh, name)


async def _event(timer: Timer, event: EventStart) -> None:
    for name, step in (("sign everybody up", event.sign_up), ("seat everybody", event.start)):
        began = monotonic()
        await step(timer.harness.child)
        timer.record(f"event: {name}", began)
    assert event.message
    await timer.explore("event: ", event.organiser, event.message, set(_SPARED))


async def _erase(timer: Timer, regular: User, home: Channel) -> None:
    message = await timer.command(regular, home, "privacy")
    for name in ("Erase", "Erase, confirmed"):
        message = await timer.tap(name, regular, message, by_action(message)[actions.Erase][0])
