"""`scout-bot check`: test the settings, the database and the token, and say what to fix."""

import argparse
import asyncio
from collections.abc import Iterator
from textwrap import indent

import discord
from pydantic import SecretStr

from bot.chat.permissions import invite_link
from bot.cli import install_link, login
from bot.cli.environment import env_file_warnings, load_settings
from bot.cli.errors import OperatorError
from bot.cli.inspection import inspect, tested_copy
from bot.cli.lock import InUseError, sole_use
from bot.settings import Settings, variable


def run(_args: argparse.Namespace) -> int:
    settings = load_settings()
    _report("ok", "settings", _as_read(settings))
    for warning in env_file_warnings():
        _report("warn", "settings", warning)
    status = 0
    for name, test in (("database", _database), ("token", _token)):
        try:
            test(settings)
        except OperatorError as error:
            _report("FAIL", name, str(error))
            status = max(status, error.status)
    return status


def _report(verdict: str, name: str, detail: str) -> None:
    lead = f"{verdict:<5} {name:<9} "
    print(lead + indent(detail, " " * len(lead)).lstrip(), flush=True)


def _as_read(settings: Settings) -> str:
    """So that a value which was cut short, as at an unquoted #, can be seen to be."""
    lines = ["valid, and read as:"]
    for field, value in settings:
        if field != "token" and value not in (None, ""):
            shown = (
                value
                if not isinstance(value, SecretStr)
                else value.get_secret_value().rpartition("@")[2]
            )
            lines.append(f"{variable(field)}={shown}")
    return "\n".join(lines)


def _database(settings: Settings) -> None:
    _report("ok", "database", _database_state(settings))


def _database_state(settings: Settings) -> str:
    path = settings.database.absolute()
    try:
        with sole_use(settings.data_dir):
            inspect(path)
    except InUseError:
        # Opening the file itself would migrate it under a bot that may be an older release.
        try:
            with tested_copy(path, settings.data_dir):
                return f"{path} is in use by a running bot; a copy of it is sound"
        except OSError as error:
            raise OperatorError(f"Cannot write in {path.parent}: {error.strerror}.") from None
    return f"{path} is sound and writable"


def _token(settings: Settings) -> None:
    application = asyncio.run(login.application_of(settings.token, settings))
    if application.interactions_endpoint_url:
        raise OperatorError(
            "Discord sends this application's commands to a web address instead of the bot. "
            "Clear Interactions Endpoint URL on its General Information page."
        )
    if application.bot_require_code_grant:
        raise OperatorError(
            "The invite link will not work. Turn off Requires OAuth2 Code Grant on the Bot page."
        )
    _report(
        "ok",
        "token",
        f"accepted for {application.name}\nInvite link: {invite_link(application.id)}",
    )
    _report("ok", "installs", install_link.about_user_installs(application))
    for warning in _duties(application, settings) if application.bot_public else ():
        _report("warn", "public", warning)


def _duties(application: discord.AppInfo, settings: Settings) -> Iterator[str]:
    """What a bot that anyone can add still lacks."""
    if not settings.privacy_url:
        yield "Anyone can add this bot, so it needs a privacy policy. Set SCOUT_PRIVACY_URL."
    elif not application.privacy_policy_url:
        yield "Put your privacy policy's address on the portal's General Information page too."
    if not settings.contact:
        yield "Anyone can add this bot, and its players cannot report a problem. Set SCOUT_CONTACT."
    if install_link.adds_no_bot_user(application):
        yield (
            "Discord's Add App button adds no bot user. The bot's first start corrects that. "
            "Otherwise add the bot scope on the portal's Installation page."
        )
