from tools.load.fake_discord import payloads
from tools.load.fake_discord.server import TOKEN


def verdicts(said):
    return [tuple(line.split()[:2]) for line in said.splitlines() if not line.startswith(" ")]


async def test_a_sound_setup_passes_and_gets_its_invite_link(start, discord):
    check = await start("check", DISCORD_TOKEN=TOKEN)
    assert await check.status() == 0
    assert verdicts(check.said) == [("ok", "settings"), ("ok", "database"), ("ok", "token")]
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
