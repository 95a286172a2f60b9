"""The real `scout-bot` over HTTP and the gateway. These check outcomes, never times."""

import json
from collections import Counter, defaultdict

import pytest

from bot.language import catalogue
from bot.screens import actions
from bot.screens.custom_id import Action
from tools.load import __main__, play, start_up
from tools.load.play import Plan, Run
from tools.load.reading import by_action
from tools.load.verdict import EXCUSED, failures


def brisk(**plan):
    quick = {"seconds": 1, "warm_up": 0, "floor_seconds": 0, "pace": 0.01, "delay": 0.01}
    run = Run(Plan(tables=2, computer_pace=0, **quick | plan))
    run.crowd.patience = 2
    return run


def assert_sound(report):
    assert report["confirmed_moves"] > 0
    assert (report["lost_moves"], report["doubled_moves"]) == (0, 0)
    assert report["refused_requests"].keys() <= EXCUSED
    assert report["logged_errors"] == []
    assert report["exit_status"] == 0


async def test_two_shards_resume_and_their_games_end_and_start_again():
    run = brisk(shards=2, drop=True)

    def playing_again():
        return all(
            party.games_finished and party.table.offers(actions.OpenHand) for party in run.parties
        )

    def charts():
        return sum(bool(message.attachments) for message in run.world.messages.values())

    report = await run.carry_out(until=lambda: playing_again() and charts() >= 2)
    assert_sound(report)
    assert report["resumes"] == 2
    assert all(report["events_by_shard"])


async def test_an_event_seats_everybody_beside_other_tables():
    report = await brisk(event=13).carry_out()
    assert_sound(report)
    assert (report["event_tables"], report["global_429s"]) == (3, 0)


async def test_sigkill_under_load_loses_no_confirmed_move():
    run = brisk(kill=True, warm_up=1.5)
    before = set()

    def both_tables_went_on():
        confirmed = run.crowd.ledger.confirmed
        before.update(() if before else confirmed)  # first asked after the kill
        since = Counter(play.table for play in confirmed - before)
        hands = [party.table.offers(actions.OpenHand) for party in run.parties]
        # By the game that each is playing now, since one may have ended meanwhile.
        return all(
            hand and since[Action.decode(hand["custom_id"]).table_id] >= 10 for hand in hands
        )

    report = await run.carry_out(until=both_tables_went_on)
    assert_sound(report)


async def test_card_taps_are_compared_with_the_floor():
    report = await brisk(floor_seconds=1.5).carry_out()
    assert_sound(report)
    assert report["tap_ack_p99_ms"] > 0
    assert report["floor_ack_p99_ms"] > 0


async def test_each_panel_updates_in_its_owners_language_and_the_table_in_the_servers():
    run = brisk(locales=("da", "hr", "en-US"), server_locale="no", level="expert")
    party = run.parties[0]
    see, panels, table = party.channel.watcher, defaultdict(list), []

    def watch(message):
        labels = {action: found[0].get("label") for action, found in by_action(message).items()}
        for person in party.people:
            # With no tap of theirs under way, the panel has changed by itself.
            if (
                person.user is message.only_for
                and not person.waiting
                and actions.OpenOptions in labels
            ):
                panels[person.user.locale].append(labels[actions.OpenOptions])
        if not message.only_for and actions.OpenHand in labels:
            table.append(labels[actions.OpenHand])
        see(message)

    party.channel.watcher = watch
    report = await run.carry_out(
        until=lambda: min(len(panels[p.user.locale]) for p in party.people) > 5
    )
    assert_sound(report)
    expected = {locale: {catalogue(locale).gettext("Options")} for locale in panels}
    assert {locale: set(labels) for locale, labels in panels.items()} == expected
    assert len(set.union(*expected.values())) == 3
    assert set(table) == {catalogue("no").gettext("My hand")} != {"My hand"}


async def test_a_start_answers_from_the_stored_games():
    report = await start_up.compare(games=20, starts=1, watch_seconds=0)
    assert "keep or flip" in report["first_answer"]
    assert report["refused_requests"] == {}


def test_a_load_test_fails_when_moves_do(monkeypatch, capsys):
    options = "--tables 2 --seconds 4 --warm-up 0 --floor-seconds 0 --pace 0.1 --json"
    monkeypatch.setattr("sys.argv", ["load", *options.split()])
    monkeypatch.setattr("gc.set_threshold", lambda *_: None)
    monkeypatch.setattr(play, "BOT", "tests.tools.crashing_bot")
    assert __main__.main() == 1
    out, err = capsys.readouterr()
    assert json.loads(out)["ack_p99_ms"] > 0  # which is why the times alone prove nothing
    assert "Failed: the bot logged an error: RuntimeError" in err
    assert "Failed: only 0.0 moves a second" in err


@pytest.mark.parametrize(
    "fault",
    [
        {"lost_moves": 1},
        {"doubled_moves": 1},
        {"global_429s": 1},
        {"exit_status": -9},
        {"stalls": 1},
        {"moves_per_s": 2.9},
        {"refused_requests": {"400 Invalid Form Body": 1}},
    ],
)
def test_each_fault_alone_fails_a_run(fault):
    sound = dict.fromkeys(("lost_moves", "doubled_moves", "global_429s", "exit_status"), 0)
    sound |= {"stalls": 0, "moves_per_s": 3, "logged_errors": [], "refused_requests": {}}
    assert not list(failures(sound, 3, interrupted=False))
    assert len(list(failures(sound | fault, 3, interrupted=False))) == 1
