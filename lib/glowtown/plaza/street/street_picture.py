"""A figure that has just been placed arrives in the street; on a win, the whole town parades.

In the art, a hue's initial is bright as a capital and mid otherwise. `*` is a lamp, the digits are
drifting smoke, and `<` and `>` take turns in the figure's own colour.
"""

from __future__ import annotations

from glowtown.ink import BRIGHT, CYAN, FLOW, FLOW_LENGTH, HUE_LETTERS, MID, PULSE, WHITE
from glowtown.plaza.pavement import COLOURS, LENGTH_MASK
from glowtown.plaza.town.grid_picture import HUES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame
    from glowtown.plaza.pavement import Pavement

_STEP_MS = 170  # no LED changes sooner, so none can flash more than three times a second
_ARRIVAL_STEPS = 8
_RISING_STEPS = 3
_PARADE_STEPS = 40
_ADMIRE_MS = 4500  # a town that has been won stays in sight this long before it parades
# On a grid with room for one figure, each stands for some steps and then makes way for the next.
_STANDING_STEPS = 5
_TURN_STEPS = 8
_LONG = 5  # the shortest figure that has the larger picture
_MOVERS = (1, 2)  # cars and residents; trees and houses rise from the ground
_SPACE = 2  # LEDs between figures
_TURNS = (b"\1", b"\2")  # stand for `<` and `>` among inks


class Street:
    def __init__(
        self, size: int, pavement: Pavement, is_parade: bool, is_won: bool = False
    ) -> None:
        if size == 8:
            from glowtown.plaza.street.art_small import SPRITES
        else:
            from glowtown.plaza.street.art_large import SPRITES
        self._art: tuple[bytes, ...] = SPRITES
        self._inks: dict[tuple[int, int], bytes] = {}
        self._age = -_ADMIRE_MS if is_won else 0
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
    def is_over(self) -> bool:
        return self._age >= _STEP_MS * (_PARADE_STEPS if self._is_parade else _ARRIVAL_STEPS)

    def tick(self, elapsed: int) -> bool:
        """Whether the picture has changed."""
        self._age += elapsed
        return self._age >= 0 and self._age % _STEP_MS < elapsed

    def draw(self, frame: Frame) -> bool:
        """False while the town is still being admired."""
        size, step = frame.size, self._age // _STEP_MS
        if step < 0:
            return False
        if not self._is_parade:
            self._arrive(frame, step)
        elif size == 32:
            self._file(frame, [k for k in self._kinds if k // 2 not in _MOVERS], 15, 8 - step)
            self._file(frame, [k for k in self._kinds if k // 2 in _MOVERS], 31, 2 + 2 * step)
        else:
            self._take_turns(frame, step)
        return True

    def _take_turns(self, frame: Frame, step: int) -> None:
        size, turn = frame.size, step // _TURN_STEPS
        leaving = max(0, step % _TURN_STEPS - _STANDING_STEPS + 1)
        moved = leaving * size // (_TURN_STEPS - _STANDING_STEPS + 1)
        for behind in range(2 if moved else 1):
            kind = self._kinds[(turn + behind) % len(self._kinds)]
            x = (size - self._width(kind) + 1) // 2 + moved - behind * size
            self._stand(frame, kind, x, size - 1, 1)
        _road(frame, size - 1, 1)

    def _arrive(self, frame: Frame, step: int) -> None:
        size, kind = frame.size, self._kinds[0]
        scale = max(1, size // 16)
        x, ground = (size - self._width(kind) * scale + 1) // 2, size - scale
        sunk = 0
        if kind // 2 in _MOVERS:
            x += (step - _ARRIVAL_STEPS // 2) * size // 12
        else:
            sunk = max(0, _RISING_STEPS - step) * size // 5
        self._stand(frame, kind, x, ground + sunk, scale)
        _road(frame, ground, scale)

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
                self._stand(frame, kind, x, ground, 1)
        _road(frame, ground, 1)

    def _width(self, kind: int) -> int:
        return self._art[kind].find(b"\n", 1) - 1

    def _stand(self, frame: Frame, kind: int, x: int, ground: int, scale: int) -> None:
        if (kind, scale) not in self._inks:
            letters = b"".join(self._art[kind].split())
            known = {letter: bytes((_ink(chr(letter)),)) * scale for letter in set(letters)}
            self._inks[kind, scale] = b"".join([known[letter] for letter in letters])
        turn = self._age // (2 * _STEP_MS) % 2
        inks = self._inks[kind, scale].replace(_TURNS[turn], bytes((HUES[kind // 2] | BRIGHT,)))
        inks = inks.replace(_TURNS[1 - turn], b"\0")
        size, width = frame.size, self._width(kind) * scale
        left, right = max(0, -x), min(width, size - x)
        top = ground - len(inks) // width * scale
        for y in range(max(0, top), min(ground, size) if left < right else 0):
            start, to = (y - top) // scale * width, y * size + x
            frame.cells[to + left : to + right] = inks[start + left : start + right]


def _road(frame: Frame, y: int, scale: int) -> None:
    for x in range(0, frame.size, 2):
        frame.fill(x, y, 2, scale, CYAN | FLOW + x // 2 % FLOW_LENGTH)


def _ink(letter: str) -> int:
    if letter in ".<>":
        return ".<>".find(letter)
    if letter == "*":
        return WHITE | PULSE
    if letter.isdigit():
        return WHITE | FLOW + int(letter)
    return HUE_LETTERS.find(letter.lower()) << 4 | (BRIGHT if letter.isupper() else MID)
