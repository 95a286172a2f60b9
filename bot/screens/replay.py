"""A finished game, move by move with every hand face up, and its record as a file."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.language import N_
from bot.model import Decision, Table
from bot.screens import actions, game_text, seats
from bot.screens.custom_id import Action
from bot.screens.formatter import Formatter
from bot.screens.game_over import standings
from bot.screens.hand_text import hand_text
from bot.screens.layout import (
    BLUE,
    Component,
    Components,
    PublicScreen,
    Screen,
    Upload,
    attachment,
    button,
    heading,
    row,
    rule,
    screen,
    small,
    text,
)
from bot.screens.review import mistake_mark
from bot.screens.round_end import sums, why_it_ended
from bot.screens.viewpoint import Viewpoint
from engine import FLIP, Game, SpectatorView

_FLIPPED = N_("**{name}** flipped the hand"), N_("**You** flipped your hand")
_KEPT = N_("**{name}** kept the hand as dealt"), N_("**You** kept your hand as dealt")


def replay_screen(
    fmt: Formatter,
    table: Table,
    game: Game,
    starts: Sequence[int],
    user: int,
    mistake: Decision | None = None,
) -> Screen:
    """`game` is rewound, and cut off after its round, so that a round's end still has its hands.

    `starts` ends with the whole number of moves. `mistake` is the latest, if it is the reader's.
    """
    view = Viewpoint(fmt, table, _as_played(game), table.seat_of(user))
    post = button(fmt.say("Post in the channel"), actions.PostReplay(table.id, game.turn))
    own = [
        button(fmt.say("Next mistake"), actions.NextMistake(table.id, game.turn), BLUE),
        # Translators: a button that shows the player's costliest decisions.
        button(fmt.say("Review"), actions.Review(table.id)),
    ]
    return screen(
        *_position(view, game, starts, actions.Replay, mistake),
        row(*own) if user in table.movers else None,
        row(
            button(fmt.say("Export"), actions.Export(table.id)),
            button(fmt.say("Past games"), actions.History(in_channel=False)),
        ),
        row(post if table.played_by(user) and table.guild_id else None),
    )


def shared_replay(fmt: Formatter, table: Table, game: Game, starts: Sequence[int]) -> PublicScreen:
    """It has every hand, which `HistoryService.to_share` gives out once none is secret."""
    parts = _position(Viewpoint(fmt, table, _as_played(game)), game, starts, actions.SharedReplay)
    return PublicScreen(
        screen(*parts, text(small(fmt.say("Its players step through it for everybody."))))
    )


def exported(fmt: Formatter, table: Table, record: bytes) -> Screen:
    upload = Upload(f"scout-{table.id}.json", record)
    about = fmt.say("Here is the game's record. `/scout replay` can step through it anywhere.")
    return screen(
        text(about, small(game_text.table_name(fmt, table))), attachment(upload), upload=upload
    )


def _as_played(game: Game) -> SpectatorView:
    """With the latest scouted card the way up that it was taken, which was secret at the time."""
    public, scout = game.spectate(), game.moves[-1][1].scout if game.moves else None
    if scout is None or not scout.flipped:
        return public
    *earlier, (*events, last) = public.history
    assert last.scouted
    return replace(
        public, history=(*earlier, (*events, last._replace(scouted=last.scouted.flipped())))
    )


def _position(
    view: Viewpoint,
    game: Game,
    starts: Sequence[int],
    go_to: Callable[[int, int], Action],
    mistake: Decision | None = None,
) -> Components:
    fmt, table, public, _ = view
    turn, last = game.turn, starts[-1]
    earlier = max((start for start in starts if start < turn), default=0)
    later = min((start for start in starts if start > turn), default=last)

    def step(words: str, to: int, tag: str) -> Component:
        to = min(max(to, 0), last)
        return button(words, go_to(table.id, to), disabled=to == turn, tag=tag)

    return [
        text(
            heading(fmt.say("Move {number} of {moves}", number=turn, moves=last)),
            small(
                game_text.round_name(fmt, replace(public, rounds=len(starts) - 1)),
                game_text.table_name(fmt, table),
            ),
            *_just_happened(view, game),
            *(standings(view) if turn == last else ()),
        ),
        *((rule(), text(*mistake_mark(fmt, mistake))) if mistake else ()),
        rule(),
        text(*_hands(view, game)),
        # Translators: a noun. These step one move back or forward in a replay.
        row(step(fmt.say("‹ Move"), turn - 1, "a"), step(fmt.say("Move ›"), turn + 1, "b")),
        row(step(fmt.say("« Round"), earlier, "c"), step(fmt.say("Round »"), later, "d")),
    ]


def _hands(view: Viewpoint, game: Game) -> list[str]:
    fmt, lines = view.fmt, []
    mover, move = game.moves[-1] if game.moves else (None, None)
    for number, hand in enumerate(game.hands):
        name = view.called(view.name_then(number, game.turn))
        playing = number in game.to_move and not game.flipping
        title = fmt.say("**{name}** · to play", name=name) if playing else f"**{name}**"
        scout = move.scout if move and number == mover and not move.show else None
        new = range(scout.slot, scout.slot + 1) if scout else range(0)
        lines += [
            title,
            hand_text(fmt, hand, new) if hand else "",
            small(seats.figures(view, number)),
        ]
    return lines


def _just_happened(view: Viewpoint, game: Game) -> list[str | None]:
    if not game.moves:
        return []
    if made := len(game.history[-1]):
        move = view.moves(game.round, range(made - 1, made))
        if game.over:
            return [*move, why_it_ended(view, game.round), *sums(view, game.round)]
        return [*move, game_text.to_beat(view)]
    seat, choice = game.moves[-1]
    name = view.mover(seat, game.turn - 1)
    if choice != FLIP:
        return [view.about(name, _KEPT)]
    dealt = hand_text(view.fmt, game.deals[game.round][seat])
    return [view.about(name, _FLIPPED), small(view.fmt.say("As dealt")), dealt]
