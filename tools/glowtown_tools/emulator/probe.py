"""Runs on the emulated Pico, never on a player's: it answers expressions sent over USB.

It adds one watcher to the shell, and so a little time and heap to every figure taken with it.
"""

from __future__ import annotations

import gc
import sys

from supervisor import runtime

from glowtown.shell.shell import Shell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_step = Shell.step


class _Probe:
    def __init__(self, shell: Shell) -> None:
        self._longest = self._presses = 0
        self._scope = {"shell": shell, "gc": gc, "sys": sys, "presses": lambda: self._presses}
        self._scope.update(watch=self.watch, stop=self.stop, longest_gap=self.longest_gap)
        self._soon: list[Callable[[], object]] = []
        # Calls a function in the next frame, which is timed like any other.
        self._scope["soon"] = self._soon.append
        self._read: Callable[[], int] | None = None
        self._has_answered = True

    def watch(self, read: Callable[[], int], room: int) -> None:
        """Call `read` on each frame, and log how long each value lasts. This allocates nothing."""
        self._log = [0] * (2 * room)
        self._at = 0
        self._read = read

    def stop(self) -> list[int]:
        """Value, milliseconds, value, milliseconds and so on."""
        log = self._log[2 : self._at + 2]
        self._read, self._log = None, []
        return log

    def longest_gap(self) -> int:
        """The longest frame since the last call, leaving out those that answered a question."""
        longest, self._longest = self._longest, 0
        return longest

    def key(self, key: int, pressed: bool) -> bool:
        self._presses += pressed
        return False

    def notice(self, event: str) -> None:
        pass

    def tick(self, elapsed: int) -> None:
        if not self._has_answered:
            self._longest = max(self._longest, elapsed)
        if self._soon:
            self._soon.pop()()
        if self._read:
            log, value = self._log, self._read()
            log[self._at + 1] += elapsed
            if (value != log[self._at] or not self._at) and self._at + 2 < len(log):
                self._at += 2
                log[self._at] = value
        self._has_answered = bool(runtime.serial_bytes_available)
        if self._has_answered:
            print("\x02" + repr(eval(sys.stdin.readline(), self._scope)) + "\x03")


def _first_step(self: Shell, elapsed: int) -> None:
    Shell.step = _step  # type: ignore[method-assign]
    self.watchers.insert(0, _Probe(self))


Shell.step = _first_step  # type: ignore[method-assign]
