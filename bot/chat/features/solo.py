"""Private games against computer players, and the tutorial."""

from discord import app_commands
from discord.app_commands import Range

from bot.chat.context import Context
from bot.chat.feature import Feature, choices
from bot.language import N_
from bot.screens import actions, confirm
from bot.screens.labels import LEVEL_NAMES
from bot.screens.solo import solo_set_up
from engine import Level

LEVEL_OPTION = N_("How well the computer players play (Normal if you leave it out)")
ROUNDS_OPTION = N_("Fewer rounds, for a shorter game (one per player if you leave it out)")

feature = Feature()


@feature.command("solo", N_("Start a private game against computer players"))
@app_commands.describe(
    computers=N_("How many opponents (3 if you leave it out)"),
    level=LEVEL_OPTION,
    rounds=ROUNDS_OPTION,
)
@app_commands.choices(level=choices(LEVEL_NAMES))
async def solo(
    ctx: Context,
    computers: Range[int, 1, 4] = actions.PlaySolo.computers,
    level: str = Level.NORMAL.value,
    rounds: Range[int, 1, 5] | None = None,
) -> None:
    state = await ctx.services.opener.open_solo(
        ctx.caller, (Level(level),) * computers, rounds or 0
    )
    await ctx.show_panel(state, new_message=True)


@feature.button(actions.SetUpSolo)
async def set_up(ctx: Context, action: actions.SetUpSolo) -> None:
    await ctx.reply.show(solo_set_up(ctx.fmt, action))


@feature.button(actions.PlaySolo, once=True)
async def solo_button(ctx: Context, action: actions.PlaySolo) -> None:
    await solo(ctx, action.computers, action.level, action.rounds)


@feature.command("tutorial", N_("Learn SCOUT in a three-minute game"))
async def tutorial(ctx: Context) -> None:
    opener = ctx.services.opener
    if unfinished := await opener.unfinished_tutorial(ctx.user):
        await ctx.reply.send_ephemeral(confirm.restarting_tutorial(ctx.fmt, unfinished.table))
    else:
        await ctx.show_panel(await opener.open_tutorial(ctx.caller), new_message=True)


@feature.button(actions.RestartTutorial, once=True)
async def restart_tutorial(ctx: Context, action: actions.RestartTutorial) -> None:
    opener = ctx.services.opener
    unfinished = await opener.unfinished_tutorial(ctx.user)
    if unfinished and unfinished.id != action.table_id:  # the question was about an older one
        await ctx.reply.show(confirm.restarting_tutorial(ctx.fmt, unfinished.table))
    else:
        old = unfinished.table if unfinished else None
        await ctx.show_panel(await opener.open_tutorial(ctx.caller, instead_of=old))


@feature.button(actions.StartTutorial, once=True)
async def tutorial_button(ctx: Context, _: actions.StartTutorial) -> None:
    await tutorial(ctx)
