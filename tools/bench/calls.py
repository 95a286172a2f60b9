"""The work that needs no Discord and no database: the engine, the screens and the pictures."""

import json
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from inspect import unwrap
from random import Random
from timeit import Timer

from bot.art import card_face, podium, score_chart
from bot.chat.card_emoji import CARDS
from bot.events import games
from bot.events.standings import standings
from bot.model import (
    MOST_GAMES,
    Alerts,
    Board,
    BoardLine,
    Clock,
    Decision,
    EndEffect,
    Entrant,
    Event,
    LevelRecord,
    Page,
    Person,
    Rating,
    Season,
    SeatResult,
    ServerSettings,
    Stage,
    Stats,
    Status,
    Table,
    Trend,
)
from bot.screens import confirm
from bot.screens.alerts import alert_settings, turn_alert
from bot.screens.daily import daily_leaderboard, shared_result
from bot.screens.event import event_message
from bot.screens.event_end import exported_standings
from bot.screens.formatter import Formatter
from bot.screens.game_over import result
from bot.screens.games import open_games
from bot.screens.hints import Hints
from bot.screens.history import past_games
from bot.screens.home import home_screen
from bot.screens.layout import Screen
from bot.screens.leaderboard import Reader, leaderboard_screen
from bot.screens.log import Log
from bot.screens.options import Options
from bot.screens.organise import organiser_screen
from bot.screens.panel import HandPanel, Mode, panel_without_cards
from bot.screens.privacy import confirm_erase, downloaded, privacy_screen
from bot.screens.replay import exported, replay_screen
from bot.screens.review import review_page
from bot.screens.rules import rules_screen
from bot.screens.selection import NOTHING_CHOSEN, ChoosingShow, ChoosingSlot
from bot.screens.settings import confirm_season, server_settings
from bot.screens.stats import statistics
from bot.screens.suggestions import suggestions
from bot.screens.table import table_message
from bot.screens.viewpoint import Viewpoint
from engine import End, Game, Level, Move, Observation, ai
from tools.bench import positions
from tools.load.stock import played, table_of
from tools.taps import FACES

type Call = Callable[[], object]
type Calls = dict[str, Call]

_FMT = Formatter("en", FACES)


def groups() -> Iterator[tuple[str, dict[str, Calls]]]:
    """Each group's calls, by the input that they are given."""
    live = {
        "9 cards, new game": positions.new_game(),
        "30 cards": positions.large_hand(),
        "500-move round": positions.long_round(),
    }
    over = {"2 players": played(0, players=2), "5 players": played(0, players=5)}
    yield "Engine", {name: _engine(game) for name, game in live.items()}
    yield "Screens of a game", {name: _in_play(game) for name, game in live.items()}
    yield "A finished game", {name: _finished(game) for name, game in over.items()}
    yield (
        "An event",
        {
            "16 people, game 2": _event(16, 1),
            "200 people, game 2": _event(200, 1),
            "200 people, game 11": _event(200, 10),
        },
    )
    yield "Other screens and pictures", {"full page": _others()}


def milliseconds(call: Call, seconds: float) -> float:
    """The best of five batches, which together take about `seconds`."""
    timer = Timer(call)
    once = min(timer.repeat(repeat=2, number=1))  # the first may have to load something
    number = max(1, int(seconds / 5 / once))
    return 1000 * min(timer.repeat(repeat=5, number=number)) / number


def _engine(game: Game) -> Calls:
    observation, record = game.observe(0), game.to_record()
    return {
        "list the legal moves": lambda: list(game.legal_moves(0)),
        "play a move": partial(game.play, 0, game.legal_moves(0)[-1]),
        "observe": partial(game.observe, 0),
        "write a record": game.to_record,
        "replay a record": partial(Game.from_record, record),
        **{
            f"{level} chooses": partial(ai.make_player(level, 0).choose, observation)
            for level in ai.LEVELS
        },
    }


def _in_play(game: Game) -> Calls:
    table, observation = _table(game), game.observe(0)
    own = partial(_panel, _FMT, table, observation)
    scouting = ChoosingSlot(End.LEFT)
    show = next(iter(observation.shows()), None)
    decision = Decision(0, observation, Move(show=show), Move(show=show), 1)
    return {
        "panel: your turn": partial(own, NOTHING_CHOSEN),
        "panel: a card tapped": partial(own, ChoosingShow(cards=show.start if show else None)),
        "panel: slots": partial(own, scouting),
        "panel: Scout & Show": partial(own, ChoosingShow(scouting.into(0))),
        "panel: hints": partial(own, Hints(ai.advise(observation))),
        "panel: log": partial(own, Log()),
        "panel: options": partial(own, Options()),
        "panel: waiting": partial(_panel, _FMT, table, game.observe(1), NOTHING_CHOSEN),
        "table": partial(table_message, _FMT, table, game.spectate()),
        "turn alert": partial(turn_alert, _FMT, table, game.spectate(), 1),
        "autocomplete, no match": lambda: list(suggestions(_FMT, observation, "x")),
        "replay": partial(replay_screen, _FMT, table, game, [0, game.turn + 1], 1),
        "review": partial(review_page, _FMT, table, decision, (0,), 0),
    }


def _finished(game: Game) -> Calls:
    table, public = _table(game), game.spectate()

    return {
        "picture: scores": partial(score_chart, game.round_scores),
        "result": partial(result, Viewpoint(_FMT, table, public), b""),
        "daily board": partial(daily_leaderboard, _FMT, table, public, 3, _board(), 0),
        "shared daily": partial(shared_result, _FMT, table, public, 3, "north"),
        "export": lambda: exported(_FMT, table, json.dumps(game.to_record()).encode()),
        "history": partial(past_games, _FMT, _page((table, True), 5), in_channel=False),
    }


def _others() -> Calls:
    game = Game.deal(5, seed=0)
    table = _table(game)
    lobby = replace(table, status=Status.LOBBY)
    rating = Rating(1, "Somebody", 25, 8, 1000, 12)
    return {
        "picture: card face": partial(unwrap(card_face), CARDS[-1]),  # without its cache
        "lobby": partial(table_message, _FMT, lobby, None),
        "panel: in the lobby": partial(panel_without_cards, _FMT, lobby, True),
        "panel: keep or flip": partial(_panel, _FMT, table, game.observe(0), NOTHING_CHOSEN),
        "open games": partial(open_games, _FMT, 1, _page((table, game.spectate()), 8)),
        "confirm leaving": partial(confirm.leaving, _FMT, table, 1),
        "confirm ending": partial(confirm.ending, _FMT, 1, table, EndEffect.FORFEITS, True),
        "which game to end": partial(
            confirm.which_to_end, _FMT, 1, table, EndEffect.ENDS, table, EndEffect.OVERRULES
        ),
        "home": partial(home_screen, _FMT, None),
        "rules": partial(rules_screen, _FMT),
        "statistics": partial(
            statistics,
            _FMT,
            Stats(9, 3, 36, 99, 9, 14, 1, 2),
            rating,
            _board(),
            3,
            [LevelRecord(Level.HARD, 9, 3)],
            Trend(5, 2.1, 2.6),
        ),
        "leaderboard": partial(leaderboard_screen, _FMT, Season(1, 0), _board(), Reader(rating)),
        "alerts": partial(alert_settings, _FMT, Alerts.IDLE),
        "settings": partial(server_settings, _FMT, ServerSettings()),
        "confirm a new season": partial(confirm_season, _FMT, Season(1, 0)),
        "privacy": partial(privacy_screen, _FMT, None, None, 30),
        "confirm erasure": partial(confirm_erase, _FMT),
        "download": partial(downloaded, _FMT, b"{}"),
    }


def _event(entrants: int, games_played: int) -> Calls:
    random, people = (
        Random(0),
        tuple(Entrant(Person(n + 1, f"Person {n}")) for n in range(entrants)),
    )

    event = Event(
        id=1,
        locale="en",
        games=MOST_GAMES,
        rounds=0,
        clock=Clock.LIVE,
        created_at=0,
        entrants=people,
        guild_id=1,
        channel_id=1,
    )
    for _ in range(games_played):
        event = games.time_is_up(replace(event, stage=Stage.BREAK, due=0), 0, random)
        for index, table in event.running.items():
            results = tuple(SeatResult(random.randrange(40), False) for _ in table.entrants)
            event = games.with_table(event, index, results=results)
    event, ranked = replace(event, stage=Stage.BREAK, due=0), standings(event)
    return {
        "seat the next game": partial(games.time_is_up, event, 0, random),
        "work out the standings": partial(standings, event),
        "public message": partial(event_message, _FMT, event, ranked),
        "organiser's screen": partial(organiser_screen, _FMT, event, 0),
        "export": partial(exported_standings, _FMT, event, ranked),
        "picture: podium": partial(podium, [(1, "2.67"), (2, "2.5"), (3, "2")]),
    }


def _panel(fmt: Formatter, table: Table, observation: Observation, mode: Mode) -> Screen:
    return HandPanel(fmt, table, observation).draw(mode)


def _page[T](item: T, size: int) -> Page[T]:
    return Page([item] * size, number=1, size=size, more=True)


def _board() -> Board:
    line = BoardLine(11, 1, "Somebody", 1000, 12)
    return Board(_page(line, 10), line, 100)


def _table(game: Game) -> Table:
    users = range(1, game.players + 1)
    return table_of(1, guild=1, channel=1, users=users, game=game, now=0).table
