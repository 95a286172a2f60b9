import asyncio
import os
import re
import sys
from datetime import UTC, datetime, timedelta

import pytest
from playwright.async_api import expect

from bot.cli import main
from bot.cli.simulation import simulation
from tools import camera

needs_chromium = pytest.mark.skipif(
    not camera.CHROMIUM and not os.environ.get("CI"), reason=camera.NO_CHROMIUM
)


def test_without_its_extra_it_says_how_to_install_that(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "simcord", None)
    assert main(["demo"]) == 78
    assert '".[demo]"' in capsys.readouterr().err


async def test_the_clock_is_todays_and_runs_by_itself():
    async with simulation() as world:
        began = world.env.now()
        assert abs(began - datetime.now(UTC)) < timedelta(hours=1)
        await world.keep_time(asyncio.sleep(0.3), lambda: None)
        assert world.env.now() > began
        assert not world.env.http_requests


class Visitor:
    """Someone with a phone, who only taps what is in view and never scrolls or types."""

    def __init__(self, page):
        self.page = page
        self.messages = page.locator("#channel-message-list")

    async def tap(self, label):
        button = self.messages.get_by_role("button", name=label, exact=True).last
        await expect(button).to_be_in_viewport(ratio=1)
        await self.idle()
        await button.click()
        await self.idle()

    async def sees(self, words):
        await expect(self.messages.get_by_text(words).last).to_be_in_viewport()

    async def becomes(self, name):
        await self.page.locator("#viewer-picker").select_option(label=name)
        await self.idle()

    async def idle(self):
        """A tap on a page that is a moment out of date is refused."""
        revision = "() => window.simcordPreview.publishedRevision"
        before = None
        while before != (before := await self.page.evaluate(revision)):
            await self.page.wait_for_timeout(700)
            await self.page.wait_for_function(camera.READY)


@needs_chromium
async def test_a_shared_game_is_played_by_buttons_in_view_and_nothing_is_left_behind(start, folder):
    (scratch := folder / "scratch").mkdir()
    demo = await start("demo", "--no-browser", TMPDIR=str(scratch))
    await demo.says("Ctrl-C")
    (url,) = re.findall(r"http://127\.0\.0\.1:\S+", demo.said)
    expect.set_options(timeout=30_000)

    async with camera.chromium() as browser:
        page = await browser.new_page(viewport={"width": camera.PHONE, "height": 844})
        await page.goto(url)
        visitor = Visitor(page)
        await visitor.tap("New table")
        await visitor.tap("Add computer")
        await visitor.becomes("East")
        await visitor.tap("Join")
        await visitor.becomes("North")
        await visitor.tap("Start")
        await visitor.sees("Round 1: keep or flip?")
        faces = visitor.messages.locator("[data-message-id]").last.locator("img[alt*=card_]")
        assert await faces.evaluate_all("all => all.map(face => face.naturalWidth)") == [128] * 24
        await visitor.tap("Keep")
        await visitor.becomes("East")
        await visitor.tap("Keep")
        await visitor.sees("Round 1 of 3")

    demo.process.terminate()
    assert await demo.status() == 0
    assert list(folder.rglob("*")) == [scratch]


async def test_a_port_that_is_taken_is_named(start, discord):
    demo = await start("demo", "--no-browser", "--port", str(discord.port))
    assert await demo.status() == 78
    assert f"could not bind port {discord.port}" in demo.said


async def test_a_tap_is_answered_before_the_computers_move_and_they_then_move_by_themselves(
    seeded_deals,
):
    async with simulation(computer_pace=1) as world:
        await world.player.slash(world.channel, "scout solo")
        await world.player.slash(world.channel, "scout play", move="keep")
        if (await world.client.services.finder.readable(1)).people_to_move:
            await world.player.slash(world.channel, "scout play", move="show 1")
        finder, changed = world.client.services.finder, asyncio.Event()
        before = await finder.readable(1)
        assert before.computers_to_move
        world.env.backend.http_requests.clear()
        await world.keep_time(changed.wait(), changed.set)
        assert (await finder.readable(1)).game.turn == before.game.turn + 1
