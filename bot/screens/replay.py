"""A finished game, move by move with every hand face up, and its record as a file."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from bot.language import N_
from bot.model import Table
from bot.screens import actions, game_text, seats
from bot.screens.custom_id import Action
from bot.screens.formatter import Formatter
from bot.screens.game_over import standings
from bot.screens.hand_text import hand_text
from bot.screens.layout import (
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
from bot.screens.round_end import sums, why_it_ended
from bot.screens.viewpoint import Viewpoint
from engine import FLIP, Game

_FLIPPED = N_("**{name}** flipped the hand"), N_("**You** flipped your hand")
_KEPT = N_("**{name}** kept the hand as dealt"), N_("**You** kept your hand as dealt")


def replay_screen(
    fmt: Formatter, table: Table, game: Game, starts: Sequence[int], user: int
) -> Screen:
    """`game` is a finished one, rewound. `starts` ends with its whole number of moves."""
    view = Viewpoint(fmt, table, game.spectate(), table.seat_of(user))
    post = button(fmt.say("Post in the channel"), actions.PostReplay(table.id, game.turn))
    return screen(
        *_position(view, game, starts, actions.Replay),
        row(
            # Translators: a button that shows the player's costliest decisions.
            button(fmt.say("Review"), actions.Review(table.id)) if user in table.movers else None,
            button(fmt.say("Export"), actions.Export(table.id)),
            button(fmt.say("Past games"), actions.History(in_channel=False)),
        ),
        row(post if table.played_by(user) and table.guild_id else None),
    )


def shared_replay(fmt: Formatter, table: Table, game: Game, starts: Sequence[int]) -> PublicScreen:
    """It has every hand, which `HistoryService.to_share` gives out once none is secret."""
    parts = _position(Viewpoint(fmt, table, game.spectate()), game, starts, actions.SharedReplay)
    return PublicScreen(
        screen(*parts, text(small(fmt.say("Its players step through it for everybody."))))
    )


def _position(
    view: Viewpoint, game: Game, starts: Sequence[int], go_to: Callable[[int, int], Action]
) -> Components:
    fmt, table, public, _ = view
    turn, last = game.turn, starts[-1]
    earlier = max((start for start in starts if start < turn), default=0)
    later = min((start for start in starts if start > turn), default=last)

    def step(words: str, to: int, tag: str) -> Component:
        to = min(max(to, 0), last)
        return button(words, go_to(table.id, to), disabled=to == turn, tag=tag)

    hands = []
    for number, hand in enumerate(game.hands):
        name = view.called(view.name_then(number, turn))
        playing = number in public.to_move and not public.flipping
        title = fmt.say("**{name}** · to play", name=name) if playing else f"**{name}**"
        hands += [title, hand_text(fmt, hand), small(seats.figures(view, number))]
    return [
        text(
            heading(fmt.say("Move {number} of {moves}", number=turn, moves=last)),
            small(game_text.round_name(fmt, public), game_text.table_name(fmt, table)),
            *_just_happened(view, game, turn in starts),
        ),
        rule(),
        text(*hands),
        # Translators: a noun. These step one move back or forward in a replay.
        row(step(fmt.say("‹ Move"), turn - 1, "a"), step(fmt.say("Move ›"), turn + 1, "b")),
        row(step(fmt.say("« Round"), earlier, "c"), step(fmt.say("Round »"), later, "d")),
    ]


def _just_happened(view: Viewpoint, game: Game, new_round: bool) -> list[str | None]:
    public = view.game
    if not game.moves:
        return []
    if new_round:
        index = len(public.results) - 1
        made = len(public.history[index])
        return [
            *view.moves(index, range(made - 1, made)),
            why_it_ended(view, index),
            *sums(view, index),
            *(standings(view) if public.over else ()),
        ]
    if made := len(public.history[-1]):
        return [*view.moves(public.round, range(made - 1, made)), game_text.to_beat(view)]
    seat, move = game.moves[-1]
    return [view.about(view.mover(seat, game.turn - 1), _FLIPPED if move == FLIP else _KEPT)]


def exported(fmt: Formatter, table: Table, record: bytes) -> Screen:
    upload = Upload(f"scout-{table.id}.json", record)
    about = fmt.say("Here is the game's record. `/scout replay` can step through it anywhere.")
    return screen(
        text(about, small(game_text.table_name(fmt, table))), attachment(upload), upload=upload
    )
