"""Sleep and the key lock. The screens beneath wait untouched, so waking is in place."""

from __future__ import annotations

from glowtown.ink import MID, YELLOW
from glowtown.keys import LEFT, MENU, RIGHT, A
from glowtown.power import bookmark
from glowtown.shell.sign import Sign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.shell.shell import Shell

_UNLOCK = (LEFT, RIGHT, A)
_PADLOCK_MS = 4000
# The last dark frame must reach the LEDs before their power goes, and power precede the next.
_SETTLE_MS = 60
_DEEP_SLEEP_MS = 15 * 60_000

_PADLOCK = b"""
..www..
.w...w.
.w...w.
#######
###.###
###.###
#######"""


class Sleep(Sign):
    ink = YELLOW | MID

    def __init__(self, shell: Shell, locked: bool) -> None:
        super().__init__(shell)
        self._locked = locked
        self._entered = self._dark_for = self._lit_for = 0
        self._waking = self._is_off = False
        shell.idle.asleep = True
        shell.say("")
        shell.store.flush(False)
        if locked:
            self._show_padlock()

    def press(self, key: int) -> None:
        if not self._locked:
            self._wake()
        elif not self.icon:
            if key == MENU:
                self._show_padlock()
        elif key != _UNLOCK[self._entered]:
            self._entered = 0
        elif self._entered + 1 < len(_UNLOCK):
            self._entered += 1
        else:
            self._locked = False
            self._wake()

    def tick(self, elapsed: int) -> None:
        shell = self.shell
        if self._lit_for:
            self._lit_for = max(0, self._lit_for - elapsed)
            if self._lit_for:
                return
            if self._waking:
                shell.idle.asleep = False
                shell.close()
            self.icon = b""
            self.title = self.status = ""
            shell.redraw()
        elif self._is_off:
            self._rest(elapsed)
        elif self._dark_for >= _SETTLE_MS:
            self._supply(False)
        else:
            self._dark_for += elapsed

    def _rest(self, elapsed: int) -> None:
        shell = self.shell
        power = shell.board.power
        if not power:
            return
        self._dark_for += elapsed
        if self._dark_for >= _DEEP_SLEEP_MS:
            self._dark_for = 0
            if power.can_switch_off and not shell.idle.keys_down >> MENU:
                bookmark.leave(shell, self._locked)
                power.switch_off()
        power.nap()

    def _show_padlock(self) -> None:
        self._supply(True)
        self._lit_for = _PADLOCK_MS
        self._entered = 0
        self.icon = _PADLOCK
        self.title = self.shell.text("settings.locked")
        self.status = self.shell.text("settings.unlock")

    def _wake(self) -> None:
        self._supply(True)
        self._waking = True
        self._lit_for = _SETTLE_MS

    def _supply(self, on: bool) -> None:
        self._is_off = not on
        self._dark_for = 0
        self.shell.board.tone(0, 0)
        self.shell.idle.rest_display(not on)
        if self.shell.board.power:
            self.shell.board.power.panel(on)


screen = Sleep
