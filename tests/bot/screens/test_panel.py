import re
from collections import defaultdict, deque
from dataclasses import replace
from functools import cache, partial
from random import Random

import pytest

from bot.chat.card_emoji import CARDS, face_name
from bot.language import CATALOGUES
from bot.model import Presence
from bot.screens import actions
from bot.screens.custom_id import Action
from bot.screens.formatter import Formatter
from bot.screens.move_text import on_button
from bot.screens.panel import HandPanel, Hints, Notes, Options
from bot.screens.selection import NOTHING_CHOSEN, ChoosingShow, ChoosingSlot, Selection
from bot.screens.suggestions import suggestions
from bot.screens.table import table_message
from engine import End, Game, Scout, parse_move
from engine.cards import deck
from tests.bot import layouts
from tests.bot.prepared import after, dealt, hoarding, table_for

FACES = {card: f"<:{face_name(card)}:{10**19}>" for card in CARDS}
FMT = Formatter("en", FACES)
WIDE = "*_" * 16  # as long as a name can be, and twice that once escaped


def hand_panel(fmt, table, observation, *mode_and_notes):
    return HandPanel(fmt, table, observation).draw(*mode_and_notes)


def tapped(observation, button):
    """What the handler of that button makes of it: a move, a selection, or neither."""
    match Action.decode(button["custom_id"]):
        case actions.Play(move=move):
            return move
        case actions.Select(selection=chosen):
            return chosen
        case actions.TapCard(selection=chosen, card=card):
            return chosen.tapping(card - 1, observation.shows(chosen.scout))
    return None


@cache
def unpaged(chosen):
    return replace(chosen, page=0) if hasattr(chosen, "page") else chosen


def buttons_of(observation, chosen, fmt=FMT):
    parts = hand_panel(fmt, table_for(observation, WIDE), observation, chosen).components
    layouts.check_limits(parts)
    buttons = layouts.enabled(parts)
    assert unpaged(chosen) == NOTHING_CHOSEN or fmt.say("Back") in [b["label"] for b in buttons]
    return buttons


def targets(observation, buttons):
    """Where each of those buttons leads."""
    return [target for button in buttons if (target := tapped(observation, button)) is not None]


def explore(observation, fmt=FMT):
    """Tap everything. Returns the fewest taps to each move."""
    taps, waiting = {NOTHING_CHOSEN: 0}, deque([NOTHING_CHOSEN])
    while waiting:
        chosen = waiting.popleft()
        for target in targets(observation, buttons_of(observation, chosen, fmt)):
            if target not in taps:
                taps[target] = taps[chosen] + 1
                waiting.extend([target] if isinstance(target, Selection) else [])
    return {move: count for move, count in taps.items() if not isinstance(move, Selection)}


class Panels:
    """The panels of one turn, each drawn once, and read only as far as it is needed."""

    def __init__(self, observation):
        self._observation = observation
        self._buttons = cache(partial(buttons_of, observation))
        self.moves, self.ways = cache(self._moves), cache(self._ways)

    def _moves(self, chosen):
        greens = [button for button in self._buttons(chosen) if button["style"] == layouts.GREEN]
        return set(targets(self._observation, greens))

    def _ways(self, chosen):
        """The selections within one tap, by what they choose."""
        ways = defaultdict(list, {unpaged(chosen): [chosen]})
        for target in targets(self._observation, self._buttons(chosen)):
            if isinstance(target, Selection):
                ways[unpaged(target)].append(target)
        return ways


def reaches(panels, move):
    """Tap towards `move` as a player would, turning pages where the next button is not in view."""
    steps, chosen = [], NOTHING_CHOSEN
    if move.scout:
        steps += [ChoosingSlot(move.scout.end, move.scout.flipped), ChoosingShow(move.scout)]
    if move.show:
        steps += [ChoosingShow(move.scout, move.show.start), ChoosingShow(move.scout, move.show)]
    for wanted in steps:
        pages = [chosen]
        for page in pages:
            if move in panels.moves(page):
                return True
            if found := panels.ways(page)[wanted]:
                chosen = found[0]
                break
            pages += [way for way in panels.ways(page)[unpaged(page)] if way not in pages]
    return move in panels.moves(chosen)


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
def test_every_legal_move_is_reachable(size):
    observation = holding(size)
    panels = Panels(observation)
    assert [str(move) for move in observation.legal_moves() if not reaches(panels, move)] == []


@pytest.mark.parametrize("size", [1, 5, 9, 16])
def test_no_taps_lead_to_an_illegal_move(size):
    assert set(explore(holding(size))) == set(holding(size).legal_moves())


def test_moves_take_the_promised_number_of_taps():
    game = dealt(4, "2/10 3/10", "4/1 5/1 9/1 7/2 7/3 1/2 6/1 9/8 5/9 8/1 6/9")
    assert set(explore(game.observe(1)).values()) == {1}
    for move, taps in explore(after(game, "show 1-2").observe(1)).items():
        assert taps in ((3, 4) if move.scout and move.show else (3,) if move.scout else (2,))


def test_a_second_card_selects_exactly_that_stretch():
    observation = after(dealt(3, "1/9 2/9 3/9 4/9 5/9 6/9 9/8")).observe(0)

    def offers(*cards):
        chosen = NOTHING_CHOSEN
        for card in cards:
            chosen = chosen.tapping(card - 1, observation.shows())
        parts = hand_panel(FMT, table_for(observation), observation, chosen).components
        return [b["label"] for b in layouts.buttons(parts) if b["style"] == layouts.GREEN]

    assert offers(3)[:3] == ["Show 1·2·3·4·5·6", "Show 2·3·4·5·6", "Show 1·2·3·4·5"]
    assert len(offers(3)) == 5
    assert offers(3, 2) == ["Show 2·3"]
    assert offers(3, 4, 5) == ["Show 3·4·5"]
    assert offers(3, 3) == ["Show 3"]
    assert offers(3, 3, 3) == []


def test_buttons_say_exactly_what_they_do():
    game = after(dealt(3, "5/1 5/2 5/3 9/1", "1/2"))
    twins = hand_panel(FMT, table_for(game), game.observe(0), ChoosingShow(cards=1)).components
    assert {"Show 5₁·5₂", "Show 5₂·5₃"} <= {button["label"] for button in layouts.buttons(twins)}

    observation = after(game, "show 1-3", "scout left 1").observe(2)
    assert on_button(FMT, observation, parse_move("scout right flipped 1")) == (
        "Scout 3 and end the round"
    )


def test_only_cards_ends_slots_and_moves_have_digits():
    observation = holding(26)
    hints = Hints([(move, 1.5) for move in observation.legal_moves()[:3]])
    for view in (
        NOTHING_CHOSEN,
        ChoosingSlot(End.LEFT),
        ChoosingShow(Scout(End.LEFT, False, 19), page=1),
        Options(),
        hints,
    ):
        for button in layouts.buttons(
            hand_panel(FMT, table_for(observation), observation, view).components
        ):
            named = re.fullmatch(r"\d+[₀-₉]+|‹ \d+|\d+ ›|\d*▾\d*", button["label"])
            assert (
                named or button["style"] == layouts.GREEN or not re.search(r"\d", button["label"])
            )


@pytest.mark.parametrize("locale", ["en", *CATALOGUES])
def test_the_fullest_screens_fit_in_every_language(locale):
    fmt = Formatter(locale, FACES)
    notes = Notes(remark="x" * 300 + "\n> " + "y" * 200)
    game = after(dealt(5, "1/3 2/4 3/5 4/6 5/7 6/8 7/9 8/10 9/1"))
    explore(game.observe(0), fmt)
    for observation in (holding(40), holding(25), after(game, "show 1-8").observe(1)):
        table = table_for(observation, WIDE, rated=True)
        away = [replace(seat, presence=Presence.AWAY, wants_end=True) for seat in table.seats]
        away[observation.seat] = table.seats[observation.seat]
        table = replace(table, seats=tuple(away))
        for view in (
            NOTHING_CHOSEN,
            ChoosingSlot(End.LEFT),
            ChoosingShow(Scout(End.LEFT, False, 19), 19, page=1),
            Options(),
        ):
            layouts.check_limits(hand_panel(fmt, table, observation, view, notes).components)
        layouts.check_limits(table_message(fmt, table, observation.spectate()).components)
        assert all(len(words) <= 100 for words, _ in suggestions(fmt, observation, ""))


def test_the_table_and_other_panels_do_not_depend_on_a_hidden_hand():
    one = after(dealt(3, "5/1 6/1", "2/1"), "show 1-2", "scout left 1")
    other = after(dealt(3, "5/1 6/1", "2/1"), "show 1-2", "scout left flipped 9")
    table = table_for(one)
    assert one.hands[1] != other.hands[1]
    assert table_message(FMT, table, one.spectate()) == table_message(FMT, table, other.spectate())
    assert hand_panel(FMT, table, one.observe(2), NOTHING_CHOSEN) == hand_panel(
        FMT, table, other.observe(2), NOTHING_CHOSEN
    )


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
        ("sc 3 betw 6 9", "Scout 3 · Right card, between your 6 and 9 — scout right 4"),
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
