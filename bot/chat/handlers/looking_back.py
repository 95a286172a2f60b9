"""History, replays, records, reviews, statistics and the leaderboard."""

from __future__ import annotations

import json
from itertools import accumulate

import discord

from bot.chat.fields import FIRST, Page, Turns
from bot.chat.request import Request
from bot.language import mark
from bot.model import Table, day_of
from bot.screens import past as screens
from bot.screens import scores
from bot.screens.layout import Screen
from bot.screens.pen import inert
from bot.tables import past
from bot.tables.computers import think
from bot.tables.refusal import RefusalError

GAMES_A_PAGE = 5
RANKS_A_PAGE = 10
NONE_FINISHED = mark("No game has been finished here yet. `/scout solo` starts one at once.")


async def history(request: Request, in_channel: bool = False, page: Page = FIRST) -> None:
    store, place = request.app.store, request.place
    window = (page * GAMES_A_PAGE, GAMES_A_PAGE + 1)
    if in_channel:
        ids = await store.results.played_in(place.channel_id, *window)
    else:
        ids = await store.results.played_by(request.user, place.guild_id, *window)
    tables = await store.games.headings(ids[:GAMES_A_PAGE])
    games = [(table, past.is_revealed(table, request.app.now())) for table in tables]
    more = len(ids) > GAMES_A_PAGE
    await request.show(
        screens.history(request.pen, games, in_channel=in_channel, page=page, more=more)
    )


async def replay(request: Request, table_id: int | None = None, turn: int | None = None) -> None:
    """With no `turn` it opens in a new message, and leaves the clicked one as it is."""
    table = await _revealed(
        request, table_id or await _last_here(request) or await _own_last(request)
    )
    game = table.game
    starts = [0, *accumulate(game.players + len(events) for events in game.history)]
    earlier = past.rewind(game, turn or 0)
    screen = screens.replay(request.pen, table, earlier, starts, request.user in table.movers)
    await (request.whisper if turn is None else request.show)(screen)


async def replay_attached(request: Request, record: discord.Attachment) -> None:
    if record.size > past.LARGEST_RECORD:
        raise RefusalError(
            mark(
                "That file is too big: the limit is {limit} KiB. Attach one from `/scout export`."
            ),
            limit=past.LARGEST_RECORD // 1024,
        )
    try:
        game = await think(past.read_record, await record.read())
    except ValueError as fault:
        raise RefusalError(
            # Translators: {fault} is a technical message in English.
            mark("That is not a record from `/scout export`. Its first fault: {fault}"),
            fault=inert(str(fault)[:200]),
        ) from None
    if not game.over:
        raise RefusalError(mark("That record stops early. Only finished games can be replayed."))
    table = await request.app.hall.keep_upload(request.place, request.person, game)
    await replay(request, table.id)


async def export(request: Request, table_id: int | None = None) -> None:
    table = await _revealed(request, table_id or await _last_here(request))
    record = json.dumps(table.game.to_record()).encode()
    await request.whisper(screens.exported(request.pen, table, record))


async def review(request: Request, table_id: int | None = None) -> None:
    table = await _revealed(request, table_id or await _own_last(request))
    if request.user not in table.movers:
        raise RefusalError(mark("A review is of your own moves, and you made none in that game."))
    async with request.app.reviewing:
        turns = await past.costliest(table, request.user)
    if turns:
        await request.whisper(await _decision(request, table, Turns(tuple(turns)), 0))
    else:
        await request.tell(request.pen.say("The expert has nothing to add. Well played!"))


async def decision(request: Request, table_id: int, turns: Turns, page: int) -> None:
    table = await _revealed(request, table_id)
    await request.show(await _decision(request, table, turns, min(page, len(turns) - 1)))


async def try_again(request: Request, table_id: int, turn: int) -> None:
    table = await _revealed(request, table_id)
    again = await past.try_again(request.app.hall, request.place, request.person, table, turn)
    await request.panel(again, anew=True)


async def statistics(request: Request) -> None:
    store, user, guild_id = request.app.store, request.user, request.place.guild_id
    stats = await store.results.stats(user, guild_id)
    rating = await store.results.rating(user, guild_id)
    streak = await store.dailies.streak(user, day_of(request.app.now()))
    await request.show(scores.statistics(request.pen, stats, rating, streak))


async def leaderboard(request: Request, page: Page = FIRST) -> None:
    store, guild_id, skipped = request.app.store, request.place.guild_id, page * RANKS_A_PAGE
    ratings = await store.results.leaderboard(guild_id, skipped, RANKS_A_PAGE + 1)
    await request.show(
        scores.leaderboard(
            request.pen,
            ratings[:RANKS_A_PAGE],
            await store.results.rating(request.user, guild_id),
            hidden=(await store.people.preferences(request.user)).hidden,
            skipped=skipped,
            page=page,
            more=len(ratings) > RANKS_A_PAGE,
        )
    )


async def hide(request: Request, hidden: bool) -> None:
    people = request.app.store.people
    preferences = await people.preferences(request.user)
    await people.prefer(request.user, preferences._replace(hidden=hidden))
    await leaderboard(request)


async def _last_here(request: Request) -> int | None:
    place = request.place
    return await request.app.store.results.last_in(place.guild_id, place.channel_id, request.user)


async def _own_last(request: Request) -> int | None:
    ids = await request.app.store.results.played_by(request.user, request.place.guild_id, 0, 1)
    return ids[0] if ids else None


async def _revealed(request: Request, table_id: int | None) -> Table:
    if table_id is None:
        raise RefusalError(NONE_FINISHED)
    table = await request.app.door.get(table_id)
    past.require_access(table, request.user, request.place.channel_id, request.app.now())
    return table


async def _decision(request: Request, table: Table, turns: Turns, page: int) -> Screen:
    _, seen, made, best, cost = await past.decision_at(table, request.user, turns[page])
    return screens.decision(
        request.pen, table, seen, made=made, best=best, cost=cost, turns=turns, page=page
    )
