from bot.model import Refusal, RefusalError, Topic
from bot.screens.formatter import Formatter
from bot.screens.labels import LEVEL_NAMES
from bot.screens.refusals import SENTENCES, explain
from bot.screens.tutorial import LESSONS, NUDGES
from engine import Level


def test_every_code_has_its_words():
    assert set(SENTENCES) == set(Refusal)
    assert set(LESSONS) == set(Topic) == {*NUDGES, Topic.FREE_PLAY}
    assert list(LEVEL_NAMES) == list(Level)


def test_what_a_refusal_quotes_stays_text():
    error = RefusalError(Refusal.RECORD_INVALID, fault="**@everyone**")
    assert explain(Formatter("en", {}), error).endswith("\\*\\*\\@\u200beveryone\\*\\*")
