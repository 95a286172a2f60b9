"""Install the bot away from the checkout, and play a whole game on each installation.

python -m tools.check_install     # from a built wheel, then from the checkout's HEAD by git URL
"""

import shutil
import subprocess
import sys
import venv
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[1]
_DATA_FILES = ("*.npz", "*.po", "*.sql", "py.typed")


def main() -> None:
    with TemporaryDirectory(prefix="scout-install-") as scratch:
        away = Path(scratch)
        _run(away, sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", ROOT)
        (wheel,) = away.glob("*.whl")
        venv.create(away / "venv", with_pip=True)
        # Only the driver comes along. The bot and the engine must come from the installation.
        (away / "tools").mkdir()
        for driver in ("__init__.py", "autoplay.py", "installed_game.py"):
            shutil.copy(ROOT / "tools" / driver, away / "tools")
        for source in (wheel.as_uri(), f"git+{ROOT.as_uri()}"):
            print(f"From {source}", flush=True)
            _check(away, source)


def _check(away: Path, source: str) -> None:
    programs = away / "venv" / "bin"
    install = (programs / "pip", "install", "-q", "-c", ROOT / "constraints.txt")
    _run(away, *install, f"scout-bot @ {source}")
    _run(away, programs / "scout-bot", "--version")
    # Before any extra is there to hide a dependency that the bot forgot to declare.
    _run(away, programs / "python", "-E", "-c", "import bot.cli.serve, bot.cli.check")
    _run(away, *install, f"scout-bot[demo] @ {source}")
    shipped = [
        file.relative_to(ROOT)
        for package in ("bot", "engine")
        for pattern in _DATA_FILES
        for file in (ROOT / package).rglob(pattern)
    ]
    _run(away, programs / "python", "-E", "-m", "tools.installed_game", *shipped)
    _run(away, programs / "pip", "uninstall", "-q", "-y", "scout-bot")


def _run(folder: Path, *command: str | Path) -> None:
    if subprocess.run(command, cwd=folder).returncode:
        sys.exit(f"The install check failed at: {' '.join(map(str, command))}")


if __name__ == "__main__":
    main()
