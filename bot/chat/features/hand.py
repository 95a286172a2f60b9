"""The hand panel's buttons. Any of them takes a player's seat back from the stand-in."""

from collections.abc import Awaitable, Callable

from bot.chat.context import Context
from bot.chat.feature import Feature
from bot.chat.features.event import own_game_or_event
from bot.chat.permissions import is_tokens_only
from bot.language import N_
from bot.model import Refusal, RefusalError
from bot.model.state import TableState
from bot.screens import actions
from bot.screens.hints import Hints
from bot.screens.log import Log
from bot.screens.notes import moved_on, tip
from bot.screens.options import AskingToLeave, Options
from bot.screens.panel import Mode
from bot.screens.refusals import REFUSED
from bot.screens.selection import NOTHING_CHOSEN, selection_for
from engine import Move

feature = Feature()


@feature.command("hand", N_("Open your hand"))
async def hand(ctx: Context) -> None:
    if state := await own_game_or_event(ctx):
        await ctx.open_panel(state)


@feature.button(actions.OpenHand)
async def hand_button(ctx: Context, action: actions.OpenHand) -> None:
    if is_tokens_only(ctx.interaction):  # where even an onlooker's tap brings the table back
        ctx.messages_of(await ctx.services.finder.visible(ctx.caller, action.table_id))
    await _open(ctx, action, NOTHING_CHOSEN)


@feature.button(actions.OpenGame)
async def open_game(ctx: Context, action: actions.OpenGame) -> None:
    await ctx.open_panel(await ctx.services.finder.own(ctx.user, action.table_id), new_message=True)


@feature.button(actions.OpenOptions)
async def options(ctx: Context, action: actions.OpenOptions) -> None:
    await _open(ctx, action, Options())


@feature.button(actions.OpenLog)
async def open_log(ctx: Context, action: actions.OpenLog) -> None:
    await _open(ctx, action, Log(action.page))


@feature.button(actions.AskToLeave)
async def ask_to_leave(ctx: Context, action: actions.AskToLeave) -> None:
    await _open(ctx, action, AskingToLeave())


@feature.button(actions.Select)
async def select(ctx: Context, action: actions.Select) -> None:
    await _on_turn(ctx, action.at, lambda state: _show_step(ctx, state, action.selection))


@feature.button(actions.TapCard)
async def tap_card(ctx: Context, action: actions.TapCard) -> None:
    def answer(state: TableState) -> Awaitable[None]:
        shows = state.game.observe(action.at.seat).shows(action.selection.scout)
        return _show_step(ctx, state, action.selection.tapping(action.card - 1, shows))

    await _on_turn(ctx, action.at, answer)


@feature.button(actions.Play)
async def play_button(ctx: Context, action: actions.Play) -> None:
    async def answer(state: TableState) -> None:
        remark = ""
        try:
            state = await ctx.services.play.move(
                ctx.user, state.id, action.move, action.at.position
            )
        except REFUSED as error:
            remark = tip(ctx.fmt, error)
        await ctx.show_panel(state, remark=remark)

    await _on_turn(ctx, action.at, answer)


@feature.button(actions.Hint)
async def hint(ctx: Context, action: actions.Hint) -> None:
    at = action.at
    mode: Mode = NOTHING_CHOSEN
    # Thinking comes first, so that the panel goes on updating meanwhile.
    if (state := await _own_seat(ctx, at)).awaits(at.seat, at.position):
        found = await ctx.services.play.hint(state, at.seat)
        mode = selection_for(found) if isinstance(found, Move) else Hints(found)
    await _on_turn(ctx, at, lambda state: _show_step(ctx, state, mode))


async def _open(ctx: Context, action: actions.TableAction, mode: Mode) -> None:
    await ctx.open_panel(await ctx.services.finder.own(ctx.user, action.table_id), mode)


async def _own_seat(ctx: Context, at: actions.TurnRef) -> TableState:
    state = await ctx.services.finder.own(ctx.user, at.table_id)
    if state.table.seat_of(ctx.user) != at.seat:
        raise RefusalError(Refusal.NOT_YOUR_BUTTON)
    return state


async def _on_turn(
    ctx: Context, at: actions.TurnRef, answer: Callable[[TableState], Awaitable[None]]
) -> None:
    """Call `answer` if the tapped panel is still true, or else answer with a fresh one."""
    state = await _own_seat(ctx, at)
    with ctx.holding_panel(state):
        state = await ctx.services.seats.come_back(ctx.user, state)
        if state.awaits(at.seat, at.position):
            await answer(state)
        elif ctx.panel(state).replaced_by_result:  # a second tap on the game's last move
            await ctx.reply.acknowledge()
        else:
            in_lesson = ctx.services.play.lesson(state)  # which a remark would take the place of
            await ctx.show_panel(state, remark="" if in_lesson else moved_on(ctx.fmt))


def _show_step(ctx: Context, state: TableState, mode: Mode) -> Awaitable[None]:
    """A remark stays, or the buttons would move under the player's finger."""
    return ctx.show_panel(state, mode, remark=None)
