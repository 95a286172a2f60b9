"""Positions from the smallest to the largest. Unless it is over, seat 0 is to move in each."""

from dataclasses import replace
from itertools import combinations, count
from random import Random

from engine import KEEP, Card, Game, Move, Scout, Show
from engine.board import MOVE_LIMIT
from engine.cards import HIGHEST
from engine.moves import End
from engine.tuples import replaced


def new_game() -> Game:
    """Five players, so nine cards each, with one card on the table to beat or scout."""
    return _show_first_card(_kept(players=5, starter=4))


def large_hand(cards: int = 30) -> Game:
    """Set up directly: too few games get there to find one by playing."""
    game = new_game()
    hand = tuple(Random(0).sample([Card(*pair) for pair in combinations(_NUMBERS, 2)], cards))
    board = game.board._replace(hand_sizes=replaced(game.board.hand_sizes, 0, cards))
    return replace(game, hands=replaced(game.hands, 0, hand), board=board)


def long_round() -> Game:
    """One move short of the limit. Three players hand a single card round and round."""
    game = _kept(players=3, starter=-(MOVE_LIMIT - 1) % 3)
    for _ in range(MOVE_LIMIT - 1):
        game = _stall(game)
    return game


def longest_game() -> Game:
    """Five rounds that each reach the limit."""
    game = Game.deal(5, 0)
    while not game.over:
        game = game.play(game.to_move[0], KEEP) if game.flipping else _stall(game)
    return game


_NUMBERS = range(1, HIGHEST + 1)


def _kept(players: int, starter: int) -> Game:
    deals = (Game.deal(players, seed) for seed in count())
    game = next(game for game in deals if game.starter == starter)
    for seat in game.to_move:
        game = game.play(seat, KEEP)
    return game


def _stall(game: Game) -> Game:
    scout = Move(Scout(End.LEFT, flipped=False, slot=0))
    return game.play(game.to_move[0], scout) if game.table else _show_first_card(game)


def _show_first_card(game: Game) -> Game:
    return game.play(game.to_move[0], Move(show=Show(0, 1)))
