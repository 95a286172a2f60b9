"""Loading the settings, with any fault told in the operator's own terms."""

import os
from difflib import get_close_matches
from pathlib import Path

from dotenv import dotenv_values
from dotenv.parser import parse_stream
from pydantic import ValidationError

from bot.chat.proxy import ProxyError, proxy_of
from bot.cli.errors import OperatorError
from bot.settings import ENV_FILE, Settings, variable


def env_file_warnings() -> list[str]:
    """Mistakes that leave a setting at its default without any error."""
    known = {variable(field) for field in Settings.model_fields}
    names = dict.fromkeys(
        name.upper() for name in [*dotenv_values(ENV_FILE, encoding="utf-8-sig"), *os.environ]
    )
    warnings = []
    for name in (name for name in names if name not in known):
        if close := get_close_matches(name, known, n=1, cutoff=0.8):
            if "PROXY" not in name or (name == "HTTP_PROXY" and "HTTPS_PROXY" not in names):
                warnings.append(f"{name} is not a setting. Did you mean {close[0]}?")
        elif name.startswith("SCOUT_"):
            warnings.append(f"{name} is not a setting.")
    if not ENV_FILE.exists():
        # Notepad adds the ending, and Explorer then hides it.
        strays = (name for name in (".env.txt", "env", "env.txt") if Path(name).is_file())
        warnings += [f"{name} is not read. Rename it to {ENV_FILE}." for name in strays]
    return warnings


def load_settings() -> Settings:
    try:
        _require_whole_lines()
        settings = Settings()
        proxy_of(settings)
    except ProxyError:
        raise OperatorError(
            "HTTPS_PROXY is not valid: it should be an HTTP proxy such as "
            "http://proxy.example.org:3128. A user name or password may have only Latin-1 "
            "characters, with # written as %23, / as %2F and \\ as %5C. To do without the proxy, "
            "add discord.com to NO_PROXY."
        ) from None
    except ValidationError as error:
        faults = [
            f"{variable(str(fault['loc'][0]))} is not valid: "
            f"{fault['msg'].removeprefix('Value error, ').replace('Input should', 'it should')}."
            for fault in error.errors()
        ]
        advice = f"Correct the environment or {ENV_FILE}. An empty value means the default."
        raise OperatorError("\n".join([*faults, advice])) from None
    except (OSError, ValueError) as error:
        raise OperatorError(
            f"Cannot read {ENV_FILE.absolute()}: {error}. It must be readable, and saved as UTF-8."
        ) from None
    return settings


def _require_whole_lines() -> None:
    """python-dotenv skips what it cannot parse, and a stray quote takes the next lines with it."""
    if not ENV_FILE.is_file():
        return
    with ENV_FILE.open(encoding="utf-8-sig") as file:
        for broken in (binding.original for binding in parse_stream(file) if binding.error):
            for name in map(variable, Settings.model_fields):
                if name in broken.string.upper():
                    raise OperatorError(
                        f"{name} cannot be read from {ENV_FILE}. Look for a stray or missing quote "
                        f"from line {broken.line} on. A value with a ' in it needs double quotes."
                    )
