"""A lobby's mentions: of those it is opened for, and of a host who has looked away."""

from collections.abc import Mapping, Sequence

from bot.chat.app import App
from bot.chat.publish.channel_sender import ChannelSender
from bot.chat.publish.panel import Panel
from bot.chat.publish.rate_limiter import Priority
from bot.chat.publish.writer import TableWriter
from bot.model import PostedAlert, Status
from bot.model.state import TableState
from bot.screens.calls import host_call, invitation
from bot.screens.layout import PublicScreen

LOOKED_AWAY = 30  # seconds since the host's last tap

# They are stored as alerts for these seats, and so go when the game's own alerts begin.
_INVITATION, _FIRST_HOST = -1, -2  # a host in a later seat counts on down


class LobbyCalls(TableWriter):
    """Posts the invitation once, and calls each host at most once."""

    def __init__(
        self, app: App, state: TableState, sender: ChannelSender, panels: Mapping[int, Panel]
    ) -> None:
        super().__init__(state, app.services.scheduler, app.services.downtime.table_failed)
        self._app = app
        self._sender = sender
        self._panels = panels
        self._invited: Sequence[int] = ()
        self._host_unchecked = False
        self._hosts_called: set[int | None] = set()

    @property
    def behind(self) -> bool:
        return self.state.table.status is Status.LOBBY and bool(
            self._invited or self._host_unchecked
        )

    def invite(self, users: Sequence[int]) -> None:
        self._invited = users
        self.wake()

    def update(self, state: TableState) -> None:
        table = state.table
        done = table.host in self._hosts_called or table.starts_itself
        self._host_unchecked = table.status is Status.LOBBY and table.people > 1 and not done
        super().update(state)

    async def write(self) -> None:
        fmt = await self._app.formatters.for_server(self.state.table)
        if self._invited:
            await self._post(
                _INVITATION, invitation(fmt, self.state.table, self._invited), self._invited
            )
            self._invited = ()
            return
        services, table = self._app.services, self.state.table
        panel = self._panels.get(table.host or 0)
        wait = panel.tapped_at + LOOKED_AWAY - services.now() if panel else 0
        if wait > 0:
            self._scheduler.later(("host", self), wait, self._check_again)
        elif table.host and table.people > 1:
            number = table.seat_of(table.host) or 0
            called = _FIRST_HOST - number in await services.messages.alerts(table.id)
            away = table.seats[number].automatic
            if not (called or away) and await services.calls.wants_mentions(table.host):
                await self._post(_FIRST_HOST - number, host_call(fmt, table), [table.host])
            self._hosts_called.add(table.host)
        if self.state.table.host == table.host:
            self._host_unchecked = False

    async def _post(self, seat: int, screen: PublicScreen, users: Sequence[int]) -> None:
        await self._sender.acquire(Priority.PING, to_post=True)
        if self.state.table.status is Status.LOBBY:
            posted = PostedAlert(seat, await self._sender.post(screen, f"call {seat}", users), None)
            await self._app.services.messages.add_alert(self.state.id, seat, posted)
