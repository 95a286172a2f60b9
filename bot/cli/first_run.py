"""The first run at a terminal: from no token to a saved one and an invite link."""

import asyncio
from getpass import getpass

import dotenv
from pydantic import SecretStr

from bot.chat.permissions import invite_link
from bot.cli import login
from bot.cli.errors import OperatorError
from bot.settings import ENV_FILE, Settings

_TRIES = 3


def set_up(settings: Settings) -> None:
    print(f"The bot needs a token from Discord (DISCORD_TOKEN).\n{login.PORTAL_STEPS}")
    print("  3. Paste it here, where it will not be shown. Or just press Enter to leave.\n")
    for _ in range(_TRIES):
        token = _ask()
        try:
            application = asyncio.run(login.application_of(token, settings))
        except login.RejectedTokenError:
            if "\x16" in token.get_secret_value():  # what Ctrl-V types in an older Windows console
                print("Ctrl-V does not paste in this window. Right-click to paste instead.")
            else:
                print("That token was rejected. Copy it from the Bot page, after Reset Token.")
            continue
        _save(token)
        print(f"\nSaved the token in {ENV_FILE.absolute()}. Keep that file private.")
        print(f"Add {application.name} to your server, then type /scout new there:")
        print(f"  {invite_link(application.id)}\n", flush=True)
        return
    raise login.RejectedTokenError


def _ask() -> SecretStr:
    try:
        token = Settings(token=SecretStr(getpass("Token: "))).token
    except EOFError:
        token = SecretStr("")
    if not token:
        raise OperatorError(
            "DISCORD_TOKEN is still not set. To play without Discord, run: scout-bot demo"
        )
    return token


def _save(token: SecretStr) -> None:
    """Other lines stay as they are. The file is private before the token is in it."""
    try:
        ENV_FILE.touch(mode=0o600)
        ENV_FILE.chmod(0o600)
        dotenv.set_key(
            ENV_FILE.resolve(),
            "DISCORD_TOKEN",
            token.get_secret_value(),
            quote_mode="never",  # `docker run --env-file` would keep the quotes
        )
    except OSError as error:
        raise OperatorError(
            f"The token works, but cannot be saved in {ENV_FILE.absolute()}: {error.strerror}. "
            "Run scout-bot in a folder that you can write to, or set DISCORD_TOKEN yourself."
        ) from None
