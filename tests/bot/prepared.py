"""Games dealt to order, and the tables that go with them."""

import random

from bot.model import Kind, Person, PublicTable, Seat, Status
from engine import Game, Move, parse_move
from engine.cards import HAND_SIZES, deck


def dealt(players, *fronts):
    """A game that seat 0 starts, whose first hands begin with those cards, such as "5/1 6/2"."""
    hands = [front.split() for front in fronts] + [[] for _ in range(players - len(fronts))]
    used = {frozenset(map(int, card.split("/"))) for hand in hands for card in hand}
    rest = [str(card) for card in deck(players) if frozenset(card) not in used]
    random.Random(0).shuffle(rest)
    for hand in hands:
        while len(hand) < HAND_SIZES[players]:
            hand.append(rest.pop())
    later = [[rest[:11], rest[11:]]] if players == 2 else [hands] * (players - 1)
    return Game.from_record({"format": 1, "starter": 0, "deals": [hands, *later], "moves": []})


def after(game, *moves):
    """The game once everybody has kept their hand and those moves are made."""
    while game.flipping:
        game = game.play(game.to_move[0], parse_move("keep"))
    for move in moves:
        game = game.play(game.to_move[0], parse_move(move))
    return game


def hoarding(players, seed):
    """Every position of a round in which seat 0 only scouts and the others shed cards slowly."""
    game, choice = after(Game.deal(players, seed)), random.Random(seed).choice
    while not game.results:
        yield game
        (seat,) = game.to_move
        seen = game.observe(seat)
        plain = [move for move in game.legal_moves(seat) if not (move.scout and move.show)]
        moves = [move for move in plain if not seen.ends_round(move)] or plain
        wanted = [move for move in moves if bool(move.scout) == (seat == 0)] or moves
        if seat and len(seen.hand) < max(seen.hand_sizes[1:]):
            wanted = [move for move in moves if move.scout] or wanted
        game = game.play(seat, min(wanted, key=lambda move: (_size(move), choice(range(99)))))


def table_for(game, name="player", **facts):
    seats = tuple(Seat((Person(number + 1, name),)) for number in range(game.players))
    plain = {"kind": Kind.CHANNEL, "status": Status.PLAYING, "seats": seats, "deadline": 2e9}
    return PublicTable(
        id=10**9, guild_id=1, channel_id=10**19, locale="en-US", host=1, **plain | facts
    )


def _size(move: Move):
    return move.show.stop - move.show.start if move.show else 0
