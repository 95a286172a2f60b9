"""What each button and menu does, one file to a topic. Its handler is in `bot.chat.features`."""

# ruff: noqa: F403, because a list of the names would be one more place to add each action

from bot.screens.actions.base import *
from bot.screens.actions.boards import *
from bot.screens.actions.events import *
from bot.screens.actions.home import *
from bot.screens.actions.lobby import *
from bot.screens.actions.panel import *
from bot.screens.actions.past_games import *
from bot.screens.actions.preferences import *
from bot.screens.actions.private_tables import *
from bot.screens.actions.seats import *
from bot.screens.actions.settings import *
