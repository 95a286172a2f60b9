"""The hand panel's buttons, and moves by command."""

from __future__ import annotations

from functools import partial
from itertools import islice

from bot.chat.request import Request
from bot.language import mark
from bot.model import Status, Table
from bot.screens import moves
from bot.screens.panel import Hints, Options
from bot.screens.pen import Pen
from bot.screens.selection import Selection
from bot.tables import seating, turns, tutorial
from bot.tables.computers import think
from bot.tables.hall import Hall
from bot.tables.refusal import RefusalError
from engine import IllegalMoveError, Move, UnreadableMoveError, ai, parse_move

HINTS = 3
SUGGESTIONS = 25
NOT_YOURS = mark("That button belongs to another player. Use `/scout hand` for your own.")


async def hand(request: Request, table_id: int | None = None) -> None:
    await request.panel(await _at_table(request, table_id))


async def options(request: Request, table_id: int) -> None:
    await request.panel(await _at_table(request, table_id), Options())


async def pick(request: Request, table_id: int, seat: int, seen: int, chosen: Selection) -> None:
    if table := await _deciding(request, table_id, seat, seen):
        await _select(request, table, chosen)


async def tap_card(
    request: Request, table_id: int, seat: int, seen: int, chosen: Selection, card: int
) -> None:
    if table := await _deciding(request, table_id, seat, seen):
        shows = table.game.observe(seat).shows(chosen.scout)
        await _select(request, table, chosen.tapping(card, shows))


async def confirm(request: Request, table_id: int, seat: int, seen: int, move: Move) -> None:
    if table := await _deciding(request, table_id, seat, seen):
        try:
            table = await _play(request, table, move, seen)
        except RefusalError as refusal:
            await request.panel(table, note=f"💡 {refusal.in_words(request.pen)}")
        else:
            await request.panel(table)


async def hint(request: Request, table_id: int, seat: int, seen: int) -> None:
    table = await _deciding(request, table_id, seat, seen)
    if table is None:
        return
    if not table.allows_hints:
        raise RefusalError(mark("Rated games and the daily deal have no hints. Trust yourself!"))
    lesson = tutorial.lesson(table)
    if lesson and lesson.move:
        await request.panel(table, Selection.of(lesson.move))
    else:
        advice = await think(ai.advise, table.game.observe(seat))
        await request.panel(table, Hints(advice[:HINTS]))


async def by_command(request: Request, typed: str) -> None:
    table = await _at_table(request, None)
    try:
        # Some Discord clients send a suggestion's whole label instead of its value.
        move = parse_move(typed.rpartition(moves.BEFORE_NOTATION)[2])
    except UnreadableMoveError:
        raise RefusalError(
            mark(
                "I can't read that move. Pick one from the list, or type it by positions in your "
                "hand: `keep`, `flip`, `show 4-6`, `scout left 3` or "
                "`scout right flipped 3 show 2-4`."
            )
        ) from None
    await request.panel(await _play(request, table, move, None))


async def suggest(
    hall: Hall, pen: Pen, user: int, channel_id: int, typed: str
) -> list[tuple[str, Move]]:
    table = await hall.meant_by(user, channel_id)
    if table is None or table.status is not Status.PLAYING:
        return []
    seen = table.game.observe(table.seat_of(user))
    return list(islice(moves.suggestions(pen, seen, typed), SUGGESTIONS))


async def _at_table(request: Request, table_id: int | None) -> Table:
    """The person's table. Any tap takes their seat back from the stand-in."""
    table = await request.own_table(table_id)
    if seating.come_back(table, request.user) is table:
        return table
    return await request.app.door.change(table.id, partial(seating.come_back, user=request.user))


async def _deciding(request: Request, table_id: int, seat: int, seen: int) -> Table | None:
    """The table, if the tapped panel is still true. If not, this answers with a fresh one."""
    if (await request.own_table(table_id)).seat_of(request.user) != seat:
        raise RefusalError(NOT_YOURS)
    table = await _at_table(request, table_id)
    if turns.is_current(table, seat, seen):
        return table
    await request.panel(
        table, note=request.pen.say("The game had moved on. This is how it stands.")
    )
    return None


async def _select(request: Request, table: Table, chosen: Selection) -> None:
    lesson = tutorial.lesson(table)
    if lesson and lesson.move and not chosen.leads_to(lesson.move):
        await request.panel(table, chosen, f"💡 {request.pen.say(lesson.nudge)}")
    else:
        await request.panel(table, chosen)


async def _play(request: Request, table: Table, move: Move, seen: int | None) -> Table:
    step = partial(turns.play, user=request.user, move=move, seen=seen)
    try:
        return await request.app.door.change(table.id, step)
    except IllegalMoveError as error:
        why, values = moves.why_refused(error)
        raise RefusalError(why, **values) from None
