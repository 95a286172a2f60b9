"""What a closing table earns its players."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from operator import itemgetter

from bot.model import Kind, LevelRecord, Status
from bot.model.state import TableState
from bot.services.locks import KeyedLock
from bot.storage import Statement, Store
from bot.storage.dailies import add_score
from bot.storage.history import add_history
from bot.storage.scores import add_level_record, add_stats, set_rating
from bot.tables.ratings import new_ratings, ranking, with_changes
from bot.tables.stats import stats_by_user


class ResultRecorder:
    """Works out the history, statistics and ratings that commit with a table's last change."""

    def __init__(self, store: Store) -> None:
        self._scores = store.scores
        self.rating_locks = KeyedLock()  # by server

    @asynccontextmanager
    async def recording(
        self, state: TableState
    ) -> AsyncIterator[tuple[TableState, Sequence[Statement]]]:
        """Commit what this gives inside the block, where nothing else can change the ratings."""
        table = state.table
        records = _records(state) if table.status is Status.FINISHED else []
        ranked = ranking(state)
        if not ranked:
            yield state, records
            return
        # Two games that end together may share a player, whose rating both read and write.
        async with self.rating_locks.hold(table.guild_id):
            found = [await self._scores.rating(each.person.id, table.guild_id) for each in ranked]
            before = {rating.user: rating for rating in found if rating}
            new = new_ratings(state, before)
            records += [set_rating(table.guild_id, rating) for rating in new]
            yield state.with_table(with_changes(table, before, new)), records


def _records(state: TableState) -> list[Statement]:
    table = state.table
    people = [holder.id for seat in table.seats for holder in seat.holders if holder.id]
    statements = [add_history(table, user) for user in people]
    for user, stats in stats_by_user(state).items():
        statements.append(add_stats(table.guild_id, user, stats))
        if level := table.strongest_level:
            statements.append(
                add_level_record(table.guild_id, user, LevelRecord(level, 1, stats.wins))
            )
        if table.kind is Kind.DAILY:
            statements.append(add_score(user, table.day, stats.points))
    return sorted(statements, key=itemgetter(0))  # neighbours with the same SQL run as one
