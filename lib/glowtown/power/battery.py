"""Warns of a low battery, and stops writes to flash, which a failing supply can spoil."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.shell.shell import Shell

_EVERY_MS = 5000
# A bright frame or a tune pulls the voltage down for a moment.
_LOW_READINGS = 3
_READINGS_BETWEEN_WARNINGS = 12
_RECHARGED_MV = 150


class Battery:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._low_mv: int = shell.board.profile["battery"]["low_mv"]
        self._wait = 0
        # One low reading at power-on is enough.
        self._lows = _LOW_READINGS - 1
        self.tick(0)

    def key(self, key: int, pressed: bool) -> bool:
        return False

    def notice(self, event: str) -> None:
        pass

    def tick(self, elapsed: int) -> None:
        self._wait -= elapsed
        if self._wait > 0:
            return
        self._wait = _EVERY_MS
        shell = self._shell
        store = shell.store
        if shell.board.power.millivolts() >= self._low_mv + store.frozen * _RECHARGED_MV:
            self._lows = 0
            store.frozen = False
            return
        self._lows += 1
        store.frozen = self._lows >= _LOW_READINGS
        if self._lows % _READINGS_BETWEEN_WARNINGS == _LOW_READINGS and not shell.idle.asleep:
            shell.say(shell.text("settings.battery_low"))
            shell.sound("bad")
