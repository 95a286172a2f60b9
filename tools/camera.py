"""Photograph the bot's messages in SimCord's preview, with an installed Chromium."""

import os
import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import discord
import simcord
from playwright.async_api import Browser, async_playwright

from bot.cli.simulation import card_faces

CHROMIUM = os.environ.get("CHROMIUM") or shutil.which("chromium")
NO_CHROMIUM = "needs `chromium` on the PATH, or a Chrome or Chromium named by CHROMIUM"
PHONE, DESKTOP = 390, 800
READY = "() => window.simcordPreview?.ready && !window.simcordPreview.pendingAction"
_TALLEST = 2000


@asynccontextmanager
async def chromium() -> AsyncIterator[Browser]:
    if not CHROMIUM:
        raise RuntimeError(f"This {NO_CHROMIUM}.")
    async with (
        async_playwright() as playwright,
        await playwright.chromium.launch(executable_path=CHROMIUM) as browser,
    ):
        yield browser


async def photograph(
    browser: Browser,
    env: simcord.Env,
    channel: simcord.ChannelHandle,
    viewer: simcord.MemberActor | simcord.UserHandle,
    message: discord.Message | simcord.ResponseMessage,
    path: Path | str,
    *,
    width: int = PHONE,
    scale: float = 1,
) -> None:
    """Save a PNG of `message` as `viewer` sees it on a screen `width` pixels wide."""
    preview = env.preview(
        channel,
        viewers=[viewer],
        display="fixed",
        width=width,
        height=_TALLEST,
        assets=card_faces(env),
    )
    async with preview:
        await preview.show(message)
        async with await browser.new_page(
            viewport={"width": width + 600, "height": _TALLEST + 200}, device_scale_factor=scale
        ) as page:
            await page.goto(preview.url)
            await page.wait_for_function(READY)
            await page.locator("#focused-content").screenshot(path=path)
