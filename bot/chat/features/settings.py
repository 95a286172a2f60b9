"""A server's settings, for its admins."""

from collections.abc import Callable

from bot.chat.context import Context
from bot.chat.feature import Feature
from bot.language import CATALOGUES, ENGLISH, N_
from bot.model import Refusal, RefusalError, ServerSettings
from bot.screens import actions
from bot.screens.settings import confirm_season, season_ended, server_settings

feature = Feature()


@feature.command("settings", N_("Set this server's defaults (needs Manage Server)"))
async def settings(ctx: Context) -> None:
    await ctx.reply.show(
        server_settings(ctx.fmt, await ctx.services.preferences.for_admin(ctx.caller))
    )


@feature.button(actions.Settings)
async def settings_button(ctx: Context, _: actions.Settings) -> None:
    await settings(ctx)


@feature.button(actions.SetClock)
async def set_clock(ctx: Context, action: actions.SetClock) -> None:
    await _configure(ctx, lambda old: old._replace(clock=action.clock))


@feature.button(actions.SetThreads)
async def set_threads(ctx: Context, action: actions.SetThreads) -> None:
    await _configure(ctx, lambda old: old._replace(threads=action.on))


@feature.button(actions.SetRated)
async def set_rated(ctx: Context, action: actions.SetRated) -> None:
    await _configure(ctx, lambda old: old._replace(rated=action.on))


@feature.button(actions.SetCallRole)
async def set_call_role(ctx: Context, action: actions.SetCallRole) -> None:
    ctx.caller.require_admin()
    guild = ctx.interaction.guild
    role = guild.get_role(action.role) if guild else None
    if action.role and (role is None or role.is_default() or not role.mentionable):
        raise RefusalError(Refusal.ROLE_UNFIT)
    await _configure(ctx, lambda old: old._replace(call_role=action.role))


@feature.button(actions.SetLanguage)
async def set_language(ctx: Context, action: actions.SetLanguage) -> None:
    language = action.code if action.code in (ENGLISH, *CATALOGUES) else None
    await _configure(ctx, lambda old: old._replace(language=language))
    ctx.publisher.redraw_server(ctx.caller.place.guild_id)


@feature.button(actions.NewSeason)
async def new_season(ctx: Context, action: actions.NewSeason) -> None:
    boards, caller = ctx.services.boards, ctx.caller
    if action.confirmed:
        ended = await boards.new_season(caller, action.ending)
        await ctx.reply.show(season_ended(ctx.fmt, ended, await boards.ratings(caller, ended)))
    else:
        caller.require_admin()
        await ctx.reply.show(confirm_season(ctx.fmt, await boards.season(caller.place.guild_id)))


async def _configure(ctx: Context, change: Callable[[ServerSettings], ServerSettings]) -> None:
    changed = await ctx.services.preferences.configure(ctx.caller, change)
    await ctx.reply.show(server_settings(ctx.fmt, changed))
