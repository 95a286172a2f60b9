"""A review of a person's game: its summary, and then the costliest mistakes."""

from functools import partial

from bot.language import N_
from bot.model import AS_GOOD, Decision, Review, Table
from bot.screens import actions, game_text, move_text, seats
from bot.screens.formatter import Formatter, Look
from bot.screens.hand_text import hand_text, read_out
from bot.screens.layout import BLUE, Screen, button, heading, quote, row, rule, screen, small, text
from bot.screens.paging import paging
from bot.screens.reasons import reason
from bot.screens.viewpoint import Viewpoint
from engine import Move, Observation, contrast, hand_left

# Translators: the expert's move.
_EXPERTS = N_("The expert's: **{move}**")


def review_summary(fmt: Formatter, table: Table, review: Review) -> Screen:
    finest = review.finest
    view = Viewpoint(fmt, table, finest.observation.spectate(), finest.observation.seat)
    mistakes = fmt.say("Mistakes: **{count}**", count=len(review.mistakes))
    first = actions.ReviewPage(table.id, review.turns, 0)
    return screen(
        text(
            heading(fmt.say("Your review")),
            small(game_text.table_name(fmt, table)),
            _given_up(fmt, review),
            fmt.say(
                "Moves as good as its own: **{count}** of {moves}",
                count=review.as_good,
                moves=review.decisions,
            ),
            mistakes if review.mistakes else fmt.say("The expert has nothing to add. Well played!"),
        ),
        rule(),
        text(
            *_move(
                fmt, N_("Your best move: **{move}**"), finest.observation, finest.made, leaves=False
            ),
            small(game_text.round_name(fmt, view.game)),
            game_text.to_beat(view),
            *_over_the_obvious(fmt, finest),
        ),
        row(
            button(fmt.say("See the worst ›"), first, BLUE) if review.mistakes else None,
            button(fmt.say("Replay"), actions.Replay(table.id)),
        ),
    )


def review_page(
    fmt: Formatter, table: Table, decision: Decision, turns: tuple[int, ...], page: int
) -> Screen:
    """One of the mistakes, which were made at `turns`, as the player saw it then."""
    observation = decision.observation
    view = Viewpoint(fmt, table, observation.spectate(), observation.seat)
    previous, following = paging(
        fmt, page, page + 1 < len(turns), partial(actions.ReviewPage, table.id, turns)
    )
    hand = read_out(fmt, observation.hand) if fmt.look is Look.WORDS else []
    figures = (
        f"**{view.name(seat)}** · {seats.figures(view, seat)}" for seat in seats.others(view)
    )
    return screen(
        text(
            heading(fmt.say("Review: {number} of {count}", number=page + 1, count=len(turns))),
            small(game_text.round_name(fmt, view.game), game_text.table_name(fmt, table)),
            *map(small, figures),
            seats.own_entry(view),
            seats.allowances(view),
            game_text.to_beat(view),
            *hand,
        ),
        rule(),
        text(*_move(fmt, N_("Your move: **{move}**"), observation, decision.made)),
        rule(),
        text(*_move(fmt, _EXPERTS, observation, decision.best), _why(fmt, decision)),
        text(
            fmt.say("Points between them: **{points}**", points=fmt.tenths(decision.cost)),
            small(fmt.say("Judged only on what you could see then.")),
        ),
        row(previous or button(fmt.say("‹ Summary"), actions.ReviewSummary(table.id)), following),
        row(button(fmt.say("Try it again"), actions.TryAgain(table.id, turns[page]), BLUE)),
    )


def mistake_mark(fmt: Formatter, decision: Decision) -> list[str]:
    """For a replay."""
    mark = fmt.say("⚠️ **A mistake** of about {points} points", points=fmt.tenths(decision.cost))
    return [
        mark,
        *_move(fmt, _EXPERTS, decision.observation, decision.best, leaves=False),
        _why(fmt, decision),
    ]


def reminder(fmt: Formatter, decision: Decision) -> str:
    """For the panel of a second try."""
    what, where = move_text.in_full(fmt, decision.observation, decision.best)
    return f"💡 {fmt.say(_EXPERTS, move=what)}" + (f" ({where})" if where else "")


def _given_up(fmt: Formatter, review: Review) -> str | None:
    points = fmt.tenths(review.given_up)
    if review.given_up < AS_GOOD:
        return None
    if review.rounds == 1:
        return fmt.say(
            "You gave up about **{points}** points to the expert's choices.", points=points
        )
    return fmt.say(
        "You gave up about **{points}** points to the expert's choices, or {each} a round.",
        points=points,
        each=fmt.tenths(review.a_round),
    )


def _move(
    fmt: Formatter, sentence: str, observation: Observation, move: Move, *, leaves: bool = True
) -> list[str]:
    """Its cards marked in the hand, and after a show the hand that is left."""
    what, where = move_text.in_full(fmt, observation, move)
    lines = [
        fmt.say(sentence, move=what),
        move_text.in_the_hand(fmt, observation, move),
        small(where),
    ]
    left = hand_left(observation, move)
    if leaves and left and (move.show or (move.scout and fmt.look is Look.WORDS)):
        # Translators: the hand that a move leaves follows.
        lines += [small(fmt.say("That leaves")), hand_text(fmt, left)]
    return lines


def _why(fmt: Formatter, decision: Decision) -> str:
    if decision.cost < AS_GOOD:  # an old button, from before the expert changed its mind
        return ""
    return quote(reason(fmt, decision.observation, decision.best, decision.made))


def _over_the_obvious(fmt: Formatter, finest: Decision) -> list[str]:
    if finest.obvious is None:
        return []
    obvious, _ = move_text.in_full(fmt, finest.observation, finest.obvious)
    if obvious == move_text.in_full(fmt, finest.observation, finest.made)[0]:
        gain = N_("About {points} points better than the obvious way to do that.")
    else:
        gain = N_("About {points} points better than **{move}**.")
    gain = fmt.say(gain, points=fmt.tenths(finest.gain), move=obvious)
    found = contrast(finest.observation, finest.made, finest.obvious)
    return [
        quote(
            f"{gain} {reason(fmt, finest.observation, finest.made, finest.obvious)}"
            if found
            else gain
        )
    ]
