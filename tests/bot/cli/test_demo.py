import asyncio
import os
import re
import sys
from datetime import UTC, datetime, timedelta

import pytest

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
        await world.keep_time(until=asyncio.sleep(0.05))
        assert world.env.now() > began
        assert not world.env.http_requests


@needs_chromium
async def test_a_round_is_played_by_clicking_and_nothing_is_left_behind(start, folder):
    (scratch := folder / "scratch").mkdir()
    demo = await start("demo", "--no-browser", TMPDIR=str(scratch))
    await demo.says("Ctrl-C")
    (url,) = re.findall(r"http://127\.0\.0\.1:\S+", demo.said)

    async with camera.chromium() as browser:
        page = await browser.new_page(viewport={"width": camera.PHONE, "height": 844})
        await page.goto(url)
        await page.wait_for_function(camera.READY)
        panel = page.locator("#channel-message-list [data-message-id]").first
        widths = await panel.locator("img[alt*=card_]").evaluate_all(
            "faces => faces.map(face => face.naturalWidth)"
        )
        assert widths == [128] * 22  # eleven cards, both ways up

        buttons = panel.locator(".component-button:enabled")
        green = buttons.and_(page.locator(".button-style-3"))
        for _ in range(300):
            if "round 2 of 4" in (await panel.inner_text()).lower():
                break
            await (green if await green.count() else buttons).first.click()
            await page.wait_for_function(camera.READY)
        else:
            pytest.fail("the first round never ended")

        # A command too, and one that needs an admin.
        box = page.locator("#channel-composer-input")
        await box.press_sequentially("/scout settings")
        await page.get_by_role("option", name="/scout settings").click()
        await page.keyboard.press("Enter")
        await page.locator("#channel-message-list").get_by_text("Server settings").wait_for()

    demo.process.terminate()
    assert await demo.status() == 0
    assert list(folder.rglob("*")) == [scratch]


async def test_a_port_that_is_taken_is_named(start, discord):
    demo = await start("demo", "--no-browser", "--port", str(discord.port))
    assert await demo.status() == 78
    assert f"could not bind port {discord.port}" in demo.said
