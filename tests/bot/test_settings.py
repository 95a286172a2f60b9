import re
from pathlib import Path

import pytest
from pydantic import SecretStr

from bot.chat.proxy import proxy_of
from bot.cli.environment import load_settings
from bot.cli.errors import OperatorError
from bot.settings import Settings, variable
from tests.bot.cli.conftest import folder  # noqa: F401 (it isolates every test here)

ROOT = Path(__file__).parents[2]
CLEAN = "DISCORD_TOKEN=abc.def-g_h\nSCOUT_DATA_DIR=games\nSCOUT_COMPUTER_PACE=0.5\n"


@pytest.fixture
def env_file(tmp_path):
    return tmp_path / ".env"


def test_the_defaults_open_no_port_and_need_no_token():
    settings = Settings()
    assert not settings.token
    assert settings.database == Path("data/scout.db")
    assert (settings.monitoring_host, settings.monitoring_port) == ("127.0.0.1", None)


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace("\n", "\r\n"),
        "\ufeff" + CLEAN,
        CLEAN.lower(),
        CLEAN.replace("=", " = ").replace("\n", "  \n"),
        CLEAN.replace("\n", " # a comment\n"),
        re.sub("=(.*)", r'="\1"', CLEAN),
        re.sub("(.*)=(.*)", r"export \1='\2'", CLEAN),
        CLEAN + "SCOUT_MONITORING_PORT=\nSCOUT_PRIVACY_URL=''\nOTHER_PROGRAM=1",
    ],
)
def test_a_file_works_however_it_was_saved(env_file, text):
    env_file.write_bytes(text.encode())
    assert Settings().model_dump() == {
        **Settings(_env_file=None).model_dump(),
        "token": SecretStr("abc.def-g_h"),
        "data_dir": Path("games"),
        "computer_pace": 0.5,
    }


@pytest.mark.parametrize(
    "pasted",
    ["Bota.b", " Bota.b\n", '"Bota.b"', "“Bota.b”", "Bot Bota.b", "'bot  Bota.b' ", 'Bot "Bota.b"'],
)
def test_a_token_loses_what_was_pasted_with_it(monkeypatch, pasted):
    monkeypatch.setenv("DISCORD_TOKEN", pasted)
    assert Settings().token.get_secret_value() == "Bota.b"
    assert "Bota.b" not in repr(Settings())


def test_the_environment_wins_unless_it_is_empty(env_file, monkeypatch):
    env_file.write_text(CLEAN)
    monkeypatch.setenv("DISCORD_TOKEN", "")
    monkeypatch.setenv("SCOUT_DATA_DIR", "~/scout")
    assert Settings().token.get_secret_value() == "abc.def-g_h"
    assert Settings().data_dir == Path.home() / "scout"


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("SCOUT_COMPUTER_PACE", "-1", "greater than or equal to 0"),
        ("SCOUT_COMPUTER_PACE", "inf", "finite"),
        ("SCOUT_COMPUTER_PACE", "1,5", "valid number"),
        ("SCOUT_MONITORING_PORT", "70000", "65535"),
        ("SCOUT_PRIVACY_URL", "example.org/privacy", "web address"),
        ("SCOUT_LOG_LEVEL", "loud", "'debug'"),
    ],
)
def test_a_bad_value_is_named_with_its_cause(monkeypatch, name, value, cause):
    monkeypatch.setenv(name, value)
    with pytest.raises(OperatorError, match=f"{name} is not valid: .*{cause}"):
        load_settings()


def test_a_file_in_another_encoding_says_how_to_save_it(env_file):
    env_file.write_text(CLEAN, encoding="utf-16")
    with pytest.raises(OperatorError, match="saved as UTF-8"):
        load_settings()


def test_the_example_holds_every_setting_with_a_valid_value(env_file):
    example = re.sub(r"(?m)^#(?=[A-Z])", "", (ROOT / ".env.example").read_text())
    assert set(re.findall(r"(?m)^(\w+)=", example)) == set(map(variable, Settings.model_fields))
    env_file.write_text(example)
    assert Settings().monitoring_port == 9108


def test_the_manual_lists_every_setting_with_its_default():
    manual = (ROOT / "docs/hosting.md").read_text()
    listed = dict(re.findall(r"(?m)^\| `([A-Z]+_[A-Z_]+)` \| (.*?) \|", manual))
    assert listed == {
        variable(name): f"`{field.default}`" if field.default else "none"
        for name, field in Settings.model_fields.items()
    }


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("SCOUT_DATA_DIR=~scout-data", "write ~/scout-data"),
        ('SCOUT_DATA_DIR="C:\\new\\table"', "single quotes"),
        (
            "HTTPS_PROXY=socks5://me:hush@localhost:1080",
            "HTTPS_PROXY is not valid: it should be an HTTP",
        ),
        *(
            (f"HTTPS_PROXY='http://{address}'", "HTTPS_PROXY is not valid")
            for address in ("me:hush#1@host", "me:hush/1@host", "me:hush€@host", "host:99999")
        ),
        ("SCOUT_CONTACT='Ask in Bob's #help'", "SCOUT_CONTACT cannot be read"),
        ("\nSCOUT_CONTACT='Ask\nSCOUT_DATA_DIR='mine'", "SCOUT_DATA_DIR cannot be read"),
    ],
)
def test_a_hosts_mistake_is_named(tmp_path, monkeypatch, line, cause):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("HTTPS_PROXY", raising=False)
    (tmp_path / ".env").write_text(line)
    with pytest.raises(OperatorError, match=cause) as raised:
        load_settings()
    assert "hush" not in str(raised.value)


def test_the_templates_quoting_keeps_a_channels_name(tmp_path):
    template = (Path(__file__).parents[2] / ".env.example").read_text()
    (tmp_path / ".env").write_text(template.replace("#SCOUT_CONTACT", "SCOUT_CONTACT"))
    assert Settings(_env_file=tmp_path / ".env").contact == "Ask in #scout-help"


def test_a_proxy_that_discord_does_not_go_through_may_be_of_any_kind(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HTTPS_PROXY", "socks5://localhost:1080")
    monkeypatch.setenv("NO_PROXY", "discord.com")
    monkeypatch.delenv("no_proxy", raising=False)
    assert proxy_of(load_settings()) is None
