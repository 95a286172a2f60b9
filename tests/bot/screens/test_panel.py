import re
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from bot.screens.formatter import Formatter, Look
from bot.screens.hints import Hints
from bot.screens.log import Log
from bot.screens.move_text import on_button
from bot.screens.options import Options
from bot.screens.selection import NOTHING_CHOSEN, ChoosingShow, ChoosingSlot, Selection
from bot.screens.suggestions import suggestions
from bot.screens.table import table_message
from engine import End, Game, Move, Scout, Show, parse_move
from engine.cards import deck
from tests.bot import layouts
from tests.bot.prepared import after, dealt, hoarding, table_for
from tools.taps import FACES, fewest_taps, tally
from tools.walk import Walk, expert_decisions


def formatter(look, locale="en", **options):
    faces = FACES if look is Look.FACES else {}
    return Formatter(locale, faces, plain_words=look is Look.WORDS, **options)


FMT, TEXT, WORDS = map(formatter, Look)


def panel(observation, mode=NOTHING_CHOSEN, fmt=TEXT):
    return Walk(fmt, observation).screen(mode).components


def greens(parts):
    return [b["label"] for b in layouts.buttons(parts) if b["style"] == layouts.GREEN]


def rows(parts, action):
    """The labels of the buttons with that action, row by row."""
    found = [part["components"] for part in layouts.walk(parts) if part["type"] == 1]
    named = [[b["label"] for b in row if b["custom_id"].startswith(action)] for row in found]
    return [" ".join(row) for row in named if row]


def explore(walk):
    """Tap everything. Returns every screen and every move that is reached."""
    screens, moves = [NOTHING_CHOSEN], set()
    seen = set(screens)
    for chosen in screens:
        layouts.check_limits(walk.screen(chosen).components)
        for target in walk.targets(chosen):
            if isinstance(target, Move):
                moves.add(target)
            elif isinstance(target, Selection) and target not in seen:
                seen.add(target)
                screens.append(target)
    return screens, moves


@cache
def positions_by_hand_size():
    found = {}
    for players in (5, 4, 3, 2):
        for seed in range(4):
            for game in hoarding(players, seed):
                observation = game.observe(game.to_move[0])
                found.setdefault(len(observation.hand), observation)
    return found


def holding(size):
    """A real position, or for sizes that play seldom reaches, one with the hand swapped."""
    if size in positions_by_hand_size():
        return positions_by_hand_size()[size]
    observation = after(dealt(5, "10/1 10/2"), "show 1" if size == 40 else "show 1-2").observe(1)
    random = Random(size)
    rest = [card for card in deck(5) if card.flipped() not in observation.table]
    hand = tuple(random.choice((card, card.flipped())) for card in random.sample(rest, size))
    return replace(
        observation, hand=hand, board=observation.board._replace(hand_sizes=(1, size, 1, 1, 1))
    )


# Four other players keep a card each and one lies on the table, so 40 is the most held on turn.
@pytest.mark.parametrize("size", range(1, 41))
@pytest.mark.parametrize("look", Look)
def test_every_legal_move_is_reachable(look, size):
    """Past a dealt hand's size, a seeded sample stands for the thousands of Scout & Shows."""
    walk = Walk(formatter(look), holding(size))
    moves = walk.observation.legal_moves()
    both = [move for move in moves if move.scout and move.show]
    sampled = both if size <= 12 else Random(size).sample(both, min(len(both), 15))
    for move in (*(set(moves) - set(both)), *sampled):
        fewest_taps(walk, move)


@pytest.mark.parametrize("size", [1, 5, 9])
def test_no_taps_lead_to_an_illegal_move_and_every_step_has_a_way_back(size):
    walk = Walk(FMT, holding(size))
    screens, moves = explore(walk)
    assert moves == set(walk.observation.legal_moves())
    for chosen in screens[1:]:
        assert "Back" in map(layouts.label_of, layouts.buttons(walk.screen(chosen).components))


def test_moves_take_the_promised_number_of_taps():
    game = dealt(4, "2/10 3/10", "4/1 5/1 9/1 7/2 7/3 1/2 6/1 9/8 5/9 8/1 6/9")
    assert fewest_taps(Walk(FMT, game.observe(1)), parse_move("flip")) == 1
    walk = Walk(FMT, after(game, "show 1-2").observe(1))
    for move in walk.observation.legal_moves():
        most = 5 if move.scout and move.show else 3 if move.scout else 2
        assert fewest_taps(walk, move) <= most


def test_most_of_the_experts_shows_are_green_at_once():
    taps = tally(expert_decisions(4, range(2)))
    assert taps.green_at_once >= 0.75
    assert taps.a_move <= 1.85


def test_a_card_swaps_the_offers_and_a_second_selects_exactly_that_stretch():
    observation = after(dealt(3, "1/9 2/9 3/9 4/9 5/9 9/8 7/1")).observe(0)

    def offers(*cards):
        chosen = NOTHING_CHOSEN
        for card in cards:
            chosen = chosen.tapping(card - 1, observation.shows())
        return greens(panel(observation, chosen))

    assert offers(1)[0] == "Show 1·2·3·4·5"
    assert offers(3, 2) == ["Show 2·3"]
    assert offers(3, 4, 5) == ["Show 3·4·5"]
    assert offers(3, 3) == ["Show 3₉"]
    assert offers(3, 3, 3) == offers()


def test_a_row_of_cards_breaks_between_sets():
    game = after(dealt(4, "3/8 1/3 2/4 3/4 9/4 8/1 6/2 5/6 4/1 1/2 7/3"))
    assert rows(panel(game.observe(0)), "card:") == ["3₈ 1₃ 2₄ 3₄", "9₄ 8₁ 6₂ 5₆ 4₁", "1₂ 7₃"]


def test_sets_stand_together_in_the_line_of_faces():
    game = after(dealt(5, "3/8 1/3 2/4 3/4 9/4 8/1 6/2 5/6 4/1"))
    line = layouts.text_of(panel(game.observe(0), fmt=FMT)).splitlines()[-2]
    assert [group.count("<:") for group in line.split()] == [1, 3, 2, 3]


def test_the_best_slots_come_first_and_the_best_is_green():
    hand = "1/2 7/1 9/1 2/3 4/1 5/1 7/2 8/1 3/1 10/1 3/9"
    observation = after(dealt(4, "6/9 6/8", hand), "show 1-2").observe(1)
    parts = panel(observation, ChoosingSlot(End.LEFT))
    assert rows(parts, "pick:")[0].startswith("5 [6] 7")
    assert greens(parts)[0].startswith("Scout 6")
    assert "**\\[**`6₉`**\\]**" in layouts.text_of(parts)
    assert "+1 point to northwest" in layouts.text_of(parts)


def test_no_two_slots_read_the_same():
    hand = "3/1 3/2 3/4 3/5 10/1 10/2 10/3 10/4 10/5 1/2 1/4"
    observation = after(dealt(4, "10/6", hand), "show 1").observe(1)
    buttons = layouts.buttons(panel(observation, ChoosingSlot(End.LEFT)))
    assert len({button["label"] for button in buttons if "[" in button["label"]}) == 12


def test_cards_on_another_page_are_announced():
    assert "other page" not in layouts.text_of(panel(holding(16)))
    parts = panel(holding(18))
    shown = len(" ".join(rows(parts, "card:")).split())
    assert f"{18 - shown} more cards are on other pages" in layouts.text_of(parts)


def test_buttons_say_exactly_what_they_do():
    game = after(dealt(3, "5/1 5/2 5/3 9/1", "1/2"))
    twins = game.observe(0), ChoosingShow(cards=Show(0, 2))
    assert greens(panel(*twins)) == ["Show 5₁·5"]
    assert greens(panel(*twins, fmt=WORDS)) == ["Show 5, 5 from card 1"]

    observation = after(game, "show 1-3", "scout left 1").observe(2)
    assert on_button(FMT, observation, parse_move("scout right flipped 1")) == (
        "Scout 3 and end the round"
    )


def test_only_cards_ends_slots_and_moves_have_digits_or_faces():
    observation = holding(26)
    hints = Hints(tuple((move, 1.5) for move in observation.legal_moves()[:3]))
    preview = ChoosingShow(Scout(End.LEFT, False, 19), page=1)
    for mode in (NOTHING_CHOSEN, ChoosingSlot(End.LEFT), preview, Options(), hints, Log()):
        for button in layouts.buttons(panel(observation, mode, FMT)):
            if re.search(r"\d", layouts.label_of(button)):
                assert button["custom_id"].startswith(("card:", "pick:", "move:"))


def test_plain_words_have_no_faces_and_begin_with_what_to_beat_and_the_hand():
    observation = after(dealt(3, "5/1 6/1", "2/1 3/1 4/1 9/1"), "show 1-2").observe(1)
    walk = Walk(Formatter("en", FACES, plain_words=True), observation)
    first, _, hand, *_ = layouts.text_of(walk.screen(NOTHING_CHOSEN).components).splitlines()
    assert first == "## Your turn: beat 5, 6"
    assert hand.startswith("**Your hand:** 2, 3, 4; 9")
    for chosen in (NOTHING_CHOSEN, *filter(None, walk.targets(NOTHING_CHOSEN)), Log()):
        if not isinstance(chosen, Move):
            parts = walk.screen(chosen).components
            assert not re.search("<:|[₀-₉]", str(parts))
            assert all(re.search("[a-z]{2}", b["label"]) for b in layouts.buttons(parts))


def test_seats_are_in_turn_order_with_what_each_last_did():
    game = after(dealt(4, "5/1 6/1"), "show 1-2", "scout left flipped 1")
    assert layouts.text_of(panel(game.observe(2))).splitlines()[1:9] == [
        "**Normal B**",
        "-# 11 cards · 0 points · total 0",
        "**Normal A** showed `5₁` `6₁`",
        "-# 9 cards · 1 point · total 0",
        "**northwest** scouted `5₁`",  # as it lay, though it went in as a 1
        "-# 12 cards · 0 points · total 0",
        "## Your turn: beat `6₁`",
        "-# Or scout an end: +1 point to Normal A",
    ]


def test_a_waiting_player_is_told_what_they_could_show():
    hand = "7/1 7/2 1/2 3/1 4/1 5/2 9/1 2/4 8/1 6/2 10/1"
    waiting = after(dealt(4, "5/1 6/1", "", hand), "show 1-2").observe(2)
    assert "You could show 7·7 or 3·4·5" in layouts.text_of(panel(waiting))


def test_the_log_lists_the_cards_that_were_scouted_and_not_shown_since():
    game = after(dealt(4, "5/1 6/1 7/1"), "show 1-3", "scout left flipped 1", "scout left 1")
    game = after(game, "scout left 1 show 1")
    lines = layouts.text_of(panel(game.observe(0), Log())).splitlines()
    assert lines[2] == "**You** showed `5₁` `6₁` `7₁`"
    assert lines[-4:-1] == ["Normal A: `5₁`", "Normal B: `6₁`", "northwest: none"]
    game = after(game, "scout left 1", "show 1")
    assert "Normal A: none" in layouts.text_of(panel(game.observe(0), Log()))


def test_a_rounds_end_has_every_move_since_the_players_own_and_each_sum():
    game = after(dealt(4, "1/2", "9/1 9/2 9/3"), "show 1", "show 1-3", "scout left 1")
    game = game.play(3, parse_move("scout left 1")).play(0, parse_move("scout left 1"))
    ending, new_round = panel(game.observe(2))
    assert layouts.text_of([ending]).splitlines()[:8] == [
        "### Round 1 is over",
        "-# **northwest** showed `9₁` `9₂` `9₃`",
        "-# **You** scouted `9₁`",
        "-# **Normal B** scouted `9₂`",
        "-# **Normal A** scouted `9₃`",
        "**northwest** went unbeaten: everybody else scouted.",
        "**northwest +4** · total 4",
        "-# 1 captured + 3 chips; hand of 8 is free",
    ]
    assert "0 captured + 0 chips − 12 in hand" in layouts.text_of([ending])
    assert greens([new_round]) == ["Keep", "Flip"]
    assert "went unbeaten" in layouts.text_of(panel(game.observe(2), Log()))


def test_two_players_are_told_of_running_out_of_chips_and_of_how_that_ends_the_round():
    game = dealt(2, "1/2 2/3 3/4 4/5 5/6 6/7 7/8 10/1 10/2", "9/1 9/2 9/3 9/4 9/5 1/3 7/1 2/5")
    game = after(game, "show 1-7", *["scout left 7"] * 2)
    assert "pay a chip, move again" in layouts.text_of(panel(game.observe(1)))
    game = after(game, "scout right 1")
    assert "You have no chip left" in layouts.text_of(panel(game.observe(1)))

    game = after(dealt(2, "1/2 2/3 3/4 4/5 5/6 6/7 7/8 8/9"), "show 1-8", *["scout left 1"] * 2)
    assert greens(panel(game.observe(1), ChoosingSlot(End.LEFT))) == ["Scout 3 and end the round"]
    ended = game.play(1, parse_move("scout left 1")).observe(1)
    assert "**You** could not beat `4₅` `5₆` `6₇` `7₈` `8₉` and had no chip" in layouts.text_of(
        panel(ended)
    )


def test_hints_are_distinct_moves_with_their_worth_in_plain_words():
    game = after(dealt(4, "9/1 8/1", "9/2 9/3 9/4"), "show 1-2")
    worth = {"scout left 1": 2, "scout left 2": 2, "scout left 3": 2, "show 1-3": 0.5}
    hints = Hints(tuple((parse_move(move), points) for move, points in worth.items()))
    words = layouts.text_of(panel(game.observe(1), hints))
    assert re.findall(r"(\w+): \*\*(.+)\*\*", words) == [
        ("Best", "Scout 9"),
        ("Second", "Show 9·9·9"),
    ]
    assert "About 1.5 points worse" in words


def test_the_table_and_other_panels_do_not_depend_on_a_hidden_hand():
    one = after(dealt(3, "5/1 6/1", "2/1"), "show 1-2", "scout left 1")
    other = after(dealt(3, "5/1 6/1", "2/1"), "show 1-2", "scout left flipped 9")
    table = table_for(one)
    assert one.hands[1] != other.hands[1]
    assert table_message(FMT, table, one.spectate()) == table_message(FMT, table, other.spectate())
    for fmt in (FMT, WORDS):
        for mode in (NOTHING_CHOSEN, Log()):
            assert panel(one.observe(2), mode, fmt) == panel(other.observe(2), mode, fmt)


def test_a_tie_is_a_shared_win():
    for seed in range(500):
        game = Game.deal(2, seed)
        while not game.over:
            game = game.play(game.to_move[0], game.legal_moves(game.to_move[0])[0])
        if len(game.winners) == 2:
            break
    words = layouts.text_of(table_message(FMT, table_for(game), game.spectate()).components)
    assert "A shared win: player and player" in words
    assert words.count("🥇") == 2


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("", "Show 4·5·6 — show 1-3"),
        ("5 6", "Show 4·5·6 — show 1-3"),
        ("SHOW  5-6", "Show 7·7 — show 5-6"),
        ("7·7", "Show 7·7 — show 5-6"),
        ("sc 3 betw 6 9", "Scout 3 · Right end, between your 6 and 9 — scout right 4"),
    ],
)
def test_suggestions_narrow_as_you_type(typed, first):
    observation = after(dealt(4, "2/1 3/1", "4/1 5/1 6/1 9/1 7/2 7/3 1/10"), "show 1-2").observe(1)
    found = [words for words, _ in suggestions(FMT, observation, typed)]
    assert found[0] == first
    assert (len(found) == len(observation.legal_moves())) == (not typed)


def test_well_formed_notation_is_never_swapped_and_an_exact_label_comes_next():
    observation = after(dealt(4, "2/1 3/1", "1/4 2/4 9/1 7/2 7/3 8/3"), "show 1-2").observe(1)

    def found(typed):
        return [(words, str(move)) for words, move in suggestions(FMT, observation, typed)]

    ((words, move),) = found("show 1-2")  # the cards 1 and 2 could be a Scout & Show
    assert (words[:22], move) == ("⛔ 1·2 does not beat 2·", "show 1-2")
    assert found("Show 4-5")[0] == ("Show 7·7 — show 4-5", "show 4-5")
    assert found("show 7·8")[0][1] == "show 5-6"
    for words, move in found("")[::17]:
        assert found(words)[0] == (words, move)
