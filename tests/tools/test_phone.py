"""Hand panels in a real browser, at a phone's width."""

from bot.cli.simulation import simulation
from bot.screens.controls import Controls
from bot.screens.formatter import Look
from bot.screens.selection import NOTHING_CHOSEN
from tests.bot.cli.test_demo import needs_chromium
from tests.bot.prepared import after, dealt
from tests.bot.screens.test_panel import holding
from tools import camera, phone
from tools.walk import Walk

pytestmark = needs_chromium

FIRST_TURN = after(
    dealt(4, "1/2", "3/1 4/1", "5/1 5/2", "3/8 6/3 6/4 9/4 8/1 7/2 5/6 4/8 10/2 10/3 2/3"),
    *("show 1", "show 1-2", "show 1-2"),
).observe(3)


async def test_panels_fit_and_a_double_tap_makes_no_move():
    async with camera.chromium() as browser, simulation() as world:
        faces, words = (phone.formatter(world, "en", look) for look in (Look.FACES, Look.WORDS))
        walks = [
            Walk(faces, FIRST_TURN),
            Walk(phone.formatter(world, "hr", Look.TEXT), holding(18)),
            Walk(words, holding(5)),
            Walk(faces, dealt(2).observe(0)),
        ]
        found = await phone.inspect(browser, world, walks, screens_each=20)
        assert found.faults == []
        assert found.taps > 200

        screens = [walks[0].screen(NOTHING_CHOSEN), *phone.lessons(faces)]
        header = await phone.header_height(browser, world)
        assert 50 < header < 100
        heights = [header + size.height for size in await camera.measure(browser, world, screens)]
        assert len(heights) == 10
        assert max(heights) <= 650, heights


async def test_a_green_button_that_slides_under_a_card_is_found(monkeypatch):
    step = Controls.step

    def greens_first_once_tapped(controls, chosen):
        drawn = step(controls, chosen)
        if getattr(chosen, "tapped", None):
            return drawn._replace(grid=[drawn.greens, *drawn.grid], greens=None)
        return drawn

    monkeypatch.setattr(Controls, "step", greens_first_once_tapped)
    async with camera.chromium() as browser, simulation() as world:
        walk = Walk(phone.formatter(world, "en", Look.TEXT), FIRST_TURN)
        faults = " ".join((await phone.inspect(browser, world, [walk], screens_each=1)).faults)
    assert "at the top" in faults
    assert "at the bottom" in faults
    assert "the panel moves" in faults
