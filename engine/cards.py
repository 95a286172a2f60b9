"""The cards, and how they are dealt."""

from itertools import combinations, permutations
from random import Random
from typing import NamedTuple

HIGHEST = 10
HAND_SIZES = {2: 11, 3: 12, 4: 11, 5: 9}  # by number of players


class Card(NamedTuple):
    """A card as it lies: `up` is the number in play."""

    up: int
    down: int

    def flipped(self) -> Card:
        return Card(self.down, self.up)

    def __str__(self) -> str:
        return f"{self.up}/{self.down}"


type Cards = tuple[Card, ...]
type Deal = tuple[Cards, ...]  # one round's hands, by seat

# Every deal shares these 90 objects.
FACES = {f"{up}/{down}": Card(up, down) for up, down in permutations(range(1, HIGHEST + 1), 2)}


def flip_hand(hand: Cards) -> Cards:
    return tuple(card.flipped() for card in hand)


def deck(players: int) -> Cards:
    """The cards used by that many players, each with its lower number up."""
    highest = HIGHEST - 1 if players == 3 else HIGHEST
    cards = tuple(Card(*pair) for pair in combinations(range(1, highest + 1), 2))
    return cards[:-1] if players in (2, 4) else cards  # the last card is 9/10


def deal_rounds(players: int, random: Random) -> tuple[Deal, ...]:
    """Deal a whole game. Two players use half the deck a round, so one shuffle serves both."""
    size = HAND_SIZES[players]
    pile: list[Card] = []

    def draw() -> Card:
        if not pile:
            pile.extend(deck(players))
            random.shuffle(pile)
        card = pile.pop()
        return FACES[str(card.flipped() if random.getrandbits(1) else card)]

    return tuple(
        tuple(tuple(draw() for _ in range(size)) for _seat in range(players))
        for _round in range(players)
    )
