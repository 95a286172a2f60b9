import re
import unicodedata
from random import Random

import pytest
import regex

from bot.language import CATALOGUES
from bot.model import Person, Seat
from bot.screens import seats
from bot.screens.formatter import Formatter
from bot.screens.names import listed
from bot.screens.round_end import round_end
from bot.screens.viewpoint import Viewpoint
from bot.tables import seating
from engine import Level
from tests.bot import layouts
from tests.bot.prepared import after_round, lobby_of, missing, played, started, step

FAMILY = "👨‍👩‍👧‍👦"
TRICKY = [
    *("[Night Owls EU] One", "[Night Owls EU] Two", "[Night Owls EU] Twelve", "[Night Owls EU]"),
    *("Easy A", "easy b", "Lako A", "Ｅａｓｙ Ａ", "You", "Player 1", "Player 2"),
    *(
        "Bob",
        "Bob",
        "bob",
        "B\u200bob",
        "Bob (2)",
        "\u3164",
        "",
        "x" * 32,
        "x" * 31 + "y",
        FAMILY * 9,
    ),
]


def names_at(*people, computers=0, locale="en"):
    seats = [Seat((Person(n, name),)) for n, name in enumerate(people, 1)]
    table = lobby_of(1, seats=(*seats, *[Seat(level=Level.EASY)] * computers))
    fmt = Formatter(locale, {})
    return [re.sub(r"[\\\u200b]", "", fmt.name(table, n)) for n in range(len(table.seats))]


def test_a_shared_tag_is_cut_instead_of_the_part_that_differs():
    assert names_at("[Night Owls EU] One", "[Night Owls EU] Two") == ["[Nig…One", "[Nig…Two"]
    assert names_at("[Night Owls EU] One", "Bob") == ["[Night Owls EU…", "Bob"]


def test_a_person_cannot_pass_for_a_computer_or_for_another():
    names = names_at("Expert B", "Bob", "bob", "you", computers=1)
    assert names == ["👤Expert B", "Bob", "bob (2)", "👤you", "Easy A"]


def test_an_emoji_is_kept_or_dropped_whole():
    assert names_at("x" * 12 + FAMILY + "y", "z" * 13 + FAMILY) == [
        "x" * 12 + FAMILY + "…",
        "z" * 13 + "…",
    ]
    assert names_at("x" * 11 + "🇭🇷🇩🇰🇳🇴🇸🇪")[0].removesuffix("…")[11:] in ("🇭🇷", "🇭🇷🇩🇰", "🇭🇷🇩🇰🇳🇴")


@pytest.mark.parametrize("locale", ["en", *CATALOGUES])
def test_any_names_together_are_distinct_visible_and_short(locale):
    random = Random(0)
    for _ in range(300):
        names = names_at(*random.sample(TRICKY, 4), computers=1, locale=locale)
        assert len({unicodedata.normalize("NFKC", name).casefold() for name in names}) == 5, names
        assert all(0 < len(regex.findall(r"\X", name.strip("\u3164"))) <= 20 for name in names), (
            names
        )


def test_a_leaderboard_tells_its_people_apart():
    assert len(set(listed(TRICKY))) == len(TRICKY)


def test_each_move_keeps_the_name_of_whoever_made_it():
    state = missing(played(started(3), 5), 2)
    state = step(step(state, seating.leave, 1), seating.join, Person(9, "newcomer"))
    state = step(played(state, 1), seating.anonymise, 2)
    moves = Viewpoint(Formatter("en", {}), state.table, state.spectate()).moves(0, range(4))
    movers = [move.split("**")[1] for move in moves]
    assert movers == ["user 1", "Player 2", "The stand-in for user 3", "newcomer"]


def test_whoever_takes_a_seat_is_listed_before_they_move():
    state = step(played(started(3), 4), seating.leave, 1)
    state = step(state, seating.join, Person(9, "newcomer"))
    assert (
        seats.entries(Viewpoint(Formatter("en", {}), state.table, state.spectate()))[0]
        == "**newcomer**"
    )


def test_a_round_keeps_the_name_of_whoever_played_it():
    state = step(after_round(started(2)), seating.leave, 2)
    state = played(step(state, seating.join, Person(9, "newcomer")), 2)
    as_newcomer = Viewpoint(Formatter("en", {}), state.table, state.spectate(), 1)
    lines = layouts.text_of(round_end(as_newcomer).components)
    assert "**user 2 " in lines
    assert "newcomer" not in lines
    assert "You" not in lines
