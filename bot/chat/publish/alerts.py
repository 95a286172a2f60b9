"""Turn alerts: at most one mention a turn, removed once the player moves."""

from collections.abc import Mapping
from contextlib import suppress

from bot.chat.app import App
from bot.chat.publish.channel_sender import ChannelSender, LostMessageError
from bot.chat.publish.panel import Panel
from bot.chat.publish.rate_limiter import Priority
from bot.chat.publish.writer import BlockedError, TableWriter
from bot.model import Alerts, Clock, PostedAlert, position_of
from bot.model.state import TableState
from bot.screens.alerts import turn_alert
from engine import Game

SILENCE = 15  # seconds without a tap, after which a player counts as idle


class TurnAlerts(TableWriter):
    """Posts and removes the alerts of one table."""

    def __init__(
        self, app: App, state: TableState, sender: ChannelSender, panels: Mapping[int, Panel]
    ) -> None:
        super().__init__(state, app.services.scheduler, app.services.downtime.table_failed)
        self._app = app
        self._sender = sender
        self._panels = panels
        self._unchecked = False
        self._posted: dict[int, PostedAlert] | None = None  # by seat
        self._alerted_at: dict[int, int] = {}  # by seat, the position of its last alert
        self._position = -1
        self._position_since = 0.0

    @property
    def behind(self) -> bool:
        return self._unchecked

    def update(self, state: TableState) -> None:
        self._unchecked = state.dealt is not None
        super().update(state)

    async def write(self) -> None:
        self._unchecked = False
        try:
            with suppress(BlockedError):  # it is updated again when the channel's trouble changes
                await self._check()
        except BaseException:
            self._unchecked = True
            raise

    async def _check(self) -> None:
        services = self._app.services
        if self._posted is None:
            self._posted = await services.messages.alerts(self.state.id)
            self._alerted_at = {seat: alert.position for seat, alert in self._posted.items()}
        if self._position != position_of(self.state.game):
            self._position, self._position_since = position_of(self.state.game), services.now()

        for seat, alert in list(self._posted.items()):
            if not (alert.editable and _still_waits(self.state, seat, alert)):
                await self._sender.delete(alert.message_id)
                del self._posted[seat]
                await services.messages.drop_alert(self.state.id, seat)
            elif alert.deadline != self.state.table.deadline:
                self._posted[seat] = alert = await self._correct(seat, alert)
                await services.messages.add_alert(self.state.id, seat, alert)

        delays = []
        for seat in self.state.people_to_move:
            delay = await self._delay(seat)
            if delay is not None and delay > 0:
                delays.append(delay)
            elif delay is not None and (posted := await self._send(seat)):
                self._posted[seat] = posted
                await services.messages.add_alert(self.state.id, seat, posted)
        if delays:
            self._scheduler.later(("silence", self), min(delays), self._check_again)
        else:
            self._scheduler.cancel(("silence", self))

    async def _delay(self, seat: int) -> float | None:
        """Seconds until that seat's alert is due, or None if it gets none this turn."""
        state, table = self.state, self.state.table
        user = table.seats[seat].person.id
        if self._alerted_at.get(seat, -1) >= _turn_began(state.game, seat):
            return None
        wish = (await self._app.services.preferences.of_person(user)).alerts
        panel = self._panels.get(user)
        if wish is Alerts.NEVER or (table.event_id and not position_of(state.game)):
            return None  # an event has just called them to the table
        if panel is None or not panel.live:
            return 0
        just_moved = state.movers[-1:] == (user,)
        if (wish is Alerts.ALWAYS or table.clock is Clock.DAILY) and not just_moved:
            return 0
        if table.alone:  # thinking keeps nobody waiting
            return None
        return max(self._position_since, panel.tapped_at) + SILENCE - self._app.services.now()

    async def _send(self, seat: int) -> PostedAlert | None:
        position = self._position
        fmt = await self._app.formatters.for_server(self.state.table)
        await self._sender.acquire(Priority.PING, to_post=True)
        state = self.state
        if position_of(state.game) != position or seat not in state.people_to_move:
            return None
        user = state.table.seats[seat].person.id
        screen = turn_alert(fmt, state.table, state.game.spectate(), user)
        message_id = await self._sender.post(screen, f"alert {seat} {position}", [user])
        self._alerted_at[seat] = position
        return PostedAlert(position, message_id, state.table.deadline)

    async def _correct(self, seat: int, alert: PostedAlert) -> PostedAlert:
        """An edit notifies nobody, so the turn still has one alert."""
        fmt = await self._app.formatters.for_server(self.state.table)
        await self._sender.pace_edit(alert.message_id)
        await self._sender.acquire(Priority.DELETE, to_post=False)
        table, game = self.state.table, self.state.game.spectate()
        with suppress(LostMessageError):
            screen = turn_alert(fmt, table, game, table.seats[seat].person.id)
            await self._sender.edit(alert.message_id, screen)
        return alert._replace(deadline=table.deadline)


def _still_waits(state: TableState, seat: int, alert: PostedAlert) -> bool:
    return position_of(state.game) == alert.position and seat in state.people_to_move


def _turn_began(game: Game, seat: int) -> int:
    """Its position. With two players a scouter moves again, and that is still the same turn."""
    began = position_of(game)
    for event in reversed(game.history[-1]):
        if event.seat != seat:
            break
        began -= 1
    return began
