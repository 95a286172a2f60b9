"""What a person or an admin can set, and what the bot stores."""

from __future__ import annotations

from bot.language import CATALOGUES, ENGLISH, babel_locale, mark
from bot.model import Alerts, ServerSettings
from bot.screens.actions import Do
from bot.screens.layout import (
    RED,
    Screen,
    Upload,
    attachment,
    beside,
    button,
    choice,
    heading,
    link,
    menu,
    notice,
    row,
    rule,
    screen,
    small,
    text,
)
from bot.screens.pen import CLOCK_NAMES, Pen

AUTOMATIC = "auto"
ALERT_NAMES = {
    Alerts.ALWAYS: mark("Always"),
    Alerts.IDLE: mark("When idle"),
    Alerts.NEVER: mark("Never"),
}


def alerts(pen: Pen, chosen: Alerts) -> Screen:
    return screen(
        text(
            heading(pen.say("Turn alerts")),
            pen.say("An alert mentions you in the game's channel, and goes away when you move."),
            small(
                pen.say(
                    "When idle: after 15 seconds without a tap, or at once if your hand is not "
                    "open or the clock is daily."
                )
            ),
        ),
        row(
            *(
                choice(pen.say(name), Do.ALERTS.of(when), when is chosen)
                for when, name in ALERT_NAMES.items()
            )
        ),
    )


def server_settings(pen: Pen, settings: ServerSettings) -> Screen:
    clocks = {str(clock): pen.say(name) for clock, name in CLOCK_NAMES.items()}
    # Translators: its own language.
    languages = {AUTOMATIC: pen.say("The server's own")} | {
        code: str(babel_locale(code).display_name).capitalize()
        for code in sorted((ENGLISH, *CATALOGUES))
    }
    return screen(
        text(
            heading(pen.say("Server settings")), pen.say("The clock, unless a host picks another")
        ),
        menu(Do.SET_CLOCK.of(), clocks, chosen=settings.clock),
        text(pen.say("The language of public messages")),
        menu(Do.SET_LANGUAGE.of(), languages, chosen=settings.language or AUTOMATIC),
        text(pen.say("Where new games open")),
        row(
            choice(pen.say("In the channel"), Do.SET_THREADS.of(0), not settings.threads),
            choice(pen.say("In a thread"), Do.SET_THREADS.of(1), settings.threads),
        ),
        text(pen.say("Games with two or more people")),
        row(
            choice(pen.say("Rated"), Do.SET_RATED.of(1), settings.rated),
            choice(pen.say("Unrated"), Do.SET_RATED.of(0), not settings.rated),
        ),
        rule(),
        beside(
            text(pen.say("Reset all ratings on this server.")),
            button(pen.say("New season"), Do.SEASON.of(0), RED),
        ),
    )


def confirm_season(pen: Pen) -> Screen:
    return notice(
        pen.say("Reset every rating on this server? This cannot be undone."),
        button(pen.say("Reset ratings"), Do.SEASON.of(1), RED),
        button(pen.say("Back"), Do.SETTINGS.of()),
    )


def privacy(pen: Pen, policy: str | None, contact: str | None, grace_days: int) -> Screen:
    return screen(
        text(
            heading(pen.say("Your data")),
            pen.say(
                "This bot stores your Discord id and display name, the games that you play and "
                "where, your statistics and ratings, and your choices about alerts and boards. It "
                "cannot read what you write, and never starts a direct message."
            ),
            pen.plural(
                "A server's data is deleted {n} day after the bot leaves it.",
                "A server's data is deleted {n} days after the bot leaves it.",
                grace_days,
            ),
            small(pen.say("Report a problem: {contact}", contact=contact)) if contact else None,
        ),
        row(
            button(pen.say("Download my data"), Do.DOWNLOAD.of()),
            button(pen.say("Erase my data"), Do.ERASE.of(0), RED),
            link(pen.say("Privacy policy"), policy) if policy else None,
        ),
    )


def confirm_erase(pen: Pen) -> Screen:
    return notice(
        pen.say(
            "Erase your data on every server? You leave your open games, and lose your private "
            "games, statistics and ratings. Shared games stay, with your seat anonymous. This "
            "cannot be undone."
        ),
        button(pen.say("Erase everything"), Do.ERASE.of(1), RED),
        button(pen.say("Back"), Do.PRIVACY.of()),
    )


def download(pen: Pen, data: bytes) -> Screen:
    upload = Upload("scout-data.json", data)
    about = pen.say("Here is your data. Cards that are still secret are left out.")
    return screen(text(about), attachment(upload), upload=upload)
