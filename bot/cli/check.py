"""`scout-bot check`: test the settings, the database and the token, and say what to fix."""

import argparse
import asyncio
from textwrap import indent

from bot.chat import invite_link
from bot.cli import login
from bot.cli.environment import load_settings
from bot.cli.errors import OperatorError
from bot.cli.inspection import inspect, tested_copy
from bot.cli.lock import InUseError, sole_use
from bot.settings import Settings


def run(_args: argparse.Namespace) -> int:
    settings = load_settings()
    _report("ok", "settings", "valid")
    status = 0
    for name, test in (("database", _database), ("token", _token)):
        try:
            _report("ok", name, test(settings))
        except OperatorError as error:
            _report("FAIL", name, str(error))
            status = max(status, error.status)
    return status


def _report(verdict: str, name: str, detail: str) -> None:
    lead = f"{verdict:<5} {name:<9} "
    print(lead + indent(detail, " " * len(lead)).lstrip(), flush=True)


def _database(settings: Settings) -> str:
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


def _token(settings: Settings) -> str:
    application = asyncio.run(login.application_of(settings.token))
    if application.interactions_endpoint_url:
        raise OperatorError(
            "Discord sends this application's commands to a web address instead of the bot. "
            "Clear Interactions Endpoint URL on its General Information page."
        )
    if application.bot_require_code_grant:
        raise OperatorError(
            "The invite link will not work. Turn off Requires OAuth2 Code Grant on the Bot page."
        )
    return f"accepted for {application.name}\nInvite link: {invite_link(application.id)}"
