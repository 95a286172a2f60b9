"""The rating rule. Users 1, 2 and so on start in that order, as beginners on 1000 points."""

from collections import Counter
from contextlib import suppress
from itertools import pairwise
from random import Random

import pytest

from bot.model import COMPUTER, NOBODY, Forfeit, Presence, Rating, RefusalError
from bot.tables import ending, seating
from bot.tables.forfeits import STAND_IN_SHARE
from bot.tables.ratings import new_ratings, ranking
from engine import FLIP, KEEP
from tests.bot.prepared import after_round, caller, missing, played, started, step


def changes(state, before=None):
    before = before or {}
    return {
        new.user: new.points - (before[new.user].points if new.user in before else 1000)
        for new in new_ratings(state, before)
    }


def finished(*totals):
    state = played(started(len(totals)))
    for number, total in enumerate(totals):
        state = state.with_table(seating.with_seat(state.table, number, total=total))
    return state


def leaving(state, *users):
    for user in users:
        state = step(state, seating.leave, user)
    return state


def test_totals_rank_people_and_a_tie_is_level():
    changed = changes(finished(5, 9, 5))
    assert changed[2] > changed[1] == changed[3]


def test_a_forfeit_ranks_last_whatever_the_seat_scored():
    changed = changes(step(finished(50, -9), seating.forfeit, 0))
    assert changed[1] < 0 < changed[2]


def test_a_game_cut_short_decides_nothing_but_a_forfeit():
    state = after_round(started(3))
    assert changes(step(state, ending.close)) == {}
    changed = changes(step(leaving(state, 1), ending.close))
    assert changed[1] < 0 < changed[2] == changed[3]


def test_leaving_at_once_or_after_only_a_keep_earns_nobody_anything():
    for moves in (0, 2, 3):
        assert changes(leaving(played(started(2), moves), 2, 1)) == {}
    assert changes(played(leaving(played(started(2), 2), 2))) == {}


def test_before_a_round_is_finished_a_leaver_loses_and_nobody_gains():
    state = played(started(3), 9)
    assert not state.game.results
    changed = changes(leaving(state, 3, 2, 1))
    assert changed.keys() == {2, 3}
    assert max(changed.values()) < 0


def test_when_everybody_forfeits_the_first_to_go_is_last_even_after_coming_back():
    state = step(leaving(after_round(started(2)), 1), seating.join, caller(1).person)
    while not state.table.seats[1].forfeit:
        state = missing(state, 1) if state.game.to_move == (1,) else played(state, 1)
    state = played(state)
    assert all(seat.forfeit for seat in state.table.seats)
    assert changes(state)[1] < 0 < changes(state)[2]


def test_those_who_forfeited_together_in_an_older_release_change_nothing():
    state = finished(5, 9)
    for number in (0, 1):
        state = state.with_table(seating.with_seat(state.table, number, forfeit=Forfeit(0, 1)))
    assert changes(state) == {}


@pytest.mark.parametrize("own_moves", [0, 1])
def test_the_stand_ins_share_counts_in_an_abandoned_game(own_moves):
    state = after_round(step(played(started(2), 2 + own_moves), seating.step_away, 1))
    changed = changes(leaving(step(leaving(state, 2), seating.come_back, 1), 1))
    assert changed[1] < 0 if own_moves else changed == {}


def test_one_missed_turn_does_not_rank_below_somebody_who_then_quits():
    state = played(missing(played(started(3), 3), 0), 5)
    places = [each.place for each in ranking(step(leaving(state, 2), ending.close))]
    assert places == [1, 2, 0]


def taking_turns(state, pattern):
    """User 2 takes their next turns: "x" for a miss and "." for a move."""
    for turn in pattern:
        while state.game.to_move != (1,) or state.game.flipping:
            state = played(state, 1)
        state = missing(state, 1) if turn == "x" else played(state, 1)
    return state


@pytest.mark.parametrize(("before", "after"), [("x.", "xx"), (".x", "x"), ("x.x..", "")])
def test_scattered_misses_do_not_rank_below_somebody_who_then_quits(before, after):
    state = leaving(taking_turns(started(2, 1), before), 1)
    state = taking_turns(step(state, seating.join, caller(1).person), after)
    quitter, other = ranking(step(state, ending.close))
    assert (quitter.place, other.place, other.forfeited) == (1, 0, True)


@pytest.mark.parametrize("back_first", [True, False])
def test_stepping_away_ranks_below_a_quitter_only_if_it_lasted_until_they_quit(back_first):
    state = played(step(taking_turns(started(2, 1), "."), seating.step_away, 2), 9)
    state = state if back_first else leaving(state, 1)
    state = taking_turns(step(state, seating.come_back, 2), ".")
    state = leaving(state, 1) if back_first else state
    places = [each.place for each in ranking(step(state, ending.close))]
    assert places == ([1, 0] if back_first else [0, 1])


def test_a_beginner_cannot_gain_by_forfeiting_to_a_champion():
    champion = Rating(2, "champion", mu=60, sigma=1, points=2140, games=99)
    assert changes(step(finished(0, 0), seating.forfeit, 0), {2: champion})[1] <= 0


def wander(random):
    """A closed table after random leaving, idling, returning and erasing, and who did what."""
    people = random.randint(2, 4)
    state = started(people, random.randint(0, 1), game=None)
    quitters, erased, unrest = [], set(), random.choice((0.01, 0.05, 0.3))
    while state.table.open:
        user = random.randint(1, people + 1)  # the last is a newcomer
        before = state.table
        if state.table.paused or random.random() < unrest:
            change = random.choice(
                (seating.leave, seating.step_away, seating.come_back, seating.come_back)
                + (lambda table, user: seating.join(table, caller(user).person),) * 2
                + (seating.anonymise, ending.vote_to_end)
            )
            if user not in erased:
                with suppress(RefusalError):
                    state = step(state, change, user)
                    erased |= {user} if change is seating.anonymise else set()
        elif state.people_to_move and before.people > 1 and random.random() < unrest:
            state = missing(state, state.people_to_move[0])
        else:
            state = played(state, 1)
        for number, seat in enumerate(state.table.seats[:people]):
            if seat.presence in (Presence.LEFT, Presence.IDLE) and number + 1 not in quitters:
                quitters.append(number + 1)
    return state, quitters, erased


@pytest.mark.parametrize("seed", range(4))
def test_no_sequence_rewards_a_quitter_or_a_game_without_a_round(seed):
    random, met = Random(seed), Counter()
    for _ in range(100):
        state, quitters, erased = wander(random)
        before = {
            user: Rating(user, "", mu, sigma, round(1000 + 20 * (mu - 3 * sigma)), 5)
            for user in range(1, 6)
            for mu, sigma in [(random.uniform(10, 45), random.uniform(1, 8.3))]
        }
        changed = changes(state, before)
        places = {each.person.id: each.place for each in ranking(state) if each.person != NOBODY}
        log = list(zip(state.game.moves, state.movers, strict=True))
        turns = {
            user: [
                mover
                for (seat, move), mover in log
                if seat == user - 1 and move not in (KEEP, FLIP)
            ]
            for user in places
        }
        stayers = [u for u in places if u not in quitters and COMPUTER not in turns[u]]
        # Never absent for two turns running, whatever share their single misses add up to.
        present = [u for u in places if (COMPUTER, COMPUTER) not in pairwise(turns[u])]
        ranked_quitters = [user for user in quitters if user in places]

        assert changed.keys() <= places.keys() - erased
        assert all(user in turns[user] for user in places)
        assert all(
            places[q] > places[p] for q in ranked_quitters for p in present if p not in quitters
        )
        assert all(
            places[first] > places[later]
            for first, later in pairwise(ranked_quitters)
            if later in present
        )
        if not state.game.results:
            assert all(change <= 0 for change in changed.values())
            assert all(q in changed for q in ranked_quitters if stayers)
        for user in places:
            share = turns[user].count(COMPUTER) / len(turns[user])
            if state.game.players > 2 and share > STAND_IN_SHARE and user not in quitters:
                assert all(places[user] > places[stayer] for stayer in stayers)
                met["over the share"] += bool(stayers)
        met["quitter and stayer"] += bool(ranked_quitters and stayers)
        met["no round"] += bool(changed and not state.game.results)
    assert len(+met) == 3, met
