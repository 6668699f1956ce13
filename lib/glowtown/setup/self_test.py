"""The self-test: every LED in each colour, the four corners, and each button as it is pressed."""

from __future__ import annotations

from glowtown.ink import BLUE, BRIGHT, DIM, GREEN, OFF, RED, WHITE, YELLOW
from glowtown.keys import KEY_NAMES
from glowtown.setup.wiring_screen import initial
from glowtown.shell.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame
    from glowtown.shell.shell import Shell

_PAGES = (("red", RED), ("green", GREEN), ("blue", BLUE), ("corners", OFF))
_PAGE_MS = 2000
# A stuck button opens this at every start, so it has to end by itself.
_GIVE_UP_MS = 30_000
_ALL_KEYS = (1 << len(KEY_NAMES)) - 1
# Each button's place on an 8x8 grid, as they lie under the thumbs.
_PLACES = ((1, 2), (2, 3), (1, 4), (0, 3), (7, 2), (5, 4), (4, 0))


class SelfTest(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._page = self._quiet = self._tested = 0
        self._wait = _PAGE_MS
        self._last_key = -1
        shell.settings.palette = 0
        shell.apply_settings()

    def press(self, key: int) -> None:
        if self._tested == _ALL_KEYS:
            self._leave()
            return
        self._tested |= 1 << key
        self._last_key = key
        self._quiet = 0
        self._wait = _PAGE_MS
        self.shell.sound("good" if self._tested == _ALL_KEYS else "choose")

    def release(self, key: int) -> None:
        self.shell.redraw()

    def tick(self, elapsed: int) -> None:
        self._quiet += elapsed
        self._wait -= elapsed
        if self._quiet >= _GIVE_UP_MS:
            self._leave()
        elif self._wait <= 0:
            self._wait = _PAGE_MS
            self._last_key = -1
            self._page = (self._page + 1) % len(_PAGES)
            self.shell.redraw()

    def draw(self, frame: Frame) -> None:
        size, scale = frame.size, frame.size // 8
        name, hue = _PAGES[self._page]
        if self._last_key >= 0:
            for key, (x, y) in enumerate(_PLACES):
                ink = GREEN | BRIGHT if self._tested >> key & 1 else RED | DIM
                ink = WHITE | BRIGHT if self.shell.idle.keys_down >> key & 1 else ink
                frame.fill(x * scale, (y + 1) * scale, scale, scale, ink)
        elif hue:
            frame.fill(0, 0, size, size, hue | DIM)
            letter = initial(self.shell.text("setup." + name))
            frame.stamp(letter, size * 5 // 16, size * 3 // 16, scale, hue | BRIGHT)
        else:
            # One, two, three and four lights, in reading order.
            frame.stamp(b"R", 0, 0, scale)
            frame.stamp(b"GG", size - 2 * scale, 0, scale)
            frame.stamp(b"B\nBB", 0, size - 2 * scale, scale)
            frame.fill(size - 2 * scale, size - 2 * scale, 2 * scale, 2 * scale, YELLOW | BRIGHT)

    def caption(self) -> tuple[str, str, str]:
        text = self.shell.text
        if self._last_key >= 0:
            status = text("setup.button", text("kiosk." + KEY_NAMES[self._last_key]))
        else:
            status = text("setup.test_" + _PAGES[self._page][0])
        signs = ("↑", "→", "↓", "←", "A", "B", "MENU")
        left = " ".join([sign for key, sign in enumerate(signs) if not self._tested >> key & 1])
        keys = text("setup.untested", left) if left else text("setup.passed")
        return text("settings.self_test"), status, keys if self.shell.has_display else ""

    def _leave(self) -> None:
        self.shell.restore_settings()
        self.shell.close()


screen = SelfTest
