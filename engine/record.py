"""The JSON form of a game: writing it, and reading it without trusting it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from engine.cards import FACES, HAND_SIZES, Card, Deal, deck
from engine.moves import Move, UnreadableMoveError, parse_move

FORMAT = 2  # which differs from 1 only in that it may have fewer rounds than players


def write(starter: int, deals: Sequence[Deal], moves: Iterable[tuple[int, Move]]) -> dict[str, Any]:
    """In the oldest format that can hold the game, so that most programs can read it."""
    return {
        "format": 1 if len(deals) == len(deals[0]) else 2,
        "starter": starter,
        "deals": [[[str(card) for card in hand] for hand in deal] for deal in deals],
        "moves": [[seat, str(move)] for seat, move in moves],
    }


def read(record: object) -> tuple[int, tuple[Deal, ...], Iterator[tuple[int, Move]]]:
    """The starter, the deals and the moves. A `ValueError` names the first fault.

    Moves are read one at a time, so that an illegal one is found before a later unreadable one.
    """
    if not isinstance(record, dict):
        raise ValueError("a record must be a JSON object")
    version = record.get("format")
    if type(version) is int and version > FORMAT:
        raise ValueError(f"format: the record is newer than this version, which reads {FORMAT}")
    if type(version) is not int or version < 1:
        raise ValueError(f"format: must be a whole number from 1 to {FORMAT}")
    deals = _read_deals(record.get("deals"), version)
    starter = _read_seat(record.get("starter"), len(deals[0]), "starter")
    moves = record.get("moves")
    if not isinstance(moves, list):
        raise ValueError("moves: must be a list")
    return starter, deals, _read_moves(moves, len(deals[0]))


def _read_seat(seat: object, players: int, where: str) -> int:
    if type(seat) is not int or not 0 <= seat < players:  # `type`, because True is an int too
        raise ValueError(f"{where}: the seat must be a whole number from 0 to {players - 1}")
    return seat


def _read_list(items: object, length: int, what: str, where: str) -> list[object]:
    if not isinstance(items, list) or len(items) != length:
        raise ValueError(f"{where}: must be a list of {length} {what}")
    return items


def _count_players(deals: list[object], version: int) -> int:
    if version == 1:
        if len(deals) not in HAND_SIZES:
            raise ValueError("deals: must be a list of 2 to 5 deals, one per round")
        return len(deals)
    first = deals[0]
    if not isinstance(first, list) or len(first) not in HAND_SIZES:
        raise ValueError("round 1: must be a list of 2 to 5 hands")
    if len(deals) > len(first):
        raise ValueError(f"deals: {len(first)} players play at most {len(first)} rounds")
    return len(first)


def _read_deals(deals: object, version: int) -> tuple[Deal, ...]:
    if not isinstance(deals, list) or not deals:
        raise ValueError("deals: must be a list of deals, one per round")
    players = _count_players(deals, version)
    allowed = set(deck(players))
    used: set[Card] = set()

    def read_card(text: object, where: str) -> Card:
        if not isinstance(text, str) or text not in FACES:
            raise ValueError(f"{where}: must be a card such as '7/2'")
        card = FACES[text]
        either_way = min(card, card.flipped())
        if either_way not in allowed:
            raise ValueError(f"{where}: {card} is not used with {players} players")
        if either_way in used:
            raise ValueError(f"{where}: {card} is dealt twice")
        used.add(either_way)
        return card

    rounds = []
    for number, deal in enumerate(deals, 1):
        if used == allowed:  # two players only get through the deck once
            used.clear()
        hands = []
        for seat, hand in enumerate(_read_list(deal, players, "hands", f"round {number}")):
            where = f"round {number}, seat {seat}"
            cards = enumerate(_read_list(hand, HAND_SIZES[players], "cards", where), 1)
            hands.append(tuple(read_card(card, f"{where}, card {place}") for place, card in cards))
        rounds.append(tuple(hands))
    return tuple(rounds)


def _read_moves(moves: list[object], players: int) -> Iterator[tuple[int, Move]]:
    for number, entry in enumerate(moves, 1):
        where = f"move {number}"
        seat, text = _read_list(entry, 2, "items, a seat and a move", where)
        seat = _read_seat(seat, players, where)
        if not isinstance(text, str):
            raise ValueError(f"{where}: the move must be text such as 'show 4-6'")
        try:
            yield seat, parse_move(text)
        except UnreadableMoveError as error:
            raise ValueError(f"{where}: {error}") from error
