"""A game that is over: its result with the picture of its scores, or why it was cut short."""

from itertools import pairwise

from bot.language import N_
from bot.model import EndCause, Kind, Refusal, Status, Table
from bot.screens import actions, game_text
from bot.screens.figures import medal, signed, total
from bot.screens.formatter import Formatter
from bot.screens.labels import LEVEL_NAMES
from bot.screens.layout import (
    BLUE,
    GOLD,
    QUIET,
    Component,
    Screen,
    Upload,
    banner,
    button,
    heading,
    picture,
    row,
    screen,
    small,
    stacked,
    text,
)
from bot.screens.names import listed
from bot.screens.refusals import say_refusal
from bot.screens.round_end import round_end
from bot.screens.viewpoint import Viewpoint
from engine import Level, SpectatorView
from engine.scoring import places

CLEAR_WIN = 5  # points over the runner-up

_WINS = N_("{name} wins!"), N_("You win!")
_LEFT = N_("{name}, the last person at the table, ended it."), N_("You ended it.")


def result(view: Viewpoint, chart: bytes | None = None, *, may_attach: bool = True) -> Screen:
    """The last round comes first, so that the winner is at the foot, where a phone looks."""
    fmt, table = view.fmt, view.table
    upload = None if chart is None else Upload("scores.png", chart)
    final = screen(
        text(*standings(view)),
        picture(upload, _chart_in_words(view)) if upload else None,
        text(
            small(fmt.say("Points by round, in that order")) if upload else None,
            None if may_attach else small(say_refusal(fmt, Refusal.NEEDS_ATTACH)),
            small(game_text.table_name(fmt, table)),
        ),
        row(*_what_next(fmt, table)),
        row(_next_level(view)),
        accent=GOLD,
        upload=upload,
    )
    return stacked(round_end(view), final)


def standings(view: Viewpoint) -> list[str]:
    fmt, table, winners = view.fmt, view.table, view.game.winners
    if len(winners) == 1:
        title = view.about(fmt.name(table, winners[0]), _WINS)
    else:
        title = fmt.say("A shared win: {names}", names=view.names(winners))
    lines = [banner(title)]
    for place, seat in _in_order(view.game):
        lines.append(f"{medal(place)} {view.name(seat)}: **{total(view.game.totals[seat])}**")
    forfeits = [number for number, seat in enumerate(table.seats) if seat.forfeit]
    if table.event_id and forfeits:
        lines.append(
            small(fmt.say("Forfeited, and so 0 in the event: {names}", names=view.names(forfeits)))
        )
    if table.rated and view.game.rounds < view.game.players:
        lines.append(small(fmt.say("Only full games are rated, but a forfeit still counts.")))
    elif table.rated and forfeits:
        lines.append(small(fmt.say("Those who left or stayed away rank last in the ratings.")))
    return [*lines, _rating_changes(view)]


def _rating_changes(view: Viewpoint) -> str:
    fmt, table = view.fmt, view.table
    changes = [
        f"{view.called(name)} {signed(seat.rating_change)}"
        for seat in sorted(table.seats, key=lambda seat: -(seat.rating_change or 0))
        if seat.rating_change is not None and (name := fmt.name_of_user(table, seat.starter))
    ]
    return small(fmt.say("Ratings: {changes}", changes=", ".join(changes))) if changes else ""


def cut_short(
    fmt: Formatter, table: Table, game: SpectatorView | None, reader: int | None = None
) -> Screen:
    """A table that ended early or expired. A lobby has no `game`."""
    if game is None:
        lines = [heading(fmt.say("This lobby is closed")), _why(fmt, table, reader)]
        again = button(fmt.say("New table"), actions.NewTable(), BLUE)
    else:
        lines = [heading(fmt.say("This game ended early")), _why(fmt, table, reader)]
        view = Viewpoint(fmt, table, game, reader)
        lines += [*_score_so_far(view), _rating_changes(view)]
        again = _play_again(fmt, table)
    about = small(game_text.table_name(fmt, table))
    return screen(text(*lines, about), row(again), accent=QUIET)


def _why(fmt: Formatter, table: Table, reader: int | None) -> str | None:
    if table.status is Status.EXPIRED:
        if table.kind is Kind.DAILY:
            return fmt.say("A daily deal closes an hour after midnight UTC.")
        return fmt.say("It sat untouched for too long.")
    seated = [number for number, seat in enumerate(table.seats) if seat.taken]
    if table.end_cause is EndCause.MODERATOR:
        if table.moderator:
            return fmt.say("{name} ended it as a moderator.", name=listed([table.moderator])[0])
        return fmt.say("A moderator ended it.")
    if table.end_cause is EndCause.HOST:
        return fmt.say("Its host closed it.")
    people = [number for number, seat in enumerate(table.seats) if seat.level is None]
    if table.end_cause is EndCause.VOTE and len(people) > 1:
        voters = [number for number in seated if table.seats[number].wants_end]
        votes = fmt.say("By the votes of {names}.", names=fmt.names(table, voters))
        gone = fmt.say("The others had left or run out of time.")
        return votes if voters == people else f"{votes} {gone}"
    if table.end_cause and seated:
        return fmt.say(_LEFT[seated[0] == reader], name=fmt.name(table, seated[0]))
    return None


def _score_so_far(view: Viewpoint) -> list[str]:
    fmt, game = view.fmt, view.game
    if not game.results:
        return [fmt.say("No round was finished, so there is no score.")]
    return [
        fmt.say("**No winner.** The score after round {number}:", number=len(game.results)),
        *(f"{view.name(seat)}: **{total(game.totals[seat])}**" for _, seat in _in_order(game)),
    ]


def _in_order(game: SpectatorView) -> list[tuple[int, int]]:
    """Each place with its seat, as the picture has them."""
    return sorted((place, seat) for seat, place in enumerate(places(game.totals)))


def _chart_in_words(view: Viewpoint) -> str:
    lines = [view.fmt.say("A chart of the scores, round by round.")]
    for place, seat in _in_order(view.game):
        points = [scores[seat] for scores in view.game.round_scores]
        lines.append(
            view.fmt.say(
                "Place {number} scores {rounds}, for a total of {total}.",
                number=place,
                rounds=", ".join(map(total, points)),
                total=total(sum(points)),
            )
        )
    return " ".join(lines)


def _play_again(fmt: Formatter, table: Table) -> Component:
    if table.event_id:
        return button(fmt.say("Standings"), actions.Standings(table.event_id), BLUE)
    if table.kind in (Kind.TUTORIAL, Kind.DAILY):
        return button(fmt.say("Play solo"), actions.PlaySolo(), BLUE)
    return button(fmt.say("Rematch"), actions.Rematch(table.id), BLUE)


def _next_level(view: Viewpoint) -> Component | None:
    fmt, table, (own, *others) = view.fmt, view.table, view.game.totals
    higher = dict(pairwise(Level)).get(table.strongest_level or Level.EXPERT)
    if table.kind is not Kind.SOLO or higher is None or own < max(others) + CLEAR_WIN:
        return None
    # Translators: {level} is the name of the computer players' next level.
    words = fmt.say("Move up to {level}", level=fmt.say(LEVEL_NAMES[higher]))
    return button(words, actions.PlaySolo(len(others), higher, table.rounds), BLUE)


def _what_next(fmt: Formatter, table: Table) -> list[Component]:
    if table.kind is Kind.DAILY:
        return [
            button(fmt.say("Share"), actions.ShareDaily(table.id), BLUE),
            # Translators: a leaderboard.
            button(fmt.say("Daily board"), actions.OpenDaily(table.id)),
        ]
    return [
        _play_again(fmt, table),
        button(fmt.say("Review"), actions.Review(table.id)),
        button(fmt.say("Replay"), actions.Replay(table.id)),
    ]
