"""Photograph and measure the bot's messages in SimCord's preview, with an installed Chromium."""

import os
import shutil
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from itertools import batched
from pathlib import Path
from typing import NamedTuple

import discord
import simcord
from playwright.async_api import Browser, Page, async_playwright
from simcord.preview import Preview

from bot.chat.sending import message_arguments
from bot.cli.preview import open_preview
from bot.cli.simulation import Simulation
from bot.screens.layout import Screen

CHROMIUM = os.environ.get("CHROMIUM") or shutil.which("chromium")
NO_CHROMIUM = "needs `chromium` on the PATH, or a Chrome or Chromium named by CHROMIUM"
PHONE = 390  # pixels wide
READY = "() => window.simcordPreview?.ready && !window.simcordPreview.pendingAction"
_TALLEST = 2000
_MESSAGES_IN_VIEW = 50
_LAYOUTS = "#channel-message-list .components-v2"
_MEASURE = """layouts => layouts.map(layout => {
    const {x, y, height} = layout.getBoundingClientRect();
    const boxes = [...layout.querySelectorAll(".component-button")].map(button => {
        const box = button.getBoundingClientRect();
        return [box.left - x, box.top - y, box.right - x, box.bottom - y];
    });
    return [height, boxes];
})"""


@asynccontextmanager
async def chromium() -> AsyncIterator[Browser]:
    if not CHROMIUM:
        raise RuntimeError(f"This {NO_CHROMIUM}.")
    async with (
        async_playwright() as playwright,
        await playwright.chromium.launch(executable_path=CHROMIUM) as browser,
    ):
        yield browser


def _on_a_phone(world: Simulation, channel: simcord.ChannelHandle, **options: str) -> Preview:
    """The channel as the player sees it."""
    size = {"display": "fixed", "width": PHONE, "height": _TALLEST}
    return open_preview(world.env, channel, viewers=[world.player], **size, **options)


async def _load(page: Page, preview: Preview) -> None:
    await page.goto(preview.url)
    await page.wait_for_function(READY)


async def photograph(
    browser: Browser, world: Simulation, message: discord.Message, path: Path, scale: float
) -> None:
    """Save a PNG of `message` as the player sees it on a phone."""
    async with _on_a_phone(world, world.channel) as preview:
        await preview.show(message)
        async with await browser.new_page(
            viewport={"width": PHONE + 600, "height": _TALLEST + 200}, device_scale_factor=scale
        ) as page:
            await _load(page, preview)
            await page.locator("#focused-content").screenshot(path=path)


async def header_height(browser: Browser, world: Simulation) -> float:
    """Of a command's private answer, which is the tallest header that a panel has."""
    await world.player.slash(world.channel, "scout rules")
    async with _on_a_phone(world, world.channel) as preview, await browser.new_page() as page:
        await _load(page, preview)
        whole = page.locator("#focused-content")
        boxes = [await part.bounding_box() for part in (whole, whole.locator(".components-v2"))]
    assert boxes[0]
    assert boxes[1]
    return boxes[0]["height"] - boxes[1]["height"]


class Box(NamedTuple):
    """Where a button is, in pixels from its message's top left corner."""

    left: float
    top: float
    right: float
    bottom: float


class Measured(NamedTuple):
    """A layout on a phone, without the message's header."""

    height: float
    buttons: list[Box]  # in the layout's order


async def measure(browser: Browser, world: Simulation, screens: Sequence[Screen]) -> list[Measured]:
    """Post each as a message, and ask the browser where everything came to be."""
    env, measured = world.env, []
    assert world.channel.guild
    async with await browser.new_page(viewport={"width": PHONE + 600, "height": _TALLEST}) as page:
        for in_view in batched(screens, _MESSAGES_IN_VIEW, strict=False):
            channel = world.channel.guild.create_text_channel("measured")
            await env.settle()
            sender = env.bot.get_partial_messageable(channel.id)
            with env.time_context():
                for screen in in_view:
                    await sender.send(**message_arguments(screen))
            async with _on_a_phone(world, channel, layout="channel") as preview:
                await _load(page, preview)
                found = await page.locator(_LAYOUTS).evaluate_all(_MEASURE)
            measured += [Measured(height, [Box(*box) for box in boxes]) for height, boxes in found]
    return measured
