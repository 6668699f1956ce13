"""What happens when nobody presses anything: dimming, sleep, the reset and the attract loop."""

from __future__ import annotations

from glowtown import GAMES
from glowtown.keys import MENU
from glowtown.saves.store import GAME_IN_PROGRESS, STRIKES
from glowtown.shell import modules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.shell.shell import Shell

_WARNING_SECONDS = 10
_HEALTHY_SECONDS = 600
_LONGEST_COUNT = 1 << 20


class Idle:
    """Only a fresh press counts as a visitor, so a stuck button holds nothing up."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self.seconds = 0
        # A bit for each key. One that was down at power-on has not been pressed.
        self.keys_down = self._down_at_start = sum(1 << key for key in shell.board.held_at_start)
        self._last_key = 0
        self.asleep = False
        self._milliseconds = self._uptime = 0
        # How many screens lie under the warning or the attract loop, when either is up.
        self._covered = 0
        self._attracting = self._display_off = False
        self._brightness = 0
        self._played = any(shell.store.get(GAME_IN_PROGRESS + game) for game in range(len(GAMES)))

    def key(self, key: int, pressed: bool) -> bool:
        self.keys_down = self.keys_down & ~(1 << key) | pressed << key
        was_down = self._down_at_start >> key & 1
        self._down_at_start &= ~(1 << key)
        if was_down or not pressed:
            return pressed
        self._last_key = key
        self.seconds = self._milliseconds = 0
        self._brighten()
        if self._display_off and not self.asleep:
            self.rest_display(False)
        return self._uncover()

    def notice(self, event: str) -> None:
        self._played = True
        if self._shell.settings.kiosk:
            modules.load("kiosk.counts").add(self._shell.store, event)

    def tick(self, elapsed: int) -> None:
        shell = self._shell
        if shell.board.power:
            shell.board.power.feed()
        self._milliseconds += elapsed
        if self._milliseconds >= 1000:
            passed = self._milliseconds // 1000
            self._milliseconds %= 1000
            self.seconds = min(self.seconds + passed, _LONGEST_COUNT)
            if self._uptime < _HEALTHY_SECONDS <= self._uptime + passed:
                shell.store.put(STRIKES, b"")
            self._uptime = min(self._uptime + passed, _HEALTHY_SECONDS)
            if not self.asleep:
                self._save_power()
            if not self.asleep:
                self._await_visitor()

    def rest_display(self, off: bool) -> None:
        display = self._shell.board.display
        if display and off != self._display_off:
            display.sleep(off)
        self._display_off = off

    def _save_power(self) -> None:
        shell, seconds = self._shell, self.seconds
        settings = shell.settings
        if 0 < settings.display_sleep <= seconds:
            self.rest_display(True)
        if not settings.sleep:
            return
        holding_menu = self._last_key == MENU and self.keys_down >> MENU
        locking = seconds == 1 and holding_menu and not settings.kiosk
        if locking or seconds >= settings.sleep:
            self._uncover()
            self._brighten()
            shell.open("power.sleep_screen", locking)
        elif seconds >= settings.sleep // 2 and not self._brightness:
            self._brightness, settings.brightness = settings.brightness, 1
            shell.apply_settings()

    def _await_visitor(self) -> None:
        shell, seconds = self._shell, self.seconds
        limit = shell.settings.idle_reset
        if self._attracting:
            return
        if len(shell.screens) > 1 or self._played and limit and shell.settings.kiosk:
            if 0 < limit <= seconds:
                self._reset()
            elif limit and not self._covered and seconds >= max(limit - _WARNING_SECONDS, 5):
                self._covered = len(shell.screens)
                shell.open("kiosk.warning_screen", limit - seconds)
        elif 0 < shell.settings.attract <= seconds:
            if limit:
                self._reset()
            self._covered = 1
            self._attracting = shell.muted = True
            shell.open("kiosk.attract")

    def _reset(self) -> None:
        """Back to the first menu. Only a kiosk forgets what was played."""
        shell = self._shell
        self._covered = self._brightness = 0
        self._played = False
        if shell.settings.kiosk:
            shell.store.forget_play()
        shell.restore_settings()
        shell.home()

    def _uncover(self) -> bool:
        shell, covered = self._shell, self._covered
        if covered:
            self._covered = 0
            self._attracting = shell.muted = False
            shell.close(len(shell.screens) - covered)
            shell.say("")
        return covered > 0

    def _brighten(self) -> None:
        if self._brightness:
            self._shell.settings.brightness, self._brightness = self._brightness, 0
            self._shell.apply_settings()
