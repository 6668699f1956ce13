"""Belts in the attract loop: a screen that plays the screenplay through, and closes."""

from __future__ import annotations

from glowtown.belts.parade.album_art import Album
from glowtown.belts.parade.shot_art import Shot
from glowtown.kiosk.marquee import lay_invitation, lay_marquee
from glowtown.picture import KEYS, LETTER_WIDTH, STATUS, WIDTH
from glowtown.shell.modules import tidy_heap
from glowtown.shell.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame
    from glowtown.picture import Picture
    from glowtown.shell.shell import Shell

# The LEDs rest after a large change. So each tenth of a second has two steps, and figures move
# in one and scenery in the other.
_STEP_MS = 50
_TENTHS_ON_DISPLAY = 4  # which is slower
_BELT_Y = 31
_BELT_TILES = 8
_WORDS_Y = 43


class Cartoon(Screen):
    _step = 0

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._pictures = Album("art_" + str(shell.size))
        # An 8x8 grid has room for only one thing at a time, and so has shots of its own.
        self._screenplay = Album("screenplay_8" if shell.size == 8 else "screenplay")
        self._to_come = sum(next(self._screenplay.parts(b"story"))[1:], [])
        self._cut()

    def tick(self, elapsed: int) -> None:
        self._age += elapsed
        step = self._age // _STEP_MS
        if step < 2 * self._shot.length - 1:
            if step != self._step and not self.shell.reduced_motion:
                self._step = step
                self.shell.redraw()
        elif self._to_come:
            del self._shot  # the next needs its heap
            self._cut()
        else:
            self.shell.close()

    def draw(self, frame: Frame) -> None:
        self._shot.draw(frame, self._step // 2, (self._step + 1) // 2)

    def illustrate(self, picture: Picture) -> bool:
        _, words, keys = self.caption()
        if not self._shot.tiles:
            lay_marquee(picture, "belts", keys, KEYS)
            return True
        beat = self._step // 2 // _TENTHS_ON_DISPLAY
        self._shot.lay_tiles(picture, beat * _TENTHS_ON_DISPLAY)
        picture.tiles("belts/conveyor", 0, _BELT_Y, _BELT_TILES, [1 + beat % 3] * _BELT_TILES)
        columns = min(len(words), WIDTH // LETTER_WIDTH)
        picture.caption((WIDTH - columns * LETTER_WIDTH) // 2, _WORDS_Y, columns, 1, STATUS)
        lay_invitation(picture, keys)
        return True

    def caption(self) -> tuple[str, str, str]:
        text = self.shell.text
        return text("belts.name"), text(self._shot.words), text("kiosk.any_button")

    def _cut(self) -> None:
        tidy_heap()
        lines = next(self._screenplay.parts(self._to_come.pop(0)))
        self._shot: Shot = Shot(lines, self._pictures)
        self._age: int = 0
        self._step = 2 * self._shot.still if self.shell.reduced_motion else 0
        self.shell.redraw()


screen = Cartoon
