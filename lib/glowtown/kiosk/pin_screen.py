"""The four digits in front of the staff menu."""

from __future__ import annotations

from glowtown.digits import digit
from glowtown.ink import BRIGHT, DIM, WHITE, YELLOW
from glowtown.keys import DOWN, LEFT, RIGHT, UP, A
from glowtown.shell.parts import STAFF_SCREEN
from glowtown.shell.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame
    from glowtown.shell.shell import Shell

_DIGITS = 4


class PinPad(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._digits = [0]

    def press(self, key: int) -> None:
        shell, digits = self.shell, self._digits
        if key in (UP, DOWN):
            digits[-1] = (digits[-1] + (1 if key == UP else -1)) % 10
        elif key in (A, RIGHT) and len(digits) < _DIGITS:
            digits.append(0)
        elif key == LEFT and len(digits) > 1:
            digits.pop()
        elif key not in (LEFT, RIGHT):
            shell.close()
            if key == A and "".join([str(entered) for entered in digits]) == shell.settings.pin:
                shell.open(STAFF_SCREEN)
            elif key == A:
                shell.refuse(shell.text("kiosk.wrong_pin"))

    def draw(self, frame: Frame) -> None:
        """Only a dot for each digit where there is a display: the grid is seen across a room."""
        scale = frame.size // 8
        for place in range(_DIGITS):
            ink = YELLOW | BRIGHT if place < len(self._digits) else WHITE | DIM
            row = 3 if self.shell.has_display else 7
            frame.fill(place * 2 * scale + scale // 2, row * scale, scale, scale, ink)
        if not self.shell.has_display:
            frame.stamp(digit(self._digits[-1]), frame.size * 5 // 16, 0, scale)

    def caption(self) -> tuple[str, str, str]:
        text, done = self.shell.text, len(self._digits) - 1
        shown = "* " * done + "[" + str(self._digits[-1]) + "]" + " _" * (_DIGITS - 1 - done)
        return text("kiosk.pin"), "\n" + shown, text("kiosk.keys_pin")


screen = PinPad
