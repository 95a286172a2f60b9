"""A table's state as lines of text, shared by its public message, the panel and lists."""

from operator import attrgetter

from bot.language import N_
from bot.model import Kind, Presence, Table, round_starts
from bot.screens.formatter import YOU, Formatter
from bot.screens.layout import countdown, small
from bot.screens.viewpoint import Viewpoint
from engine import SpectatorView

_TABLE_NAMES = {
    Kind.CHANNEL: N_("Table {number} in {channel}"),
    Kind.SOLO: N_("Solo table {number}"),
    Kind.DAILY: N_("Daily deal"),
    Kind.TUTORIAL: N_("Tutorial"),
    Kind.RETRY: N_("Second try, table {number}"),
    Kind.UPLOAD: N_("Attached record"),
}
_ABSENCES = {
    Presence.AWAY: (
        N_("💤 A stand-in is playing for {name}."),
        N_("💤 A stand-in is playing for you."),
    ),
    Presence.IDLE: (
        N_("⏰ Time ran out twice, so a stand-in is playing for {name}."),
        N_("⏰ Time ran out twice, so a stand-in is playing for you."),
    ),
    Presence.LEFT: (N_("🚪 A stand-in has the seat that {name} left."),) * 2,
}
_FORFEIT_STANDS = (
    N_("{name} is back, but the forfeit stands."),
    N_("You are back, but the forfeit stands."),
)
_VOTES = (
    (attrgetter("wants_end"), N_("🏳️ Votes to end the game: {names}. Still missing: {missing}.")),
    (
        attrgetter("wants_finish"),
        N_("🏁 Votes to finish after this round: {names}. Still missing: {missing}."),
    ),
)
# Translators: {cards} is the set on the table.
_TO_BEAT = N_("**To beat:** {cards} from {name}"), N_("**Your set** {cards} is on the table")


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
        return fmt.say("Closes {when}", when=countdown(table.expires_at))
    if table.deadline and not all(table.seats[number].automatic for number in game.to_move):
        # Translators: Discord turns {when} into words such as "in 2 minutes".
        return fmt.say("Turn ends {when}", when=countdown(table.deadline))
    return None


def round_and_clock(view: Viewpoint) -> str:
    """With no clock, there is room to say which table it is."""
    fmt, table, game, _ = view
    return small(round_name(fmt, game), time_left(fmt, table, game) or table_name(fmt, table))


def to_beat(view: Viewpoint) -> str | None:
    fmt, game = view.fmt, view.game
    if game.flipping:
        return None
    if game.owner is None:
        return fmt.say("The table is empty: any set will do.")
    owner = view.name_then(game.owner, round_starts(game)[-1])
    return view.about(owner, _TO_BEAT, cards=fmt.cards(game.table))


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


def what_forfeits(fmt: Formatter) -> str:
    return fmt.say("You forfeit if you leave, or if a stand-in plays over a quarter of your turns.")


def remarks(view: Viewpoint) -> list[str]:
    """Who is away, late or voting, and whether the game has been restored."""
    fmt, table = view.fmt, view.table
    lines = []
    if table.restored and not table.private:
        lines.append(fmt.say("♻️ Restored from a backup. Its cards may be known, so it is unrated."))
    for number, seat in enumerate(table.seats):
        name = fmt.name(table, number)
        if seat.presence is not Presence.HERE:
            lines.append(view.about(name, _ABSENCES[seat.presence]))
            if number == view.reader and table.event_id and table.can_forfeit(seat.person.id):
                lines.append(what_forfeits(fmt))
        elif seat.missed and number != view.reader:  # the reader is told at more length
            lines.append(fmt.say("⏰ Time ran out for {name}, so a stand-in moved.", name=name))
        elif (table.rated or table.event_id) and seat.forfeit and seat.starter == seat.person.id:
            lines.append(view.about(name, _FORFEIT_STANDS))
    if view.game.round + 1 == view.game.rounds < table.planned_rounds:
        lines.append(fmt.say("🏁 The game finishes after this round."))
    return [*map(small, lines), *votes(fmt, table, view.reader)]


def without_the_bot(fmt: Formatter, table: Table) -> str | None:
    if not table.tokens_only:
        return None
    return fmt.say(
        "I am not in this chat, so I can write here only for 15 minutes after a tap. If this looks "
        "old, tap a button. No ratings or threads here."
    )


def votes(fmt: Formatter, table: Table, reader: int | None = None) -> list[str]:
    """Who has voted to end the game or to finish it early, and whose votes are missing."""
    lines = []
    for voted, sentence in _VOTES:
        if not any(map(voted, table.seats)):
            continue
        cast, missing = [], []
        for number, seat in enumerate(table.seats):
            name = fmt.say(YOU) if number == reader else fmt.name(table, number)
            if voted(seat):
                cast.append(name)
            elif seat in table.voters:
                missing.append(fmt.say("{name} (away)", name=name) if seat.automatic else name)
        lines.append(small(fmt.say(sentence, names=", ".join(cast), missing=", ".join(missing))))
    return lines
