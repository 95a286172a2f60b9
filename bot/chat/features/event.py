"""Opening an event, entering it, and reading its standings."""

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.chat.context import Context
from bot.chat.feature import Feature, choices
from bot.chat.features.solo import ROUNDS_OPTION
from bot.chat.permissions import event_obstacle
from bot.language import N_
from bot.model import MOST_GAMES, Clock, Entry, Event, EventOptions, Refusal, RefusalError
from bot.model.state import TableState
from bot.screens import actions
from bot.screens.event import entry_notice, event_here, standings_screen
from bot.screens.event_end import exported_standings
from bot.screens.labels import CLOCK_NAMES
from bot.screens.layout import Screen, stacked
from bot.screens.organise import event_set_up, no_event, one_at_a_time

GAMES = 3

feature = Feature()


@feature.command("event", N_("Run a game night or a league here, or see its standings"), once=True)
@app_commands.describe(
    games=N_("How many games everybody plays (3 if you leave it out)"),
    rounds=ROUNDS_OPTION,
    clock=N_("How long a turn may take. The daily clock makes it a league"),
)
@app_commands.choices(clock=choices(CLOCK_NAMES))
async def open_event(
    ctx: Context,
    games: Range[int, 1, MOST_GAMES] = GAMES,
    rounds: Range[int, 1, 5] | None = None,
    clock: str | None = None,
) -> None:
    events, caller = ctx.services.events, ctx.caller
    event, is_new = await event_in_channel(ctx), False
    if event is None:
        _require_place(ctx)
        default = (await ctx.services.preferences.of_server(caller.place.guild_id)).clock
        options = EventOptions(games, rounds or 0, Clock(clock or default))
        event, is_new = await events.create(caller, options)
    if not is_new:
        ctx.publisher.events.message_of(event).redraw()  # in case it has been deleted
        shown = _standings(ctx, event)
        await ctx.reply.send_ephemeral(
            stacked(one_at_a_time(ctx.fmt, event), shown) if caller.organiser else shown
        )
    elif not await ctx.publisher.events.message_of(event).post_as_answer(ctx.reply):
        await ctx.reply.send_ephemeral(_standings(ctx, event))


@feature.button(actions.FindEvent)
async def find_event(ctx: Context, _: actions.FindEvent) -> None:
    if event := await event_in_channel(ctx):
        await ctx.reply.send_ephemeral(_standings(ctx, event))
    elif ctx.caller.organiser:
        clock = (await ctx.services.preferences.of_server(ctx.caller.place.guild_id)).clock
        await set_up(ctx, actions.SetUpEvent(GAMES, 0, clock))
    else:
        await ctx.reply.show(no_event(ctx.fmt))


@feature.button(actions.SetUpEvent)
async def set_up(ctx: Context, action: actions.SetUpEvent) -> None:
    _require_place(ctx)
    await ctx.reply.show(event_set_up(ctx.fmt, action))


@feature.button(actions.OpenEvent, once=True)
async def open_button(ctx: Context, action: actions.OpenEvent) -> None:
    await open_event(ctx, action.games, action.rounds, action.clock)


@feature.button(actions.JoinEvent, once=True)
async def join(ctx: Context, action: actions.JoinEvent) -> None:
    await _show_entry(ctx, await ctx.services.events.join(ctx.caller, action.event_id))


@feature.button(actions.Withdraw, once=True)
async def withdraw(ctx: Context, action: actions.Withdraw) -> None:
    await _show_entry(ctx, await ctx.services.events.withdraw(ctx.caller, action.event_id))


@feature.button(actions.MyTable)
async def my_table(ctx: Context, action: actions.MyTable) -> None:
    """Someone who has left their seat gets it back."""
    events, caller = ctx.services.events, ctx.caller
    event = await events.visible(caller, action.event_id)
    state = await events.own_table(ctx.user, event)
    if state is None or event.entry_of(ctx.user) is Entry.REMOVED:
        await _show_entry(ctx, event)
    else:
        await ctx.open_panel(
            await ctx.services.seats.join(caller.person, state.table), new_message=True
        )


@feature.button(actions.Standings)
async def standings(ctx: Context, action: actions.Standings) -> None:
    event = await ctx.services.events.visible(ctx.caller, action.event_id)
    send = ctx.reply.send_ephemeral if action.page is None else ctx.reply.show
    await send(_standings(ctx, event, action.page or 0))


@feature.button(actions.ExportEvent)
async def export(ctx: Context, action: actions.ExportEvent) -> None:
    events = ctx.services.events
    event = await events.visible(ctx.caller, action.event_id)
    await ctx.reply.send_ephemeral(exported_standings(ctx.fmt, event, events.standings(event)))


async def own_game_or_event(ctx: Context) -> TableState | None:
    """None where an entrant has no game just now, once they have been told where they stand."""
    if state := await ctx.services.finder.meant_by(ctx.caller):
        return state
    event = await event_in_channel(ctx)
    if event and event.number_of(ctx.user) is not None:
        await ctx.reply.send_ephemeral(event_here(ctx.fmt, event, ctx.user))
        return None
    return await ctx.services.finder.current(ctx.caller)


async def event_in_channel(ctx: Context) -> Event | None:
    return await ctx.services.events.in_channel(ctx.caller.place.main_channel)


def _require_place(ctx: Context) -> None:
    if not isinstance(ctx.interaction.channel, discord.TextChannel) or ctx.caller.place.tokens_only:
        raise RefusalError(Refusal.EVENT_NEEDS_CHANNEL)
    if not ctx.caller.organiser:
        raise RefusalError(Refusal.NOT_ORGANISER)
    if obstacle := event_obstacle(ctx.interaction):
        raise RefusalError(obstacle)


def _standings(ctx: Context, event: Event, page: int = 0) -> Screen:
    ctx.notice_permissions(event)
    return standings_screen(ctx.fmt, event, ctx.services.events.standings(event), ctx.user, page)


async def _show_entry(ctx: Context, event: Event) -> None:
    ctx.notice_permissions(event)
    await ctx.reply.show(entry_notice(ctx.fmt, event, ctx.user))
