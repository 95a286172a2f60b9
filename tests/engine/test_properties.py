"""What must hold in every game, checked on seeded random ones."""

import json
from collections import Counter
from itertools import combinations, product

from hypothesis import given
from hypothesis import strategies as st

from engine import FLIP, KEEP, End, Game, IllegalMoveError, Move, Scout, Show, parse_move
from tests.engine.tables import positions, quick, random_game, with_other_secrets


def plays(game, seat, move):
    try:
        game.play(seat, move)
    except IllegalMoveError:
        return False
    return True


@quick
@given(st.integers(2, 5), st.integers())
def test_cards_are_conserved(players, seed):
    for game in random_game(players, seed):
        captured = [card for event in game.history[-1] for card in event.captured]
        everywhere = [*captured, *game.table, *(card for hand in game.hands for card in hand)]
        dealt = [card for hand in game.deals[game.round] for card in hand]
        assert Counter(map(frozenset, everywhere)) == Counter(map(frozenset, dealt))
        assert sum(game.captured) == len(captured)
        assert game.hand_sizes == tuple(map(len, game.hands))


@quick
@given(positions())
def test_every_listed_move_plays_and_no_other_does(game):
    seat = game.to_move[0]
    places = range(-1, len(game.hands[seat]) + 3)
    scouts = [None, *(Scout(*parts) for parts in product(End, (False, True), places))]
    shows = [None, Show(1, 1), *(Show(*span) for span in combinations(places, 2))]
    conceivable = [FLIP, *(Move(*parts) for parts in product(scouts, shows))]
    listed = game.legal_moves(seat)
    assert Counter(listed) == Counter(move for move in conceivable if plays(game, seat, move))
    for other in set(range(game.players)) - set(game.to_move):
        assert not game.legal_moves(other)
        assert not plays(game, other, listed[0])


@quick
@given(positions())
def test_an_observation_agrees_with_its_game(game):
    seat = game.to_move[0]
    seen, listed = game.observe(seat), game.legal_moves(seat)
    assert seen.legal_moves() == listed
    assert seen.can_scout == any(move.scout for move in listed)
    for scout in {None, Scout(End.RIGHT, False, 0), *(move.scout for move in listed)}:
        shows = [move.show for move in listed if move.scout == scout and move.show]
        assert sorted(seen.shows(scout)) == sorted(shows)


@quick
@given(st.integers(2, 5), st.integers())
def test_ends_round_foresees_all_that_a_seat_can(players, seed):
    games = list(random_game(players, seed))
    for game, (seat, move), following in zip(games, games[-1].moves, games[1:], strict=False):
        ended = len(following.results) > len(game.results)
        foreseen = game.observe(seat).ends_round(move)
        assert foreseen == ended or (ended and players == 2 and move.show)


@quick
@given(positions())
def test_records_and_notation_round_trip(game):
    assert Game.from_record(json.loads(json.dumps(game.to_record()))) == game
    for move in (KEEP, *game.legal_moves(game.to_move[0])):
        assert parse_move(str(move)) == move


@quick
@given(positions(), st.randoms(use_true_random=True))
def test_hidden_cards_change_no_other_observation(game, random):
    for seat in (None, *range(game.players)):
        changed = with_other_secrets(game, seat, random)
        assert changed != game
        assert changed.observe(seat) == game.observe(seat)
