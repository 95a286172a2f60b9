"""Opening a shared table, in a channel or in a thread."""

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.chat.context import Context
from bot.chat.feature import Feature, choices
from bot.chat.features.solo import LEVEL_OPTION, ROUNDS_OPTION
from bot.chat.permissions import may_post_through_app, posting_obstacle
from bot.chat.threads import add_member, create_thread, thread_name
from bot.language import N_
from bot.model import Clock, LobbyOptions, Person, Place, Refusal, RefusalError
from bot.model.state import TableState
from bot.screens import actions
from bot.screens.calls import not_called
from bot.screens.labels import CLOCK_NAMES, LEVEL_NAMES
from bot.screens.other_tables import channel_taken
from bot.services.opener import ChannelTakenError, TableKey
from engine import Level

FRIEND_OPTION = N_("Someone to mention once, and to hold a seat for")

feature = Feature()


@feature.command("new", N_("Open a table in this channel"), once=True)
@app_commands.describe(
    computers=N_("How many computer players to seat"),
    level=LEVEL_OPTION,
    clock=N_("How long a turn may take"),
    rated=N_("Whether the game counts on the leaderboard. Unrated games have hints"),
    rounds=ROUNDS_OPTION,
    **dict.fromkeys(("friend", "friend_2", "friend_3", "friend_4"), FRIEND_OPTION),
)
@app_commands.choices(level=choices(LEVEL_NAMES), clock=choices(CLOCK_NAMES))
async def new(
    ctx: Context,
    computers: Range[int, 0, 4] = 0,
    level: str = Level.NORMAL.value,
    clock: str | None = None,
    rated: bool | None = None,
    rounds: Range[int, 1, 5] | None = None,
    friend: discord.User | None = None,
    friend_2: discord.User | None = None,
    friend_3: discord.User | None = None,
    friend_4: discord.User | None = None,
) -> None:
    named = [user for user in (friend, friend_2, friend_3, friend_4) if user]
    if any(user.bot for user in named):
        raise RefusalError(Refusal.FRIEND_IS_BOT)
    friends = [Person(user.id, user.display_name) for user in named]
    place, levels = ctx.caller.place, (Level(level),) * computers
    options = await ctx.services.lobbies.options(
        place, levels, Clock(clock) if clock else None, rated, rounds or 0
    )
    opener, host = ctx.services.opener, ctx.caller.person
    seats = opener.lobby_seats(host, friends, levels)
    threads = (await ctx.services.preferences.of_server(place.guild_id)).threads
    if (
        threads
        and isinstance(ctx.interaction.channel, discord.TextChannel)
        and not place.tokens_only
    ):
        place, key = await new_thread(ctx)
        await announce(ctx, await opener.open_lobby(place, host, options, seats, key=key))
        return
    require_can_post(ctx)
    try:
        await announce(ctx, await opener.open_lobby(place, host, options, seats))
    except ChannelTakenError:
        current = (await ctx.services.finder.here(ctx.caller)).table
        await ctx.reply.send_ephemeral(channel_taken(ctx.fmt, ctx.user, current, options, friends))


@feature.button(actions.NewTable, once=True)
async def new_button(ctx: Context, _: actions.NewTable) -> None:
    await new(ctx)


@feature.button(actions.OpenInThread, once=True)
async def open_in_thread(ctx: Context, action: actions.OpenInThread) -> None:
    offer, opener, host = ctx.interaction.message, ctx.services.opener, ctx.caller.person
    assert offer
    once = f"offer {offer.id}"
    if opened := await opener.opened_as(once):
        await ctx.show_panel(opened)
        return
    options = LobbyOptions(action.levels, action.clock, action.rated, action.rounds)
    place, key = await new_thread(ctx)
    seats = opener.lobby_seats(host, (), action.levels)
    await announce(ctx, await opener.open_lobby(place, host, options, seats, key=key, once=once))


def require_can_post(ctx: Context) -> None:
    place = ctx.caller.place
    if not place.guild_id:
        raise RefusalError(Refusal.NEEDS_SERVER)
    if place.tokens_only:
        if not may_post_through_app(ctx.interaction):
            raise RefusalError(Refusal.MADE_PRIVATE)
    elif obstacle := posting_obstacle(ctx.interaction):
        raise RefusalError(obstacle)


async def new_thread(ctx: Context) -> tuple[Place, TableKey]:
    """Beside the caller, with them in it, and the key of the table that it is named for."""
    caller, opener = ctx.caller, ctx.services.opener
    if not caller.place.guild_id:
        raise RefusalError(Refusal.NEEDS_SERVER)
    await opener.require_room(caller.place.guild_id, caller.id)
    key = opener.next_key()
    thread = await create_thread(ctx.interaction, ctx.app.limiter, thread_name(key.number))
    ctx.services.scheduler.start(add_member(thread, caller.id, ctx.app.limiter))
    return caller.place._replace(channel_id=thread.id, parent_id=thread.parent_id), key


async def announce(ctx: Context, state: TableState, *, is_rematch: bool = False) -> None:
    """Post a new table, give its host their panel, and call the people that it is for."""
    table, messages = state.table, ctx.publisher.messages_of(state)
    elsewhere = table.channel_id != ctx.interaction.channel_id
    if elsewhere:
        ctx.publisher.publish(state)
        # The panel links to the table. It replaces an offer of a thread, but never a result.
        await ctx.show_panel(state, new_message=is_rematch)
    else:
        await messages.table_message.post_as_answer(ctx.reply)
        if table.tokens_only and ctx.reply.made_private:  # nobody else could ever see it
            await ctx.services.seats.leave(ctx.user, state.id)
            raise RefusalError(Refusal.MADE_PRIVATE)
        await ctx.show_panel(state, new_message=True)
    if state.dealt is None:
        # Only a rematch can be further away than a new thread beside the caller.
        channel_id = table.channel_id if elsewhere and is_rematch else ctx.caller.place.main_channel
        called = await ctx.services.calls.to_call(table, channel_id)
        messages.calls.invite(called)
        if missed := [n for n in table.invited if table.seats[n].person.id not in called]:
            await ctx.reply.send_ephemeral(not_called(ctx.fmt, table, missed))
