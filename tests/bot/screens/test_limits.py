"""Every screen, in every language and look, at its fullest, against Discord's limits."""

import importlib
import inspect
import pkgutil
from annotationlib import Format, get_annotations
from collections import Counter
from dataclasses import replace
from functools import partial
from random import Random

import pytest

import bot.screens
from bot.chat.permissions import invite_link
from bot.events import games
from bot.events.standings import standings
from bot.language import CATALOGUES
from bot.model import (
    COMPUTER,
    MOST_ENTRANTS,
    Alerts,
    Board,
    BoardLine,
    Clock,
    Decision,
    EndEffect,
    Forfeit,
    Kind,
    Lesson,
    LevelRecord,
    LobbyOptions,
    Page,
    PastEvent,
    Person,
    Presence,
    Rating,
    Refusal,
    RefusalError,
    Review,
    Season,
    Seat,
    SeatResult,
    ServerSettings,
    Stage,
    Stats,
    Status,
    Topic,
    Trend,
    round_starts,
)
from bot.screens import actions, calls, champions, confirm, organise, other_tables
from bot.screens.actions import RemoveEntrant, SetUpEvent, StopTable
from bot.screens.alerts import alert_settings, turn_alert
from bot.screens.daily import daily_leaderboard, shared_result
from bot.screens.event import entry_notice, event_here, event_message, standings_screen, table_call
from bot.screens.event_end import exported_standings, podium_screen
from bot.screens.formatter import Look
from bot.screens.game_over import cut_short, result
from bot.screens.games import open_games
from bot.screens.hints import Hints, hints_screen
from bot.screens.history import past_games, server_games
from bot.screens.home import home_posted, home_screen, home_to_pin
from bot.screens.leaderboard import Reader, board_editor, leaderboard_screen, posted_leaderboard
from bot.screens.lobby import lobby_screen
from bot.screens.lobby_settings import lobby_settings
from bot.screens.log import Log, log_screen
from bot.screens.notes import Notes
from bot.screens.options import AskingToFinish, AskingToLeave, Options, options_screen
from bot.screens.panel import HandPanel, panel_without_cards
from bot.screens.plain_words import plain_words_setting
from bot.screens.privacy import confirm_erase, downloaded, erased, privacy_screen
from bot.screens.refusals import refusal_notice
from bot.screens.replay import exported, replay_screen, shared_replay
from bot.screens.review import review_page, review_summary
from bot.screens.round_end import round_end
from bot.screens.rules import rules_screen
from bot.screens.selection import NOTHING_CHOSEN, ChoosingShow, ChoosingSlot, KeepOrFlip
from bot.screens.settings import confirm_season, season_ended, server_settings
from bot.screens.solo import solo_set_up
from bot.screens.stats import statistics
from bot.screens.table import on_its_way, table_message
from bot.services.replays import positions
from bot.tables import seating
from engine import FLIP, Card, End, Level, Scout
from tests.bot import layouts
from tests.bot.prepared import event_of, played, started, table_for
from tests.bot.screens.test_panel import formatter, holding

NAMES = ["*_" * 16, "*_" * 15 + "`~", "界" * 32, "\u05d0" * 32, "👨‍👩‍👧‍👦" * 4]
LARGEST = 2**63 - 1


def crowded(random, game, rated):
    """A table for `game` on which every line that can appear does."""
    seats = []
    for number in range(game.players):
        holders = tuple(Person(LARGEST - 9 * number - n, random.choice(NAMES)) for n in range(2))
        presence = random.choice([each for each in Presence if each is not Presence.INVITED])
        seats.append(
            Seat(holders, holders[1].id, None, presence, 1, Forfeit(1, 1), True, True, -99)
        )
    movers = (COMPUTER,) * round_starts(game)[-1]
    table = table_for(game, seats=tuple(seats), rated=rated, restored=999_999, movers=movers)
    return replace(table, host=seats[0].person.id)


def selections(random, observation):
    shows = observation.shows()
    yield from (
        NOTHING_CHOSEN,
        KeepOrFlip(FLIP),
        Options(),
        AskingToLeave(),
        AskingToFinish(),
        Log(),
        Log(1),
    )
    yield Hints([(move, -12.3) for move in observation.legal_moves()[-3:]])
    for page in range(4):
        yield ChoosingSlot(End.LEFT, page=page)
        # The card in the most sets brings the most green buttons.
        for scout in (None, Scout(End.LEFT, False, random.randrange(len(observation.hand)))):
            cards = Counter(
                place for show in observation.shows(scout) or shows for place in range(*show)
            )
            yield from (ChoosingShow(scout, place, page) for place, _ in cards.most_common(1))


def panels(random, fmt, rated):
    notes = Notes(
        Lesson(Topic.SCORING), "💡 " + "x" * 200, Refusal.NEEDS_SEND_IN_THREADS, True, True, True
    )
    for size in range(1, 41):
        observation = holding(size)
        if size > 8:  # a long run, and a table weak enough for most of it to be a show
            run = tuple(Card(up, up % 10 + 1) for up in range(3, 9))
            at = random.randrange(size - 6)
            hand = observation.hand[:at] + run + observation.hand[at + 6 :]
            board = observation.board._replace(table=(Card(1, 9), Card(2, 9)), owner=0)
            observation = replace(observation, hand=hand, board=board)
        table = crowded(random, observation, rated)
        table = seating.with_seat(table, observation.seat, presence=Presence.HERE)
        panel = HandPanel(fmt, table, observation)
        yield from (panel.draw(mode, notes) for mode in selections(random, observation))
    for game in random.sample(list(positions(played(started(5)).game)), 40):
        panel = HandPanel(fmt, crowded(random, game, rated), game.observe(0))
        yield from (panel.draw(mode, notes) for mode in (NOTHING_CHOSEN, Log(), Log(2)))


def event_screens(table):
    """Of the largest event, and of one that is small enough for its tables to be named."""
    yield organise.event_set_up, SetUpEvent(12, 5, Clock.DAILY)
    for size in (20, MOST_ENTRANTS):
        people = [Person(LARGEST - n, NAMES[0]) for n in range(size)]
        signed_up = replace(event_of(people), id=LARGEST, channel_id=LARGEST)
        first = games.start(signed_up, Random(0))
        results = tuple(
            each._replace(results=(SeatResult(-99, False),) * 4) for each in first.tables
        )
        resting = replace(first, stage=Stage.BREAK, tables=results, due=2e9)
        playing = games.time_is_up(resting, 2e9, Random(0))
        for index in playing.running:
            playing = games.with_table(playing, index, table_id=LARGEST - index, channel_id=LARGEST)
        for event in (
            signed_up,
            first,
            resting,
            playing,
            games.finish_now(playing),
            games.finish_now(first),
        ):
            ranked = standings(event)
            yield event_message, event, ranked
            yield standings_screen, event, ranked, LARGEST, 1
            yield entry_notice, event, LARGEST
            yield event_here, event, LARGEST
            yield organise.organiser_screen, event, 1
            yield organise.confirm_finish, event
        yield from [
            (podium_screen, resting, standings(resting), b""),
            (exported_standings, resting, standings(resting)),
            (table_call, table, playing),
            (organise.one_at_a_time, playing),
            (organise.event_started, playing),
            (organise.confirm_removal, playing, RemoveEntrant(LARGEST, False, 0)),
            (organise.confirm_stop, playing, StopTable(LARGEST, False, 2, 0)),
        ]


def others(random, fmt, rated):
    """Each call is a screen function and its arguments."""
    over = played(started(5)).game
    game = random.choice(list(positions(over))[6:-1])
    table, public, user = crowded(random, game, rated), game.spectate(), LARGEST - 1
    done = replace(crowded(random, over, rated), status=Status.FINISHED)
    lobby = replace(
        table, status=Status.LOBBY, seats=tuple(Seat(seat.holders[1:]) for seat in table.seats)
    )
    computers = replace(lobby, seats=(lobby.seats[0], *[Seat(level=Level.EXPERT)] * 4))
    held = [replace(seat, presence=Presence.INVITED) for seat in lobby.seats[2:4]]
    times = {"held_until": 2e9, "host_until": 2e9}
    flags = dict.fromkeys(("starts_itself", "may_call_role", "tokens_only"), True)
    called = replace(lobby, seats=(*lobby.seats[:2], *held), **times, **flags)
    observation = game.observe(game.to_move[0])
    move = observation.legal_moves()[-1]
    mistake = Decision(2500, observation, observation.legal_moves()[0], move, 12.3, move, 12.3)
    rating = Rating(user, NAMES[0], 25, 8, -1000, 99_999)
    options = LobbyOptions((Level.EXPERT,) * 4, Clock.BLITZ, rated)

    def page(items):
        return Page(items, 999_999, len(items), True)

    lines = [BoardLine(1, LARGEST - n, NAMES[0], -1000, 99_999) for n in range(10)]
    board, season = Board(page(lines), lines[0], 99_999), Season(999, 2e9, 2e9)
    yield from event_screens(replace(table, detached=True))

    def tables(like, size):
        return [replace(like, id=LARGEST - number) for number in range(size)]

    for each in (
        table,
        lobby,
        computers,
        replace(table, detached=True),
        replace(table, status=Status.ENDED),
    ):
        yield table_message, each, public
        yield panel_without_cards, each, True
    for kind in Kind:
        yield table_message, replace(done, kind=kind), over.spectate(), b""
        yield cut_short, replace(done, kind=kind, status=Status.EXPIRED), public, 0
        yield confirm.leaving, replace(table, kind=kind), user
    for effect in EndEffect:
        yield confirm.ending, user, table, effect, True
        for other in (effect, None):
            yield confirm.which_to_end, user, table, effect, replace(table, id=LARGEST - 1), other
    for code in Refusal:
        error = RefusalError(
            code, minutes=60, fewest=4, most=5000, limit=256, line=99_999, fault="*" * 200
        )
        yield refusal_notice, error, lambda: invite_link(LARGEST)
    yield from [
        (turn_alert, table, public, user),
        (lobby_screen, lobby),
        (lobby_settings, lobby),
        (lobby_screen, called),
        (bot.screens.lobby.start_without, called),
        (calls.invitation, called, [LARGEST] * 14),
        (calls.host_call, called),
        (calls.not_called, called, called.invited),
        (calls.role_call, called, LARGEST),
        (other_tables.open_tables, [*tables(called, 7), table]),
        (other_tables.no_room, table, Refusal.NO_OPEN_SEAT),
        (partial(other_tables.rematch_has_no_place, offer_thread=True), table),
        (server_settings, ServerSettings(call_role=LARGEST)),
        (other_tables.channel_taken, 1, lobby, options, [lobby.seats[0].person]),
        (on_its_way, Refusal.NEEDS_VIEW),
        (confirm.restarting_tutorial, table),
        (
            daily_leaderboard,
            done,
            over.spectate(),
            999,
            board,
            0,
        ),
        (shared_result, done, over.spectate(), 999, NAMES[0]),
        (open_games, user, page([(each, public) for each in tables(table, 8)])),
        (partial(past_games, in_channel=True), page([(each, True) for each in tables(done, 5)])),
        (replay_screen, done, game, round_starts(over), user),
        (replay_screen, done, over, round_starts(over), user),
        (exported, done, b""),
        (review_page, done, mistake, (2500, 2501, 2502), 1),
        (
            statistics,
            Stats(*[99_999] * 8),
            rating,
            board,
            999,
            [LevelRecord(level, 99_999, 99_999) for level in Level],
            Trend(5, 12.3, 12.4),
        ),
        (statistics, Stats(*[1] * 8), None, board, 0, [], Trend(5, 12.3, 1)),
        (review_summary, done, Review((mistake,) * 9, mistake, 999, 999, 123.4, 5)),
        (replay_screen, done, game, round_starts(over), user, mistake),
        (
            leaderboard_screen,
            season._replace(ended_at=None),
            board,
            Reader(rating, True, True, True),
        ),
        (posted_leaderboard, season, board),
        (board_editor, season, board, page([Person(LARGEST - n, NAMES[0]) for n in range(10)])),
        (confirm_season, season),
        (season_ended, season, board),
        (season_ended, season, Board(page([]), None, 0)),
        (champions.past_seasons, page([(season._replace(number=n), board) for n in range(5)])),
        (
            champions.past_events,
            page(
                [
                    (PastEvent(LARGEST - n, LARGEST, 2e9, (lobby.seats[0].person,) * 9), True)
                    for n in range(5)
                ]
            ),
        ),
        (server_games, page(tables(done, 5))),
        (server_games, page(tables(table, 5))),
        (shared_replay, done, over, round_starts(over)),
        (partial(home_screen, admin=True), "x" * 200),
        (home_to_pin, "x" * 200),
        (solo_set_up, actions.SetUpSolo()),
        (plain_words_setting, True),
        (privacy_screen, "https://example.org/" + "x" * 490, "x" * 200, 30),
        (downloaded, b""),
        (alert_settings, Alerts.IDLE),
        (server_settings, ServerSettings()),
    ]
    for plain in (
        rules_screen,
        organise.no_event,
        confirm_erase,
        erased,
        home_posted,
        calls.declined,
        calls.will_call,
        confirm.cancelled,
        bot.screens.lobby.started,
    ):
        yield (plain,)


@pytest.mark.parametrize(
    ("rated", "look"), [(False, Look.FACES), (True, Look.TEXT), (False, Look.WORDS)]
)
@pytest.mark.parametrize("locale", ["en", *CATALOGUES])
def test_every_screen_fits(locale, rated, look):
    random, fmt = Random(f"{locale} {look}"), formatter(look, locale, command_id=LARGEST)
    drawn = [
        draw(fmt, *arguments) for _ in range(3) for draw, *arguments in others(random, fmt, rated)
    ]
    for screen in (*panels(random, fmt, rated), *drawn):
        layouts.check_limits(screen.components)
        assert len(screen.plain_text) <= 2000


def test_no_screen_is_left_out():
    covered = {getattr(draw, "func", draw) for draw, *_ in others(Random(0), None, True)}
    covered |= {result, round_end, hints_screen, log_screen, options_screen}  # as parts of panels
    screens = set()
    for module in pkgutil.iter_modules(bot.screens.__path__, "bot.screens."):
        for name, function in inspect.getmembers(
            importlib.import_module(module.name), inspect.isfunction
        ):
            returns = get_annotations(function, format=Format.STRING).get("return", "")
            draws = returns.endswith("Screen")
            if draws and not name.startswith("_") and function.__module__ != "bot.screens.layout":
                screens.add(function)
    assert screens
    assert not screens - covered
