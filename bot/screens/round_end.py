"""A round's end: its last moves, why it ended, and how each score adds up."""

from bot.language import N_
from bot.model import round_starts
from bot.screens.figures import signed, total
from bot.screens.formatter import Formatter
from bot.screens.layout import GOLD, Screen, heading, rule, screen, small, text
from bot.screens.viewpoint import Viewpoint
from engine import Ending, Score

_EMPTY_HAND = N_("**{name}** has no cards left."), N_("**You** have no cards left.")
_UNBEATEN = (
    N_("**{name}** went unbeaten: everybody else scouted."),
    N_("**You** went unbeaten: everybody else scouted."),
)
_OUT_OF_CHIPS = (
    N_("**{name}** could not beat {cards} and had no chip left to scout with."),
    N_("**You** could not beat {cards} and had no chip left to scout with."),
)


def round_end(view: Viewpoint, *, in_short: bool = False) -> Screen:
    """Of the latest finished round. `in_short`, for a lesson, leaves the others out."""
    fmt, index = view.fmt, len(view.game.results) - 1
    moves = [] if in_short else view.moves(index, _last_moves(view, index))
    return screen(
        text(
            heading(fmt.say("Round {number} is over", number=index + 1)),
            *map(small, moves),
            why_it_ended(view, index),
        ),
        rule(),
        text(*sums(view, index, only=view.reader if in_short else None)),
        accent=GOLD,
    )


def why_it_ended(view: Viewpoint, index: int) -> str:
    game, result = view.game, view.game.results[index]
    if result.ender is None:
        return view.fmt.say("It reached the limit of moves, so every hand counts.")
    moves = round_starts(game)[index + 1]
    if result.ending is Ending.EMPTY_HAND:
        return view.about(view.name_then(result.ender, moves), _EMPTY_HAND)
    if game.players > 2:
        return view.about(view.name_then(result.ender, moves), _UNBEATEN)
    last = game.history[index][-1]
    left = last.shown or [card for card in last.faced if card != last.scouted]
    stuck = view.name_then(1 - result.ender, moves)
    return view.about(stuck, _OUT_OF_CHIPS, cards=view.fmt.cards(left))


def sums(view: Viewpoint, index: int, only: int | None = None) -> list[str]:
    """The best score first, or `only` that seat's."""
    fmt, game = view.fmt, view.game
    scores, moves = game.results[index].scores, round_starts(game)[index + 1]
    lines = []
    seats = range(game.players) if only is None else [only]
    for seat in sorted(seats, key=lambda seat: -scores[seat].points):
        name = view.called(view.name_then(seat, moves))
        so_far = sum(points[seat] for points in game.round_scores[: index + 1])
        standing = fmt.say("total {points}", points=total(so_far))
        lines += [f"**{name} {signed(scores[seat].points)}** · {standing}", _sum(fmt, scores[seat])]
    return lines


def _sum(fmt: Formatter, score: Score) -> str:
    chips = fmt.plural("{n} chip", "{n} chips", score.chips)
    if score.waived:
        # Translators: the hand of an unbeaten player costs them nothing. {chips} is "2 chips".
        sentence = N_("{captured} captured + {chips}; hand of {hand} is free")
    else:
        sentence = N_("{captured} captured + {chips} − {hand} in hand")
    return small(fmt.say(sentence, captured=score.captured, chips=chips, hand=score.hand))


def _last_moves(view: Viewpoint, index: int) -> range:
    """From the reader's own last move, or else from the last show, to the end."""
    happened = view.game.history[index]
    backwards = range(len(happened) - 1, -1, -1)
    last_show = next(number for number in backwards if happened[number].shown)
    own = next((number for number in backwards if happened[number].seat == view.reader), None)
    start = len(happened) - view.game.players if own is None else own
    return range(max(min(start, last_show), 0), len(happened))
