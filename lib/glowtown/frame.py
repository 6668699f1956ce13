"""A square of inks, and the few ways of drawing on it. Drawing off the edge is harmless."""

from __future__ import annotations

from glowtown.ink import (
    BRIGHT,
    DIM,
    FLOW,
    FLOW_LENGTH,
    HUE_LETTERS,
    HUE_MASK,
    STYLE_LETTERS,
    STYLE_MASK,
    WHITE,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_NEWLINE = 10
_HASH = 35
_DOT = 46
_ZERO = 48
_LOWER_CASE = 32
_HUE_INITIALS = HUE_LETTERS.encode()


class Frame:
    def __init__(self, size: int) -> None:
        self.size = size
        self.cells = bytearray(size * size)

    def clear(self) -> None:
        # In pieces: a well-used heap may have no room for a second 32x32 frame.
        blank = bytes(len(self.cells) // 4 if self.size == 32 else len(self.cells))
        for start in range(0, len(self.cells), len(blank)):
            self.cells[start : start + len(blank)] = blank

    def keep(self, spare: Any = None) -> Any:
        """A copy for `restore`, so that a view draws its background once.

        `spare` is an earlier copy to write over: asking for 1 KB often costs a collection.
        """
        cells, size = self.cells, self.size
        if isinstance(spare, bytearray):
            spare[:] = cells
            return spare
        try:
            return bytes(cells) if spare is None else bytearray(cells)
        except MemoryError:  # a well-used heap may have room for 32x32 only row by row
            return [cells[start : start + size] for start in range(0, len(cells), size)]

    def restore(self, kept: Any) -> None:
        if isinstance(kept, list):
            for y, row in enumerate(kept):
                self.cells[y * self.size : (y + 1) * self.size] = row
        else:
            self.cells[:] = kept

    def dot(self, x: int, y: int, ink: int) -> None:
        size = self.size
        if 0 <= x < size and 0 <= y < size:
            self.cells[y * size + x] = ink

    def fill(self, x: int, y: int, width: int, height: int, ink: int) -> None:
        size, cells = self.size, self.cells
        if x < 0 or y < 0 or x + width > size or y + height > size:
            width, height = min(x + width, size) - max(x, 0), min(y + height, size) - max(y, 0)
            x, y = max(x, 0), max(y, 0)
        if width > 0:
            run, start = bytes((ink,)) * width, y * size + x
            for _ in range(height):
                cells[start : start + width] = run
                start += size

    def stamp(
        self, picture: bytes, x: int, y: int, scale: int = 1, ink: int = WHITE | BRIGHT
    ) -> None:
        """Draw rows of letters: a hue's initial (capital if bright), `#` for `ink`, `.` to skip.

        The digits 0 to 5 are the steps of a flow, in the hue of `ink`.
        """
        cells, size, left = self.cells, self.size, x
        paint = painted = 0
        for letter in picture.strip():
            if letter == _NEWLINE:
                x = left
                y += scale
                continue
            if letter != _DOT:
                if letter != painted:
                    painted = letter
                    paint = ink if letter == _HASH else _ink_of(letter, ink)
                if scale > 1:
                    self.fill(x, y, scale, scale, paint)
                elif 0 <= x < size and 0 <= y < size:
                    cells[y * size + x] = paint
            x += scale

    def __str__(self) -> str:
        """Two characters an LED, hue then style: the form of golden frames and bug reports."""
        spelt = [
            HUE_LETTERS[ink >> 4] + STYLE_LETTERS[ink & STYLE_MASK] if ink else "  "
            for ink in self.cells
        ]
        size = self.size
        return "\n".join("|" + "".join(spelt[y * size : (y + 1) * size]) + "|" for y in range(size))


def _ink_of(letter: int, ink: int) -> int:
    if _ZERO <= letter < _ZERO + FLOW_LENGTH:
        return ink & HUE_MASK | FLOW + letter - _ZERO
    # As bytes: `chr` would search all of CircuitPython's names for the letter.
    hue = _HUE_INITIALS.find(bytes((letter | _LOWER_CASE,))) << 4
    return hue | (DIM if letter & _LOWER_CASE else BRIGHT)
