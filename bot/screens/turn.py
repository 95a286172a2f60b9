"""The panel on a player's turn: the seats and the set to beat, above the step that they are at."""

from bot.screens import seats
from bot.screens.controls import Controls
from bot.screens.formatter import Look
from bot.screens.hand_text import read_out
from bot.screens.layout import Components, banner, row, rule, small, text
from bot.screens.notes import Notes
from bot.screens.selection import Selection
from bot.screens.viewpoint import Viewpoint
from engine import End, Move, Observation, Scout
from engine.cards import HAND_SIZES


class Turn:
    """Words what all the steps of one turn share once, and draws any of them."""

    def __init__(self, view: Viewpoint, observation: Observation) -> None:
        self._view = view
        self._hand = observation.hand
        self._controls = Controls(view, observation)
        self._standing = seats.standing(view)
        self._to_beat = _to_beat(view, observation)
        # A phone has no room for both the divider and the line on who has used Scout & Show.
        self._divider = None if observation.players > 2 and seats.allowances(view) else rule()

    def draw(self, chosen: Selection, notes: Notes, bottom: Components) -> Components:
        """Back takes the place of the last of the `bottom` buttons, so that none of them moves."""
        fmt, step = self._view.fmt, self._controls.step(chosen)
        standing = self._in_a_lesson() if notes.lesson else self._standing
        quoted, divider = notes.quoted(fmt), None if notes.lesson else self._divider
        if fmt.look is Look.WORDS:
            above = [text(*self._to_beat, *read_out(fmt, self._hand), *quoted), text(*standing)]
        else:
            above = [text(*standing, *quoted), divider, text(*self._to_beat)]
        if step.back:
            bottom = step.back if step.scouting else [*bottom[:-1], *step.back]
        prompt = text(notes.footnote(fmt) or small(step.prompt))
        return [*above, step.ends, step.hand, *step.grid, prompt, step.greens, row(*bottom)]

    def _in_a_lesson(self) -> list[str]:
        """Only what the others just did, to leave room for the lesson. A full hand leaves none."""
        view, made = self._view, len(self._view.game.history[-1])
        if len(self._hand) >= HAND_SIZES[view.game.players]:
            return []
        return list(map(small, view.moves(view.game.round, range(max(made - 2, 0), made))))


def _to_beat(view: Viewpoint, observation: Observation) -> list[str]:
    """The set to beat, and what a scout from it gives away."""
    fmt = view.fmt
    if observation.owner is None:
        return [banner(fmt.say("Your turn: show any set"))]
    owner = view.name(observation.owner)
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
