"""Turns looks into inks, with the art of the grid in use.

In the art, `. , - + # @ * ~ =` are dark, faint, dim, mid, bright, pale, pulsing, shimmering and
humming, and the digits the steps of a flow, all in the square's own colour.
_FIXED has the other letters.
"""

from __future__ import annotations

from glowtown import ink
from glowtown.plaza.pavement import COLOURS
from glowtown.plaza.town.camera import Camera
from glowtown.plaza.town.scene import BAND, FIGURE, LIT, NOTHING, PLAIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame
    from glowtown.plaza.town.camera import Box

HUES = (ink.GREEN, ink.YELLOW, ink.BLUE, ink.ORANGE)
_OWN = ",-+#@*!~012345'="  # by style
_FIXED = {
    ".": ink.OFF,
    ":": ink.WHITE | ink.FAINT,
    "w": ink.WHITE | ink.DIM,
    "V": ink.WHITE | ink.MID,
    "W": ink.WHITE | ink.BRIGHT,
    "P": ink.WHITE | ink.PULSE,
    "S": ink.WHITE | ink.SHIMMER,
    "r": ink.RED | ink.DIM,
    "R": ink.RED | ink.MID,
    "X": ink.RED | ink.PULSE,
    "o": ink.ORANGE | ink.DIM,
    "y": ink.YELLOW | ink.PULSE,
    "s": ink.CYAN | ink.SHIMMER,
    "k": ink.PINK | ink.BRIGHT,
    "c": ink.CYAN | ink.PULSE,
}


def _art(pitch: int) -> tuple[int, int, str]:
    """Only the one in use is loaded."""
    if pitch == 1:
        from glowtown.plaza.town.art_1 import GAP, LOOKS, SLACK
    elif pitch == 2:
        from glowtown.plaza.town.art_2 import GAP, LOOKS, SLACK
    elif pitch == 3:
        from glowtown.plaza.town.art_3 import GAP, LOOKS, SLACK
    else:
        from glowtown.plaza.town.art_4 import GAP, LOOKS, SLACK
    return GAP, SLACK, LOOKS


class Painter:
    def __init__(self, size: int, fixed_width: int) -> None:
        """`fixed_width` is a puzzle's longer side, in squares, or 0 for a town that grows."""
        self.pitch = 3 if size == 32 and fixed_width > 8 else size // 8
        gap, slack, self._art = _art(self.pitch)
        self.camera = Camera(size, self.pitch, gap, slack if fixed_width else 0)
        self._sprites: dict[int, list[bytes]] = {}
        # What was last painted, so that a press repaints only the rows of squares that it changes.
        self._view = (0, 0, 0)
        self._looks = self._leds = b""

    def paint(self, frame: Frame, looks: bytes, colour: int, x: int = 0, y: int = 0) -> None:
        """Fill the frame from a window's looks, less `x` LEDs on the left and `y` on top."""
        size, leds, known = frame.size, frame.cells, self._sprites
        pitch, side = self.pitch, self.camera.squares
        before = self._looks if (colour, x, y) == self._view else b""
        if before:
            frame.restore(self._leds)
        for look in range(LIT, FIGURE) if colour != self._view[0] else ():
            known.pop(look, None)
        self._view, self._looks, self._leds = (colour, x, y), looks, b""
        for start in range(0, len(looks), side):
            row = looks[start : start + side]
            at = (start // side * pitch - y) * size
            if at >= len(leds) or row == before[start : start + side]:
                continue
            sprites = [known.get(look) or self._sprite(look, colour) for look in row]
            if pitch == 2:
                # A square that the rim cuts in half shows the half that says what it is.
                if at < 0:
                    sprites = [sprite[::-1] for sprite in sprites]
                if x:
                    sprites[0] = [piece[:1] * 2 for piece in sprites[0]]
            for pieces in zip(*sprites):
                if 0 <= at < len(leds):
                    leds[at : at + size] = b"".join(pieces)[x : x + size]
                at += size
        self._leds = frame.keep()

    def outline(self, frame: Frame, box: Box, paint: int) -> None:
        """A line just outside a square box, which passes behind whatever matters."""
        pitch, camera, size, leds = self.pitch, self.camera, frame.size, frame.cells
        left, top = box[0] * pitch - camera.origin[0] - 1, box[1] * pitch - camera.origin[1] - 1
        far = (box[2] - box[0]) * pitch - camera.gap + 1
        for y in range(max(top, 0), min(top + far + 1, size)):
            for x in range(left, left + far + 1, 1 if y in (top, top + far) else far):
                if 0 <= x < size and leds[y * size + x] & ink.STYLE_MASK == ink.FAINT:
                    leds[y * size + x] = paint

    def _sprite(self, look: int, colour: int) -> list[bytes]:
        """A look's rows of inks. Only those in use are kept."""
        pitch = self.pitch
        if look >= FIGURE:
            colour = (look - FIGURE) // BAND
        elif PLAIN <= look < PLAIN + COLOURS:
            colour = look - PLAIN
        line = BAND * (pitch + 1)  # letters in a line of the art, with its end
        at = 1 + (look - 1) // BAND * (pitch * line + 1) + (look - 1) % BAND * (pitch + 1)
        rows = []
        for start in range(at, at + pitch * line, line):
            letters = "." * pitch if look == NOTHING else self._art[start : start + pitch]
            rows.append(bytes([_FIXED.get(c, HUES[colour] | _OWN.find(c)) for c in letters]))
        self._sprites[look] = rows
        return rows
