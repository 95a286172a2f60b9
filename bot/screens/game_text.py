"""The public facts of a game as lines of text, shared by the table, the panel and replays."""

from __future__ import annotations

from functools import cache

from bot.language import N_
from bot.model import COMPUTER, ERASED, NOBODY, Kind, Presence, Status, Table, round_starts
from bot.screens import move_text
from bot.screens.figures import total
from bot.screens.formatter import Formatter
from bot.screens.layout import countdown, heading, small
from engine import Ending, SpectatorView

MEDALS = ("🥇", "🥈", "🥉", "4.", "5.")

_TABLE_NAMES = {
    Kind.CHANNEL: N_("Table {number} in {channel}"),
    Kind.SOLO: N_("Solo table {number}"),
    Kind.DAILY: N_("Daily deal"),
    Kind.TUTORIAL: N_("Tutorial"),
    Kind.RETRY: N_("Second try, table {number}"),
    Kind.UPLOAD: N_("Attached record"),
}
_ENDINGS = {
    Ending.EMPTY_HAND: N_("**Round {number}** ends: {name} has no cards left."),
    Ending.UNBEATEN: N_("**Round {number}** ends: {name} goes unbeaten, so that hand is waived."),
    Ending.MOVE_LIMIT: N_("**Round {number}** ends at the limit of moves. No hand is waived."),
}
_ABSENCES = {
    Presence.AWAY: N_("💤 A stand-in is playing for {name}."),
    Presence.IDLE: N_("⏰ Time ran out twice, so a stand-in is playing for {name}."),
    Presence.LEFT: N_("🚪 A stand-in has the seat that {name} left."),
}


def table_name(fmt: Formatter, table: Table) -> str:
    return fmt.say(_TABLE_NAMES[table.kind], number=table.number, channel=f"<#{table.channel_id}>")


def round_name(fmt: Formatter, game: SpectatorView) -> str:
    return fmt.say("Round {number} of {rounds}", number=game.round + 1, rounds=game.rounds)


def whose_turn(fmt: Formatter, table: Table, game: SpectatorView) -> str:
    if table.paused:
        return fmt.say("Paused: everyone is away")
    if game.flipping:
        return fmt.say("Keep or flip: waiting for {names}", names=fmt.names(table, game.to_move))
    return fmt.say("{name} to play", name=fmt.name(table, game.to_move[0]))


def time_left(fmt: Formatter, table: Table, game: SpectatorView) -> str | None:
    if table.paused or table.kind is Kind.DAILY:
        # Translators: Discord turns {when} into words such as "in 5 minutes".
        return small(fmt.say("Closes {when}", when=countdown(table.expires_at)))
    if table.deadline and not all(table.seats[number].automatic for number in game.to_move):
        # Translators: Discord turns {when} into words such as "in 2 minutes".
        return small(fmt.say("Turn ends {when}", when=countdown(table.deadline)))
    return None


def scoreboard(fmt: Formatter, table: Table, game: SpectatorView) -> list[str]:
    """A round's scores stay up until the next one's first show."""
    between_rounds = game.results and not game.history[-1]
    return last_round(fmt, table, game) if between_rounds else seats(fmt, table, game)


def seats(fmt: Formatter, table: Table, game: SpectatorView) -> list[str]:
    """The figures come first, where they line up and a long name cannot push them apart."""
    lines = []
    to_move, totals = game.to_move, game.totals
    for number in range(game.players):
        name = fmt.name(table, number)
        lines.append(
            f"-# ✋{_padded(game.hand_sizes[number])} 📥{_padded(game.captured[number])} "
            f"🪙{game.chips[number]} 🏆{_padded(totals[number])} "
            f"{f'**{name}**' if number in to_move else name}"
            f"{' ⚡' if game.scout_and_show[number] else ''}"
        )
    lines.append(small(fmt.say("✋hand 📥captured 🪙chips 🏆total")))
    if game.round == 0 and game.players > 2:
        lines.append(small(fmt.say("⚡can still Scout & Show")))
    return lines


def to_beat(fmt: Formatter, table: Table, game: SpectatorView) -> list[str]:
    if game.flipping:
        return []
    if game.owner is None:
        return [fmt.say("The table is empty: any set will do.")]
    owner = name_then(fmt, table, game.owner, round_starts(game)[-1])
    return [fmt.say("**To beat**, from {name}", name=owner), f"## {fmt.cards(game.table)}"]


def last_moves(
    fmt: Formatter, table: Table, game: SpectatorView, count: int, round_index: int = -1
) -> list[str]:
    """The last `count` of a round, each under the name of whoever made it."""
    happened, stop = game.history[round_index][-count:], round_starts(game)[1:][round_index]
    return [
        move_text.made(fmt, mover_name(fmt, table, event.seat, index), event)
        for index, event in enumerate(happened, stop - len(happened))
    ]


def mover_name(fmt: Formatter, table: Table, number: int, index: int) -> str:
    """Who made the game's move at `index`. The seat may have changed hands since."""
    seat, mover = table.seats[number], table.movers[index] if index < len(table.movers) else None
    if mover == ERASED:
        return fmt.erased_name(number)
    if mover != COMPUTER:
        return (mover and fmt.name_of_user(table, mover)) or fmt.name(table, number)
    # In a database of format 1, an erased person's moves look like the computer's.
    if seat.level or table.private or NOBODY in seat.holders:
        return fmt.name(table, number)
    # Translators: stands for {name} in sentences such as "{name} shows 4·5".
    return fmt.say("The stand-in for {name}", name=name_then(fmt, table, number, index))


def name_then(fmt: Formatter, table: Table, number: int, moves: int) -> str:
    """Of whoever had last played in that seat once `moves` moves were made."""
    seat = table.seats[number]
    if len(seat.holders) < 2:
        return fmt.name(table, number)
    holders = {holder.id for holder in seat.holders if holder != NOBODY}
    movers = (user for user in reversed(table.movers[:moves]) if user in holders)
    return fmt.name_of_user(table, next(movers, seat.starter)) or fmt.erased_name(number)


def timed_out(fmt: Formatter, table: Table, number: int) -> str | None:
    """For a player who missed their last turn: what another miss would cost."""
    seat = table.seats[number]
    if not seat.missed or seat.automatic or table.deadline is None:
        return None
    if table.can_forfeit(seat.person.id):
        return fmt.say(
            "⏰ Your time ran out. Miss the next turn too, and a stand-in takes over and you "
            "forfeit."
        )
    return fmt.say("⏰ Your time ran out. Miss the next turn too, and a stand-in takes over.")


def remarks(fmt: Formatter, table: Table) -> list[str]:
    """Who is away, late or voting, and whether the game has been restored."""
    lines = []
    if table.restored and not table.private:
        lines.append(fmt.say("♻️ Restored from a backup. Its cards may be known, so it is unrated."))
    for number, seat in enumerate(table.seats):
        if seat.presence is not Presence.HERE:
            lines.append(fmt.say(_ABSENCES[seat.presence], name=fmt.name(table, number)))
        elif seat.missed:
            name = fmt.name(table, number)
            lines.append(fmt.say("⏰ Time ran out for {name}, so a stand-in moved.", name=name))
        elif table.rated and seat.forfeit and seat.starter == seat.person.id:
            name = fmt.name(table, number)
            lines.append(fmt.say("{name} is back, but the forfeit stands.", name=name))
        if seat.wants_end:
            lines.append(fmt.say("🏳️ {name} votes to end the game.", name=fmt.name(table, number)))
    return [small(line) for line in lines]


def last_round(fmt: Formatter, table: Table, game: SpectatorView) -> list[str]:
    """How the latest finished round ended, and how each score adds up."""
    if not game.results:
        return []
    result, finished = game.results[-1], len(game.results)
    moves = round_starts(game)[finished]
    names = [name_then(fmt, table, number, moves) for number in range(game.players)]
    ender = "" if result.ender is None else names[result.ender]
    lines = [small(move) for move in last_moves(fmt, table, game, 1, finished - 1)]
    lines.append(fmt.say(_ENDINGS[result.ending], number=finished, name=ender))
    for number, (score, so_far) in enumerate(zip(result.scores, game.totals, strict=True)):
        hand = 0 if score.waived else score.hand
        lines.append(
            f"{names[number]}: {score.captured} + {score.chips} − {hand} = "
            f"**{total(score.points)}** 🏆{total(so_far)}"
        )
    return [*lines, small(fmt.say("captured + chips − hand · 🏆total"))]


def standings(fmt: Formatter, table: Table, game: SpectatorView) -> list[str]:
    winners, totals = fmt.names(table, game.winners), game.totals
    if len(game.winners) == 1:
        lines = [heading(fmt.say("{name} wins!", name=winners))]
    else:
        lines = [heading(fmt.say("A shared win: {names}", names=winners))]
    for number in sorted(range(game.players), key=lambda number: -totals[number]):
        medal = MEDALS[sum(other > totals[number] for other in totals)].replace(".", "\\.")
        lines.append(f"{medal} {fmt.name(table, number)}: **{total(totals[number])}**")
    if table.rated and any(seat.forfeit for seat in table.seats):
        lines.append(small(fmt.say("Those who left or stayed away rank last in the ratings.")))
    return lines


def why_closed(fmt: Formatter, table: Table) -> str:
    if table.status is not Status.EXPIRED:
        return fmt.say("This game was ended early. Use `/scout new` to start another.")
    if table.kind is Kind.DAILY:
        return fmt.say(
            "This daily deal closed an hour after midnight UTC. `/scout daily` has the new one."
        )
    return fmt.say("This table sat untouched, so it closed. Use `/scout new` to start another.")


@cache
def _padded(figure: int) -> str:
    return total(figure).ljust(2, "\u2007")  # a space as wide as a digit
