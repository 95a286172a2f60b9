"""Game nights and leagues, from the sign-ups to the podium, and all that can go wrong in one."""

import csv
import json
import re
from collections import defaultdict
from fractions import Fraction
from io import BytesIO, StringIO

import pytest
from PIL import Image

from bot.model import DAY, HOUR, MINUTE, Clock, Status
from bot.services.event_runner import MOST_THREADS
from bot.services.events import SIGN_UP_LIFE
from engine import Game
from tests.bot.chat.test_gathering import pings
from tests.bot.chat.test_once import tap_thrice
from tests.bot.nights import Night, choose


async def exported(night, **changes):
    file = (await night.organiser.forge(night.podium.id_of("Export"), night.podium, **changes)).file
    assert file.startswith(b"\xef\xbb\xbf")
    return file.decode("utf-8-sig")


def from_the_records(world, gave_up):
    """By name, the score and the mean lead. `gave_up` has a name and a table for each forfeit."""
    scores, leads = defaultdict(Fraction), defaultdict(list)
    for table, record in world.sql("SELECT table_id, record FROM deals"):
        moves = world.sql("SELECT seat, move FROM moves WHERE table_id = ? ORDER BY number", table)
        game = Game.from_record(json.loads(record) | {"moves": [*map(list, moves)]})
        assert game.over
        names = [
            name
            for (name,) in world.sql(
                "SELECT name FROM holders WHERE table_id = ? ORDER BY seat", table
            )
        ]
        totals = dict(zip(names, game.totals, strict=True))
        for name, total in totals.items():
            others = [other for other in names if other != name]
            lead = total - Fraction(sum(totals[other] for other in others), len(others))
            stayed = (name, table) not in gave_up
            leads[name].append(
                lead
                + (0 if stayed else Fraction(min(game.totals) - total) * len(names) / len(others))
            )
            for other in others:
                won = (other, table) in gave_up or total > totals[other]
                scores[name] += stayed * Fraction(
                    2 if won else total == totals[other], 2 * len(others)
                )
    return {name: (scores[name], sum(leads[name]) / len(leads[name])) for name in leads}


def table_of(world, player):
    return world.sql("SELECT max(table_id) FROM holders WHERE user_id = ?", player.id)[0][0]


async def test_13_people_play_three_games_through_every_mishap(world):
    night = await Night.open(world, 12)
    *regulars, leaver, silent = night.players
    assert len(night.threads) == 3
    assert all(thread.mention in night.message.text for thread in night.threads)
    assert {pings(world, player) for player in night.players} == {1}
    latecomer = world.player("latecomer")
    assert "**You're in** for game 2" in (await latecomer.tap("Join", night.message)).text
    gave_up = {(silent.name, table_of(world, silent))}
    await night.play([*regulars, leaver])
    assert "**Game 2 of 3** begins" in night.message.text
    assert "You missed a whole game" in (await silent.tap("Standings", night.message)).text

    await world.restart(down=20)
    await world.wait(MINUTE)
    regulars.append(latecomer)
    assert (len(night.threads), len(night.calls(silent))) == (6, 1)
    await night.sit_down([*regulars, leaver])
    await world.play([*regulars, leaver], moves=14)
    await world.restart(down=5 * MINUTE)
    gave_up.add((leaver.name, table_of(world, leaver)))
    await leaver.confirm("leave")
    deleted = night.calls(latecomer)[-1].channel_id
    world.env.backend.delete_channel(deleted)
    await world.env.settle()
    assert (len(night.threads), str(deleted) in night.message.text) == (6, False)
    await night.play(regulars)

    assert "for game 3" in (await silent.tap("Join", night.message)).text
    order = sorted((now := from_the_records(world, gave_up)), key=now.get, reverse=True)
    await world.wait(MINUTE)
    last = [*regulars, silent]
    seated = [
        sorted(now[p.name] for p in last if table_of(world, p) == table)
        for table in sorted({table_of(world, p) for p in last})
    ]
    assert [merit for table in reversed(seated) for merit in table] == sorted(
        now[name] for name in order if name != leaver.name
    )
    await night.play(last)

    expected = from_the_records(world, gave_up)
    rows = list(csv.DictReader(StringIO(await exported(night))))
    assert len(rows) == len(expected) == 13
    for row in rows:
        merit = expected[row["Name"]]
        assert int(row["Place"]) == 1 + sum(other > merit for other in expected.values())
        assert (float(row["Score"]), float(row["Mean lead"])) == pytest.approx(merit, abs=1e-4)
    assert f"🥇 {rows[0]['Name']} " in night.message.text
    assert rows[0]["Name"] in night.podium.text.splitlines()[0]
    assert Image.open(BytesIO(night.podium.file)).format == "PNG"
    await world.restart()
    assert night.podium  # and still only one
    await latecomer.slash("help")
    await latecomer.tap("Champions")
    assert f"🏆 **{rows[0]['Name']}" in (await latecomer.tap("Events")).text
    assert "Your place" in (await latecomer.tap("Open")).text


async def test_only_those_with_the_permission_run_one_and_any_of_them_can(world):
    nobody = world.player("nobody")
    assert "**Manage Events** or **Manage Messages**" in (await nobody.slash("event")).text
    night = await Night.open(world, 3, start=False, games=2, clock="blitz")
    assert "2 games · about 10 minutes\n-# 1 round each" in night.message.text
    assert "at least 4" in (await night.organiser.tap("Start", night.message)).text
    await nobody.tap("Join", night.message)
    for label in ("Start", "Organise"):
        assert "Manage Events" in (await nobody.tap(label, night.message)).text
    assert "one event at a time" in (await night.organiser.slash("event", games=5)).text
    assert "You're in" in (await nobody.slash("event")).text
    moderator = world.player("moderator", manage_messages=True)
    await tap_thrice(moderator, "Start", night.message)
    assert (len(night.threads), world.sql("SELECT games, game FROM events")) == (1, [(2, 1)])
    assert (
        "text channel"
        in (
            await moderator.slash("event", world.thread(world.guild.create_text_channel("other")))
        ).text
    )


@pytest.mark.parametrize(
    ("denied", "named"),
    [
        ("create_public_threads", "Create Public Threads"),
        ("send_messages_in_threads", "Send Messages in Threads"),
        ("send_messages", "Send Messages"),
        ("attach_files", "Attach Files"),
    ],
)
async def test_a_missing_permission_is_named_before_the_sign_ups_and_before_the_start(
    world, denied, named
):
    world.deny(**{denied: True})
    assert f"**{named}**" in (await world.player("early", manage_events=True).slash("event")).text
    world.deny()
    night = await Night.open(world, 4, start=False)
    world.deny(**{denied: True})
    assert f"**{named}**" in (await night.organiser.tap("Start", night.message)).text
    world.deny()
    await night.organiser.tap("Start", night.message)
    assert "**Game 1 of 3**" in night.message.text


async def test_a_rate_limit_delays_a_table_and_its_clock_and_loses_none(world):
    night = await Night.open(world, 8, start=False)
    world.env.inject_error("POST", "*/threads", status=429, times=3)
    await night.organiser.tap("Start", night.message)
    assert "2 tables are waiting" in night.message.text
    assert "waiting for its thread" in (await night.players[0].tap("My table", night.message)).text
    await world.restart()
    await world.wait(40)
    assert [len(night.calls(player)) for player in night.players] == [1] * 8
    assert (len(night.threads), world.moves) == (2, 0)


async def test_a_table_that_can_get_no_thread_is_played_in_the_channel(world):
    night = await Night.open(world, 8, start=False, games=1)
    world.env.inject_error("POST", "*/threads", status=403, code=50013, times=None)
    await night.organiser.tap("Start", night.message)
    assert "It has no thread" in night.calls(night.players[0])[0].text
    await night.play()
    assert (night.threads, len((await exported(night)).splitlines())) == ([], 9)


async def test_a_thread_is_replaced_only_so_often(world):
    night = await Night.open(world, 4, games=1)
    for _ in range(MOST_THREADS):
        (thread,) = night.threads
        assert "Keep or flip" in world.table(thread).text
        world.env.backend.delete_channel(thread.id)
        await world.env.settle()
    assert (night.threads, (await world.stored()).table.clock) == ([], Clock.LIVE)
    await night.play()
    assert night.podium


async def test_it_ends_by_itself_when_everybody_has_vanished(world):
    night = await Night.open(world, 4, clock="blitz")
    await world.wait(HOUR)
    assert "closed" in night.message.text
    assert world.sql("SELECT status FROM tables") == [("finished",)]


async def test_stand_ins_finish_a_table_that_everybody_has_left(world):
    night = await Night.open(world, 4)
    await night.players[0].slash("away")
    for player in night.players[1:]:
        assert "out of the event" in (await player.slash("leave")).text
        await player.press(player.last.yes, player.last)
    assert "**Game 2 of 3** begins" in night.message.text


async def test_a_seat_is_its_entrants_alone_with_no_hints_and_no_vote_to_end(world):
    night = await Night.open(world, 4, rounds=2)
    leaver, player, *_ = night.players
    await night.sit_down()
    assert "Hint" not in player.panel.labels
    assert (
        "no hints"
        in (
            await player.forge(
                player.panel.ids("move")[0].replace("move", "hint").rpartition(":")[0], player.panel
            )
        ).text
    )
    assert not {"Vote to end", "Finish after this round"} & {
        *(await player.tap("Options", player.panel)).labels
    }
    assert "You forfeit if" in (await player.slash("away")).text
    assert "cannot be voted away" in (await player.slash("end")).text
    await leaver.confirm("leave")
    assert "no open seat" in (await world.player("stranger").slash("join", night.threads[0])).text
    assert "forfeit stands" in (await leaver.tap("My table", night.message)).text


async def test_full_games_are_rated_and_their_results_lead_to_the_standings(world):
    night = await Night.open(world, 4, games=1, rounds=4)
    await night.play()
    result = world.table(night.threads[0])
    assert ("Ratings: " in result.text, result.labels[0]) == (True, "Standings")
    assert world.sql("SELECT count(*) FROM ratings") == [(4,)]
    assert (
        "over"
        in (
            await world.player("late").forge(
                f"enter:{world.sql('SELECT id FROM events')[0][0]}", night.message
            )
        ).text
    )


async def test_the_organiser_removes_a_person_stops_a_table_and_finishes_early(world):
    night = await Night.open(world, 8, rounds=4)
    organiser, (pest, *others) = night.organiser, night.players
    question = await night.organise("Remove a player", pest.name)
    assert "is removed" in (await organiser.press(question.yes, question)).text
    for label in ("My table", "Join"):
        assert "removed you" in (await pest.tap(label, night.message)).text
    assert (
        "removed from this table"
        in (
            await pest.slash(
                "join", next(t for t in night.threads if t.id == night.calls(pest)[0].channel_id)
            )
        ).text
    )
    for label, rounds in ((pest.name, [1, 4]), ("All tables", [1, 1])):
        question = await night.organise("Stop a table after its round", label)
        await organiser.press(question.yes, question)
        assert (
            sorted(
                [
                    (await world.stored(table)).game.rounds
                    for (table,) in world.sql("SELECT id FROM tables")
                ]
            )
            == rounds
        )
    await organiser.tap("Finish early")
    await organiser.tap("Finish after this game")
    assert "**Game 1 of 1**" in night.message.text
    await night.play(others)
    assert (pest.name in await exported(night), world.sql("SELECT * FROM ratings")) == (False, [])


async def test_finishing_now_drops_the_game_under_way_and_an_old_question_asks_again(world):
    night = await Night.open(world, 4)
    await night.play()
    first = night.message.text.partition("1\\.")[2].partition("\n")[0]
    await night.organiser.tap("Organise", night.message)
    question = await night.organiser.tap("Finish early")
    await world.wait(MINUTE)
    assert "game 2 counts for nobody" in (await night.organiser.tap("Finish now", question)).text
    await night.organiser.tap("Finish now")
    assert f"after 1 game\n🥇{first}" in night.message.text
    await night.sit_down()
    assert await world.play(night.players)
    assert world.table(night.threads[-1]).labels[0] == "Rematch"


async def test_a_moderators_end_and_a_damaged_table_count_as_draws(world, caplog):
    night = await Night.open(world, 8, clock="daily")
    assert "SCOUT league" in night.message.text
    await world.player("moderator", manage_messages=True).confirm("end", night.threads[0])
    await world.restart(meanwhile=lambda: world.sql("UPDATE deals SET record = '{'"))
    assert night.message.text.count("**0.50**") == 8
    caplog.clear()
    await world.wait(HOUR)
    assert len(night.threads) == 4


async def test_a_withdrawal_keeps_the_game_under_way_and_too_few_finish_it(world):
    night = await Night.open(world, 4)
    assert "still counts" in (await night.players[0].tap("Withdraw", night.message)).text
    await night.play()
    await world.wait(MINUTE)
    assert len((await world.stored()).table.seats) == 3
    await night.players[1].tap("Withdraw", night.message)
    await night.play(night.players[1:])
    await world.wait(MINUTE)
    assert "after 2 games" in night.message.text


async def test_sign_ups_are_cancelled_or_lapse_and_their_message_comes_back(world):
    night = await Night.open(world, 2, start=False)
    world.env.backend.delete_message(world.channel.id, night.message.id)
    await world.env.settle()
    assert "2 people have joined" in night.message.text
    await night.organiser.tap("Organise", night.message)
    question = await night.organiser.tap("Cancel the event")
    await night.organiser.press(question.yes, question)
    assert ("closed" in night.message.text, night.message.labels) == (True, [])
    await night.organiser.slash("help")
    screen = await night.organiser.tap("Game night")
    for label in ("5 games", "2 rounds", "Blitz"):
        await choose(night.organiser, screen, "", label)
    assert "5 games" in (await night.organiser.tap("Open sign-ups", screen)).text
    assert world.sql("SELECT rounds, clock FROM events WHERE games = 5") == [(2, "blitz")]
    await world.restart()
    await world.wait(SIGN_UP_LIFE + DAY)
    assert "closed" in night.message.text


async def test_a_deleted_channel_finishes_it_and_its_winners_are_kept(world):
    night = await Night.open(world, 4)
    await night.play()
    await world.wait(MINUTE)
    elsewhere = world.guild.create_text_channel("elsewhere")
    world.env.backend.delete_channel(world.channel.id)
    await world.env.settle()
    assert world.sql("SELECT stage, game, done FROM events") == [("finished", 1, 1)]
    assert (await world.stored()).table.status is Status.PLAYING
    await night.players[0].slash("help", elsewhere)
    await night.players[0].tap("Champions")
    assert "🏆 **player" in (await night.players[0].tap("Events")).text


async def test_erasure_leaves_no_name_in_a_running_or_a_finished_event(world):
    night = await Night.open(world, ["Zebulon", "Quintessa", "east", "west", "south"], games=2)
    during, afterwards, *others = night.players

    async def erase(player):
        await player.slash("privacy")
        assert json.loads((await player.tap("Download my data")).file)["events"]
        await player.slash("privacy")
        await player.tap("Erase my data")
        await player.tap("Erase everything")

    await erase(during)
    assert "Zebulon" not in night.message.text
    await night.play([afterwards, *others])
    await world.wait(MINUTE)
    await night.play([afterwards, *others])
    await erase(afterwards)
    assert (await exported(night)).count("Someone erased") == 2
    for (table,) in world.sql("SELECT name FROM sqlite_schema WHERE type = 'table'"):
        rows = str(world.sql(f"SELECT * FROM {table}"))
        assert not any(
            str(trace) in rows for each in (during, afterwards) for trace in (each.id, each.name)
        )


async def test_names_stay_text_in_a_spreadsheet_of_any_language(world):
    names = ["=1+1", "@everyone", "007", 'Æ, "ø";-2']
    night = await Night.open(world, names, games=1)
    await night.play()
    for locale, delimiter in (("en-US", ","), ("da", ";")):
        _, *rows = csv.reader(StringIO(await exported(night, locale=locale)), delimiter=delimiter)
        assert {row[1] for row in rows} == {"'=1+1", "'@everyone", "'007", 'Æ, "ø";\'-2'}
        assert sum(float(row[2].replace(",", ".")) for row in rows) == pytest.approx(2, abs=1e-3)


@pytest.mark.parametrize("status", [403, 503])
async def test_the_standings_and_the_podium_come_once_the_channel_works_again(world, status):
    night = await Night.open(world, 4, games=1)
    path = f"/channels/{world.channel.id}/messages/*"
    world.env.inject_error("PATCH", path, status=status, code=50001 * (status == 403), times=7)
    await night.play()
    assert "Final standings" not in night.message.text
    await world.wait(3 * HOUR)
    assert ("Final standings" in night.message.text, night.podium.labels[-1]) == (True, "Export")


async def test_a_table_in_whose_thread_the_bot_may_not_post_moves_to_the_channel(world):
    night = await Night.open(world, 4, games=2)
    await night.play()
    world.deny(send_messages_in_threads=True)
    await world.wait(MINUTE + 1)
    assert night.calls(night.players[0])[-1].channel_id == world.channel.id
    assert (
        "**Send Messages in Threads**"
        in (await night.organiser.tap("Organise", night.message)).text
    )
    await night.play()
    assert "after 2 games" in night.message.text


async def test_a_break_lost_to_an_outage_begins_again_and_an_empty_table_changes_nothing(world):
    night = await Night.open(world, 4, games=2)
    await night.play()
    before = re.findall(r"player \d \*\*.*", night.message.text)
    await world.restart(down=8 * HOUR)
    assert "**Game 2 of 2** begins" in night.message.text
    await world.wait(HOUR)
    assert re.findall(r"player \d \*\*.*", night.message.text) == before
    assert "Forfeited, and so 0 in the event" in world.table(night.threads[-1]).text


async def test_leaving_withdraws_whatever_came_before_and_commands_lead_to_the_event(world):
    night = await Night.open(world, 5)
    gone, back, *others = night.players
    await gone.tap("Standings", night.message)
    assert "for game 2" in (await gone.tap("Join")).text
    for player in (gone, back):
        await player.confirm("leave")
    await back.tap("Join", night.message)
    await night.play(others)
    assert "not in the next game" in (await gone.slash("hand")).text
    assert "for game 2" in (await back.slash("leave")).text
    latecomer = world.player("latecomer")
    await latecomer.slash("join")
    assert "for game 2" in (await latecomer.tap("Join")).text


async def test_finish_now_asks_again_once_its_game_has_counted(world):
    night = await Night.open(world, 4, start=False)
    await night.organiser.tap("Organise", night.message)
    await night.organiser.tap("Start")
    await night.organiser.tap("Organise")
    question = await night.organiser.tap("Finish early")
    await night.play()
    assert "standings become final" in (await night.organiser.tap("Finish now", question)).text
    await night.organiser.tap("Finish now")
    assert night.podium


@pytest.mark.parametrize(
    "denied", [["view_channel"], ["send_messages", "send_messages_in_threads"]]
)
async def test_a_table_speaks_again_once_a_permission_is_back(world, denied):
    night = await Night.open(world, 4, start=False, clock="daily")
    world.env.inject_error("POST", "*/threads", status=429)
    await night.organiser.tap("Start", night.message)
    world.deny(**dict.fromkeys(denied, True))
    await world.wait(HOUR)
    assert not night.calls(night.players[0])
    world.deny()
    await world.wait(7 * HOUR)
    assert len(night.calls(night.players[0])) == 1
