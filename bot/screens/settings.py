"""A server's settings."""

from bot.language import language_names
from bot.model import Board, Season, ServerSettings
from bot.screens import actions
from bot.screens.champions import season_champion
from bot.screens.formatter import Formatter
from bot.screens.home import home_button
from bot.screens.labels import CLOCK_NAMES
from bot.screens.layout import (
    GOLD,
    RED,
    Screen,
    beside,
    button,
    choice,
    heading,
    menu,
    notice,
    role_menu,
    row,
    rule,
    screen,
    text,
)


def server_settings(fmt: Formatter, settings: ServerSettings) -> Screen:
    clocks = {actions.SetClock(clock): fmt.say(name) for clock, name in CLOCK_NAMES.items()}
    automatic = actions.SetLanguage("auto")
    language = actions.SetLanguage(settings.language) if settings.language else automatic
    # Translators: its own language.
    languages = {automatic: fmt.say("The server's own")} | {
        actions.SetLanguage(code): name for code, name in language_names().items()
    }
    return screen(
        text(
            heading(fmt.say("Server settings")), fmt.say("The clock, unless a host picks another")
        ),
        menu(clocks, chosen=actions.SetClock(settings.clock)),
        text(fmt.say("The language of public messages")),
        menu(languages, chosen=language),
        text(fmt.say("Where new games open")),
        row(
            choice(fmt.say("In the channel"), actions.SetThreads(False), not settings.threads),
            choice(fmt.say("In a thread"), actions.SetThreads(True), settings.threads),
        ),
        text(fmt.say("Games with two or more people")),
        row(
            choice(fmt.say("Rated"), actions.SetRated(True), settings.rated),
            choice(fmt.say("Unrated"), actions.SetRated(False), not settings.rated),
        ),
        text(fmt.say("A role that a host may call to a table, once an hour")),
        role_menu(actions.SetCallRole(0), settings.call_role, fmt.say("No role")),
        row(
            button(fmt.say("Call no role"), actions.SetCallRole(0)) if settings.call_role else None
        ),
        rule(),
        beside(
            text(fmt.say("Crown a champion, and start the ratings afresh.")),
            button(fmt.say("New season"), actions.NewSeason(confirmed=False), RED),
        ),
        row(home_button(fmt)),
    )


def confirm_season(fmt: Formatter, season: Season) -> Screen:
    return notice(
        fmt.say(
            "End season {number}? Its leaderboard and its champion are kept, and every rating "
            "starts afresh. This cannot be undone.",
            number=season.number,
        ),
        button(fmt.say("End the season"), actions.NewSeason(True, season.number), RED),
        button(fmt.say("Back"), actions.Settings()),
    )


def season_ended(fmt: Formatter, season: Season, board: Board) -> Screen:
    over = fmt.say("Season {number} is over, and a new one has begun.", number=season.number)
    return screen(
        text(over, season_champion(fmt, board)),
        row(button(fmt.say("Post in the channel"), actions.PostBoard(season.number))),
        accent=GOLD,
    )
