"""`python -m bot` is `scout-bot`."""

import sys

from bot.cli import main

sys.exit(main())
