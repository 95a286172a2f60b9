"""Running a lobby: its settings, its computer players, removing people, and starting the game."""

from bot.chat.context import Context
from bot.chat.feature import Feature
from bot.language import N_
from bot.model import MINUTE, Clock
from bot.model.state import TableState
from bot.screens import actions
from bot.screens.lobby import start_without, started
from bot.screens.lobby_settings import lobby_settings

PANEL_IN_VIEW = MINUTE  # after which one from the lobby may have been scrolled away or dismissed

feature = Feature()


@feature.button(actions.AddComputer, once=True)
async def add_computer(ctx: Context, action: actions.AddComputer) -> None:
    state = await ctx.services.finder.visible(ctx.caller, action.table_id)
    await ctx.apply(state, ctx.services.lobbies.add_computer(ctx.caller, state.id, action.expected))


@feature.button(actions.RemoveComputer, once=True)
async def remove_computer(ctx: Context, action: actions.RemoveComputer) -> None:
    state = await ctx.services.finder.visible(ctx.caller, action.table_id)
    await ctx.apply(
        state, ctx.services.lobbies.remove_computer(ctx.caller, state.id, action.expected)
    )


@feature.button(actions.SetLevel)
async def set_level(ctx: Context, action: actions.SetLevel) -> None:
    state = await ctx.services.finder.visible(ctx.caller, action.table_id)
    change = ctx.services.lobbies.set_level(ctx.caller, state.id, action.computer, action.level)
    await ctx.apply(state, change)


@feature.button(actions.RemovePlayer)
async def remove_player(ctx: Context, action: actions.RemovePlayer) -> None:
    state = await ctx.services.finder.visible(ctx.caller, action.table_id)
    await ctx.apply(state, ctx.services.lobbies.remove_person(ctx.caller, state.id, action.user))


@feature.button(actions.LobbySettings)
async def open_settings(ctx: Context, action: actions.LobbySettings) -> None:
    await _configure(ctx, action)


@feature.button(actions.SetRounds)
async def set_rounds(ctx: Context, action: actions.SetRounds) -> None:
    await _configure(ctx, action, rounds=action.rounds)


@feature.button(actions.SetTableClock)
async def set_clock(ctx: Context, action: actions.SetTableClock) -> None:
    await _configure(ctx, action, clock=action.clock)


@feature.button(actions.SetTableRated)
async def set_rated(ctx: Context, action: actions.SetTableRated) -> None:
    await _configure(ctx, action, rated=action.on)


async def _configure(
    ctx: Context,
    action: actions.TableAction,
    *,
    rounds: int | None = None,
    clock: Clock | None = None,
    rated: bool | None = None,
) -> None:
    caller, lobbies = ctx.caller, ctx.services.lobbies
    table = (await ctx.services.finder.visible(caller, action.table_id)).table
    state = await lobbies.configure(caller, table, rounds=rounds, clock=clock, rated=rated)
    await ctx.reply.show(lobby_settings(ctx.fmt, state.table))


@feature.command("start", N_("Start the game (host or moderator)"))
async def start(ctx: Context) -> None:
    await _start(ctx, await ctx.services.finder.here_or_own(ctx.caller))


@feature.button(actions.Start, once=True)
async def start_button(ctx: Context, action: actions.Start) -> None:
    await _start(ctx, await ctx.services.finder.visible(ctx.caller, action.table_id))


@feature.button(actions.StartWithout, once=True)
async def start_without_button(ctx: Context, action: actions.StartWithout) -> None:
    state = await ctx.services.finder.visible(ctx.caller, action.table_id)
    await _start(ctx, state, without_invited=True)


async def _start(ctx: Context, state: TableState, *, without_invited: bool = False) -> None:
    with ctx.holding_tapped(state):
        lobbies = ctx.services.lobbies
        state = await lobbies.start(ctx.caller, state.id, without_invited=without_invited)
        if state.dealt is None:
            await ctx.reply.send_ephemeral(start_without(ctx.fmt, state.table))
            return
        seated = state.table.seat_of(ctx.user) is not None
        if await ctx.update_table(state):
            if seated and not ctx.panel_in_view(state, PANEL_IN_VIEW):
                await ctx.show_panel(state, new_message=True)
        elif seated:
            await ctx.show_panel(state)
        else:
            await ctx.reply.send_ephemeral(started(ctx.fmt))
