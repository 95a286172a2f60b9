"""Reviews that teach, mistakes in the replay, and a person's progress."""

import re
from itertools import islice

import pytest

from bot.model import DAY, MISTAKE, REVIEWED
from bot.screens.formatter import Look
from bot.screens.game_over import CLEAR_WIN
from bot.screens.review import review_page
from bot.services.replays import positions
from engine import Level, ai, contrast
from tests.bot import layouts
from tests.bot.prepared import table_for
from tests.bot.screens.test_panel import formatter
from tests.engine.test_contrasts import holds
from tools.review_costs import reviews


async def solo(world, player, **options):
    player.panel = await player.slash("solo", **{"computers": 1} | options)
    assert await world.play([player])
    return await world.stored()


def costs(state):
    log = zip(positions(state.game), state.game.moves, strict=False)
    return {
        game.turn: ai.regret(game.observe(0), move)[1] for game, (seat, move) in log if seat == 0
    }


def test_over_100_reviews_moves_read_apart_and_four_in_five_have_a_true_reason():
    shown = explained = 0
    for review, played in islice(reviews(first_seed=0), 100):
        for mistake in review.mistakes[:REVIEWED]:
            game, observation = played[mistake.turn], mistake.observation
            found = contrast(observation, mistake.best, mistake.made)
            assert not found or holds(game, observation.seat, mistake.best, mistake.made, found)
            shown, explained = shown + 1, explained + bool(found)
            for look in Look:
                page = review_page(formatter(look), table_for(game), mistake, review.turns, 0)
                words = layouts.text_of(page.components)
                own, experts, why = re.search(
                    r"(?s)Your move:(.*)\nThe expert's:(.*)\n> (.*?)\n", words
                ).groups()
                assert own.strip() != experts.strip()
                assert (why == "The expert prefers it.") == (found is None)
    assert explained >= 0.8 * shown > 200


async def test_a_review_opens_with_a_summary_and_a_second_try_repeats_the_experts_move(world):
    north = world.player("north")
    cost = costs(state := await solo(world, north))
    summary = await north.tap("Review", north.panel)
    assert f"about **{sum(cost.values()):.1f}** points" in summary.text
    assert f"Mistakes: **{sum(each >= MISTAKE for each in cost.values())}**" in summary.text
    assert "Your best move: **" in summary.text
    await north.tap("See the worst ›")
    assert "Your review" in (await north.tap("‹ Summary")).text
    experts = re.search(r"The expert's: \*\*.*\*\*", (await north.tap("See the worst ›")).text)[0]
    panel = await north.tap("Try it again")
    best, _ = ai.regret(
        (await world.stored()).game.observe(0), state.game.moves[max(cost, key=cost.get)][1]
    )
    assert experts in panel.text
    assert any(green.endswith(f":{best}") for green in panel.ids("move"))


async def test_the_replay_marks_each_mistake_and_steps_from_one_to_the_next(world):
    north = world.player("north")
    cost = costs(await solo(world, north))
    mistakes = [turn + 1 for turn in cost if cost[turn] >= MISTAKE]
    replay, marked = await north.slash("replay"), []
    for turn in range(1, mistakes[1] + 1):  # before any review has been worked out
        marked += [turn] * ("A mistake" in (await north.tap("Move ›")).text)
    assert marked == mistakes[:2]
    for turn in (*mistakes[2:], mistakes[0]):
        await north.tap("Next mistake")
        assert f"Move {turn} of" in replay.text
        assert f"**A mistake** of about {cost[turn - 1]:.1f} points" in replay.text


async def test_the_replay_shows_the_hands_left_and_a_scouted_card_as_it_was_taken(world):
    north = world.player("north")
    state = await solo(world, north, computers=3)
    replay, fmt, seen = await north.slash("replay"), formatter(Look.TEXT), set()
    for before, (seat, move) in zip(positions(state.game), state.game.moves, strict=False):
        after = before.as_last_round().play(seat, move)
        if after.over or (move.scout and move.scout.flipped):
            await north.forge(f"replay:{state.id}:{after.turn}", replay)
            seen.add(after.over)
            faces = re.findall("`.+?`", replay.text)
            hands = [fmt.cards([card]) for hand in after.hands for card in hand]
            assert faces[len(faces) - len(hands) :] == hands
        if move.scout and move.scout.flipped:
            assert f"scouted {fmt.cards([after.history[-1][-1].scouted.flipped()])}" in replay.text
    assert seen == {True, False}


async def test_a_hint_says_why_the_best_move_is_better(world):
    north = world.player("north")
    north.panel = await north.slash("solo")
    reasons = set()
    for _ in range(8):
        reasons.update(re.findall(r"^> (.*)", (await north.tap("Hint", north.panel)).text, re.M))
        await north.hand()
        await north.move()
    assert len({reason for reason in reasons if reason.startswith("It ")}) > 2


@pytest.mark.parametrize("command", ["review", "replay", "export"])
async def test_todays_daily_deal_gives_way_to_an_earlier_game(world, command):
    north = world.player("north")
    await solo(world, north, rounds=1)
    north.panel = await north.slash("daily")
    assert await world.play([north])
    assert "Solo table 1" in (await north.slash(command)).text
    await world.wait(DAY + 2 * 3600)
    assert "Daily deal" in (await north.slash(command)).text


async def test_statistics_show_the_record_by_level_and_whether_less_is_given_up(world):
    north, given_up, wins = world.player("north"), [], []
    for level in ("easy", "hard", "easy", "easy"):
        state = await solo(world, north, level=level, rounds=1)
        given_up.append(sum(costs(state).values()))
        wins.append(0 in state.game.winners)
        stats = await north.slash("stats")
        assert ("before" in stats.text) == (len(wins) > 1)
    assert f"Wins against Easy: **{sum(wins) - wins[1]}** of 3" in stats.text
    assert f"Wins against Hard: **{wins[1]:d}** of 1" in stats.text
    before, lately = sum(given_up[:2]) / 2, sum(given_up[2:]) / 2
    assert f"**{lately:.1f}** a round" in stats.text
    assert f"{'better' if lately < before else 'more'} than the {before:.1f} before" in stats.text
    await world.restart()
    assert (await north.slash("stats")).text == stats.text


async def test_only_a_clear_solo_win_below_the_top_level_offers_the_next(world):
    north, offers = world.player("north"), set()
    for level in ("easy", "easy", "easy", "easy", "expert", "hard"):
        north.panel = await north.slash("solo", computers=1, level=level, rounds=1)
        while not (game := (await world.stored()).game).over:
            await north.slash("play", move=str(ai.advise(game.observe(0))[0].move))
        clear = game.totals[0] >= game.totals[1] + CLEAR_WIN and level != "expert"
        labels = [label for label in north.private()[-1].labels if label.startswith("Move up")]
        assert bool(labels) == clear
        offers.add(clear)
        if labels and level == "easy":
            await north.tap("Move up to Normal", north.private()[-1])
            again = await world.stored()
            assert (again.table.strongest_level, again.game.rounds, again.game.players) == (
                Level.NORMAL,
                1,
                2,
            )
    assert offers == {True, False}
