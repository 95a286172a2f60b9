"""What the bot stores about a person, with the ways to download and erase it."""

from bot.screens import actions
from bot.screens.formatter import Formatter
from bot.screens.home import home_button
from bot.screens.layout import (
    RED,
    Screen,
    Upload,
    attachment,
    button,
    heading,
    link,
    notice,
    row,
    screen,
    small,
    text,
)


def privacy_screen(
    fmt: Formatter, policy: str | None, contact: str | None, grace_days: int
) -> Screen:
    return screen(
        text(
            heading(fmt.say("Your data")),
            fmt.say(
                "This bot stores your Discord id and display name, the games that you play and "
                "where, your statistics and ratings, and your choices, such as alerts. It "
                "cannot read what you write, and never starts a direct message."
            ),
            fmt.plural(
                "A server's data is deleted {n} day after the bot leaves it.",
                "A server's data is deleted {n} days after the bot leaves it.",
                grace_days,
            ),
            small(fmt.say("Report a problem: {contact}", contact=contact)) if contact else None,
        ),
        row(
            button(fmt.say("Download my data"), actions.Download()),
            button(fmt.say("Erase my data"), actions.Erase(confirmed=False), RED),
            link(fmt.say("Privacy policy"), policy) if policy else None,
            home_button(fmt),
        ),
    )


def confirm_erase(fmt: Formatter) -> Screen:
    return notice(
        fmt.say(
            "Erase your data on every server? You leave your open games, and lose your private "
            "games, statistics and ratings. Shared games stay, with your seat anonymous. This "
            "cannot be undone."
        )
        + "\n"
        + fmt.say(
            "Results that are already posted in Discord keep your name, and so do the titles of "
            "older game threads. A moderator can delete those."
        ),
        button(fmt.say("Erase everything"), actions.Erase(confirmed=True), RED),
        button(fmt.say("Back"), actions.Privacy()),
    )


def downloaded(fmt: Formatter, data: bytes) -> Screen:
    upload = Upload("scout-data.json", data)
    about = fmt.say("Here is your data. Cards that are still secret are left out.")
    return screen(text(about), attachment(upload), upload=upload)


def erased(fmt: Formatter) -> Screen:
    return notice(fmt.say("Your data is erased."))
