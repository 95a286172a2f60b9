"""What a panel tells its player besides the game."""

from typing import NamedTuple

from bot.model import Lesson, Refusal
from bot.screens import confirm
from bot.screens.formatter import Formatter
from bot.screens.layout import quote, small
from bot.screens.refusals import Refused, explain, say_refusal


class Notes(NamedTuple):
    """What a player should read before they tap."""

    lesson: Lesson | None = None
    remark: str = ""  # on an earlier tap of this turn
    channel_trouble: Refusal | None = None
    stopped: bool = False  # the panel no longer updates by itself
    over_share: bool = False  # they would forfeit if the game ended now
    newcomer: bool = False

    def quoted(self, fmt: Formatter) -> list[str]:
        sentences = (
            self.newcomer and fmt.say("New to SCOUT? The tutorial takes three minutes."),
            self.remark,
            self.over_share and confirm.over_share(fmt),
            self.channel_trouble and f"⚠️ {say_refusal(fmt, self.channel_trouble)}",
        )
        return [quote(sentence) for sentence in sentences if sentence]

    def footnote(self, fmt: Formatter) -> str:
        return small(fmt.say("💤 Not updating. Any button wakes it.")) if self.stopped else ""


NO_NOTES = Notes()


def moved_on(fmt: Formatter) -> str:
    return fmt.say("The game had moved on. This is how it stands.")


def tip(fmt: Formatter, error: Refused) -> str:
    return f"💡 {explain(fmt, error)}"
