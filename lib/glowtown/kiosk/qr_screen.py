"""A QR code of the link to the puzzle in play, so that a visitor can carry on at home."""

from __future__ import annotations

import sys

from glowtown.frame import Frame
from glowtown.ink import BRIGHT, WHITE
from glowtown.shell import modules
from glowtown.shell.parts import ITS_CODES
from glowtown.shell.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from glowtown.play.play import Play
    from glowtown.shell.shell import Shell

# Bytes that each QR version holds at level L. The library's own choice forgets the header.
_CAPACITIES = (17, 32, 53, 78, 106, 134, 154)
_QUIET_ZONE = 4


def poster_of(link: str) -> Iterator[Frame | None]:
    """Nones while it works, then the code: dark modules on a lit ground."""
    import adafruit_miniqr

    del sys.modules["adafruit_miniqr"]  # so that its heap comes back when this is done
    yield None
    version = 1 + sum([len(link) > capacity for capacity in _CAPACITIES])
    code = adafruit_miniqr.QRCode(qr_type=version, error_correct=adafruit_miniqr.L)
    code.add_data(link.encode())
    code.make()
    modules = code.matrix.width
    poster = Frame(modules + 2 * _QUIET_ZONE)
    poster.fill(0, 0, poster.size, poster.size, WHITE | BRIGHT)
    for row in range(modules):
        yield None
        for column in range(modules):
            if code.matrix[row, column]:
                poster.dot(_QUIET_ZONE + column, _QUIET_ZONE + row, 0)
    yield poster


class QrScreen(Screen):
    """The puzzle stays on the grid. Any key goes back to it."""

    def __init__(self, shell: Shell, play: Play) -> None:
        super().__init__(shell)
        self._play = play
        code = modules.load(play.record.game + ITS_CODES).code_of(play.record.setup)
        self._link = shell.settings.site + "#" + code
        self._work: Iterator[Frame | None] | None = poster_of(self._link)
        self._poster: Frame | None = None
        self._is_posted = False

    def press(self, key: int) -> None:
        self.shell.close()

    def tick(self, elapsed: int) -> None:
        if self._poster and not self._is_posted:
            self._work = None  # and the library's heap with it
            self.post(True)
            self.shell.watchers.append(_PosterGuard(self))
        elif self._work and self.shell.has_spare_time:
            try:
                self._poster = next(self._work)
            except MemoryError:  # the library takes 20 KB, which an RP2040 cannot always spare
                self.shell.close()
                self.shell.say(self._link)

    def post(self, wanted: bool) -> None:
        self._is_posted = wanted
        display = self.shell.board.display
        if display:
            display.poster(self._poster if wanted else None)
            display.refresh()

    def draw(self, frame: Frame) -> None:
        self._play.draw(frame)

    def caption(self) -> tuple[str, str, str]:
        text = self.shell.text
        return text("qr.title"), text("qr.scan"), text("qr.keys")


class _PosterGuard:
    """A watcher that gives the display back however the screen ends, an idle reset included."""

    def __init__(self, owner: QrScreen) -> None:
        self._owner = owner

    def tick(self, elapsed: int) -> None:
        shell = self._owner.shell
        if shell.screens[-1] is not self._owner:
            self._owner.post(False)
            shell.watchers.remove(self)

    def key(self, key: int, pressed: bool) -> bool:
        return False

    def notice(self, event: str) -> None:
        pass


screen = QrScreen
