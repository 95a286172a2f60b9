"""What each command and button does, one file to a feature."""

from discord import app_commands

from bot.chat.features import (
    alerts,
    calls,
    daily,
    ending,
    event,
    games,
    hand,
    history,
    home,
    leaderboard,
    length,
    lobby,
    opening,
    organise,
    plain_words,
    play,
    privacy,
    rematch,
    replay,
    review,
    seats,
    settings,
    solo,
    stats,
    table,
)
from bot.language import N_

FEATURES = tuple(
    module.feature
    for module in (
        *(opening, solo, lobby, seats, hand, play, table, ending, length, games, daily),
        *(history, replay, review, stats, leaderboard, event, organise),
        *(rematch, calls, home, alerts, plain_words, settings, privacy),
    )
)


def scout_command() -> app_commands.Group:
    """`/scout`, with every feature's subcommands."""
    group = app_commands.Group(
        name="scout",
        description=N_("Play the card game SCOUT"),
        allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
        allowed_installs=app_commands.AppInstallationType(guild=True),
    )
    for feature in FEATURES:
        for command in feature.commands.values():
            group.add_command(command)
    return group
