"""The audit notices a lost or a doubled move."""

from dataclasses import replace

import pytest

from bot.storage import Database, Store
from tools.load.ledger import Ledger, Play
from tools.load.stock import played, table_of

GAME = played(0, players=3, moves=5)  # three keeps or flips, then two turns
PLAYS = [
    Play(1, seat, position, str(move))
    for (seat, move), position in zip(GAME.moves, (0, 0, 0, 1, 2), strict=True)
]
UNSTORED = PLAYS[-1]._replace(position=5)


@pytest.fixture
async def path(tmp_path):
    """The last move was the computer's."""
    state = table_of(1, 10, 20, [101, 102, 103], GAME, now=0)
    database = await Database.open(tmp_path / "scout.db")
    await Store(database).tables.save(
        None, state.with_table(replace(state.table, movers=(*state.movers[:-1], 0))), ()
    )
    await database.close()
    return database.path


@pytest.mark.parametrize(
    ("tapped", "confirmed", "lost", "doubled"),
    [
        pytest.param(PLAYS[:4], PLAYS[:4], 0, 0, id="all is well"),
        pytest.param([*PLAYS[:4], UNSTORED], PLAYS[:3], 0, 0, id="unanswered taps go either way"),
        pytest.param([*PLAYS[:4], UNSTORED], [UNSTORED], 1, 0, id="confirmed and not stored"),
        pytest.param(PLAYS, PLAYS, 1, 0, id="confirmed and left to the stand-in"),
        pytest.param(PLAYS[:3], PLAYS[:3], 0, 1, id="stored and never tapped"),
    ],
)
def test_audit(path, tapped, confirmed, lost, doubled):
    assert Ledger(set(tapped), set(confirmed)).audit(path) == (lost, doubled)
