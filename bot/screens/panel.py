"""The hand panel: one player's private and complete view of their game."""

from __future__ import annotations

from functools import cached_property
from typing import NamedTuple

from bot.model import Lesson, Refusal, Table
from bot.screens import actions, confirm, game_over, game_text, move_text, seats
from bot.screens.controls import Controls
from bot.screens.formatter import Formatter, Look
from bot.screens.grouping import likeliest_first
from bot.screens.hand_text import hand_text
from bot.screens.hints import Hints, hints_screen
from bot.screens.layout import (
    BLUE,
    GREEN,
    QUIET,
    YOUR_TURN,
    Component,
    Components,
    Screen,
    banner,
    button,
    heading,
    notice,
    quote,
    row,
    rule,
    screen,
    small,
    stacked,
    text,
)
from bot.screens.log import Log, log_screen
from bot.screens.options import Options, options_screen
from bot.screens.refusals import Refused, explain, say_refusal
from bot.screens.round_end import round_end
from bot.screens.selection import NOTHING_CHOSEN, KeepOrFlip, Selection
from bot.screens.tutorial import lesson_text
from bot.screens.viewpoint import Viewpoint
from engine import FLIP, KEEP, End, Move, Observation, Scout, Show
from engine.cards import HAND_SIZES, flip_hand
from engine.sets import shows, strength

Mode = Selection | Options | Hints | Log  # what the panel shows

COULD_SHOW = 3  # sets that a waiting player is told of


class Notes(NamedTuple):
    """What a player should read before they tap."""

    lesson: Lesson | None = None
    remark: str = ""  # on an earlier tap of this turn
    channel_trouble: Refusal | None = None
    stopped: bool = False  # the panel no longer updates by itself
    over_share: bool = False  # they would forfeit if the game ended now
    newcomer: bool = False

    def quoted(self, fmt: Formatter) -> list[str]:
        sentences = (
            self.newcomer and fmt.say("New to SCOUT? The tutorial takes three minutes."),
            self.remark,
            self.over_share and confirm.over_share(fmt),
            self.channel_trouble and f"⚠️ {say_refusal(fmt, self.channel_trouble)}",
        )
        return [quote(sentence) for sentence in sentences if sentence]

    def footnote(self, fmt: Formatter) -> str:
        return small(fmt.say("💤 Not updating. Any button wakes it.")) if self.stopped else ""


NO_NOTES = Notes()


class HandPanel:
    """Draws one seat's panel for one state of its table, wording the game once for all its taps."""

    def __init__(self, fmt: Formatter, table: Table, observation: Observation) -> None:
        assert observation.seat is not None
        self._fmt = fmt
        self._table = table
        self._observation = observation
        self._seat = seat = observation.seat
        self._view = Viewpoint(fmt, table, observation.spectate(), seat)
        self._my_turn = seat in observation.to_move and not table.seats[seat].automatic
        self._accent = YOUR_TURN if self._my_turn else QUIET

    def draw(self, mode: Mode, notes: Notes = NO_NOTES) -> Screen:
        fmt, view, observation = self._fmt, self._view, self._observation
        if observation.over:
            return game_over.result(view)
        if isinstance(mode, Options):
            lines = [*game_text.remarks(view), *notes.quoted(fmt)]
            return options_screen(view, mode, [*lines, notes.footnote(fmt)], self._accent)
        if isinstance(mode, Log):
            return log_screen(view, mode, notes.footnote(fmt), self._accent)
        if isinstance(mode, Hints) and self._my_turn:
            return hints_screen(view, observation, mode)
        chosen = NOTHING_CHOSEN if isinstance(mode, Hints) else mode
        if notes.lesson and not notes.remark:  # which says what to do, and both would not fit
            notes = notes._replace(remark=f"🎓 {lesson_text(fmt, observation, notes.lesson)}")
        if not self._my_turn:
            parts = self._waiting(notes)
        elif observation.flipping:
            parts = self._keep_or_flip(chosen, notes)
        else:
            parts = self._turn(chosen, notes)
        panel = screen(*parts, accent=self._accent)
        if observation.flipping and observation.results:
            return stacked(round_end(view, in_short=notes.lesson is not None), panel)
        return panel

    def _turn(self, chosen: Selection, notes: Notes) -> Components:
        step = self._controls.step(chosen)
        standing = self._lesson_seats if notes.lesson else self._seats
        quoted = notes.quoted(self._fmt)
        if self._fmt.look is Look.WORDS:
            above = [text(*self._to_beat, *self._read_out(), *quoted), text(*standing)]
        else:
            above = [
                text(*standing, *quoted),
                None if notes.lesson else self._divider,
                text(*self._to_beat),
            ]
        first, second, third = self._extras(notes)
        return [
            *above,
            step.ends,
            step.hand,
            *step.grid,
            text(notes.footnote(self._fmt) or small(step.prompt)),
            step.greens,
            row(*step.back) if step.scouting else row(first, second, *step.back or [third]),
        ]

    def _keep_or_flip(self, chosen: Selection, notes: Notes) -> Components:
        fmt, view, hand = self._fmt, self._view, self._observation.hand
        at = actions.TurnRef.of(self._table, self._observation)
        # Translators: buttons. Flip turns the whole hand upside down.
        labels = {KEEP: fmt.say("Keep"), FLIP: fmt.say("Flip")}
        first, second, third = self._extras(notes)
        if isinstance(chosen, KeepOrFlip):
            labels = {chosen.move: labels[chosen.move]}
            third = button(fmt.say("Back"), actions.Select(at, NOTHING_CHOSEN))
        starter = fmt.say("First to play: {name}", name=view.name(view.game.starter))
        return [
            text(
                heading(fmt.say("Round {number}: keep or flip?", number=view.game.round + 1)),
                *([] if view.game.results or notes.lesson else self._introduction()),
                small(game_text.time_left(fmt, self._table, view.game)),
                *game_text.remarks(view),
                *notes.quoted(fmt),
            ),
            text(
                fmt.say("**Keep** your hand as dealt:"),
                hand_text(fmt, hand),
                fmt.say("**Flip** it to the other numbers:"),
                hand_text(fmt, flip_hand(hand)),
                notes.footnote(fmt) or small(starter),
            ),
            row(*(button(words, actions.Play(at, move), GREEN) for move, words in labels.items())),
            row(first, second, third),
        ]

    def _waiting(self, notes: Notes) -> Components:
        fmt, view, game = self._fmt, self._view, self._view.game
        if self._table.seats[self._seat].automatic:
            refresh = button(fmt.say("Take my seat back"), actions.OpenHand(self._table.id), BLUE)
        else:
            refresh = button(fmt.say("Refresh"), actions.OpenHand(self._table.id))
        title = heading(game_text.whose_turn(fmt, self._table, game))
        if game.flipping:
            standing = [game_text.round_and_clock(view), *game_text.remarks(view)]
        else:
            standing = self._seats
        own = [*notes.quoted(fmt), game_text.to_beat(view)]
        if fmt.look is Look.WORDS:
            own += [*self._read_out(), self._could_show()]
            parts = [text(title, *own), rule(), text(*standing, seats.own_entry(view))]
        else:
            hand = hand_text(fmt, self._observation.hand)
            below = text(seats.own_entry(view), hand, self._could_show())
            parts = [text(title, *standing), rule(), text(*own), below]
        _, second, third = self._extras(notes)
        return [*parts, text(notes.footnote(fmt)), row(refresh, second, third)]

    def _could_show(self) -> str:
        fmt, hand, game = self._fmt, self._observation.hand, self._view.game
        to_beat = 0 if game.owner in (None, self._seat) else strength(game.table)
        legal = likeliest_first(hand, [Show(*span) for span in shows(hand, to_beat)])
        if not to_beat:  # nearly anything would do, so the longest say the most
            legal = move_text.strongest_first(hand, legal)
        whole = [
            show
            for show in legal
            if not any(
                other != show and other.start <= show.start and show.stop <= other.stop
                for other in legal
            )
        ]
        names = list(dict.fromkeys(move_text.set_name(fmt, hand[slice(*show)]) for show in whole))
        if not names:
            return small(fmt.say("None of your sets beats it"))
        joined = "; ".join if fmt.look is Look.WORDS else lambda sets: fmt.listed(sets, "or")
        return small(fmt.say("You could show {sets}", sets=joined(names[:COULD_SHOW])))

    def _read_out(self) -> list[str]:
        fmt, hand = self._fmt, self._observation.hand
        return [
            fmt.say("**Your hand:** {cards}.", cards=hand_text(fmt, hand)),
            fmt.say("Their other numbers: {cards}.", cards=fmt.cards(flip_hand(hand))),
        ]

    def _introduction(self) -> list[str]:
        others = self._view.names(seats.others(self._view))
        against = self._fmt.say("Against {names}", names=others)
        return [small(game_text.table_name(self._fmt, self._table)), small(against)]

    def _extras(self, notes: Notes) -> Components:
        hint, log, options = self._buttons
        if notes.newcomer:
            return [hint, button(self._fmt.say("Tutorial"), actions.StartTutorial(), BLUE), options]
        return [hint, log, options]

    @cached_property
    def _buttons(self) -> tuple[Component | None, Component, Component]:
        fmt, table = self._fmt, self._table
        at = actions.TurnRef.of(table, self._observation)
        return (
            button(fmt.say("Hint"), actions.Hint(at)) if table.allows_hints else None,
            # Translators: a button that lists the round's moves.
            button(fmt.say("Log"), actions.OpenLog(table.id)),
            button(fmt.say("Options"), actions.OpenOptions(table.id)),
        )

    @cached_property
    def _controls(self) -> Controls:
        return Controls(self._view, self._observation)

    @cached_property
    def _seats(self) -> list[str]:
        """On their turn, a player needs no reminder of a move that they made themselves."""
        view, missed = self._view, self._table.seats[self._seat].missed
        moved = any(event.seat == self._seat for event in view.game.history[-1])
        return [
            game_text.round_and_clock(view),
            *seats.entries(view),
            seats.last_did(view, self._seat) if moved and (missed or not self._my_turn) else "",
            seats.allowances(view),
            *game_text.remarks(view),
            quote(game_text.timed_out(self._fmt, self._table, self._seat) or ""),
        ]

    @cached_property
    def _divider(self) -> Component | None:
        """A phone has no room for both it and the line on who has used Scout & Show."""
        return None if seats.allowances(self._view) else rule()

    @cached_property
    def _lesson_seats(self) -> list[str]:
        """Only what the others just did, to leave room for the lesson. A full hand leaves none."""
        view, made = self._view, len(self._view.game.history[-1])
        if len(self._observation.hand) >= HAND_SIZES[view.game.players]:
            return []
        return list(map(small, view.moves(view.game.round, range(max(made - 2, 0), made))))

    @cached_property
    def _to_beat(self) -> list[str]:
        """The set to beat, and what a scout from it gives away."""
        fmt, observation = self._fmt, self._observation
        if observation.owner is None:
            return [banner(fmt.say("Your turn: show any set"))]
        owner = self._view.name(observation.owner)
        if not observation.can_scout:
            cost = fmt.say("You have no chip left to scout with")
        elif observation.players == 2:
            cost = fmt.say("Or scout an end: pay a chip, move again")
        elif observation.ends_round(Move(Scout(End.LEFT, False, 0))):
            cost = fmt.say("Or scout: +1 to {name}, round over", name=owner)
        else:
            cost = fmt.say("Or scout an end: +1 point to {name}", name=owner)
        title = fmt.say("Your turn: beat {cards}", cards=fmt.cards(observation.table))
        return [banner(title), small(cost)]


def panel_without_cards(
    fmt: Formatter, table: Table, seated: bool, notes: Notes = NO_NOTES
) -> Screen:
    """The panel before a game starts, or once its player has left."""
    if not seated:
        return notice(fmt.say("You have no seat at this table now. `/scout join` asks for one."))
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


def moved_on(fmt: Formatter) -> str:
    return fmt.say("The game had moved on. This is how it stands.")


def tip(fmt: Formatter, error: Refused) -> str:
    return f"💡 {explain(fmt, error)}"
