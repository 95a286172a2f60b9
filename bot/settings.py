"""What an operator can set, read from the environment or from `.env` in the working directory."""

import re
from os.path import expandvars
from pathlib import Path
from typing import Literal

from pydantic import Field, SecretStr, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

ENV_FILE = Path(".env")


class Settings(BaseSettings):
    """The operator's settings. `docs/hosting.md` explains each."""

    model_config = SettingsConfigDict(
        env_prefix="SCOUT_",
        env_file=ENV_FILE,
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",  # `.env` is shared with Docker Compose and other tools
        populate_by_name=True,
        str_strip_whitespace=True,
        hide_input_in_errors=True,  # the input may be the token
        frozen=True,
    )

    token: SecretStr = Field(default=SecretStr(""), validation_alias="DISCORD_TOKEN")
    data_dir: Path = Path("data")
    computer_pace: float = Field(default=1.5, ge=0, allow_inf_nan=False)
    monitoring_port: int | None = Field(default=None, ge=1, le=65535)
    monitoring_host: str = Field(default="127.0.0.1", min_length=1)
    privacy_url: str | None = Field(default=None, max_length=512)  # a link button's limit
    contact: str | None = Field(default=None, max_length=200)
    # A secret, because it may hold a password.
    https_proxy: SecretStr | None = Field(default=None, validation_alias="HTTPS_PROXY")
    no_proxy: str = Field(default="", validation_alias="NO_PROXY")
    log_level: Literal["debug", "info", "warning", "error"] = "info"

    @property
    def database(self) -> Path:
        return self.data_dir / "scout.db"

    @field_validator("token")
    @classmethod
    def _bare_token(cls, token: SecretStr) -> SecretStr:
        """Drop what gets pasted along with a token: spaces, quotes and the `Bot ` scheme."""
        wrapping = r"""[\s"'`“”‘’]"""
        pattern = rf"(?i)^{wrapping}*(bot\s{wrapping}*)?|{wrapping}+$"
        return SecretStr(re.sub(pattern, "", token.get_secret_value()))

    @field_validator("data_dir")
    @classmethod
    def _expand_home(cls, folder: Path) -> Path:
        """No shell reads `.env`, so `~/scout` would become a folder named `~`."""
        if not str(folder).isprintable():  # "C:\new" in double quotes holds a line break
            raise ValueError("put a path with backslashes in single quotes, or in none")
        try:
            return Path(expandvars(folder)).expanduser()
        except RuntimeError:
            raise ValueError(
                f"{folder.parts[0]} is no user's home folder. For a folder in your own, write "
                f"~/{folder.as_posix().removeprefix('~')}"
            ) from None

    @field_validator("privacy_url")
    @classmethod
    def _web_address(cls, url: str | None) -> str | None:
        """Discord refuses a whole message when one of its link buttons is malformed."""
        if url is not None and not re.fullmatch(r"https?://[^\s/.]+\.\S+", url):
            raise ValueError("it should be a web address such as https://example.org/privacy")
        return url

    @field_validator("log_level", mode="before")
    @classmethod
    def _any_case(cls, level: str) -> str:
        return level.strip().lower()


def variable(field: str) -> str:
    """The name under which an operator sets a field."""
    alias = (
        Settings.model_fields[field].validation_alias if field in Settings.model_fields else field
    )
    return str(alias or f"SCOUT_{field}").upper()
