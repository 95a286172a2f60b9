"""A server's leaderboards and seasons."""

from bot.model import Board, Caller, Page, Person, Refusal, RefusalError, Season
from bot.services.registry import TableRegistry
from bot.storage import Store, boards

LINES_A_PAGE = 10
SEASONS_A_PAGE = 5


class BoardService:
    """Reads them for anyone on the server, and lets its admins decide who is on them."""

    def __init__(self, store: Store, registry: TableRegistry) -> None:
        self._boards = store.boards
        self._registry = registry

    async def season(self, guild_id: int, number: int = 0) -> Season:
        """The current one, unless a past one has that `number`."""
        past = await self._boards.past_seasons(guild_id)
        current = Season(len(past) + 1, past[0].ended_at if past else None)
        return next((season for season in past if season.number == number), current)

    async def ratings(self, caller: Caller, season: Season, page: int = 0) -> Board:
        source = boards.ratings(caller.place.guild_id, season.number if season.ended_at else 0)
        return await self._read(source, caller, page)

    async def daily(self, caller: Caller, day: int, page: int) -> Board:
        return await self._read(boards.daily(caller.place.guild_id, day), caller, page)

    async def past_seasons(self, caller: Caller, page: int) -> Page[tuple[Season, Board]]:
        """Each with the top of its leaderboard."""
        rest = (await self._boards.past_seasons(caller.place.guild_id))[page * SEASONS_A_PAGE :]
        shown = [(season, await self.ratings(caller, season)) for season in rest[:SEASONS_A_PAGE]]
        return Page(shown, page, SEASONS_A_PAGE, len(rest) > SEASONS_A_PAGE)

    async def new_season(self, caller: Caller, ending: int | None) -> Season:
        """Returns the season that has ended. It does so once, however often that is asked for."""
        caller.require_admin()
        guild_id = caller.place.guild_id
        async with self._registry.results.rating_locks.hold(guild_id):
            season = await self.season(guild_id, ending or 0)
            if season.ended_at is None:
                if not await self._boards.has_ratings(guild_id):
                    raise RefusalError(Refusal.EMPTY_SEASON)
                await self._boards.archive(guild_id, season, self._registry.now())
        return await self.season(guild_id, season.number)

    async def is_unlisted(self, caller: Caller) -> bool:
        return await self._boards.is_unlisted(caller.place.guild_id, caller.id)

    async def unlisted(self, caller: Caller, page: int) -> Page[Person]:
        caller.require_admin()
        window = page * LINES_A_PAGE, LINES_A_PAGE + 1
        return Page.cut(
            await self._boards.unlisted(caller.place.guild_id, *window), page, LINES_A_PAGE
        )

    async def set_listed(self, caller: Caller, user: int, *, listed: bool) -> None:
        caller.require_admin()
        await self._boards.set_listed(caller.place.guild_id, user, listed=listed)

    async def _read(self, source: boards.Source, caller: Caller, page: int) -> Board:
        """A page that the board no longer has gives its last one."""
        board = await self._boards.read(source, page, LINES_A_PAGE, caller.id)
        last = max(board.size - 1, 0) // LINES_A_PAGE
        return board if page <= last else await self._read(source, caller, last)
