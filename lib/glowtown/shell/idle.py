"""Counts the seconds since the last press, and tells the parts that act on a quiet device."""

from __future__ import annotations

from glowtown.shell import modules
from glowtown.shell.parts import ATTENDANT, DIMMER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.kiosk.attendant import Attendant
    from glowtown.power.dimmer import Dimmer
    from glowtown.shell.shell import Shell

_LONGEST_COUNT = 1 << 20


class Idle:
    """Only a fresh press counts as a visitor, so a stuck button holds nothing up."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self.seconds = 0
        self._milliseconds = 0
        # A bit for each key. One that was down at power-on has not been pressed.
        self.keys_down = self._down_at_start = sum(1 << key for key in shell.board.held_at_start)
        self.last_key = 0
        self.asleep = False
        self._display_off = False
        self.dimmer: Dimmer | None = None
        self.attendant: Attendant | None = None

    def load_timers(self) -> None:
        """Each takes heap only on a device whose settings ask for it."""
        shell, settings = self._shell, self._shell.settings
        if settings.sleep and not self.dimmer:
            self.dimmer = modules.load(DIMMER).Dimmer(shell)
        if (settings.attract or settings.idle_reset or settings.stall) and not self.attendant:
            self.attendant = modules.load(ATTENDANT).Attendant(shell)

    def key(self, key: int, pressed: bool) -> bool:
        bit = 1 << key
        self.keys_down = self.keys_down | bit if pressed else self.keys_down & ~bit
        was_down_at_start = self._down_at_start & bit
        self._down_at_start &= ~bit
        if was_down_at_start or not pressed:
            return pressed
        self.last_key = key
        self.seconds = self._milliseconds = 0
        if self.dimmer:
            self.dimmer.brighten()
        if not self.asleep:
            self.rest_display(False)
        return self.attendant.greet() if self.attendant else False

    def notice(self, event: str) -> None:
        pass

    def tick(self, elapsed: int) -> None:
        shell = self._shell
        if shell.board.power:
            shell.board.power.feed()
        self._milliseconds += elapsed
        if self._milliseconds < 1000:
            return
        self.seconds = min(self.seconds + self._milliseconds // 1000, _LONGEST_COUNT)
        self._milliseconds %= 1000
        self.load_timers()
        if 0 < shell.settings.display_sleep <= self.seconds and not self.asleep:
            self.rest_display(True)
        if self.dimmer and not self.asleep:
            self.dimmer.after(self.seconds)
        if self.attendant and not self.asleep:
            self.attendant.after(self.seconds)

    def rest_display(self, off: bool) -> None:
        display = self._shell.board.display
        if display and off != self._display_off:
            display.sleep(off)
        self._display_off = off
