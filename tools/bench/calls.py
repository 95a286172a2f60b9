"""The work that needs no Discord and no database: the engine, the screens and the pictures."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from inspect import unwrap
from timeit import Timer

from bot.art import card_face, results_chart
from bot.chat.registration import CARDS, face_name
from bot.model import Alerts, DailyScore, Rating, ServerSettings, Stats, Status, Table
from bot.screens import confirm, guide, moves, past, preferences, results, scores
from bot.screens.panel import Hints, Options, panel, without_cards
from bot.screens.pen import Pen
from bot.screens.selection import Selection
from bot.screens.table import alert, table_message
from engine import Game, Move, ai
from tools.bench import positions
from tools.load.stock import played, table_of

Call = Callable[[], object]
Calls = dict[str, Call]

_PEN = Pen("en", {card: f"<:{face_name(card)}:{2**60}>" for card in CARDS})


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
    yield "Other screens and pictures", {"full page": _others()}


def milliseconds(call: Call, seconds: float) -> float:
    """The best of five batches, which together take about `seconds`."""
    timer = Timer(call)
    once = min(timer.repeat(repeat=2, number=1))  # the first may have to load something
    number = max(1, int(seconds / 5 / once))
    return 1000 * min(timer.repeat(repeat=5, number=number)) / number


def _engine(game: Game) -> Calls:
    seen, record = game.observe(0), game.to_record()
    return {
        "list the legal moves": lambda: list(game.legal_moves(0)),
        "play a move": partial(game.play, 0, game.legal_moves(0)[-1]),
        "observe": partial(game.observe, 0),
        "write a record": game.to_record,
        "replay a record": partial(Game.from_record, record),
        **{
            f"{level} chooses": partial(ai.make_player(level, 0).choose, seen)
            for level in ai.LEVELS
        },
    }


def _in_play(game: Game) -> Calls:
    table, seen = _table(game), game.observe(0)
    own = partial(panel, _PEN, table, seen)
    scouting = Selection(end=1)
    shown = next((Move(show=show) for show in seen.shows()), Move())
    return {
        "panel: your turn": partial(own, Selection()),
        "panel: a card tapped": partial(own, Selection.of(shown)._replace(last=0)),
        "panel: slots": partial(own, scouting),
        "panel: Scout & Show": partial(own, scouting.into(0)),
        "panel: hints": partial(own, Hints(ai.advise(seen)[:3])),
        "panel: options": partial(own, Options()),
        "panel: waiting": partial(panel, _PEN, table, game.observe(1), Selection()),
        "table": partial(table_message, _PEN, table, game.observe(None)),
        "turn alert": partial(alert, _PEN, table, game.observe(None), 1),
        "autocomplete, no match": lambda: list(moves.suggestions(_PEN, seen, "x")),
        "replay": partial(past.replay, _PEN, table, game, [0, game.turn + 1], True),
        "review": partial(
            past.decision, _PEN, table, seen, made=shown, best=shown, cost=1, turns=[0], page=0
        ),
    }


def _finished(game: Game) -> Calls:
    table, seen = _table(game), game.observe(None)
    daily = [DailyScore(user, "Somebody", 20, 3) for user in range(10)]
    return {
        "picture: scores": partial(results_chart, game.round_scores),
        "chart's message": partial(results.chart, _PEN, table, seen, b""),
        "standings": partial(results.final, _PEN, table, seen),
        "daily board": partial(results.daily_board, _PEN, table, seen, 3, daily),
        "shared daily": partial(results.shared, _PEN, table, seen, 3),
        "export": lambda: past.exported(_PEN, table, json.dumps(game.to_record()).encode()),
        "history": partial(
            past.history, _PEN, [(table, True)] * 5, in_channel=False, page=1, more=True
        ),
    }


def _others() -> Calls:
    game = Game.deal(5, seed=0)
    table, seen = _table(game), game.observe(0)
    lobby = replace(table, status=Status.LOBBY, dealt=None)
    rating = Rating(1, "Somebody", 25, 8, 1000, 12)
    return {
        "picture: card face": partial(unwrap(card_face), CARDS[-1]),  # without its cache
        "lobby": partial(table_message, _PEN, lobby, None),
        "panel: in the lobby": partial(without_cards, _PEN, lobby, True, True, ()),
        "panel: keep or flip": partial(panel, _PEN, table, seen, Selection()),
        "open games": partial(guide.open_games, _PEN, [(table, seen)] * 10, 1, True),
        "confirm leaving": partial(confirm.leaving, _PEN, table),
        "confirm ending": partial(confirm.ending, _PEN, table),
        "which game to end": partial(confirm.which_to_end, _PEN, table, table),
        "vote or end": partial(confirm.vote_or_end, _PEN, table),
        "help": partial(guide.help_screen, _PEN, None),
        "rules": partial(guide.rules, _PEN),
        "statistics": partial(scores.statistics, _PEN, Stats(9, 3, 36, 99, 9, 14, 1, 2), rating, 3),
        "leaderboard": partial(
            scores.leaderboard,
            _PEN,
            [rating] * 10,
            rating,
            hidden=False,
            skipped=0,
            page=0,
            more=True,
        ),
        "alerts": partial(preferences.alerts, _PEN, Alerts.IDLE),
        "settings": partial(preferences.server_settings, _PEN, ServerSettings()),
        "confirm a new season": partial(preferences.confirm_season, _PEN),
        "privacy": partial(preferences.privacy, _PEN, None, None, 30),
        "confirm erasure": partial(preferences.confirm_erase, _PEN),
        "download": partial(preferences.download, _PEN, b"{}"),
    }


def _table(game: Game) -> Table:
    return table_of(1, guild=1, channel=1, users=range(1, game.players + 1), game=game, now=0)
