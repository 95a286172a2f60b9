from tools.load.fake_discord import payloads
from tools.load.fake_discord.server import TOKEN


def verdicts(said):
    return [tuple(line.split()[:2]) for line in said.splitlines() if not line.startswith(" ")]


async def test_a_sound_setup_passes_and_gets_its_invite_link(start, discord):
    discord.world.application["bot_public"] = False
    check = await start("check", DISCORD_TOKEN=TOKEN)
    assert await check.status() == 0
    assert verdicts(check.said) == [
        ("ok", part) for part in ("settings", "database", "token", "installs")
    ]
    assert f"client_id={payloads.APPLICATION_ID}" in check.said
    assert TOKEN not in check.said
    assert not discord.world.commands


async def test_every_fault_is_reported_in_one_run(start, folder):
    (folder / "data").mkdir()
    (folder / "data/scout.db").write_text("not a database, but long enough to have a header" * 9)
    check = await start("check", DISCORD_TOKEN="wrong.token")
    assert await check.status() == 78
    assert verdicts(check.said) == [("ok", "settings"), ("FAIL", "database"), ("FAIL", "token")]
    assert "not a database" in check.said
    assert "DISCORD_TOKEN was rejected" in check.said


async def test_commands_that_go_elsewhere_are_noticed(start, monkeypatch):
    diverted = payloads.application() | {"interactions_endpoint_url": "https://example.org"}
    monkeypatch.setattr(payloads, "application", lambda: diverted)
    check = await start("check", DISCORD_TOKEN=TOKEN)
    assert await check.status() == 78
    assert "Clear Interactions Endpoint URL" in check.said


async def test_a_public_bot_is_warned_of_what_it_lacks(start, discord):
    check = await start("check", DISCORD_TOKEN=TOKEN)
    assert await check.status() == 0
    assert verdicts(check.said)[4:] == [("warn", "public")] * 3
    assert all(cause in check.said for cause in ("SCOUT_PRIVACY_URL", "SCOUT_CONTACT", "Add App"))

    url = "https://example.org/privacy"
    discord.world.application |= {"privacy_policy_url": url, "custom_install_url": url}
    check = await start("check", DISCORD_TOKEN=TOKEN, SCOUT_PRIVACY_URL=url, SCOUT_CONTACT="us")
    assert await check.status() == 0
    assert ("warn", "public") not in verdicts(check.said)


async def test_it_prints_what_it_read_on_any_console_and_no_secret(start, discord, folder):
    lines = ["SCOUT_CONTACT=Ask in #scout-help", "SCOUT_DATADIR=x", "NO_PROXY=127.0.0.1"]
    (folder / ".env").write_text("\n".join([*lines, "HTTPS_PROXY=me:hush@proxy.invalid:3128"]))
    discord.world.application["name"] = "Skaut 🃏"
    check = await start("check", DISCORD_TOKEN=TOKEN, PYTHONIOENCODING="cp437")
    assert await check.status() == 0
    assert "SCOUT_CONTACT=Ask in\n" in check.said
    assert "SCOUT_DATADIR is not a setting. Did you mean SCOUT_DATA_DIR?" in check.said
    assert "HTTPS_PROXY=proxy.invalid:3128" in check.said
    assert "hush" not in check.said
    assert "accepted for Skaut" in check.said


async def test_a_file_that_notepad_renamed_is_pointed_out(start, folder):
    (folder / ".env.txt").write_text(f"DISCORD_TOKEN={TOKEN}")
    bot = await start()
    assert await bot.status() == 78
    assert ".env.txt is not read. Rename it to .env." in bot.said
