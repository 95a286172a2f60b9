"""What a failed request to Discord means."""

import aiohttp
import discord

# Discord's error codes
UNKNOWN_CHANNEL = 10003
UNKNOWN_MESSAGE = 10008
UNKNOWN_INTERACTION = 10062
TOO_MANY_OLD_EDITS = 30046
ALREADY_ANSWERED = 40060
NO_ACCESS = 50001
NO_PERMISSION = 50013
INVALID_BODY = 50035
THREAD_ARCHIVED = 50083
KEEP_ENTRY_POINT = 50240
THREAD_LOCKED = 160005


class InteractionExpiredError(Exception):
    """Discord has already said that it is too late to answer."""


class AnsweredElsewhereError(Exception):
    """Another copy of the bot answered the interaction first."""


FAILURES = (
    discord.HTTPException,
    aiohttp.ClientError,
    OSError,
    InteractionExpiredError,
    AnsweredElsewhereError,
)


def is_transient(error: BaseException) -> bool:
    """Whether the same request may work later. Repeating any other earns a ban."""
    if isinstance(error, discord.HTTPException):
        return error.status >= 500 or error.status == 429 or error.code == TOO_MANY_OLD_EDITS
    return isinstance(error, aiohttp.ClientError | OSError)


def is_outage(error: BaseException) -> bool:
    """Whether Discord or the network failed, which no player can bring about."""
    if isinstance(error, discord.HTTPException):
        return error.status >= 500 or error.code == UNKNOWN_INTERACTION
    return is_transient(error) or isinstance(error, InteractionExpiredError)


def is_unknown_emoji(error: BaseException) -> bool:
    refused = isinstance(error, discord.HTTPException) and error.code == INVALID_BODY
    return refused and "emoji" in str(error)


def describe(error: BaseException) -> str:
    """For the log. A connection error's own text can hold a URL, and so a token."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__
