"""A simulator on the wall clock, whose flash is kept in a file from one session to the next."""

import os
import re
import time
from pathlib import Path

from platformdirs import user_data_path

from glowtown_tools.errors import UserError
from glowtown_tools.simulator.flash import Flash
from glowtown_tools.simulator.simulator import Simulator

# After a longer stall, such as a laptop's sleep, the device does not race to catch up.
_LONGEST_STEP_MS = 100


def save_file(build: str) -> Path:
    folder = os.environ.get("GLOWTOWN_SAVES") or user_data_path("glowtown", appauthor=False)
    return Path(folder) / (re.sub(r"\W", "_", build) + ".nvm")


def load_flash(file: Path) -> Flash:
    try:
        data = file.read_bytes()
    except FileNotFoundError:
        return Flash()
    except OSError as error:
        raise UserError(_cannot_keep(file, error)) from None
    if len(data) != len(Flash()):
        raise UserError(f"{file}: not a saved game; move it away to start afresh")
    return Flash(data)


class Session:
    def __init__(self, simulator: Simulator, file: Path) -> None:
        self.simulator = simulator
        self._file = file
        self._saved = b""
        self._then_ms = _now_ms()
        self._keep_flash()

    def catch_up(self) -> None:
        now_ms = _now_ms()
        self.simulator.wait(min(now_ms - self._then_ms, _LONGEST_STEP_MS))
        self._then_ms = now_ms
        self._keep_flash()

    def close(self) -> None:
        """The firmware saves only after a calm spell, so do not lose the last few moves."""
        if self.simulator.is_in_main_loop:
            with self.simulator.inside():
                self.simulator.shell.store.flush()
        self._keep_flash()

    def _keep_flash(self) -> None:
        data = self.simulator.circuit.flash.data
        if data == self._saved:
            return
        draft = self._file.with_suffix(f".{os.getpid()}.new")
        try:
            self._file.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(data)
            draft.replace(self._file)
        except OSError as error:
            raise UserError(_cannot_keep(self._file, error)) from None
        self._saved = bytes(data)


def _cannot_keep(file: Path, error: OSError) -> str:
    return f"{file}: cannot keep saves here ({error.strerror}); set GLOWTOWN_SAVES to a folder"


def _now_ms() -> int:
    return time.monotonic_ns() // 1_000_000
