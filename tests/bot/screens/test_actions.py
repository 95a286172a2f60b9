"""Buttons stay in Discord for good, so what a released id means must never change."""

import pytest

from bot.chat.features import FEATURES
from bot.model import Alerts, Clock, EndEffect, Leaving
from bot.screens import actions
from bot.screens.custom_id import ACTIONS, Action
from bot.screens.selection import NOTHING_CHOSEN, ChoosingShow, ChoosingSlot, KeepOrFlip
from engine import FLIP, KEEP, End, Level, Move, Scout, Show

TURN = actions.TurnRef(table_id=12, seat=2, position=1003)
SCOUT = Scout(End.RIGHT, flipped=True, slot=16)

# Every form that release 1.0.0 posts. Add to it, and never edit it. A menu's id is followed by the
# value that was selected.
RELEASED = {
    "join:12": actions.Join(table_id=12),
    "leave:12:free": actions.Leave(table_id=12, expected=Leaving.FREE),
    "leave:12:forfeits": actions.Leave(table_id=12, expected=Leaving.FORFEITS),
    "leave:12:ends": actions.Leave(table_id=12, expected=Leaving.ENDS),
    "start:12": actions.Start(table_id=12),
    "add_computer:12": actions.AddComputer(table_id=12),
    "remove_computer:12": actions.RemoveComputer(table_id=12),
    **{
        f"level:12:1:{name}": actions.SetLevel(table_id=12, computer=1, level=Level[name.upper()])
        for name in ("easy", "normal", "hard", "expert")
    },
    ("remove:12", "77"): actions.RemovePlayer(table_id=12, user=77),
    "thread::live:1": actions.OpenInThread(levels=(), clock=Clock.LIVE, rated=True),
    "thread:easy.hard:blitz:0": actions.OpenInThread(
        levels=(Level.EASY, Level.HARD), clock=Clock.BLITZ, rated=False
    ),
    "rematch:12": actions.Rematch(table_id=12),
    "hand:12": actions.OpenHand(table_id=12),
    "options:12": actions.OpenOptions(table_id=12),
    "away:12": actions.StepAway(table_id=12),
    "vote:12:1": actions.Vote(table_id=12, for_ending=True),
    "vote:12:0": actions.Vote(table_id=12, for_ending=False),
    "end:12": actions.EndGame(table_id=12),
    **{
        f"pick:12:2:1003:{numbers}": actions.Select(at=TURN, selection=selection)
        for numbers, selection in {
            "0.0.0.0.0.0": NOTHING_CHOSEN,
            "0.0.0.0.0.0#back": NOTHING_CHOSEN,
            "0.0.0.0.0.1": ChoosingShow(page=1),
            "0.0.0.1.0.1": ChoosingShow(cards=0, page=1),
            "0.0.0.4.6.0#0": ChoosingShow(cards=Show(start=3, stop=6)),
            "0.0.1.0.0.0#1": KeepOrFlip(KEEP),
            "0.1.1.0.0.0#2": KeepOrFlip(FLIP),
            "1.0.0.0.0.0": ChoosingSlot(End.LEFT, flipped=False),
            "2.1.0.0.0.1#back": ChoosingSlot(End.RIGHT, flipped=True, page=1),
            "1.0.1.0.0.0": ChoosingShow(scout=Scout(End.LEFT, flipped=False, slot=0)),
            "2.1.17.3.0.1": ChoosingShow(scout=SCOUT, cards=2, page=1),
            "2.1.17.3.3.0": ChoosingShow(scout=SCOUT, cards=Show(start=2, stop=3)),
        }.items()
    },
    "card:12:2:1003:0.0.0.0.0.0:1": actions.TapCard(at=TURN, selection=NOTHING_CHOSEN, card=1),
    "card:12:2:1003:2.1.17.3.4.1:16": actions.TapCard(
        at=TURN, selection=ChoosingShow(scout=SCOUT, cards=Show(2, 4), page=1), card=16
    ),
    "move:12:2:1003:keep": actions.Play(at=TURN, move=KEEP),
    "move:12:2:1003:flip": actions.Play(at=TURN, move=FLIP),
    "move:12:2:1003:show 4-6": actions.Play(at=TURN, move=Move(show=Show(3, 6))),
    "move:12:2:1003:scout right flipped 17": actions.Play(at=TURN, move=Move(SCOUT)),
    "move:12:2:1003:scout right flipped 17 show 2": actions.Play(
        at=TURN, move=Move(SCOUT, Show(1, 2))
    ),
    "hint:12:2:1003": actions.Hint(at=TURN),
    "solo": actions.PlaySolo(),
    "tutorial": actions.StartTutorial(),
    "daily": actions.OpenDaily(table_id=None),
    "daily:12": actions.OpenDaily(table_id=12),
    "share:12": actions.ShareDaily(table_id=12),
    "history:0:0": actions.History(in_channel=False, page=0),
    "history:1:3#previous": actions.History(in_channel=True, page=3),
    "replay:12": actions.Replay(table_id=12, turn=None),
    "replay:12:0": actions.Replay(table_id=12, turn=0),
    **{f"replay:12:40#{tag}": actions.Replay(table_id=12, turn=40) for tag in "abcd"},
    "export:12": actions.Export(table_id=12),
    "review:12": actions.Review(table_id=12),
    "decision:12:40.7.19:2": actions.ReviewPage(table_id=12, turns=(40, 7, 19), page=2),
    "decision:12:40.7:0#previous": actions.ReviewPage(table_id=12, turns=(40, 7), page=0),
    "retry:12:40": actions.TryAgain(table_id=12, turn=40),
    "stats": actions.Stats(),
    "leaderboard:3": actions.Leaderboard(page=3),
    "leaderboard:0#previous": actions.Leaderboard(page=0),
    "rules": actions.Rules(),
    "games:3": actions.MyGames(page=3),
    "games:0#previous": actions.MyGames(page=0),
    "alerts": actions.SetAlerts(when=None),
    **{
        f"alerts:{name}": actions.SetAlerts(when=Alerts[name.upper()])
        for name in ("always", "idle", "never")
    },
    "hide:1": actions.SetHidden(on=True),
    "hide:0": actions.SetHidden(on=False),
    "privacy": actions.Privacy(),
    "download": actions.Download(),
    "erase:0": actions.Erase(confirmed=False),
    "erase:1": actions.Erase(confirmed=True),
    "settings": actions.Settings(),
    **{
        ("set_clock", name): actions.SetClock(clock=Clock[name.upper()])
        for name in ("blitz", "live", "daily")
    },
    ("set_language", "auto"): actions.SetLanguage(code="auto"),
    ("set_language", "da"): actions.SetLanguage(code="da"),
    "set_threads:1": actions.SetThreads(on=True),
    "set_threads:0": actions.SetThreads(on=False),
    "set_rated:1": actions.SetRated(on=True),
    "set_rated:0": actions.SetRated(on=False),
    "season:0": actions.NewSeason(confirmed=False),
    "season:1": actions.NewSeason(confirmed=True),
}


RELEASED |= {  # since 1.1.0
    "add_computer:12:2": actions.AddComputer(table_id=12, expected=2),
    "remove_computer:12:2": actions.RemoveComputer(table_id=12, expected=2),
    "ask_leave:12": actions.AskToLeave(table_id=12),
    "end:12:lobby": actions.EndGame(table_id=12, expected=EndEffect.CLOSES_LOBBY),
    **{
        f"end:12:{name}": actions.EndGame(table_id=12, expected=EndEffect[name.upper()])
        for name in ("votes", "ends", "overrules", "forfeits")
    },
    "cancel": actions.Cancel(),
    "restart_tutorial:12": actions.RestartTutorial(table_id=12),
}

RELEASED |= {  # since 1.2.0
    "new": actions.NewTable(),
    "table": actions.FindTable(),
    "open:12": actions.OpenGame(table_id=12),
    "log:12:1": actions.OpenLog(table_id=12, page=1),
    "panel_words:12:1": actions.SetPanelWords(table_id=12, on=True),
    "set_up_solo:2:hard": actions.SetUpSolo(computers=2, level=Level.HARD),
    "solo:2:hard": actions.PlaySolo(computers=2, level=Level.HARD),
    "home": actions.Home(),
    "open_home": actions.OpenHome(),
    "post_home": actions.PostHome(),
    "plain_words": actions.SetPlainWords(),
    "plain_words:0": actions.SetPlainWords(on=False),
    "lobby_settings:12": actions.LobbySettings(table_id=12),
    ("table_rounds:12", "2"): actions.SetRounds(table_id=12, rounds=2),
    ("table_clock:12", "blitz"): actions.SetTableClock(table_id=12, clock=Clock.BLITZ),
    "table_rated:12:0": actions.SetTableRated(table_id=12, on=False),
    "thread::live:1:2": actions.OpenInThread(levels=(), clock=Clock.LIVE, rated=True, rounds=2),
    ("set_up_solo:2:hard", "1"): actions.SetUpSolo(computers=2, level=Level.HARD, rounds=1),
    "solo:2:hard:1": actions.PlaySolo(computers=2, level=Level.HARD, rounds=1),
    "start_without:12": actions.StartWithout(table_id=12),
    "decline:12": actions.Decline(table_id=12),
    "call_role:12": actions.CallRole(table_id=12),
    "call_me": actions.CallMeNext(),
    "rematch_thread:12": actions.RematchInThread(table_id=12),
    ("set_role", "77"): actions.SetCallRole(role=77),
    "set_role:0": actions.SetCallRole(role=0),
    "ask_finish:12": actions.AskToFinish(table_id=12),
    "finish:12:1:1": actions.VoteToFinish(table_id=12, round=1, agrees=True),
}


RELEASED |= {  # since 1.3.0
    "event": actions.FindEvent(),
    ("set_up_event#1", "3:2:blitz"): actions.SetUpEvent(games=3, rounds=2, clock=Clock.BLITZ),
    "open_event:3:0:live": actions.OpenEvent(games=3, rounds=0, clock=Clock.LIVE),
    "enter:12": actions.JoinEvent(event_id=12),
    "withdraw:12": actions.Withdraw(event_id=12),
    "start_event:12": actions.StartEvent(event_id=12),
    "my_table:12": actions.MyTable(event_id=12),
    "export_event:12": actions.ExportEvent(event_id=12),
    "standings:12": actions.Standings(event_id=12),
    "standings:12:1": actions.Standings(event_id=12, page=1),
    "organise:12:1": actions.Organise(event_id=12, page=1),
    ("remove_entrant:12:0", "7"): actions.RemoveEntrant(12, confirmed=False, entrant=7),
    "stop_table:12:1:2:34": actions.StopTable(12, confirmed=True, game=2, table_id=34),
    "ask_finish_event:12": actions.AskToFinishEvent(event_id=12),
    "finish_event:12:2:1": actions.FinishEvent(event_id=12, game=2, now=True),
    "post_replay:12:5": actions.PostReplay(table_id=12, turn=5),
    "shared_replay:12:5": actions.SharedReplay(table_id=12, turn=5),
    "daily_board:12:1": actions.DailyBoard(table_id=12, page=1),
    "server_games:1": actions.ServerGames(page=1),
    "edit_board:2:1": actions.EditBoard(season=2, page=1),
    ("set_listed:2:1:0", "77"): actions.SetListed(season=2, page=1, listed=False, user=77),
    "past_board:2:1": actions.PastBoard(season=2, page=1),
    "summary:12": actions.ReviewSummary(table_id=12),
    "next_mistake:12:5": actions.NextMistake(table_id=12, turn=5),
    "post_board:2": actions.PostBoard(season=2),
    "champions:1:2": actions.Champions(of_events=True, page=2),
    "season:1:2": actions.NewSeason(confirmed=True, ending=2),
}


def test_every_released_id_means_what_it_did():
    for posted, action in RELEASED.items():
        custom_id, *selected = (posted,) if isinstance(posted, str) else posted
        assert Action.decode(custom_id, selected) == action
        assert Action.decode(action.encode()) == action


def test_every_action_is_pinned_and_has_one_handler():
    handled = [action for feature in FEATURES for action in feature.buttons]
    assert len(handled) == len(set(handled))
    assert set(handled) == set(ACTIONS.values()) == set(map(type, RELEASED.values()))


def test_two_actions_cannot_share_a_name():
    with pytest.raises(TypeError, match="join"):
        type("Again", (Action,), {"name": "join"})


@pytest.mark.parametrize(
    "custom_id",
    [
        *("", "nonsense", "hand", "hand:", "hand:-1", "hand:1:1", "vote:1:2", "alerts:loudly"),
        *("pick:1:0:0:3.0.0.0.0.0", "pick:1:0:0:1.2", "card:1:0:0:1.0.0.0.0.0:1", "decision:1::0"),
    ],
)
def test_a_malformed_id_is_no_action(custom_id):
    with pytest.raises(ValueError):
        Action.decode(custom_id)
