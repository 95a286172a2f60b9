"""Taking and giving up seats, running the lobby, and ending a game."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from bot.chat.fields import Level
from bot.chat.request import NO_GAME, Request
from bot.language import mark
from bot.model import Kind, Leaving, Table
from bot.screens import confirm
from bot.screens.layout import Screen
from bot.tables import lobby, seating
from bot.tables.refusal import RefusalError


async def join(request: Request, table_id: int | None = None) -> None:
    table = await request.app.hall.join(await request.channel_table(table_id), request.person)
    if await request.table_or_panel(table):
        await request.panel(table, anew=True)


async def leave(request: Request, table_id: int | None = None, seen: Leaving | None = None) -> None:
    table = await request.own_table(table_id)
    if table_id is None and (table.private or table.aside):
        await request.whisper(confirm.leaving(request.pen, table))
        return

    def leave_as_seen(table: Table, user: int) -> Table:
        return seating.leave(table, user) if seen in (None, table.leaving) else table

    await _as_player(request, table.id, leave_as_seen)


async def away(request: Request, table_id: int | None = None) -> None:
    await _as_player(request, table_id, seating.hand_over)


async def vote(request: Request, table_id: int, for_ending: bool) -> None:
    await _as_player(request, table_id, partial(seating.vote_to_end, vote=for_ending))


async def add_computer(request: Request, table_id: int) -> None:
    await request.table_or_panel(await _as_actor(request, table_id, lobby.add_computer))


async def remove_computer(request: Request, table_id: int) -> None:
    await request.table_or_panel(await _as_actor(request, table_id, lobby.remove_computer))


async def set_level(request: Request, table_id: int, computer: int, level: Level) -> None:
    step = partial(lobby.set_level, computer=computer, level=level)
    await request.table_or_panel(await _as_actor(request, table_id, step))


async def remove(request: Request, table_id: int, user: int) -> None:
    step = partial(lobby.remove_person, user=user)
    await request.table_or_panel(await _as_actor(request, table_id, step))


async def start(request: Request, table_id: int | None = None) -> None:
    settings = await request.app.store.servers.settings(request.place.guild_id)
    table = await _as_actor(request, table_id, partial(lobby.start, server_rates=settings.rated))
    audience = request.publisher.audience(table)
    seated, panel = table.seat_of(request.user) is not None, audience.panels.get(request.user)
    if await audience.board.was_clicked(request):
        await audience.board.answer_click(request)
        if seated and not (panel and panel.live):
            await request.panel(table, anew=True)
    elif seated:
        await request.panel(table)
    else:
        await request.tell(request.pen.say("The game has started."))


async def end(request: Request, table_id: int | None = None) -> None:
    if table_id is None:
        hall, channel_id = request.app.hall, request.place.channel_id
        own, here = await hall.meant_by(request.user, channel_id), await hall.in_channel(channel_id)
        meant = own or here
        if meant is None:
            raise RefusalError(NO_GAME)
        if question := _before_ending(request, meant, here):
            await request.whisper(question)
            return
        table_id = meant.id
    table = await _as_actor(request, table_id, seating.end)
    voted = request.pen.say("Your vote is in. The game ends when every player agrees.")
    await request.table_or_panel(table, voted)


async def show_table(request: Request) -> None:
    """Bring the table down to the foot of the channel."""
    table = await request.app.hall.in_channel(request.place.channel_id)
    if table is None:
        await request.panel(await request.own_table(None))
        return
    audience = request.publisher.audience(table)
    audience.outlet.observe(request.interaction)
    if not await audience.board.answer_with_post(request):
        trouble = audience.outlet.trouble
        await request.tell(request.pen.say(trouble or mark("The table is on its way.")))


def _before_ending(request: Request, meant: Table, here: Table | None) -> Screen | None:
    """Ending cannot be undone, so ask first where the command could cost more than was meant."""
    pen = request.pen
    if here and here.id != meant.id:
        if request.actor(here).moderator:
            return confirm.which_to_end(pen, meant, here)
        return confirm.ending(pen, meant, pen.say(seating.CANNOT_END))
    if meant.kind is Kind.DAILY or meant.channel_id != request.place.channel_id:
        return confirm.ending(pen, meant)
    playing = meant.seat_of(request.user) is not None and meant.leaving is Leaving.FORFEITS
    if playing and meant.rated and request.actor(meant).moderator:
        return confirm.vote_or_end(pen, meant)
    return None


async def _as_player(
    request: Request, table_id: int | None, step: Callable[[Table, int], Table]
) -> None:
    table = await request.own_table(table_id)
    table = await request.app.door.change(table.id, lambda table: step(table, request.user))
    await request.table_or_panel(table)


async def _as_actor(
    request: Request, table_id: int | None, step: Callable[[Table, seating.Actor], Table]
) -> Table:
    table = await request.channel_table(table_id)
    actor = request.actor(table)
    return await request.app.door.change(table.id, lambda table: step(table, actor))
