from bot.model import Status
from engine import Ending

# Exactly the taps that the lessons ask for.
LESSONS = [
    ("flip all of it", ["Flip"]),
    ("A **run**", ["1₂", "Show 1·2"]),
    ("**equal numbers** beat a run", ["8₄", "Show 8·8"]),
    ("so **scout**", ["5 ›", "4▾6", "Scout 5"]),
    ("run of five", ["5₁", "Show 3·4·5·6·7"]),
    ("**ends the round**", ["Keep"]),
    ("**Scout & Show**", ["‹ 5", "4▾6", "Scout 5 & show 3·4·5·6"]),
    ("hand is **empty**", ["1₅", "Show 1·2·3·4·5·6·7·8·9 and end the round"]),
]


async def test_the_tutorial_to_its_end_with_restarts(world):
    learner = world.player("learner")
    learner.panel = await learner.slash("tutorial")
    for number, (teaches, taps) in enumerate(LESSONS):
        assert teaches in learner.panel.text
        for label in taps:
            await learner.tap(label)
            assert "💡" not in learner.panel.text
        if number % 3 == 0:
            await world.restart()
    assert "That is all of SCOUT" in learner.panel.text
    assert await world.play([learner])

    state = await world.stored()
    assert state.table.status is Status.FINISHED
    endings = [(result.ending, result.ender) for result in state.game.results[:2]]
    assert endings == [(Ending.UNBEATEN, 0), (Ending.EMPTY_HAND, 0)]
    assert not world.public()
    assert "No finished games" in (await learner.slash("stats")).text
    assert "Solo table" in (await learner.tap("Play solo", learner.panel)).text


async def test_a_wrong_tap_gets_an_explanation_and_costs_nothing(world):
    learner = world.player("learner")
    await learner.slash("tutorial")
    assert "Not this time" in (await learner.tap("Keep")).text
    await learner.tap("Flip")
    assert "start small" in (await learner.tap("9₂")).text
    assert "start small" in (await learner.tap("Show 9")).text
    assert world.moves == 3
    assert "Show 1·2" in (await learner.tap("Hint")).labels

    question = await learner.slash("tutorial")
    assert "loses your place" in question.text
    assert world.sql("SELECT status FROM tables") == [("playing",)]
    assert "Flip" in (await learner.tap("Start again")).labels
    await learner.forge("restart_tutorial:1", question)  # on another device, where it still shows
    assert world.sql("SELECT status FROM tables") == [("ended",), ("playing",)]


async def test_help_leads_everywhere(world):
    admin = world.player("admin", manage_guild=True)
    labels = (await admin.slash("help")).labels
    screens = set()
    for label in labels:
        await admin.slash("help")
        answer = await admin.tap(label)
        assert answer.private
        screens.add(answer.text)
    assert len(screens) == len(labels) == 11
    assert not any("went wrong" in screen or "don't know" in screen for screen in screens)
