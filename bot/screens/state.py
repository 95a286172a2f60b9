"""The public facts of a game as lines of text, shared by the table, the panel and replays."""

from __future__ import annotations

from collections.abc import Sequence

from bot.language import mark
from bot.model import Kind, Presence, PublicTable, Status
from bot.screens import moves
from bot.screens.layout import countdown, heading, small
from bot.screens.pen import Pen, total
from engine import Ending, Event, Observation

MEDALS = ("🥇", "🥈", "🥉", "4.", "5.")

_TABLE_NAMES = {
    Kind.CHANNEL: mark("Table {number} in {channel}"),
    Kind.SOLO: mark("Solo table {number}"),
    Kind.DAILY: mark("Daily deal"),
    Kind.TUTORIAL: mark("Tutorial"),
    Kind.RETRY: mark("Second try, table {number}"),
    Kind.UPLOAD: mark("Attached record"),
}
_ENDINGS = {
    Ending.EMPTY_HAND: mark("**Round {number}** ends: {name} has no cards left."),
    Ending.UNBEATEN: mark("**Round {number}** ends: {name} goes unbeaten, so that hand is waived."),
    Ending.MOVE_LIMIT: mark("**Round {number}** ends at the limit of moves. No hand is waived."),
}
_ABSENCES = {
    Presence.AWAY: mark("💤 A stand-in is playing for {name}."),
    Presence.IDLE: mark("💤 A stand-in is playing for {name}."),
    Presence.LEFT: mark("🚪 A stand-in has the seat that {name} left."),
}


def table_name(pen: Pen, table: PublicTable) -> str:
    return pen.say(_TABLE_NAMES[table.kind], number=table.id, channel=f"<#{table.channel_id}>")


def round_name(pen: Pen, seen: Observation) -> str:
    return pen.say("Round {number} of {rounds}", number=seen.round + 1, rounds=seen.rounds)


def whose_turn(pen: Pen, table: PublicTable, seen: Observation) -> str:
    if table.paused:
        return pen.say("Paused: everyone is away")
    if seen.flipping:
        return pen.say("Keep or flip: waiting for {names}", names=pen.names(table, seen.to_move))
    return pen.say("{name} to play", name=pen.name(table, seen.to_move[0]))


def time_left(pen: Pen, table: PublicTable, seen: Observation) -> str | None:
    if table.paused or table.kind is Kind.DAILY:
        # Translators: Discord turns {when} into words such as "in 5 minutes".
        return small(pen.say("Closes {when}", when=countdown(table.expires_at)))
    if table.deadline and not all(table.seats[number].automatic for number in seen.to_move):
        # Translators: Discord turns {when} into words such as "in 2 minutes".
        return small(pen.say("Turn ends {when}", when=countdown(table.deadline)))
    return None


def scoreboard(pen: Pen, table: PublicTable, seen: Observation) -> list[str]:
    """A round's scores stay up until the next one's first show."""
    between_rounds = seen.results and not seen.history[-1]
    return last_round(pen, table, seen) if between_rounds else seats(pen, table, seen)


def seats(pen: Pen, table: PublicTable, seen: Observation) -> list[str]:
    """The figures come first, where they line up and a long name cannot push them apart."""
    lines = []
    to_move, totals = seen.to_move, seen.totals
    for number in range(seen.players):
        name = pen.name(table, number)
        lines.append(
            f"-# ✋{_padded(seen.hand_sizes[number])} 📥{_padded(seen.captured[number])} "
            f"🪙{seen.chips[number]} 🏆{_padded(totals[number])} "
            f"{f'**{name}**' if number in to_move else name}"
            f"{' ⚡' if seen.scout_and_show[number] else ''}"
        )
    lines.append(small(pen.say("✋hand 📥captured 🪙chips 🏆total")))
    if seen.round == 0 and seen.players > 2:
        lines.append(small(pen.say("⚡can still Scout & Show")))
    return lines


def to_beat(pen: Pen, table: PublicTable, seen: Observation) -> list[str]:
    if seen.flipping:
        return []
    if seen.owner is None:
        return [pen.say("The table is empty: any set will do.")]
    owner = pen.name(table, seen.owner)
    return [pen.say("**To beat**, from {name}", name=owner), f"## {pen.cards(seen.table)}"]


def events(pen: Pen, table: PublicTable, happened: Sequence[Event]) -> list[str]:
    return [small(moves.made(pen, table, event)) for event in happened]


def absences(pen: Pen, table: PublicTable) -> list[str]:
    lines = []
    for number, seat in enumerate(table.seats):
        if seat.presence is not Presence.HERE:
            lines.append(pen.say(_ABSENCES[seat.presence], name=pen.name(table, number)))
        elif table.rated and seat.forfeited and seat.starter == seat.person.id:
            name = pen.name(table, number)
            lines.append(pen.say("{name} is back, but ranks last in the ratings.", name=name))
        if seat.wants_end:
            lines.append(pen.say("🏳️ {name} votes to end the game.", name=pen.name(table, number)))
    return [small(line) for line in lines]


def last_round(pen: Pen, table: PublicTable, seen: Observation) -> list[str]:
    """How the latest finished round ended, and how each score adds up."""
    if not seen.results:
        return []
    result, finished = seen.results[-1], len(seen.results)
    ender = "" if result.ender is None else pen.name(table, result.ender)
    lines = events(pen, table, seen.history[finished - 1][-1:])
    lines.append(pen.say(_ENDINGS[result.ending], number=finished, name=ender))
    for number, (score, so_far) in enumerate(zip(result.scores, seen.totals, strict=True)):
        hand = 0 if score.waived else score.hand
        lines.append(
            f"{pen.name(table, number)}: {score.captured} + {score.chips} − {hand} = "
            f"**{total(score.points)}** 🏆{total(so_far)}"
        )
    return [*lines, small(pen.say("captured + chips − hand · 🏆total"))]


def standings(pen: Pen, table: PublicTable, seen: Observation) -> list[str]:
    winners, totals = pen.names(table, seen.winners), seen.totals
    if len(seen.winners) == 1:
        lines = [heading(pen.say("{name} wins!", name=winners))]
    else:
        lines = [heading(pen.say("A shared win: {names}", names=winners))]
    for number in sorted(range(seen.players), key=lambda number: -totals[number]):
        medal = MEDALS[sum(other > totals[number] for other in totals)].replace(".", "\\.")
        lines.append(f"{medal} {pen.name(table, number)}: **{total(totals[number])}**")
    if table.rated and any(seat.forfeited for seat in table.seats):
        lines.append(small(pen.say("Those who left or stayed away rank last in the ratings.")))
    return lines


def why_closed(pen: Pen, table: PublicTable) -> str:
    if table.status is not Status.EXPIRED:
        return pen.say("This game was ended early. Use `/scout new` to start another.")
    if table.kind is Kind.DAILY:
        return pen.say("This daily deal closed at midnight UTC. `/scout daily` has the new one.")
    return pen.say("This table sat untouched, so it closed. Use `/scout new` to start another.")


def _padded(figure: int) -> str:
    return total(figure).ljust(2, "\u2007")  # a space as wide as a digit
