"""A finished game, move by move with every hand face up, and its record as a file."""

from __future__ import annotations

from collections.abc import Sequence

from bot.model import Table
from bot.screens import actions, game_text
from bot.screens.figures import total
from bot.screens.formatter import Formatter
from bot.screens.layout import (
    Component,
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
from engine import FLIP, Game


def replay_screen(
    fmt: Formatter, table: Table, game: Game, starts: Sequence[int], reviewable: bool
) -> Screen:
    """`game` is a finished one, rewound. `starts` ends with its whole number of moves."""
    public, turn, last = game.spectate(), game.turn, starts[-1]
    earlier = max((start for start in starts if start < turn), default=0)
    later = min((start for start in starts if start > turn), default=last)

    def step(words: str, to: int, tag: str) -> Component:
        to = min(max(to, 0), last)
        return button(words, actions.Replay(table.id, to), disabled=to == turn, tag=tag)

    hands = []
    for number, hand in enumerate(game.hands):
        name = game_text.name_then(fmt, table, number, turn)
        hands += [
            f"{f'**{name}**' if number in public.to_move else name} 📥{public.captured[number]} "
            f"🪙{public.chips[number]} 🏆{total(public.totals[number])}",
            fmt.cards(hand),
        ]
    return screen(
        text(
            heading(fmt.say("Move {number} of {moves}", number=turn, moves=last)),
            small(game_text.round_name(fmt, public), game_text.table_name(fmt, table)),
            *_just_happened(fmt, table, game, turn in starts),
        ),
        rule(),
        text(*hands),
        # Translators: a noun. These step one move back or forward in a replay.
        row(step(fmt.say("‹ Move"), turn - 1, "a"), step(fmt.say("Move ›"), turn + 1, "b")),
        row(step(fmt.say("« Round"), earlier, "c"), step(fmt.say("Round »"), later, "d")),
        row(
            # Translators: a button that shows the player's costliest decisions.
            button(fmt.say("Review"), actions.Review(table.id)) if reviewable else None,
            button(fmt.say("Export"), actions.Export(table.id)),
            button(fmt.say("Past games"), actions.History(in_channel=False)),
        ),
    )


def _just_happened(fmt: Formatter, table: Table, game: Game, new_round: bool) -> list[str]:
    public = game.spectate()
    if new_round:
        standings = game_text.standings(fmt, table, public) if public.over else []
        return game_text.last_round(fmt, table, public) + standings
    if public.history[-1]:
        return [
            *game_text.last_moves(fmt, table, public, 1),
            *game_text.to_beat(fmt, table, public),
        ]
    seat, move = game.moves[-1]
    name = game_text.mover_name(fmt, table, seat, game.turn - 1)
    if move == FLIP:
        return [fmt.say("{name} flips the hand.", name=name)]
    return [fmt.say("{name} keeps the hand as dealt.", name=name)]


def exported(fmt: Formatter, table: Table, record: bytes) -> Screen:
    upload = Upload(f"scout-{table.id}.json", record)
    about = fmt.say("Here is the game's record. `/scout replay` can step through it anywhere.")
    return screen(
        text(about, small(game_text.table_name(fmt, table))), attachment(upload), upload=upload
    )
