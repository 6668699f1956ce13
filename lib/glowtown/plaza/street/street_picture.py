"""A figure that has just been placed springs from its squares; on a win, the whole town parades.

In the art, a hue's initial is bright as a capital and mid otherwise. `*` is a white lamp and `+` a
yellow one, and the digits are drifting smoke. `<` and `>` take turns in the figure's own colour,
and `[` and `]` in red.
"""

from __future__ import annotations

from glowtown.ink import (
    BRIGHT,
    CYAN,
    DIM,
    FLOW,
    FLOW_LENGTH,
    HUE_LETTERS,
    HUE_MASK,
    MAGENTA,
    MID,
    PULSE,
    RED,
    STYLE_MASK,
    WHITE,
    YELLOW,
)
from glowtown.plaza.pavement import COLOURS, LENGTH_MASK, SQUARE_SHIFT, UPRIGHT
from glowtown.plaza.town.grid_picture import HUES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame
    from glowtown.plaza.pavement import Pavement
    from glowtown.plaza.town.camera import Camera

_STEP_MS = 170  # no LED changes sooner, so none can flash more than three times a second
_FULL = 8
# An arriving figure's size at each step, in eighths. One that was announced stays longer.
_SPRING = (3, 6) + (_FULL,) * 5 + (4,)
_LONG_SPRING = (3, 6) + (_FULL,) * 9 + (5, 3)
_JOINING_STEPS = 3
_ANNOUNCE_MS = (2 + _JOINING_STEPS) * _STEP_MS  # two squares swell, and then they are joined
_PARADE_STEPS = 40
_ADMIRE_MS = 4500  # a town that has been won stays in sight this long before it parades
# On a grid with room for one figure, each stands for some steps and then makes way for the next.
_STANDING_STEPS = 5
_TURN_STEPS = 8
_LONG = 5  # the shortest figure that has the larger picture
_MOVERS = (1, 2)  # cars and residents; trees and houses stay where they are
_SPACE = 2  # LEDs between figures
_CONFETTI = (RED, CYAN, MAGENTA)  # no figure has these hues
_TURNS = ".<>[]"  # among inks, each of these stands as its index


class Street:
    """With `has_prelude`, a parade waits while the town is admired; an arrival is announced."""

    def __init__(
        self, camera: Camera, pavement: Pavement, is_parade: bool, has_prelude: bool = False
    ) -> None:
        if camera.size == 8:
            from glowtown.plaza.street.art_small import SPRITES
        elif camera.size == 16:
            from glowtown.plaza.street.art_medium import SPRITES
        else:
            from glowtown.plaza.street.art_large import SPRITES
        self._art: tuple[bytes, ...] = SPRITES
        self._inks: dict[int, bytes] = {}
        self._camera, self._pavement = camera, pavement
        self._age = -(_ADMIRE_MS if is_parade else _ANNOUNCE_MS) if has_prelude else 0
        self._spring = _LONG_SPRING if has_prelude else _SPRING
        self._is_parade = is_parade
        # Numbers of sprites, the newest figure first.
        self._kinds = [
            pavement.colour(figure) * 2 + (figure & LENGTH_MASK >= _LONG)
            for figure in reversed(pavement.figures)
        ]
        # Whoever has no figure comes out to watch.
        here = [kind // 2 for kind in self._kinds]
        self._kinds[1:1] = [colour * 2 + 1 for colour in range(COLOURS) if colour not in here]

    @property
    def time_left(self) -> int:
        return _STEP_MS * (_PARADE_STEPS if self._is_parade else len(self._spring)) - self._age

    @property
    def hides_town(self) -> bool:
        return self._age >= 0 and (self._is_parade or self._spring[self._age // _STEP_MS] == _FULL)

    def tick(self, elapsed: int) -> bool:
        """Whether the picture has changed."""
        self._age += elapsed
        return self._age % _STEP_MS < elapsed

    def draw(self, frame: Frame) -> None:
        """Over the town, unless `hides_town`."""
        size, step = frame.size, self._age // _STEP_MS
        if not self._is_parade:
            self._arrive(frame, step)
        elif step < 0:
            _confetti(frame, step)
        elif size == 32:
            self._file(frame, [k for k in self._kinds if k // 2 not in _MOVERS], 15, 8 - step)
            self._file(frame, [k for k in self._kinds if k // 2 in _MOVERS], 31, 2 + 2 * step)
        else:
            self._take_turns(frame, step)

    def _take_turns(self, frame: Frame, step: int) -> None:
        size, turn = frame.size, step // _TURN_STEPS
        leaving = max(0, step % _TURN_STEPS - _STANDING_STEPS + 1)
        moved = leaving * size // (_TURN_STEPS - _STANDING_STEPS + 1)
        for behind in range(2 if moved else 1):
            kind = self._kinds[(turn + behind) % len(self._kinds)]
            x = (size - self._width(kind) + 1) // 2 + moved - behind * size
            self._stand(frame, kind, x, self._ground(kind), _FULL)
        _road(frame, size - 1, 1)

    def _arrive(self, frame: Frame, step: int) -> None:
        size, kind, cells = frame.size, self._kinds[0], frame.cells
        if step < 0:
            self._join(frame, max(0, step + 1 + _JOINING_STEPS), self._camera.gap)
            return
        scale, grown = max(1, size // 16), self._spring[step]
        x, ground = (size + 1) // 2, self._ground(kind)
        if grown == _FULL:
            _road(frame, ground, scale)
            if kind // 2 in _MOVERS:
                x += (step - len(self._spring) // 2) * size // 32
        else:
            for at, ink in enumerate(cells):  # the town dims, and leaves its light to the figure
                if ink & STYLE_MASK > DIM:
                    cells[at] = ink & HUE_MASK | DIM
            from_x, from_y = self._join(frame, _JOINING_STEPS, 0)
            x = from_x + (x - from_x) * grown // _FULL
            ground = from_y + (ground - from_y) * grown // _FULL
        grown *= scale
        self._stand(frame, kind, x - (self._width(kind) * grown // _FULL + 1) // 2, ground, grown)

    def _join(self, frame: Frame, steps: int, swell: int) -> tuple[int, int]:
        """Draw the newest figure's ends, and `steps` of the line between. Returns its middle."""
        camera, figure = self._camera, self._pavement.figures[-1]
        pitch, side = camera.pitch, camera.pitch - camera.gap
        x, y = self._pavement.position(figure >> SQUARE_SHIFT)
        x, y = x * pitch - camera.origin[0], y * pitch - camera.origin[1]
        reach = ((figure & LENGTH_MASK) - 1) * pitch
        across, down = (0, reach) if figure & UPRIGHT else (reach, 0)
        ink = HUES[self._kinds[0] // 2] | BRIGHT
        width, height = across * steps // _JOINING_STEPS, down * steps // _JOINING_STEPS
        frame.fill(x, y, width + side, height + side, ink)
        for left, top in ((x, y), (x + across, y + down)):
            frame.fill(left - swell, top - swell, side + 2 * swell, side + 2 * swell, ink)
        return x + (across + side) // 2, y + (down + side) // 2

    def _ground(self, kind: int) -> int:
        """The row under a figure. 16x16 has no road, so there it is centred, and hops."""
        size = self._camera.size
        if size != 16:
            return size - max(1, size // 16)
        hop = kind // 2 in _MOVERS and self._age // (2 * _STEP_MS) % 2
        return (size + self._art[kind].count(b"\n") + 1) // 2 - hop

    def _file(self, frame: Frame, kinds: list[int], ground: int, travelled: int) -> None:
        """Figures one behind another, round and round."""
        x = travelled % sum([self._width(kind) + _SPACE for kind in kinds])
        index = 0
        while x < frame.size:
            index -= 1
            x += self._width(kinds[(index + 1) % len(kinds)]) + _SPACE
        while x > 0:
            index += 1
            kind = kinds[index % len(kinds)]
            x -= self._width(kind) + _SPACE
            if x < frame.size:
                self._stand(frame, kind, x, ground, _FULL)
        _road(frame, ground, 1)

    def _width(self, kind: int) -> int:
        return self._art[kind].find(b"\n", 1) - 1

    def _stand(self, frame: Frame, kind: int, x: int, ground: int, eighths: int) -> None:
        if kind not in self._inks:
            letters = b"".join(self._art[kind].split())
            known = {letter: _ink(chr(letter)) for letter in set(letters)}
            self._inks[kind] = bytes([known[letter] for letter in letters])
        inks, turn = self._inks[kind], self._age // (2 * _STEP_MS) % 2
        for first, hue in ((1, HUES[kind // 2]), (3, RED)):
            inks = inks.replace(bytes((first + turn,)), bytes((hue | BRIGHT,)))
            inks = inks.replace(bytes((first + 1 - turn,)), b"\0")
        size, width = frame.size, self._width(kind)
        top = ground - len(inks) // width * eighths // _FULL
        left, right = max(0, -x), min(width * eighths // _FULL, size - x)
        columns = [(n * _FULL + _FULL // 2) // eighths for n in range(left, right)]
        last, row = -1, b""
        for y in range(max(0, top), min(ground, size) if columns else 0):
            start = ((y - top) * _FULL + _FULL // 2) // eighths * width
            if eighths == _FULL:
                row = inks[start + left : start + right]
            elif start != last:
                last, row = start, bytes([inks[start + column] for column in columns])
            frame.cells[y * size + x + left : y * size + x + right] = row


def _confetti(frame: Frame, step: int) -> None:
    """It flutters down behind the figures. On 8x8 it could not be told from them."""
    size = frame.size
    for x in range(0, size if size > 8 else 0, 2):
        for y in range((x * x * 3 // 4 + x + step) % 11, size, 11):
            at = y * size + x + (y // 2 + x // 2) % 2
            frame.cells[at] = frame.cells[at] or _CONFETTI[x // 2 % len(_CONFETTI)] | BRIGHT


def _road(frame: Frame, y: int, scale: int) -> None:
    if frame.size != 16:  # which has no current to spare
        for x in range(0, frame.size, 2):
            frame.fill(x, y, 2, scale, CYAN | FLOW + x // 2 % FLOW_LENGTH)


def _ink(letter: str) -> int:
    if letter in _TURNS:
        return _TURNS.find(letter)
    if letter in "*+":
        return (WHITE if letter == "*" else YELLOW) | PULSE
    if letter.isdigit():
        return WHITE | FLOW + int(letter)
    return HUE_LETTERS.find(letter.lower()) << 4 | (BRIGHT if letter.isupper() else MID)
