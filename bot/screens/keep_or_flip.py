"""The panel at the start of a round, with the hand both ways up."""

from bot.screens import actions, game_text, seats
from bot.screens.hand_text import hand_text
from bot.screens.layout import GREEN, Components, button, heading, row, small, text
from bot.screens.notes import Notes
from bot.screens.selection import NOTHING_CHOSEN, KeepOrFlip, Selection
from bot.screens.viewpoint import Viewpoint
from engine import FLIP, KEEP, Observation
from engine.cards import flip_hand


def keep_or_flip(
    view: Viewpoint, observation: Observation, chosen: Selection, notes: Notes, bottom: Components
) -> Components:
    fmt, table, game, _ = view
    at = actions.TurnRef.of(table, observation)
    # Translators: buttons. Flip turns the whole hand upside down.
    labels = {KEEP: fmt.say("Keep"), FLIP: fmt.say("Flip")}
    if isinstance(chosen, KeepOrFlip):
        labels = {chosen.move: labels[chosen.move]}
        bottom = [*bottom[:-1], button(fmt.say("Back"), actions.Select(at, NOTHING_CHOSEN))]
    against = fmt.say("Against {names}", names=view.names(seats.others(view)))
    introduction = (
        [] if game.results or notes.lesson else [game_text.table_name(fmt, table), against]
    )
    starter = fmt.say("First to play: {name}", name=view.name(game.starter))
    return [
        text(
            heading(fmt.say("Round {number}: keep or flip?", number=game.round + 1)),
            *map(small, (*introduction, game_text.time_left(fmt, table, game))),
            *game_text.remarks(view),
            *notes.quoted(fmt),
        ),
        text(
            fmt.say("**Keep** your hand as dealt:"),
            hand_text(fmt, observation.hand),
            fmt.say("**Flip** it to the other numbers:"),
            hand_text(fmt, flip_hand(observation.hand)),
            notes.footnote(fmt) or small(starter),
        ),
        row(*(button(words, actions.Play(at, move), GREEN) for move, words in labels.items())),
        row(*bottom),
    ]
