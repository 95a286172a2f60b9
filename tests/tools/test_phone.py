"""Hand panels in a real browser, at a phone's width."""

from bot.cli.simulation import simulation
from bot.language import CATALOGUES
from bot.model import Decision, Page
from bot.screens import actions
from bot.screens.controls import Controls
from bot.screens.formatter import Look
from bot.screens.games import open_games
from bot.screens.home import home_screen
from bot.screens.panel import HandPanel
from bot.screens.review import review_page
from bot.screens.selection import NOTHING_CHOSEN
from bot.screens.solo import solo_set_up
from bot.screens.table import table_message
from bot.tables import seating
from tests.bot import layouts
from tests.bot.cli.test_demo import needs_chromium
from tests.bot.prepared import after, dealt, played, started, step, table_for
from tests.bot.screens.test_panel import TEXT, holding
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
        header = await camera.header_height(browser, world)
        assert 50 < header < 100
        heights = [header + size.height for size in await camera.measure(browser, world, screens)]
        assert len(heights) == 10
        assert max(heights) <= 650, heights


OPENS_A_PANEL = ("hand:", "open:", "join:", "solo:", "rematch:", "retry:", "daily", "tutorial")


async def test_no_button_that_opens_a_panel_is_where_the_panel_has_its_green_row():
    """A new message comes at the foot of the channel, and so is anchored at its bottom."""
    playing, over = played(started(3), 6), played(started(2))
    vacated = step(step(playing, seating.leave, 2), seating.step_away, 1)
    decision = Decision(3, FIRST_TURN, *FIRST_TURN.legal_moves()[:2], 1)
    async with camera.chromium() as browser, simulation() as world:
        screens = [Walk(TEXT, FIRST_TURN).screen(NOTHING_CHOSEN)]
        for locale in ("en", *CATALOGUES):
            fmt = phone.formatter(world, locale, Look.TEXT)
            screens += [
                HandPanel(fmt, vacated.table, vacated.game.observe(0)).draw(NOTHING_CHOSEN),
                table_message(fmt, vacated.table, vacated.spectate()),
                table_message(fmt, over.table, over.spectate()),
                open_games(fmt, 1, Page([(playing.table, playing.spectate())], 0, 8, False)),
                review_page(fmt, table_for(FIRST_TURN), decision, (1, 2, 3), 1),
                solo_set_up(fmt, actions.SetUpSolo()),
                home_screen(fmt, None),
            ]
        sizes = await camera.measure(browser, world, screens)
    placed = [
        (button["custom_id"], size.height - box.bottom, size.height - box.top)
        for screen, size in zip(screens, sizes, strict=True)
        for button, box in zip(layouts.buttons(screen.components), size.buttons, strict=True)
    ]
    _, low, high = next(each for each in placed if each[0].startswith("move:"))
    openers = [each for each in placed if each[0].startswith(OPENS_A_PANEL)]
    assert len(openers) >= 36
    assert [name for name, bottom, top in openers if bottom < high and low < top] == []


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
