"""The browser as one more board. This file is compiled, and runs on MicroPython in the page.

`page` is the object that page/main.js passes in. Bytes cross to it as hexadecimal text.
"""

from __future__ import annotations

from binascii import hexlify, unhexlify

from browser_display import Display

from glowtown.keys import KEY_NAMES
from glowtown.play.course import Course
from glowtown.play.play import Play
from glowtown.routes.codes import CodeError, code_of, setup_of
from glowtown.saves.record import PUZZLE, Record, latest_slot, saved_record
from glowtown.shell import modules
from glowtown.shell.board import Board
from glowtown.shell.menu import Menu
from glowtown.shell.shell import Shell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_NVM_BYTES = 4096
_NO_LIMIT_MA = 100_000


class Leds:
    def __init__(self, page: Any, count: int) -> None:
        self._page = page
        self._light = bytearray(3 * count)

    def __setitem__(self, index: int, colour: int) -> None:
        self._light[3 * index : 3 * index + 3] = colour.to_bytes(3, "big")

    def fill(self, colour: int) -> None:
        self._light[:] = colour.to_bytes(3, "big") * (len(self._light) // 3)

    def show(self) -> None:
        self._page.light(hexlify(self._light).decode())


class Nvm:
    """Every write goes on to the browser's storage."""

    def __init__(self, page: Any) -> None:
        self._page = page
        try:
            kept = unhexlify(page.recall())
        except ValueError:
            kept = b""
        self._bytes = bytearray((kept + b"\xff" * _NVM_BYTES)[:_NVM_BYTES])

    def __len__(self) -> int:
        return _NVM_BYTES

    def __getitem__(self, span: slice) -> bytearray:
        return self._bytes[span]

    def __setitem__(self, span: slice, data: bytes) -> None:
        self._bytes[span] = data
        self._page.keep(hexlify(bytes(self._bytes).rstrip(b"\xff")).decode())


class BrowserBoard(Board):
    root = "/"

    def __init__(self, page: Any, size: int, settings: dict[str, object]) -> None:
        self._page = page
        grid = {"size": size, "budget_ma": _NO_LIMIT_MA, "layout": 0, "colour_order": "RGB"}
        self.profile = {"name": "web", "grid": grid, "settings": settings}
        self.leds = Leds(page, size * size)
        self.display = Display(page)  # type: ignore[assignment]  # a page shows no QR poster
        self.nvm = Nvm(page)

    def tone(self, hertz: int, volume: int) -> None:
        self._page.tone(hertz, volume)


class BrowserShell(Shell):
    """The shell, with what only a page needs: links, and a caption to read aloud."""

    def __init__(self, page: Any, size: int, language: str, reduced_motion: bool) -> None:
        self._page = page
        self._message = ""
        self._has_news = True
        page.reset(size, Display.columns)
        settings = {"brightness": 5, "language": language, "reduced_motion": reduced_motion}
        super().__init__(BrowserBoard(page, size, settings))

    def button(self, name: str, pressed: bool) -> None:
        if pressed:
            self._message = ""
        self.key(KEY_NAMES.index(name), pressed)

    def step(self, elapsed: int) -> None:
        super().step(elapsed)
        if self._has_news:
            self._has_news = False
            screen = self.screens[-1]
            title, status, keys = screen.caption()
            status = screen.headline() if isinstance(screen, Menu) else status
            self._page.speak(title, status, self._message, keys)

    def redraw(self) -> None:
        self._has_news = True
        super().redraw()

    def say(self, message: str) -> None:
        self._message = message
        self._has_news = True
        super().say(message)

    def apply_settings(self) -> None:
        # The page's LEDs are wired one way, whatever the wiring set-up was told.
        self.settings.layout = self.settings.panel_layout = 0
        self.settings.colour_order = "RGB"
        super().apply_settings()
        self._page.translate(self.settings.language)

    def open_code(self, code: str) -> bool:
        """Play the Routes puzzle that `code` stands for; False if it stands for none."""
        try:
            setup = setup_of(code)
        except CodeError:
            return False
        record = saved_record(self.store, "routes")
        if not record or record.setup != setup:  # otherwise this is a reload, so carry on
            record = Record("routes", PUZZLE, setup)
        course = Course()
        course.title = code_of(setup)
        self.close(len(self.screens))
        self.open("play.play", record, course)
        return True

    def save(self) -> None:
        self.store.flush()

    def park(self) -> str:
        """Save all. Returns the name of the game that is being played, for `take_up`."""
        self.save()
        played = [screen.record.game for screen in self.screens if isinstance(screen, Play)]
        return played[-1] if played else ""

    def take_up(self, game: str) -> None:
        """Resume a game, or open its menu if it has ended."""
        slot = latest_slot(self.store, game)
        if slot < 0:
            self.enter(game)
        else:
            modules.load("play.opening").resume(self, game, slot)


def start(page: Any, size: int, language: str, reduced_motion: bool) -> BrowserShell:
    return BrowserShell(page, size, language, reduced_motion)
