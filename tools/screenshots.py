"""Remake the manual's screenshots from the real bot: python -m tools.screenshots"""

import argparse
import asyncio
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from unittest.mock import patch

import discord
from PIL import Image
from playwright.async_api import Browser

from bot.cli.simulation import Simulation, simulation
from bot.screens import actions
from bot.screens.custom_id import Action
from engine import Game, ai
from tools import autoplay, camera

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
_SEED = 9
_SCALE = 2
_GAP = 12 * _SCALE


def main() -> None:
    argparse.ArgumentParser("python -m tools.screenshots", description=__doc__).parse_args()
    asyncio.run(_remake())


async def _remake() -> None:
    IMAGES.mkdir(parents=True, exist_ok=True)
    # Live games are dealt by the system's randomness; these pictures should not be.
    with (
        patch.object(Game, "deal", partial(Game.deal, seed=_SEED)),
        patch("secrets.randbits", return_value=_SEED),
    ):
        async with camera.chromium() as browser, simulation() as world:
            await _play(browser, world)
            await _hold_an_event(browser, world)
    _side_by_side("event", "sign-ups", "standings", "podium")
    _side_by_side("overview", "hand", "scout", "round")
    _side_by_side("channel", "home", "table", "results")
    for image in sorted(IMAGES.glob("*.png")):
        _shrink(image)
        print(f"docs/images/{image.name}: {image.stat().st_size // 1024} KiB")


async def _play(browser: Browser, world: Simulation) -> None:
    shoot, public = partial(_shoot, browser, world), partial(_newest_public, world)

    async def tap(action: type[Action], index: int = 0) -> None:
        panel = autoplay.panel(world)
        await world.player.click(panel, custom_id=autoplay.buttons(panel, action)[index])

    async def follow_hints(until: Callable[[discord.Message], bool]) -> None:
        while not until(autoplay.panel(world)):
            for action in (actions.Hint, actions.Select, actions.Play):
                await tap(action)
            await world.env.advance_time(1)  # or the limit on taps would fill up

    await world.player.slash(world.channel, "scout help")
    await shoot("home", world.channel.history(viewer=world.player)[-1])
    await world.player.slash(world.channel, "scout new", computers=3, level="normal")
    await world.player.slash(world.channel, "scout start")
    await follow_hints(until=_has_a_choice)
    await shoot("table", public())
    await shoot("hand", autoplay.panel(world))
    await tap(actions.Select)
    await shoot("scout", autoplay.panel(world))
    await tap(actions.Play)
    await follow_hints(until=lambda panel: len(panel.components) > 1)
    await shoot("round", autoplay.panel(world))
    await follow_hints(until=autoplay.finished)
    await shoot("results", public())


async def _hold_an_event(browser: Browser, world: Simulation) -> None:
    services, channel = world.client.services, world.channel
    player = ai.make_player("normal", _SEED)
    assert channel.guild
    names = ("South", "Northeast", "Southeast", "Southwest", "Northwest")
    people = [
        *world.people,
        *(channel.guild.add_member(world.env.create_user(name)) for name in names),
    ]
    await world.player.slash(channel, "scout event", games=2)
    for person in people:
        await person.click(_newest_public(world), label="Join")
    await _shoot(browser, world, "sign-ups", _newest_public(world))
    await world.player.click(_newest_public(world), label="Start")
    while event := await services.events.in_channel(channel.id):
        if event.game == 2:
            await _shoot(browser, world, "standings", _newest_public(world))
        for table in event.dealt():
            state = await services.registry.get(table.table_id)
            while state.table.open:
                seat = state.game.to_move[0]
                user = state.table.seats[seat].person.id
                move = player.choose(state.game.observe(seat))
                with world.env.time_context():
                    state = await services.play.move(user, state.id, move, None)
        await world.env.advance_time(event.clock.break_seconds + 1)
    await _shoot(browser, world, "podium", _newest_public(world))


async def _shoot(browser: Browser, world: Simulation, name: str, message: discord.Message) -> None:
    await camera.photograph(browser, world, message, IMAGES / f"{name}.png", _SCALE)


def _newest_public(world: Simulation) -> discord.Message:
    return [
        each for each in world.channel.history() if each.components and not each.flags.ephemeral
    ][-1]


def _has_a_choice(panel: discord.Message) -> bool:
    """A set of three to show, with two ends to scout from, once every seat has had a turn."""
    items = list(discord.ui.LayoutView.from_message(panel).walk_children())
    words = "\n".join(getattr(item, "content", getattr(item, "label", "")) or "" for item in items)
    return (
        len(re.findall(r"\*\* showed", words)) == 3
        and "Scout & Show" not in words
        and re.search(r"Show \d·\d·\d", words) is not None
        and len(autoplay.buttons(panel, actions.Play)) == 2
        and len(autoplay.buttons(panel, actions.Select)) == 4
    )


def _side_by_side(name: str, *parts: str) -> None:
    """The parts themselves are deleted."""
    images = [Image.open(IMAGES / f"{part}.png").convert("RGB") for part in parts]
    for part in parts:
        (IMAGES / f"{part}.png").unlink()
    width = sum(image.width for image in images)
    height = max(image.height for image in images) + 2 * _GAP
    sheet = Image.new("RGB", (width, height), images[0].getpixel((0, 0)))
    left = 0
    for image in images:
        sheet.paste(image, (left, _GAP))
        left += image.width
    sheet.save(IMAGES / f"{name}.png")


def _shrink(path: Path) -> None:
    Image.open(path).convert("RGB").quantize(method=Image.Quantize.FASTOCTREE).save(
        path, optimize=True
    )


if __name__ == "__main__":
    main()
