"""A person's alerts and data, and an admin's settings."""

from __future__ import annotations

import json
from typing import Any

from bot.chat.request import Request
from bot.language import CATALOGUES, ENGLISH, mark
from bot.model import DAY, Alerts, Clock
from bot.screens import preferences
from bot.screens.layout import notice
from bot.tables import retention
from bot.tables.refusal import RefusalError


async def alerts(request: Request, when: Alerts | None = None) -> None:
    people = request.app.store.people
    current = await people.preferences(request.user)
    if when:
        await people.prefer(request.user, current._replace(alerts=when))
    await request.show(preferences.alerts(request.pen, when or current.alerts))


async def privacy(request: Request) -> None:
    settings, days = request.app.settings, retention.SERVER_GRACE // DAY
    await request.show(
        preferences.privacy(request.pen, settings.privacy_url, settings.contact, days)
    )


async def download(request: Request) -> None:
    data = await retention.download(request.app.door, request.user)
    await request.whisper(preferences.download(request.pen, json.dumps(data).encode()))


async def erase(request: Request, confirmed: bool) -> None:
    if confirmed:
        await retention.erase_person(request.app.door, request.user)
        await request.show(notice(request.pen.say("Your data is erased.")))
    else:
        await request.show(preferences.confirm_erase(request.pen))


async def settings(request: Request) -> None:
    await _configure(request)


async def set_clock(request: Request, clock: Clock) -> None:
    await _configure(request, clock=clock)


async def set_threads(request: Request, threads: bool) -> None:
    await _configure(request, threads=threads)


async def set_rated(request: Request, rated: bool) -> None:
    await _configure(request, rated=rated)


async def set_language(request: Request, language: str) -> None:
    await _configure(request, language=language if language in (ENGLISH, *CATALOGUES) else None)
    request.publisher.redraw_server(request.place.guild_id)


async def new_season(request: Request, confirmed: bool) -> None:
    _require_admin(request)
    if confirmed:
        await request.app.store.results.new_season(request.place.guild_id)
        await request.show(notice(request.pen.say("The ratings are reset. A new season begins!")))
    else:
        await request.show(preferences.confirm_season(request.pen))


async def _configure(request: Request, **changes: Any) -> None:
    _require_admin(request)
    servers, guild_id = request.app.store.servers, request.place.guild_id
    chosen = (await servers.settings(guild_id))._replace(**changes)
    if changes:
        await servers.configure(guild_id, chosen)
    await request.show(preferences.server_settings(request.pen, chosen))


def _require_admin(request: Request) -> None:
    if not request.interaction.permissions.manage_guild:
        raise RefusalError(
            mark("Server settings need the **Manage Server** permission. Ask an admin.")
        )
