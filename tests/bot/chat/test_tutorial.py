from bot.model import Status
from engine import Ending

# Exactly the taps that the lessons ask for.
LESSONS = [
    ("flip all of it", ["Flip"]),
    ("A **run**", ["1₂", "Show 1·2"]),
    ("**equal numbers** beat a run", ["Show 8·8"]),
    ("so **scout**", ["5₁", "Scout 5"]),
    ("run of five", ["Show 3·4·5·6·7"]),
    ("by choice or not, the round ends", ["Keep"]),
    ("**Scout & Show**", ["5₇", "4 [5] 6", "5₇#2", "Scout & show 3₅·4·5·6"]),
    ("hand is **empty**", ["Show 1 to 9 and end the round"]),
]


async def test_the_tutorial_to_its_end_with_restarts(world):
    learner = world.player("learner")
    learner.panel = await learner.slash("tutorial")
    for number, (teaches, taps) in enumerate(LESSONS):
        assert teaches in learner.panel.text
        assert f"**{taps[-1]}**" in learner.panel.text or "empty" in teaches
        for label in taps:
            if label.endswith("#2"):  # in the hand, and not the table's end
                buttons = learner.panel.buttons
                card = [button for button in buttons if button["label"] == label[:-2]][1]
                await learner.press(card["custom_id"], learner.panel)
            else:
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

    assert "start small" in (await learner.tap("Show 9")).text
    assert world.moves == 3
    assert "Show 1·2" in (await learner.tap("Hint")).labels

    question = await learner.slash("tutorial")
    assert "loses your place" in question.text
    assert world.sql("SELECT status FROM tables") == [("playing",)]
    assert "Flip" in (await learner.tap("Start again")).labels
    await learner.forge("restart_tutorial:1", question)  # on another device, where it still shows
    assert world.sql("SELECT status FROM tables") == [("ended",), ("playing",)]


async def test_a_scout_and_show_in_the_scout_lesson_is_told_to_only_scout(world):
    learner = world.player("learner")
    await learner.slash("tutorial")
    for label in ("Flip", "1₂", "Show 1·2", "Show 8·8", "5₁", "Scout & show 3·4·5·6·7"):
        await learner.tap(label)
    assert "The right card in the right place!" in learner.last.text
    assert "only scout" in (await learner.tap("5₁")).text
    assert "run of five" in (await learner.tap("Scout 5")).text
