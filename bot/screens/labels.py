"""The names of the choices that both commands and screens offer."""

from bot.language import N_
from bot.model import Alerts, Clock
from engine import Level

LEVEL_NAMES = {
    Level.EASY: N_("Easy"),
    Level.NORMAL: N_("Normal"),
    Level.HARD: N_("Hard"),
    Level.EXPERT: N_("Expert"),
}
CLOCK_NAMES = {
    Clock.BLITZ: N_("Blitz: 30 seconds a turn"),
    Clock.LIVE: N_("Live: 2 minutes a turn"),
    Clock.DAILY: N_("Daily: 24 hours a turn"),
}
ALERT_NAMES = {
    Alerts.ALWAYS: N_("Always"),
    Alerts.IDLE: N_("When idle"),
    Alerts.NEVER: N_("Never"),
}
