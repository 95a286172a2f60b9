"""Declaring a feature's commands and buttons."""

from collections.abc import Awaitable, Callable, Mapping
from functools import wraps
from typing import Any, Concatenate, NamedTuple

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.chat.context import Context
from bot.screens.custom_id import Action
lazy from bot.chat.client import ScoutClient

type ButtonHandler[A: Action] = Callable[[Context, A], Awaitable[None]]
type CommandHandler[**P] = Callable[Concatenate[Context, P], Awaitable[None]]
type Command = app_commands.Command[Any, ..., None]


class Route(NamedTuple):
    """A button's handler, and how it is kept apart from the same person's other requests."""

    handler: ButtonHandler[Any]
    once: bool
    alone: bool


class Feature:
    """Collects the handlers of one file in `bot.chat.features`."""

    def __init__(self) -> None:
        self.buttons: dict[type[Action], Route] = {}
        self.commands: dict[str, Command] = {}

    def button[A: Action](
        self, action: type[A], *, once: bool = False, alone: bool = False
    ) -> Callable[[ButtonHandler[A]], ButtonHandler[A]]:
        """Handle every button and menu with that action.

        Use `once` where a double tap would make two of something, and `alone` where nothing else
        by the same person may be under way.
        """

        def register(handler: ButtonHandler[A]) -> ButtonHandler[A]:
            self.buttons[action] = Route(handler, once, alone)
            return handler

        return register

    def command[**P](
        self, name: str, description: str, *, once: bool = False
    ) -> Callable[[CommandHandler[P]], CommandHandler[P]]:
        """Handle `/scout name`. discord.py makes its options from the handler's parameters."""

        def register(handler: CommandHandler[P]) -> CommandHandler[P]:
            @wraps(handler)
            async def callback(
                interaction: discord.Interaction[ScoutClient], /, *args: P.args, **options: P.kwargs
            ) -> None:
                router = interaction.client.router
                await router.command(
                    interaction, lambda ctx: handler(ctx, *args, **options), once=once
                )

            self.commands[name] = app_commands.Command(
                name=name, description=description, callback=callback
            )
            return handler

        return register


def choices(names: Mapping[Any, str]) -> list[Choice[str]]:
    """An option's choices, from the label of each value."""
    return [Choice(name=name, value=str(value)) for value, name in names.items()]
