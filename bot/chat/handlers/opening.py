"""Opening a table: in a channel or a thread, as a rematch, or in private."""

from __future__ import annotations

from functools import partial

import discord

from bot.chat import permissions
from bot.chat.fields import Level, Levels
from bot.chat.pacer import Urgency
from bot.chat.request import Request
from bot.language import mark
from bot.model import MOST_SEATS, Clock, Kind, Status, Table
from bot.screens import results
from bot.screens.actions import Do
from bot.screens.layout import BLUE, button
from bot.tables import seating, tutorial
from bot.tables.hall import ChannelTakenError, Plan, seats_for
from bot.tables.refusal import RefusalError
from engine import Game

DAILY_BOARD = 10
SOLO_OPPONENTS = 3
NORMAL = Level("normal")


async def new(
    request: Request, computers: int, level: str, clock: Clock | None, rated: bool | None
) -> None:
    settings = await request.app.store.servers.settings(request.place.guild_id)
    if rated and not settings.rated:
        raise RefusalError(
            mark("Games on this server are unrated. An admin can change that in `/scout settings`.")
        )
    plan = Plan(
        (level,) * computers, clock or settings.clock, settings.rated and rated is not False
    )
    if settings.threads and isinstance(request.interaction.channel, discord.TextChannel):
        await _open_in_thread(request, plan)
    else:
        await _open_here(request, plan)


async def thread(request: Request, levels: Levels, clock: Clock, rated: bool) -> None:
    await _open_in_thread(request, Plan(levels, clock, rated))


async def rematch(request: Request, table_id: int) -> None:
    """The same computers and settings. Other people take their seats by tapping it too."""
    table = await request.channel_table(table_id)
    if table.open:
        raise RefusalError(mark("This game is still going. Use `/scout hand` to play."))
    levels = tuple(seat.level for seat in table.seats if seat.level)
    if table.private:
        await _solo(request, levels)
        return
    hall = request.app.hall
    waiting = await hall.in_channel(request.place.channel_id)
    if waiting and waiting.status is Status.LOBBY:
        await request.panel(await hall.join(waiting, request.person), anew=True)
    else:
        alone = len(table.seats) - len(levels) < 2  # and so unrated, whatever the host had chosen
        await _open_here(request, Plan(levels, table.clock, table.rated or alone), or_join=True)


async def solo(request: Request, computers: int = SOLO_OPPONENTS, level: Level = NORMAL) -> None:
    await _solo(request, (level,) * min(computers, MOST_SEATS))


async def learn(request: Request) -> None:
    app = request.app
    for unfinished in await app.hall.games_of(request.user):
        if unfinished.kind is Kind.TUTORIAL:
            await app.door.change(unfinished.id, partial(seating.shut, status=Status.ENDED))
    await _open_private(request, Kind.TUTORIAL, tutorial.OPPONENTS, tutorial.deal())


async def daily(request: Request, table_id: int | None = None) -> None:
    if table_id:
        table = await _own_daily(request, table_id)
    else:
        table = await request.app.daily.todays_try(request.place, request.person)
    if table.open:
        await request.panel(table, anew=True)
        return
    dailies = request.app.store.dailies
    streak = await dailies.streak(request.user, table.day)
    scores = await dailies.board(request.place.guild_id, table.day, DAILY_BOARD)
    await request.whisper(results.daily_board(request.pen, table, table.observe(0), streak, scores))


async def share(request: Request, table_id: int) -> None:
    app, place = request.app, request.place
    table = await _own_daily(request, table_id)
    settings = await app.store.servers.settings(place.guild_id)
    streak = await app.store.dailies.streak(request.user, table.day)
    pen = app.pen(settings.language or place.locale)
    if not await request.announce(results.shared(pen, table, table.game.observe(None), streak)):
        raise RefusalError(mark("I could not post that here. Try again, or in another channel."))


async def _own_daily(request: Request, table_id: int) -> Table:
    table = await request.own_table(table_id)
    if table.kind is not Kind.DAILY or table.status is not Status.FINISHED:
        raise RefusalError(mark("Only a finished daily deal can be shared. Try `/scout daily`."))
    return table


async def _solo(request: Request, levels: tuple[str, ...]) -> None:
    if not 0 < len(levels) < MOST_SEATS:
        raise RefusalError(mark("A solo game has from one to four computer players."))
    await _open_private(request, Kind.SOLO, levels, Game.deal(len(levels) + 1))


async def _open_private(request: Request, kind: Kind, levels: tuple[str, ...], game: Game) -> None:
    hall, person = request.app.hall, request.person
    draft = hall.draft(kind, request.place, person, seats_for(person, levels))
    await request.panel(await hall.open_private(draft, game), anew=True)


async def _open_here(request: Request, plan: Plan, *, or_join: bool = False) -> None:
    _require_server(request)
    if obstacle := permissions.obstacle(request.interaction):
        raise RefusalError(obstacle)
    hall = request.app.hall
    try:
        table = await hall.open_lobby(request.place, request.person, plan)
    except ChannelTakenError:
        current = await request.channel_table(None)
        if or_join and current.status is Status.LOBBY:  # two people tapped Rematch at once
            await request.panel(await hall.join(current, request.person), anew=True)
        else:
            await _offer_thread(request, current, plan)
        return
    await request.publisher.audience(table).board.answer_with_post(request)
    await request.panel(table, anew=True)


async def _offer_thread(request: Request, current: Table, plan: Plan) -> None:
    pen = request.pen
    elsewhere = Do.THREAD.of(".".join(plan.levels), plan.clock, int(plan.rated))
    join = button(pen.say("Join"), Do.JOIN.of(current.id))
    joinable = current.status is Status.LOBBY and current.seat_of(request.user) is None
    await request.tell(
        pen.say("A game is already running here. You can open yours in a thread."),
        button(pen.say("Open in a thread"), elsewhere, BLUE),
        join if joinable else None,
    )


async def _open_in_thread(request: Request, plan: Plan) -> None:
    _require_server(request)
    app, place = request.app, request.place
    await app.hall.require_room(place.guild_id, request.user)
    place = place._replace(channel_id=await _create_thread(request))
    table = await app.hall.open_lobby(place, request.person, plan)
    await request.panel(table)  # it links to the thread


async def _create_thread(request: Request) -> int:
    asked = request.interaction
    home = asked.channel.parent if isinstance(asked.channel, discord.Thread) else asked.channel
    if not isinstance(home, discord.TextChannel | discord.ForumChannel):
        raise RefusalError(mark("This channel has no threads. Use `/scout new` in another one."))
    in_forum, allowed = isinstance(home, discord.ForumChannel), asked.app_permissions
    lacking = permissions.NO_SEND if in_forum else permissions.NO_THREADS
    if not allowed.view_channel:
        raise RefusalError(permissions.NO_VIEW)
    if not allowed.send_messages_in_threads:
        raise RefusalError(permissions.NO_SEND_IN_THREADS)
    if not (in_forum or allowed.create_public_threads):
        raise RefusalError(lacking)
    name = f"SCOUT · {request.person.name}"
    await request.app.pacer.turn(Urgency.PING)
    try:
        if isinstance(home, discord.ForumChannel):
            return (await home.create_thread(name=name, content="🃏")).thread.id
        news = discord.ChannelType.news_thread
        kind = news if home.is_news() else discord.ChannelType.public_thread
        return (await home.create_thread(name=name, type=kind)).id
    except discord.Forbidden:
        raise RefusalError(lacking) from None
    except discord.HTTPException:
        raise RefusalError(
            mark("Discord would not open a thread. Make one yourself, and use `/scout new` there.")
        ) from None


def _require_server(request: Request) -> None:
    if not request.place.guild_id:
        raise RefusalError(mark("Shared games need a server's channel. Here, try `/scout solo`."))
