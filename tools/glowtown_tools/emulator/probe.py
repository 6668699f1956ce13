"""Runs on the emulated Pico, never on a player's: it answers expressions sent over USB.

`shell` is in scope. It adds one watcher to the shell, and so a little to every figure taken with it.
"""

import gc
import sys

from supervisor import runtime

from glowtown.shell.shell import Shell

_step = Shell.step


class _Probe:
    def __init__(self, shell: Shell) -> None:
        self.scope = {"shell": shell, "gc": gc, "sys": sys, "probe": self}
        self.frames = 0

    def key(self, key: int, pressed: bool) -> bool:
        return False

    def notice(self, event: str) -> None:
        pass

    def tick(self, elapsed: int) -> None:
        self.frames += 1
        if runtime.serial_bytes_available:
            self._answer()

    def _answer(self) -> None:
        print("\x02" + repr(eval(sys.stdin.readline(), self.scope)) + "\x03")


def _first_step(self: Shell, elapsed: int) -> None:
    Shell.step = _step  # type: ignore[method-assign]
    self.watchers.append(_Probe(self))


Shell.step = _first_step  # type: ignore[method-assign]
