"""Turn alerts: at most one mention a turn, removed once the player moves."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress

from bot.chat.app import App
from bot.chat.live import BlockedError, Writer
from bot.chat.outlet import Outlet
from bot.chat.pacer import Urgency
from bot.chat.panel import Panel
from bot.model import Alerts, Clock, Table, position
from bot.screens.table import alert
from bot.storage.boards import Alert
from bot.tables.turns import is_current, people_to_move

SILENCE = 15  # seconds


class Alerter(Writer):
    def __init__(self, app: App, table: Table, outlet: Outlet, panels: Mapping[int, Panel]) -> None:
        super().__init__(table, app.chores)
        self._app = app
        self._outlet = outlet
        self._panels = panels
        self._unchecked = False
        self._standing: dict[int, Alert] | None = None  # by seat
        self._spent: dict[int, int] = {}  # by seat, the last turn that had an alert
        self._began = (-1, 0.0)  # a position, and when it was first seen

    @property
    def behind(self) -> bool:
        return self._unchecked

    def update(self, table: Table) -> None:
        self._unchecked = table.dealt is not None
        super().update(table)

    async def write(self) -> None:
        self._unchecked = False
        try:
            with suppress(BlockedError):  # a change of trouble brings another look
                await self._check()
        except BaseException:
            self._unchecked = True
            raise

    async def _check(self) -> None:
        boards = self._app.store.boards
        if self._standing is None:
            self._standing = await boards.alerts(self.table.id)
            self._spent = {seat: sent.position for seat, sent in self._standing.items()}
        if self._began[0] != position(self.table.game):
            self._began = (position(self.table.game), self._app.now())

        for seat, sent in list(self._standing.items()):
            if not _still_waits(self.table, seat, sent):
                await self._outlet.delete(sent.message_id)
                del self._standing[seat]
                await boards.drop_alert(self.table.id, seat)

        waits = []
        for seat in people_to_move(self.table):
            wait = await self._wait(seat)
            if wait is not None and wait > 0:
                waits.append(wait)
            elif wait is not None and (posted := await self._send(seat)):
                self._standing[seat] = posted
                await boards.add_alert(self.table.id, seat, posted)
        if waits:
            self._chores.later(("silence", self), min(waits), self._look_again)
        else:
            self._chores.cancel(("silence", self))

    async def _look_again(self) -> None:
        self.update(self.table)

    async def _wait(self, seat: int) -> float | None:
        """Seconds until that seat's alert is due, or None if it gets none this turn."""
        table = self.table
        user = table.seats[seat].person.id
        if self._spent.get(seat, -1) >= _turn_began(table, seat):
            return None
        wish = (await self._app.store.people.preferences(user)).alerts
        panel = self._panels.get(user)
        if wish is Alerts.NEVER:
            return None
        if panel is None or not panel.live:
            return 0
        just_moved = table.movers[-1:] == (user,)
        if (wish is Alerts.ALWAYS or table.clock is Clock.DAILY) and not just_moved:
            return 0
        if table.people == 1:  # thinking keeps nobody waiting
            return None
        return max(self._began[1], panel.tapped_at) + SILENCE - self._app.now()

    async def _send(self, seat: int) -> Alert | None:
        now_at = self._began[0]
        pen = await self._app.server_pen(self.table)
        await self._outlet.turn(Urgency.PING, to_post=True)
        table = self.table
        if not is_current(table, seat, now_at) or table.seats[seat].automatic:
            return None
        user = table.seats[seat].person.id
        screen = alert(pen, table, table.game.observe(None), user)
        message_id = await self._outlet.post(screen, f"alert {seat} {now_at}", mention=user)
        self._spent[seat] = now_at
        return Alert(now_at, message_id)


def _still_waits(table: Table, seat: int, sent: Alert) -> bool:
    """Also after the stand-in's scout in a game of two, which leaves the turn with that seat."""
    now_at = position(table.game)
    unanswered = now_at == sent.position or not table.movers[-1]
    same_turn = _turn_began(table, seat) <= sent.position
    return is_current(table, seat, now_at) and same_turn and unanswered


def _turn_began(table: Table, seat: int) -> int:
    """With two players a scouter moves again, and that is still the same turn."""
    began = position(table.game)
    for event in reversed(table.game.history[-1]):
        if event.seat != seat:
            break
        began -= 1
    return began
