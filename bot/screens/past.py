"""Finished games: the list of them, a replay with every hand face up, and a review."""

from __future__ import annotations

from collections.abc import Sequence

from bot.model import PublicTable
from bot.screens import moves, state
from bot.screens.actions import Do
from bot.screens.controls import your_hand
from bot.screens.layout import (
    BLUE,
    Part,
    Screen,
    Upload,
    attachment,
    beside,
    button,
    choice,
    heading,
    row,
    rule,
    screen,
    small,
    text,
)
from bot.screens.pen import Pen, total
from engine import FLIP, Game, Move, Observation


def history(
    pen: Pen,
    games: Sequence[tuple[PublicTable, bool]],
    *,
    in_channel: bool,
    page: int,
    more: bool,
) -> Screen:
    """`games` pairs each table with whether it can be replayed yet."""
    lines = []
    for table, revealed in games:
        order = sorted(
            range(len(table.seats)), key=lambda number: -(table.seats[number].total or 0)
        )
        scores = [f"{pen.name(table, n)}: **{total(table.seats[n].total or 0)}**" for n in order]
        about = small(state.table_name(pen, table), f"<t:{int(table.changed_at)}:d>")
        # Translators: a button that steps through a finished game; nothing is played again.
        replay = button(pen.say("Replay"), Do.REPLAY.of(table.id, 0), disabled=not revealed)
        lines.append(beside(text(" · ".join(scores), about), replay))
    return screen(
        text(heading(pen.say("Past games"))),
        row(
            # Translators: my past games.
            choice(pen.say("Mine"), Do.HISTORY.of(0, 0), not in_channel),
            choice(pen.say("This channel"), Do.HISTORY.of(1, 0), in_channel),
        ),
        *(lines or [text(pen.say("No finished games yet. `/scout solo` starts one at once."))]),
        row(*paging(pen, Do.HISTORY, page, more, int(in_channel))),
    )


def paging(pen: Pen, do: Do, page: int, more: bool, *fields: object) -> list[Part | None]:
    earlier = button(pen.say("‹ Previous"), do.of(*fields, page - 1, tag="previous"))
    later = button(pen.say("Next ›"), do.of(*fields, page + 1))
    return [earlier if page else None, later if more else None]


def replay(
    pen: Pen, table: PublicTable, game: Game, round_starts: Sequence[int], reviewable: bool
) -> Screen:
    """`game` is a finished one, rewound. `round_starts` ends with its whole number of moves."""
    seen, turn, last = game.observe(None), game.turn, round_starts[-1]
    earlier = max((start for start in round_starts if start < turn), default=0)
    later = min((start for start in round_starts if start > turn), default=last)

    def step(words: str, to: int, tag: str) -> Part:
        to = min(max(to, 0), last)
        return button(words, Do.REPLAY.of(table.id, to, tag=tag), disabled=to == turn)

    hands = []
    for number, hand in enumerate(game.hands):
        name = pen.name(table, number)
        hands += [
            f"{f'**{name}**' if number in seen.to_move else name} 📥{seen.captured[number]} "
            f"🪙{seen.chips[number]} 🏆{total(seen.totals[number])}",
            pen.cards(hand),
        ]
    return screen(
        text(
            heading(pen.say("Move {number} of {moves}", number=turn, moves=last)),
            small(state.round_name(pen, seen), state.table_name(pen, table)),
            *_just_happened(pen, table, game, turn in round_starts),
        ),
        rule(),
        text(*hands),
        # Translators: a noun. These step one move back or forward in a replay.
        row(step(pen.say("‹ Move"), turn - 1, "a"), step(pen.say("Move ›"), turn + 1, "b")),
        row(step(pen.say("« Round"), earlier, "c"), step(pen.say("Round »"), later, "d")),
        row(
            # Translators: a button that shows the player's costliest decisions.
            button(pen.say("Review"), Do.REVIEW.of(table.id)) if reviewable else None,
            button(pen.say("Export"), Do.EXPORT.of(table.id)),
            button(pen.say("Past games"), Do.HISTORY.of(0, 0)),
        ),
    )


def _just_happened(pen: Pen, table: PublicTable, game: Game, new_round: bool) -> list[str]:
    seen = game.observe(None)
    if new_round:
        standings = state.standings(pen, table, seen) if seen.over else []
        return state.last_round(pen, table, seen) + standings
    if seen.history[-1]:
        return [moves.made(pen, table, seen.history[-1][-1]), *state.to_beat(pen, table, seen)]
    seat, move = game.moves[-1]
    name = pen.name(table, seat)
    if move == FLIP:
        return [pen.say("{name} flips the hand.", name=name)]
    return [pen.say("{name} keeps the hand as dealt.", name=name)]


def decision(
    pen: Pen,
    table: PublicTable,
    seen: Observation,
    *,
    made: Move,
    best: Move,
    cost: float,
    turns: Sequence[int],
    page: int,
) -> Screen:
    """One of the costliest decisions, which were made at `turns`, as the player saw it then."""
    own, own_place = moves.in_full(pen, seen, made)
    better, better_place = moves.in_full(pen, seen, best)
    flipped = [card.flipped() for card in seen.hand]
    return screen(
        text(
            heading(pen.say("Review: {number} of {count}", number=page + 1, count=len(turns))),
            small(state.round_name(pen, seen), state.table_name(pen, table)),
            *state.seats(pen, table, seen),
        ),
        rule(),
        text(
            *state.to_beat(pen, table, seen),
            *your_hand(pen, pen.say("Your hand"), seen.hand),
            *(your_hand(pen, pen.say("Flipped"), flipped) if seen.flipping else ()),
        ),
        rule(),
        text(
            pen.say("Your move: **{move}**", move=own),
            small(own_place),
            # Translators: the expert's move.
            pen.say("The expert's: **{move}**", move=better),
            small(better_place),
            pen.say("Points between them: **{points}**", points=pen.decimal(f"{cost:.1f}")),
            small(pen.say("Judged only on what you could see then.")),
        ),
        row(
            button(pen.say("Try it again"), Do.RETRY.of(table.id, turns[page]), BLUE),
            *paging(
                pen, Do.DECISION, page, page + 1 < len(turns), table.id, ".".join(map(str, turns))
            ),
        ),
    )


def exported(pen: Pen, table: PublicTable, record: bytes) -> Screen:
    upload = Upload(f"scout-{table.id}.json", record)
    about = pen.say("Here is the game's record. `/scout replay` can step through it anywhere.")
    return screen(
        text(about, small(state.table_name(pen, table))), attachment(upload), upload=upload
    )
