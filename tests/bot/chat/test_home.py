"""Everything by button: the home screen, plain words, and a newcomer's first panel."""

import re

import pytest

from tests.bot.world import running


async def test_home_leads_everywhere(world):
    admin = world.player("admin", manage_guild=True)
    labels = (await admin.slash("help")).labels
    screens = set()
    for label in labels:
        home = await admin.slash("help")
        answer = await admin.tap(label)
        screens.add(answer.text)
        if answer.id == home.id:  # it took home's place, so it needs a way back
            assert (await admin.tap("Home")).labels == labels
    assert len(screens) == len(labels) == 17
    assert not any("went wrong" in screen or "don't know" in screen for screen in screens)


async def test_a_posted_home_works_for_everybody_and_never_changes(world):
    admin, north, south = (world.player(name, manage_guild=name == "a") for name in "abc")
    assert "Post this in the channel" not in (await north.slash("help")).labels
    assert "Manage Server" in (await north.forge("post_home", north.last)).text
    await admin.tap("Post this in the channel", await admin.slash("help"))
    (home,) = world.public()
    before = home.stored.components
    await world.restart()

    assert "Nobody is playing" in (await north.tap("Find the table", home)).text
    await north.tap("New table", home)
    await south.tap("Find the table", home)
    await south.tap("Join", world.table())
    assert "Keep" in (await north.tap("Start", world.table()) and north.private()[-1]).labels
    for label in home.labels:
        await south.tap(label, home)
    assert home.stored.components == before


async def test_solo_opponents_are_chosen_by_button(world):
    north = world.player("north")
    await north.slash("help")
    for label in ("Play solo", "Two", "Expert", "Start"):
        await north.tap(label)
    assert "Against Expert A and Expert B" in north.last.text


async def test_plain_words_are_saved_and_change_only_what_their_reader_sees(tmp_path, seeded_deals):
    async with running(tmp_path, faces=True) as world:
        await world.wait(60)
        north, south = await world.start("north", "south")
        await north.tap("Plain words", await north.tap("Options", north.panel))
        await world.restart()
        for player in (north, south):
            await player.hand()
        for _ in range(6):
            await world.play([north, south], 1)
            assert "card_" not in str(north.panel.stored.components)
            assert "card_" in south.panel.text
        assert "card_" in world.table().text
        assert "card_" not in (await north.slash("rules")).text

        await north.tap("Off", await north.tap("Plain words", await north.slash("help")))
        assert "card_" in north.panel.text


@pytest.mark.parametrize("first", ["solo", "daily", "new"])
async def test_a_newcomers_first_panel_offers_the_tutorial(world, first):
    north = world.player("north")
    assert "Tutorial" in (await north.slash(first)).labels
    assert "Tutorial" not in (await north.slash("solo")).labels


async def test_the_offer_goes_with_the_first_move_and_is_not_made_to_a_veteran(world):
    north = world.player("north")
    north.panel = await north.slash("solo", computers=1)
    assert not re.search("New to SCOUT", (await north.tap("Keep")).text)
    await world.play([north])
    world.sql("DELETE FROM people")  # as for someone who played before the offer was made here
    await world.restart()
    assert "Tutorial" not in (await north.slash("solo")).labels
