"""An organiser's buttons: starting an event, removing a person, stopping a table, finishing."""

from bot.chat.context import Context
from bot.chat.feature import Feature
from bot.chat.permissions import event_obstacle
from bot.model import Event, Refusal, RefusalError, Stage
from bot.screens import actions, organise
from bot.screens.event import entry_notice
from bot.screens.notes import moved_on
from bot.screens.refusals import say_refusal

feature = Feature()


@feature.button(actions.StartEvent, once=True)
async def start(ctx: Context, action: actions.StartEvent) -> None:
    event = await _organised(ctx, action)
    if event.stage is Stage.SIGN_UP and (obstacle := event_obstacle(ctx.interaction)):
        raise RefusalError(obstacle)
    await ctx.services.events.start(event.id)
    await ctx.reply.show(organise.event_started(ctx.fmt, event))


@feature.button(actions.Organise)
async def open_menu(ctx: Context, action: actions.Organise) -> None:
    event, obstacle = await _organised(ctx, action), event_obstacle(ctx.interaction)
    warning = f"⚠️ {say_refusal(ctx.fmt, obstacle)}" if obstacle else ""
    await ctx.reply.show(organise.organiser_screen(ctx.fmt, event, action.page, warning))


@feature.button(actions.RemoveEntrant)
async def remove(ctx: Context, action: actions.RemoveEntrant) -> None:
    event = await _organised(ctx, action)
    if action.entrant >= len(event.entrants):
        raise RefusalError(Refusal.UNKNOWN_BUTTON)
    if action.confirmed:
        event = await ctx.services.events.remove(event.id, action.entrant)
        done = organise.removed(ctx.fmt, event, action.entrant)
        await ctx.reply.show(organise.organiser_screen(ctx.fmt, event, 0, done))
    else:
        await ctx.reply.show(organise.confirm_removal(ctx.fmt, event, action))


@feature.button(actions.StopTable)
async def stop(ctx: Context, action: actions.StopTable) -> None:
    event = await _organised(ctx, action)
    if action.game != event.game or not event.dealt(action.table_id):
        await ctx.reply.show(organise.organiser_screen(ctx.fmt, event, 0, moved_on(ctx.fmt)))
    elif action.confirmed:
        await ctx.services.events.stop(event, action.table_id)
        await ctx.reply.show(
            organise.organiser_screen(ctx.fmt, event, 0, organise.stopped(ctx.fmt))
        )
    else:
        await ctx.reply.show(organise.confirm_stop(ctx.fmt, event, action))


@feature.button(actions.AskToFinishEvent)
async def ask_to_finish(ctx: Context, action: actions.AskToFinishEvent) -> None:
    await ctx.reply.show(organise.confirm_finish(ctx.fmt, await _organised(ctx, action)))


@feature.button(actions.FinishEvent, once=True)
async def finish(ctx: Context, action: actions.FinishEvent) -> None:
    events = ctx.services.events
    event = await _organised(ctx, action)
    if action.now:
        event = await events.finish_now(event.id, action.game)
    else:
        event = await events.finish_after_game(event.id, action.game)
    if not event.open:
        await ctx.reply.show(entry_notice(ctx.fmt, event, ctx.user))
    elif event.game == action.game and not action.now:
        await ctx.reply.show(organise.organiser_screen(ctx.fmt, event, 0))
    else:  # it would now do something other than what was asked about
        await ctx.reply.show(organise.confirm_finish(ctx.fmt, event))


async def _organised(ctx: Context, action: actions.EventAction) -> Event:
    event = await ctx.services.events.organised(ctx.caller, action.event_id)
    ctx.notice_permissions(event)
    return event
