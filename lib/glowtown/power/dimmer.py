"""Saves a battery: dims a quiet device, then puts it to sleep. Holding Menu locks it at once."""

from __future__ import annotations

from glowtown.keys import MENU
from glowtown.shell.parts import SLEEP_SCREEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.shell.shell import Shell

_DIMMEST = 1


class Dimmer:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._undimmed = 0  # the brightness to go back to, while dimmed

    def after(self, seconds: int) -> None:
        """Called each second, with the time since the last press."""
        shell = self._shell
        idle, settings = shell.idle, shell.settings
        is_holding_menu = idle.last_key == MENU and idle.keys_down & 1 << MENU
        is_locking = bool(seconds == 1 and is_holding_menu and not settings.kiosk)
        if is_locking or seconds >= settings.sleep:
            if idle.attendant:
                idle.attendant.stand_aside()
            self.brighten()
            shell.open(SLEEP_SCREEN, is_locking)
        elif seconds >= settings.sleep // 2 and not self._undimmed:
            self._undimmed, settings.brightness = settings.brightness, _DIMMEST
            shell.apply_settings()

    def brighten(self) -> None:
        if self._undimmed:
            self._shell.settings.brightness, self._undimmed = self._undimmed, 0
            self._shell.apply_settings()
