"""Install the bot away from the checkout, and play a whole game on each installation.

python -m tools.check_install     # from a built wheel, then from the checkout's HEAD by git URL
"""

import argparse
import shutil
import subprocess
import sys
import venv
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[1]
_DATA_FILES = ("*.npz", "*.po", "*.sql", "py.typed")


def main() -> None:
    argparse.ArgumentParser("python -m tools.check_install", description=__doc__).parse_args()
    with TemporaryDirectory(prefix="scout-install-") as scratch:
        away = Path(scratch)
        programs = away / "venv" / "bin"
        venv.create(programs.parent, with_pip=True)
        install = (programs / "pip", "install", "-q", "-c", ROOT / "constraints.txt")
        # Only the driver comes along. The bot and the engine must come from the installation.
        (away / "tools").mkdir()
        for driver in ("__init__.py", "autoplay.py", "installed_game.py"):
            shutil.copy(ROOT / "tools" / driver, away / "tools")

        print("From a wheel", flush=True)
        _run(away, programs / "pip", "wheel", "-q", "--no-deps", ROOT)
        (wheel,) = away.glob("*.whl")
        _run(away, *install, wheel)
        # Before an extra is there to hide a dependency that the bot forgot to declare.
        _run(away, programs / "python", "-E", "-c", "import bot.cli.serve, bot.chat.client")
        _run(away, *install, f"{wheel}[demo]")
        _play(away, programs)

        print("From a git URL", flush=True)
        _run(away, programs / "pip", "uninstall", "-q", "-y", "scout-bot")
        _run(away, *install, f"git+{ROOT.as_uri()}")
        _play(away, programs)


def _play(away: Path, programs: Path) -> None:
    shipped = [
        file.relative_to(ROOT)
        for package in ("bot", "engine")
        for pattern in _DATA_FILES
        for file in (ROOT / package).rglob(pattern)
    ]
    _run(away, programs / "scout-bot", "--version")
    _run(away, programs / "python", "-E", "-m", "tools.installed_game", *shipped)


def _run(folder: Path, *command: str | Path) -> None:
    if subprocess.run(command, cwd=folder).returncode:
        sys.exit(f"The install check failed at: {' '.join(map(str, command))}")


if __name__ == "__main__":
    main()
