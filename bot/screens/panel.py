"""The hand panel: one player's private and complete view of their game."""

from functools import cached_property, lru_cache

from bot.model import Table
from bot.screens import actions, game_over, game_text
from bot.screens.formatter import Formatter
from bot.screens.hints import Hints, hints_screen
from bot.screens.keep_or_flip import keep_or_flip
from bot.screens.layout import (
    BLUE,
    QUIET,
    YOUR_TURN,
    Component,
    Screen,
    button,
    notice,
    row,
    screen,
    small,
    stacked,
    text,
)
from bot.screens.log import Log, log_screen
from bot.screens.notes import NO_NOTES, Notes
from bot.screens.options import Options, options_screen
from bot.screens.round_end import round_end
from bot.screens.selection import NOTHING_CHOSEN, Selection
from bot.screens.turn import Turn
from bot.screens.tutorial import lesson_text
from bot.screens.viewpoint import Viewpoint
from bot.screens.waiting import waiting
from engine import Observation

type Mode = Selection | Options | Hints | Log  # what the panel shows


class HandPanel:
    """Draws one seat's panel for one state of its table, wording the game once for all its taps."""

    def __init__(self, fmt: Formatter, table: Table, observation: Observation) -> None:
        assert observation.seat is not None
        self._observation = observation
        self._view = Viewpoint(fmt, table, observation.spectate(), observation.seat)

    def draw(self, mode: Mode, notes: Notes = NO_NOTES) -> Screen:
        view, observation, fmt = self._view, self._observation, self._view.fmt
        if observation.over:
            return game_over.result(view)
        my_turn = view.reader_to_move
        accent = YOUR_TURN if my_turn else QUIET
        if isinstance(mode, Options):
            lines = [*game_text.remarks(view), *notes.quoted(fmt), notes.footnote(fmt)]
            return options_screen(view, mode, lines, accent)
        if isinstance(mode, Log):
            return log_screen(view, mode, notes.footnote(fmt), accent)
        if isinstance(mode, Hints) and my_turn:
            return hints_screen(view, observation, mode)
        chosen = NOTHING_CHOSEN if isinstance(mode, Hints) else mode
        if notes.lesson and not notes.remark:  # which says what to do, and both would not fit
            notes = notes._replace(remark=f"🎓 {lesson_text(fmt, observation, notes.lesson)}")
        refresh, log, options = _table_buttons(fmt, view.table.id)
        if notes.newcomer:
            log = button(fmt.say("Tutorial"), actions.StartTutorial(), BLUE)
        if not my_turn:
            parts = waiting(view, observation.hand, notes, refresh, [log, options])
        elif observation.flipping:
            parts = keep_or_flip(view, observation, chosen, notes, [self._hint, log, options])
        else:
            parts = self._turn.draw(chosen, notes, [self._hint, log, options])
        panel = screen(*parts, accent=accent)
        if observation.flipping and observation.results:
            return stacked(round_end(view, in_short=notes.lesson is not None), panel)
        return panel

    @cached_property
    def _turn(self) -> Turn:
        return Turn(self._view, self._observation)

    @cached_property
    def _hint(self) -> Component | None:
        fmt, table, *_ = self._view
        at = actions.TurnRef.of(table, self._observation)
        return button(fmt.say("Hint"), actions.Hint(at)) if table.allows_hints else None


@lru_cache(maxsize=2048)
def _table_buttons(fmt: Formatter, table_id: int) -> tuple[Component, Component, Component]:
    """Those that stay the same all game."""
    return (
        button(fmt.say("Refresh"), actions.OpenHand(table_id)),
        # Translators: a button that lists the round's moves.
        button(fmt.say("Log"), actions.OpenLog(table_id)),
        button(fmt.say("Options"), actions.OpenOptions(table_id)),
    )


def panel_without_cards(
    fmt: Formatter, table: Table, seated: bool, notes: Notes = NO_NOTES
) -> Screen:
    """The panel before a game starts, or once its player has left."""
    if not seated:
        # Where the bot is not, most people have no commands.
        join = button(fmt.say("Join"), actions.Join(table.id))
        return notice(
            fmt.say("You have no seat at this table now. `/scout join` asks for one."),
            join if table.tokens_only and table.open else None,
        )
    return screen(
        text(
            fmt.say("**You're in.** Your hand will appear here when the game starts."),
            small(game_text.table_name(fmt, table)),
            *notes.quoted(fmt),
            notes.footnote(fmt),
        ),
        row(
            button(fmt.say("Tutorial"), actions.StartTutorial(), BLUE) if notes.newcomer else None,
            button(fmt.say("Refresh"), actions.OpenHand(table.id)),
        ),
        accent=QUIET,
    )
