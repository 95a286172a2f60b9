"""An event's state as lines of text, shared by its screens."""

from collections.abc import Sequence

from bot.model import NOBODY, Clock, Entry, Event, EventOptions, Person, Stage, Standing
from bot.screens import duration
from bot.screens.figures import medal, signed
from bot.screens.formatter import Formatter
from bot.screens.labels import CLOCK_NAMES
from bot.screens.layout import countdown, heading, small
from bot.screens.names import listed

_SLOWEST = 1.25  # of the mean length of a game; every table waits for it


def title(fmt: Formatter, clock: Clock) -> str:
    name = fmt.say("SCOUT league") if clock is Clock.DAILY else fmt.say("SCOUT game night")
    return heading(f"🏆 {name}")


def summary(fmt: Formatter, options: Event | EventOptions) -> list[str]:
    """For tables of four."""
    rounds = min(options.rounds or 4, 4)
    a_game = _SLOWEST * duration.game_seconds(4, 4, rounds, options.clock)
    seconds = options.games * a_game + (options.games - 1) * options.clock.break_seconds
    length = fmt.plural("{n} round each", "{n} rounds each", options.rounds)
    return [
        small(
            fmt.plural("{n} game", "{n} games", options.games),
            duration.about(fmt, seconds),
        ),
        small(length if options.rounds else None),
        small(fmt.say(CLOCK_NAMES[options.clock])),
    ]


def scoring(fmt: Formatter) -> str:
    return small(
        fmt.say(
            "Each game adds the share of opponents that you beat (a tie counts half, a forfeit 0), "
            "and your mean lead in points, in brackets, breaks ties."
        )
    )


def progress(fmt: Formatter, event: Event) -> str:
    if event.stage is Stage.PLAYING:
        return fmt.say("**Game {number} of {games}**", number=event.game, games=event.games)
    if event.stage is Stage.BREAK:
        return fmt.say(
            "**Game {number} of {games}** begins {when}",
            number=event.game + 1,
            games=event.games,
            when=countdown(event.due or 0),
        )
    if event.stage is Stage.SIGN_UP:
        return fmt.plural(
            "**{n} person has joined**", "**{n} people have joined**", len(event.entered)
        )
    if event.stage is Stage.FINISHED:
        return fmt.plural(
            "**Final standings** after {n} game", "**Final standings** after {n} games", event.game
        )
    return fmt.say("This event is closed. No game counted.")


def plain_name(fmt: Formatter, person: Person) -> str:
    return fmt.say("Someone erased") if person == NOBODY else person.name


def names(fmt: Formatter, event: Event, entrants: Sequence[int]) -> list[str]:
    return listed([plain_name(fmt, event.entrants[number].person) for number in entrants])


def score(fmt: Formatter, points: float) -> str:
    return fmt.decimal(f"{points:.2f}")


def standing_lines(fmt: Formatter, event: Event, lines: Sequence[Standing]) -> list[str]:
    """Medals wait for the end."""
    written = []
    for line, name in zip(lines, names(fmt, event, [line.entrant for line in lines]), strict=True):
        place = f"{line.place}\\." if event.open else medal(line.place)
        out = event.open and event.entrants[line.entrant].entry is not Entry.IN
        # Translators: someone who will not be seated for an event's next game.
        name = fmt.say("{name} (out)", name=name) if out else name
        written.append(f"{place} {name} {figures(fmt, line)}")
    return written


def figures(fmt: Formatter, line: Standing) -> str:
    return f"**{score(fmt, line.score)}** ({fmt.decimal(signed(line.lead, 1))})"


def own_entry(fmt: Formatter, event: Event, user: int) -> str | None:
    """Whether they are in, while that matters."""
    entry, seated = event.entry_of(user), event.table_of(user)
    if not event.open:
        return None
    if entry is Entry.REMOVED:
        return fmt.say("An organiser has removed you from this event.")
    if seated and entry is Entry.WITHDRAWN:
        return fmt.say("You have withdrawn from the games to come. This one still counts.")
    next_game = fmt.say(
        "**You're in** for game {number}. I will mention you at your table.", number=event.game + 1
    )
    if seated and seated.table_id:
        table = fmt.say("Your table is in {channel}.", channel=f"<#{seated.channel_id}>")
        return f"{table}\n{next_game}" if event.game < event.games else table
    if seated:
        return fmt.say("Your table is waiting for its thread. I will mention you there.")
    if event.game == event.games:
        return fmt.say("The last game is being played.")
    if entry is Entry.IN:
        return next_game
    if entry is Entry.ABSENT:
        return fmt.say("You missed a whole game, so you are out until you join again.")
    return fmt.say("You are not in the next game. You can join until it begins.")
