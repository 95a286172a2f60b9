"""Games dealt to order, and the tables that go with them."""

import random
from contextlib import contextmanager

import pytest

from bot.model import (
    Caller,
    Clock,
    Entrant,
    Event,
    Kind,
    Person,
    Place,
    RefusalError,
    Seat,
    Status,
    Table,
)
from bot.tables import seating, turns
from bot.tables.clocks import next_version
from bot.tables.lobby import begin
from engine import Game, Level, Move, parse_move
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
        observation = game.observe(seat)
        plain = [move for move in game.legal_moves(seat) if not (move.scout and move.show)]
        moves = [move for move in plain if not observation.ends_round(move)] or plain
        wanted = [move for move in moves if bool(move.scout) == (seat == 0)] or moves
        if seat and len(observation.hand) < max(observation.hand_sizes[1:]):
            wanted = [move for move in moves if move.scout] or wanted
        game = game.play(seat, min(wanted, key=lambda move: (_size(move), choice(range(99)))))


def table_for(game, name="player", **facts):
    seats = tuple(Seat((Person(number + 1, name),)) for number in range(game.players))
    plain = {"kind": Kind.CHANNEL, "status": Status.PLAYING, "seats": seats, "deadline": 2e9}
    longest = {"id": 2**63 - 1, "number": 10**9, "channel_id": 10**18}
    return Table(guild_id=1, locale="en-US", host=1, **longest | plain | facts)


def caller(user, **powers):
    """Someone in the channel of the tables that are made here."""
    return Caller(Person(user, f"user {user}"), Place(1, 10**18, "en-US"), **powers)


def lobby_of(people, computers=0, **facts):
    """Users 1, 2 and so on, with user 1 as host."""
    seats = [Seat((caller(user).person,)) for user in range(1, people + 1)]
    seats += [Seat(level=Level.NORMAL)] * computers
    plain = {
        "id": 1,
        "number": 1,
        "kind": Kind.CHANNEL,
        "host": 1,
        "rated": True,
        "seats": tuple(seats),
    }
    return Table(guild_id=1, locale="en-US", **{"channel_id": 10**18} | plain | facts)


def started(people, computers=0, *, game=None, **facts):
    """That lobby, dealt at time 0."""
    state = begin(lobby_of(people, computers, **facts), game or dealt(people + computers), seed=0)
    return next_version(None, state, now=0, pace=0, by_person=True)


def event_of(people, games=3):
    entrants = tuple(Entrant(person) for person in people)
    place = {"guild_id": 1, "channel_id": 1, "locale": "en-US"}
    return Event(
        id=1, games=games, rounds=0, clock=Clock.LIVE, created_at=0, entrants=entrants, **place
    )


def some_move(state, seat):
    """The longest show if there is one, so that rounds are short."""
    return max(state.game.legal_moves(seat), key=lambda move: (not move.scout, _size(move)))


def played(state, moves=10**6, by_stand_in=lambda state, seat: False):
    """After that many more moves. People make their own, unless `by_stand_in` says otherwise."""
    while moves and state.table.open and not state.table.paused:
        seat, moves = state.game.to_move[0], moves - 1
        holder, move = state.table.seats[seat], some_move(state, seat)
        if holder.automatic:
            state = turns.play_computers(state, {seat: [move]}, state.position)
        elif by_stand_in(state, seat):
            state = state.with_table(seating.step_away(state.table, holder.person.id))
            state = turns.play_computers(state, {seat: [move]}, state.position)
            state = state.with_table(seating.come_back(state.table, holder.person.id))
        else:
            state = turns.play(state, holder.person.id, move, state.position)
    return state


def missing(state, seat):
    """After that seat's clock runs out."""
    moves = {seat: [some_move(state, seat)]}
    return turns.time_out(state, moves, state.position, state.table.deadline)


def after_round(state, **how):
    rounds = len(state.game.results)
    while len(state.game.results) == rounds:
        state = played(state, 1, **how)
    return state


def step(state, change, *arguments):
    return state.with_table(change(state.table, *arguments))


@contextmanager
def refused(code):
    with pytest.raises(RefusalError) as raised:
        yield
    assert raised.value.code is code


def _size(move: Move):
    return move.show.stop - move.show.start if move.show else 0
