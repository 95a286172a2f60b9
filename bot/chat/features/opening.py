"""Opening a shared table: in a channel, in a thread, or as a rematch."""

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.chat.context import Context
from bot.chat.feature import Feature, choices
from bot.chat.features.solo import LEVEL_OPTION, ROUNDS_OPTION
from bot.chat.permissions import posting_obstacle
from bot.chat.threads import add_member, create_thread
from bot.language import N_
from bot.model import Caller, Clock, LobbyOptions, Refusal, RefusalError, Status, Table
from bot.screens import actions
from bot.screens.labels import CLOCK_NAMES, LEVEL_NAMES
from bot.screens.lobby import channel_taken
from bot.services.opener import ChannelTakenError
from engine import Level

feature = Feature()


@feature.command("new", N_("Open a table in this channel"), once=True)
@app_commands.describe(
    computers=N_("How many computer players to seat"),
    level=LEVEL_OPTION,
    clock=N_("How long a turn may take"),
    rated=N_("Whether the game counts on the leaderboard. Unrated games have hints"),
    rounds=ROUNDS_OPTION,
)
@app_commands.choices(level=choices(LEVEL_NAMES), clock=choices(CLOCK_NAMES))
async def new(
    ctx: Context,
    computers: Range[int, 0, 4] = 0,
    level: str = Level.NORMAL.value,
    clock: str | None = None,
    rated: bool | None = None,
    rounds: Range[int, 1, 5] | None = None,
) -> None:
    guild_id, levels = ctx.caller.place.guild_id, (Level(level),) * computers
    options = await ctx.services.lobbies.options(
        guild_id, levels, Clock(clock) if clock else None, rated
    )
    options = options._replace(rounds=rounds or 0)
    settings = await ctx.services.preferences.of_server(guild_id)
    if settings.threads and isinstance(ctx.interaction.channel, discord.TextChannel):
        await _open_in_thread(ctx, options)
    elif current := await _open_here(ctx, options):
        await ctx.reply.send_ephemeral(channel_taken(ctx.fmt, ctx.user, current, options))


@feature.button(actions.NewTable, once=True)
async def new_button(ctx: Context, _: actions.NewTable) -> None:
    await new(ctx)


@feature.button(actions.OpenInThread, once=True)
async def open_in_thread(ctx: Context, action: actions.OpenInThread) -> None:
    offer = ctx.interaction.message
    assert offer
    if opened := await ctx.services.opener.opened_from(offer.id):
        await ctx.show_panel(opened)
    else:
        await _open_in_thread(
            ctx, LobbyOptions(action.levels, action.clock, action.rated, action.rounds), offer.id
        )


@feature.button(actions.Rematch, once=True)
async def rematch(ctx: Context, action: actions.Rematch) -> None:
    """Whoever taps first opens the lobby, and the others take their seats by tapping it too."""
    services, caller = ctx.services, ctx.caller
    table = (await services.finder.visible(caller, action.table_id)).table
    options = services.lobbies.rematch_options(table)
    if table.private:
        await ctx.show_panel(
            await services.opener.open_solo(caller, options.levels, options.rounds),
            new_message=True,
        )
        return
    waiting = await services.finder.in_channel(caller.place.channel_id)
    if waiting and waiting.table.status is Status.LOBBY:
        current: Table | None = waiting.table
    else:
        current = await _open_here(ctx, options)
    if current and current.status is Status.LOBBY:
        with ctx.holding_panel(lobby := await services.finder.visible(caller, current.id)):
            await ctx.show_panel(
                await services.seats.join(caller.person, lobby.table), new_message=True
            )
    elif current:
        await ctx.reply.send_ephemeral(channel_taken(ctx.fmt, ctx.user, current, options))


async def _open_here(ctx: Context, options: LobbyOptions) -> Table | None:
    """Open a lobby and answer with it, or else return the table that is in the way."""
    caller = ctx.caller
    _require_server(caller)
    if obstacle := posting_obstacle(ctx.interaction):
        raise RefusalError(obstacle)
    try:
        state = await ctx.services.opener.open_lobby(caller.place, caller.person, options)
    except ChannelTakenError:
        return (await ctx.services.finder.here(caller)).table
    await ctx.publisher.messages_of(state).table_message.post_as_answer(ctx.reply)
    await ctx.show_panel(state, new_message=True)
    return None


async def _open_in_thread(ctx: Context, options: LobbyOptions, offer: int | None = None) -> None:
    caller, opener = ctx.caller, ctx.services.opener
    _require_server(caller)
    await opener.require_room(caller.place.guild_id, caller.id)
    key = opener.next_key()
    # The title names nobody, because erasing their data could not change it.
    thread = await create_thread(ctx.interaction, ctx.app.limiter, f"SCOUT · {key.number}")
    place = caller.place._replace(channel_id=thread.id)
    state = await opener.open_lobby(place, caller.person, options, key, offer)
    ctx.publisher.publish(state)
    ctx.services.scheduler.start(add_member(thread, caller.id, ctx.app.limiter))
    await ctx.show_panel(state)  # it links to the thread


def _require_server(caller: Caller) -> None:
    if not caller.place.guild_id:
        raise RefusalError(Refusal.NEEDS_SERVER)
