"""A program under measurement, in a process of its own."""

import asyncio
import os
import subprocess
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from time import monotonic

import psutil

from tools.load.fake_discord.server import TOKEN

PROJECT = Path(__file__).parents[2]
# What Python needs in order to start. Leaving out the rest keeps a real token or proxy away.
_INHERITED = ("PATH", "HOME", "LANG", "TMPDIR", "SYSTEMROOT")


class RunError(Exception):
    """The run could not be carried out, so there is nothing to report."""


class Child:
    """Runs `module.main()` in `folder`, confined to the fake Discord on `port`."""

    def __init__(
        self, module: str, port: int, folder: Path, settings: Mapping[str, str] = {}
    ) -> None:
        self._module = module
        self._command = [sys.executable, "-m", "tools.load.launch", str(port), module]
        self._folder = folder
        self._log = folder / f"{module}.log"
        self._environment = {name: os.environ[name] for name in _INHERITED if name in os.environ}
        self._environment |= {"PYTHONPATH": str(PROJECT), "DISCORD_TOKEN": TOKEN, **settings}
        self._process: psutil.Popen | None = None
        self._cpu_of_the_killed = 0.0

    def start(self) -> None:
        with self._log.open("ab") as log:
            self._process = psutil.Popen(
                self._command,
                cwd=self._folder,
                env=self._environment,
                stdin=subprocess.PIPE,  # it exits when this closes
                start_new_session=True,  # Ctrl-C is for the run, which then tidies up
                stdout=log,
                stderr=log,
            )

    def kill(self) -> None:
        """SIGKILL, with no chance to tidy up."""
        self._cpu_of_the_killed = self.cpu_seconds()
        for process in self._family():
            with suppress(psutil.NoSuchProcess):
                process.kill()
        if self._process:
            self._process.communicate()

    async def stop(self) -> int | None:
        """SIGTERM, as an operator sends it. Returns the exit status."""
        process = self._process
        assert process
        process.terminate()
        try:
            return await asyncio.to_thread(process.wait, 30)
        except psutil.TimeoutExpired:
            raise self.failure("did not stop within 30 s of SIGTERM") from None

    async def until(self, ready: Callable[[], object], what: str, seconds: float = 60) -> None:
        """Wait for `ready`, and fail with the program's log if it exits or takes too long."""
        give_up = monotonic() + seconds
        while not ready():
            self.check_alive()
            if monotonic() > give_up:
                raise self.failure(f"did not {what} within {seconds:.0f} s")
            await asyncio.sleep(0.01)

    def check_alive(self) -> None:
        if self._process and (status := self._process.poll()) is not None:
            raise self.failure(f"exited with status {status}")

    def cpu_seconds(self) -> float:
        """User and system time, of all threads and worker processes."""
        return self._cpu_of_the_killed + self._total(lambda each: sum(each.cpu_times()[:2]))

    def memory_mb(self) -> float:
        """Resident memory, worker processes included."""
        return self._total(lambda each: each.memory_info().rss) / 1e6

    def log_lines(self) -> list[str]:
        return self._log.read_text(errors="replace").splitlines()

    def _total(self, read: Callable[[psutil.Process], float]) -> float:
        total = 0.0
        for process in self._family():
            with suppress(psutil.NoSuchProcess):
                total += read(process)
        return total

    def _family(self) -> list[psutil.Process]:
        if self._process is None or self._process.poll() is not None:
            return []
        return [self._process, *self._process.children(recursive=True)]

    def failure(self, what: str) -> RunError:
        return RunError(
            "\n".join([f"{self._module} {what}. Its log ends:", *self.log_lines()[-30:]])
        )
