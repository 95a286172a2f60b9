import subprocess
import sys

NOISY = """
import logging
from bot.cli.logs import start_logging
from bot.settings import Settings

start_logging(Settings(token="bot." + "secret", log_level="DEBUG"))
logging.getLogger("bot.tables").info("our own detail")
logging.getLogger("discord.gateway").debug("a payload with a hand")
logging.getLogger("aiosqlite").debug("a statement with a hand")
request = "url='/api/webhooks/12/{0}/messages/@original' /interactions/34/{0}/callback Bot bot.{0}"
try:
    raise OSError(request.format("sec" + "ret"))
except OSError:
    logging.getLogger("discord.client").exception("It failed")
"""


def test_even_debug_logs_and_tracebacks_hold_no_token_or_payload():
    log = subprocess.run([sys.executable, "-c", NOISY], capture_output=True, text=True).stderr
    assert "INFO bot.tables: our own detail" in log
    assert "/webhooks/12/[token]/messages/@original' /interactions/34/[token]/callback" in log
    assert "secret" not in log
    assert "hand" not in log
