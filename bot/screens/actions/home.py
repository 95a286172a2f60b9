"""The home screen, the rules, and a person's open games and statistics."""

from dataclasses import dataclass

from bot.screens.actions.base import PageAction
from bot.screens.custom_id import Action


class MyGames(PageAction):
    """List the person's open games."""

    name = "games"


@dataclass(frozen=True)
class Stats(Action):
    """Show the person's statistics."""

    name = "stats"


@dataclass(frozen=True)
class Home(Action):
    """Go back to the home screen."""

    name = "home"


@dataclass(frozen=True)
class OpenHome(Action):
    """Show the home screen in a new message."""

    name = "open_home"


@dataclass(frozen=True)
class PostHome(Action):
    """Post the home screen in the channel."""

    name = "post_home"


@dataclass(frozen=True)
class Rules(Action):
    """Show the rules."""

    name = "rules"
