"""Ways to reach the positions that tests need."""

from dataclasses import replace
from random import Random

from hypothesis import settings
from hypothesis import strategies as st

from engine import KEEP, Card, Game, parse_move
from engine.tuples import replaced

quick = settings(max_examples=30, derandomize=True, deadline=None, database=None)


def cards(text):
    """`"7/2 8"`; a card without a second number gets one that differs from its first."""
    faces = [[int(number) for number in word.split("/")] for word in text.split()]
    return tuple(Card(face[0], face[1] if face[1:] else face[0] % 10 + 1) for face in faces)


def seated(*hands, **board):
    """A first round with these hands kept and seat 0 to show, whatever the deck really holds."""
    game = Game.deal(len(hands), seed=0)
    for seat in game.to_move:
        game = game.play(seat, KEEP)
    held = tuple(map(cards, hands))
    sizes = tuple(map(len, held))
    changed = game.board._replace(turn=0, hand_sizes=sizes, **board)
    return replace(game, first_starter=0, hands=held, board=changed)


def after(game, *moves):
    for move in moves:
        game = game.play(game.to_move[0], parse_move(move))
    return game


def random_game(players, seed):
    """Every position of a game of random moves, the last one included."""
    random = Random(seed)
    game = Game.deal(players, seed)
    yield game
    while not game.over:
        seat = random.choice(game.to_move)
        moves = game.legal_moves(seat)
        shows = [move for move in moves if move.show and not move.scout]
        game = game.play(seat, random.choice(shows if shows and random.random() < 0.6 else moves))
        yield game


@st.composite
def positions(draw):
    """A position in which somebody has a move to make."""
    games = list(random_game(draw(st.integers(2, 5)), draw(st.integers(0, 10**6))))
    return draw(st.randoms(use_true_random=True)).choice(games[:-1])


def with_other_secrets(game, seat, random):
    """The same game as far as `seat` can tell, with other hidden hands and later deals."""
    record = game.to_record()
    fresh = Game.deal(game.players, random.getrandbits(32)).to_record()["deals"]
    if game.players > 2:
        record["deals"][game.round + 1 :] = fresh[game.round + 1 :]
    elif game.round == 0:
        record["deals"][1] = [hand[::-1] for hand in reversed(record["deals"][1])]
    changed = Game.from_record(record)

    # Any arrangement of the cards that the others still hold unseen is as possible as any other.
    seen = {frozenset(card) for event in game.history[-1] for card in event.shown}
    places = [
        (other, position)
        for other, hand in enumerate(game.hands)
        for position, card in enumerate(hand)
        if other != seat and frozenset(card) not in seen
    ]
    hands = changed.hands
    for (other, position), (source, index) in zip(
        places, random.sample(places, len(places)), strict=True
    ):
        card = game.hands[source][index].flipped()
        hands = replaced(hands, other, replaced(hands[other], position, card))
    deal = tuple(
        hand if other == seat else hand[::-1] for other, hand in enumerate(game.deals[game.round])
    )
    return replace(changed, hands=hands, deals=replaced(changed.deals, game.round, deal))
