"""The hand panel: one player's private and complete view of their game."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from bot.model import Lesson, Refusal, Status, Table
from bot.screens import actions, confirm, game_over, game_text, move_text
from bot.screens.controls import Controls, options_button, your_hand
from bot.screens.figures import signed
from bot.screens.formatter import Formatter
from bot.screens.layout import (
    BLUE,
    QUIET,
    YOUR_TURN,
    Component,
    Components,
    Screen,
    beside,
    button,
    heading,
    notice,
    quote,
    row,
    rule,
    screen,
    small,
    space,
    text,
    trimmed,
)
from bot.screens.refusals import Refused, explain, say_refusal
from bot.screens.selection import NOTHING_CHOSEN, Selection, selection_for
from bot.screens.tutorial import LESSONS
from engine import Event, Move, Observation


class Options:
    """The menu of what is not a move."""


class AskingToLeave(Options):
    """The menu's question before a player leaves."""


class Hints(NamedTuple):
    """The expert's best moves, each with its expected lead in points."""

    best: Sequence[tuple[Move, float]]


Mode = Selection | Options | Hints  # what the lower half of the panel shows


class Notes(NamedTuple):
    """What a player should read before they tap."""

    lesson: Lesson | None = None
    remark: str = ""  # on their last tap
    channel_trouble: Refusal | None = None
    stopped: bool = False  # the panel no longer updates by itself
    over_share: bool = False  # they would forfeit if the game ended now

    def quoted(self, fmt: Formatter) -> list[str]:
        sentences = (
            self.lesson and f"🎓 {fmt.say(LESSONS[self.lesson.topic])}",
            self.remark,
            self.over_share and confirm.over_share(fmt),
            self.channel_trouble and f"⚠️ {say_refusal(fmt, self.channel_trouble)}",
            self.stopped and fmt.say("This panel has stopped updating. Any button wakes it."),
        )
        return [quote(sentence) for sentence in sentences if sentence]


NO_NOTES = Notes()


class HandPanel:
    """Draws one seat's panel for one state of its table, wording the game once for all its taps."""

    def __init__(self, fmt: Formatter, table: Table, observation: Observation) -> None:
        assert observation.seat is not None
        self._fmt = fmt
        self._table = table
        self._observation = observation
        self._seat = seat = observation.seat
        self._game = game = observation.spectate()
        self._my_turn = seat in game.to_move and not table.seats[seat].automatic
        self._standing = None if game.over else self._describe()
        unanswered = _since_own_move(game.history[-1], seat)
        self._to_answer = [
            *map(small, game_text.last_moves(fmt, table, game, unanswered)),
            *game_text.to_beat(fmt, table, game),
            quote(game_text.timed_out(fmt, table, seat) or ""),
        ]

    def draw(self, mode: Mode, notes: Notes = NO_NOTES) -> Screen:
        if self._game.over:
            return game_over.final_scores(self._fmt, self._table, self._game)
        quoted = notes.quoted(self._fmt)
        parts = [
            self._standing,
            rule(),
            # What a decision needs stands last, by the buttons, where a phone keeps it in view.
            text(*self._to_answer, *quoted),
            space() if quoted or not self._game.flipping else None,
            *self._controls(mode),
        ]
        return screen(*trimmed(parts), accent=YOUR_TURN if self._my_turn else QUIET)

    def _describe(self) -> Component | None:
        fmt, table, game = self._fmt, self._table, self._game
        if not self._my_turn:
            title = game_text.whose_turn(fmt, table, game)
        else:
            title = fmt.say("Keep or flip?") if game.flipping else fmt.say("Your turn")
        return text(
            heading(title),
            small(game_text.round_name(fmt, game), game_text.table_name(fmt, table)),
            game_text.time_left(fmt, table, game),
            *game_text.scoreboard(fmt, table, game),
            *game_text.remarks(fmt, table),
        )

    def _controls(self, mode: Mode) -> Components:
        fmt, table, observation = self._fmt, self._table, self._observation
        if isinstance(mode, AskingToLeave):
            question, answers = confirm.leaving_question(
                fmt, table, table.seats[self._seat].person.id
            )
            return [text(question), answers]
        if isinstance(mode, Options):
            return _options(fmt, table, self._seat)
        if not self._my_turn:
            return _waiting(fmt, table, observation, self._seat)
        controls = Controls(fmt, table, observation)
        return _hints(controls, mode) if isinstance(mode, Hints) else controls.draw(mode)


def panel_without_cards(
    fmt: Formatter, table: Table, seated: bool, newcomer: bool, notes: Notes = NO_NOTES
) -> Screen:
    """The panel before a game starts, after it is cut short, or once its player has left."""
    if table.status in (Status.ENDED, Status.EXPIRED):
        return notice(game_text.why_closed(fmt, table))
    if not seated:
        return notice(fmt.say("You have no seat at this table now. `/scout join` asks for one."))
    return screen(
        text(
            fmt.say("**You're in.** Your hand will appear here when the game starts."),
            small(game_text.table_name(fmt, table)),
            fmt.say("New to SCOUT? The tutorial takes three minutes.") if newcomer else None,
            *notes.quoted(fmt),
        ),
        row(
            button(fmt.say("Tutorial"), actions.StartTutorial(), BLUE) if newcomer else None,
            button(fmt.say("Refresh"), actions.OpenHand(table.id)),
        ),
        accent=QUIET,
    )


def moved_on(fmt: Formatter) -> str:
    return fmt.say("The game had moved on. This is how it stands.")


def vote_counted(fmt: Formatter) -> str:
    return fmt.say("Your vote is in. The game ends when every player agrees.")


def tip(fmt: Formatter, error: Refused) -> str:
    return f"💡 {explain(fmt, error)}"


def _since_own_move(happened: Sequence[Event], seat: int) -> int:
    """How many moves that is. The player's own counts until somebody answers it."""
    start = len(happened)
    while start and happened[start - 1].seat != seat:
        start -= 1
    return max(len(happened) - start, 1)


def _waiting(fmt: Formatter, table: Table, observation: Observation, number: int) -> Components:
    if table.seats[number].automatic:
        refresh = button(fmt.say("Take my seat back"), actions.OpenHand(table.id), BLUE)
    else:
        refresh = button(fmt.say("Refresh"), actions.OpenHand(table.id))
    return [
        text(*your_hand(fmt, fmt.say("Your hand"), observation.hand)),
        row(refresh, options_button(fmt, table)),
    ]


def _hints(controls: Controls, hints: Hints) -> Components:
    fmt, observation = controls.fmt, controls.observation
    parts = [text(*your_hand(fmt, fmt.say("Your hand"), observation.hand))]
    for place, (move, points) in enumerate(hints.best):
        worth = fmt.say("Expected lead in points: {points}", points=fmt.decimal(signed(points, 1)))
        choose = controls.select(fmt.say("Choose"), selection_for(move), BLUE, tag=str(place))
        what, where = move_text.in_full(fmt, observation, move)
        parts.append(beside(text(f"**{what}**", small(where), small(worth)), choose))
    return [*parts, row(controls.select(fmt.say("Back"), NOTHING_CHOSEN))]


def _options(fmt: Formatter, table: Table, number: int) -> Components:
    back = row(
        button(fmt.say("Back"), actions.OpenHand(table.id)),
        button(fmt.say("Rules"), actions.Rules()),
    )
    if table.people == 1:
        end = button(fmt.say("End game"), actions.AskToLeave(table.id))
        return [text(fmt.say("End this game now, with no winner.")), row(end), back]
    if table.seats[number].wants_end:
        vote = button(fmt.say("Play on"), actions.Vote(table.id, for_ending=False))
    else:
        vote = button(fmt.say("Vote to end"), actions.Vote(table.id, for_ending=True))
    cost = fmt.say("You forfeit if you leave, or if a stand-in plays over a quarter of your turns.")
    return [
        text(
            fmt.say("**Step away**: a stand-in plays until you tap again."),
            fmt.say("**Vote to end**: the game stops if every player agrees."),
            fmt.say("**Leave**: your seat opens to others."),
            small(cost) if table.can_forfeit(table.seats[number].person.id) else None,
        ),
        row(
            button(fmt.say("Step away"), actions.StepAway(table.id)),
            vote,
            button(fmt.say("Leave"), actions.AskToLeave(table.id)),
        ),
        back,
    ]
