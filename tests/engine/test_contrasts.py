"""Each reason that is given for a move, held against what the engine does with both moves."""

from functools import cache
from random import Random

from engine import Fact, Game, ai, contrast, hand_left, rank


@cache
def shows_to_empty(hand):
    """By trying every order."""
    spans = (
        (start, stop) for start in range(len(hand)) for stop in range(start + 1, len(hand) + 1)
    )
    rests = (hand[:start] + hand[stop:] for start, stop in spans if rank(hand[start:stop]))
    return 1 + min(map(shows_to_empty, rests)) if hand else 0


def stretches(hand):
    return [
        hand[start:stop] for start in range(len(hand)) for stop in range(start + 1, len(hand) + 1)
    ]


def holds(game, seat, better, worse, found):
    one, other = (game.as_last_round().play(seat, move) for move in (better, worse))
    hand, others_hand = one.hands[seat], other.hands[seat]
    assert hand == hand_left(game.observe(seat), better)

    def ahead(after):
        return after.round_scores[-1][seat] == max(after.round_scores[-1])

    def figures(measure):
        return (found.amount, found.instead_of) == (measure(one), measure(other))

    return {
        Fact.ENDS_AHEAD: lambda: one.over and ahead(one),
        Fact.PLAYS_ON: lambda: (
            other.over and not ahead(other) and not (one.over and game.players > 2)
        ),
        Fact.FEWER_SHOWS: lambda: (
            found.amount < found.instead_of
            and figures(lambda after: shows_to_empty(after.hands[seat]))
        ),
        Fact.CAPTURES: lambda: (
            found.amount > found.instead_of
            and figures(lambda after: after.captured[seat] - game.captured[seat])
        ),
        Fact.KEEPS_SET: lambda: (
            rank(found.cards)
            and [found.cards in stretches(each) for each in (game.hands[seat], hand, others_hand)]
            == [True, True, False]
        ),
        Fact.MAKES_SET: lambda: (
            found.cards in stretches(hand)
            and found.cards not in stretches(game.hands[seat])
            and all(
                rank(found.cards) > each for each in filter(None, map(rank, stretches(others_hand)))
            )
        ),
        Fact.SHOWS_STRONGER: lambda: (
            better.show and worse.show and rank(one.table) > rank(other.table)
        ),
        Fact.SAVES_SCOUT_AND_SHOW: lambda: (
            one.scout_and_show[seat] and not other.scout_and_show[seat]
        ),
        Fact.HOLDS_BACK: lambda: (
            rank(found.cards)
            and found.cards in stretches(hand)
            and found.cards in stretches(other.table)
        ),
    }[found.fact]()


def test_every_fact_is_true_of_any_two_moves():
    seen = set()
    for seed in range(24):
        random, player = Random(seed), ai.make_player("normal", seed)
        game = Game.deal(2 + seed % 4, seed, rounds=1)
        while not game.over:
            seat = game.to_move[0]
            observation, legal = game.observe(seat), game.legal_moves(seat)
            chosen = player.choose(observation)
            enders = [move for move in legal[:60] if observation.ends_round(move)]
            for rival in (legal[0], random.choice(legal), *enders[:2]):
                for better, worse in ((chosen, rival), (rival, chosen)):
                    if found := contrast(observation, better, worse):
                        assert holds(game, seat, better, worse, found), (seed, game.turn, found)
                        seen.add(found.fact)
            assert contrast(observation, chosen, chosen) is None
            game = game.play(seat, chosen)
    assert seen == set(Fact)
