"""Play a person's seat in SimCord by its buttons, taking the first move that is offered."""

import discord

from bot.cli.simulation import Simulation
from bot.screens import actions
from bot.screens.custom_id import Action

_MOST_TAPS = 3000


def buttons(message: discord.Message, action: type[Action]) -> list[str]:
    """The `custom_id` of each enabled button with that action."""
    return [
        item.custom_id
        for item in discord.ui.LayoutView.from_message(message).walk_children()
        if isinstance(item, discord.ui.Button)
        and not item.disabled
        and item.custom_id
        and isinstance(Action.decode(item.custom_id), action)
    ]


def panel(world: Simulation) -> discord.Message:
    """The newest message that only the player sees and that has an `onward` button."""
    newest_first = reversed(world.channel.history(viewer=world.player))
    return next(each for each in newest_first if each.flags.ephemeral and onward(each))


def onward(message: discord.Message) -> list[str]:
    """The buttons that lead to a move, the nearest first; at the end, Rematch."""
    kinds = actions.Play, actions.Select, actions.Rematch
    return [*buttons(message, kind) for kind in kinds]


def finished(message: discord.Message) -> bool:
    return bool(buttons(message, actions.Rematch))


async def play(world: Simulation) -> int:
    """Tap until the game is over. Returns the number of taps."""
    for taps in range(_MOST_TAPS):
        shown = panel(world)
        if finished(shown):
            return taps
        await world.player.click(shown, custom_id=onward(shown)[0])
        await world.env.advance_time(1)  # or the limit on taps would fill up
    raise RuntimeError(f"the game did not end in {_MOST_TAPS} taps")
