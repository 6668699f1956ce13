"""Paints pieces and light on a grid of any size, from that size's tiles.

A tile is one square, heading up; an arrow's back and elbow turn right. In a tile, `#`, `+`, `-`
and `*` are the piece's own colour: bright, medium, dim and pulsing. `@` is its light, and `=` the
groove that the light runs in. `A` is an arrow too thin for a groove, which has a hue of its own,
`b` its medium shade and `a` its pale point. `W`, `G`, `M` and `g` are white, green, magenta and
grey, `_` is dark and `.` is clear. Light passes over whatever is medium or dimmer, so it never
hides what a piece is.
"""

from __future__ import annotations

from glowtown import ink
from glowtown.compass import DX, DY, SIDE, SQUARES, STEP
from glowtown.ink import BRIGHT, DIM, FAINT, FLOW, FLOW_LENGTH, HUM, MID, STYLE_MASK
from glowtown.routes.arrows import HEADING_MASK, SQUARE_SHIFT
from glowtown.routes.pieces import (
    CURSOR,
    GOAL,
    LIT_GOAL,
    MIRROR,
    MIRRORED,
    WALL,
    mirror_parts,
    start_parts,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame
    from glowtown.routes.pieces import Part
    from glowtown.routes.puzzle import Puzzle
    from glowtown.routes.trace import Route

_HUES = (ink.RED, ink.BLUE)
_LIGHTS = (ink.PINK, ink.ICE)
_SYMBOLS = b"#+-*=@AbaWGMg_"


def _paint(hue: int, groove: int, lamp: int = 0, thin: int = 0, top: int = BRIGHT) -> bytes:
    """An ink for each of the _SYMBOLS. The piece's brightest has the style `top`."""
    own = (hue | top, hue | top - 1, hue | top - 2, hue | ink.PULSE)
    light = (groove | MID, lamp | BRIGHT)
    arrow = ((thin or hue) | top, (thin or hue) | top - 1, (thin or groove) | ink.PALE)
    common = (ink.WHITE | BRIGHT, ink.GREEN | BRIGHT, ink.MAGENTA | BRIGHT, ink.WHITE | DIM)
    return bytes(own + light + arrow + common + (ink.OFF,))


# Each pair is for red, then blue.
LAID = (
    _paint(ink.RED, ink.RED, ink.PINK, ink.ORANGE),
    _paint(ink.BLUE, ink.BLUE, ink.ICE, ink.CYAN),
)
IDLE = (_paint(ink.YELLOW, ink.RED, top=MID), _paint(ink.YELLOW, ink.BLUE, top=MID))
HELD = _paint(ink.YELLOW, ink.YELLOW)
GHOST = _paint(ink.MAGENTA, ink.MAGENTA, top=MID)
REFUSED = _paint(ink.MAGENTA, ink.MAGENTA)

_FLOOR = ink.WHITE | FAINT
_CLEAR = 46


def read_tiles(text: bytes, side: int) -> list[bytes]:
    """Tiles that stand side by side, each with its symbols as their places in a paint."""
    rows = text.split()
    count = len(rows) // side
    symbols = [b"".join(rows[kind::count]) for kind in range(count)]
    places = list(_SYMBOLS)
    return [
        bytes(_CLEAR if dot == _CLEAR else places.index(dot) for dot in tile) for tile in symbols
    ]


def stamp(frame: Frame, tile: bytes, side: int, x: int, y: int, facing: int, paint: bytes) -> None:
    """With its middle at `x`, `y`."""
    cells, size = frame.cells, frame.size
    # One step down the tile and one across it, as they lie on the grid.
    down_x, down_y = -DX[facing & HEADING_MASK], -DY[facing & HEADING_MASK]
    across_x, across_y = (-down_y, down_x) if facing & MIRRORED else (down_y, -down_x)
    x -= (across_x + down_x) * (side // 2)
    y -= (across_y + down_y) * (side // 2)
    column = 0
    for dot in tile:
        if dot != _CLEAR:
            led_x, led_y = x + across_x * column, y + across_y * column
            if 0 <= led_x < size and 0 <= led_y < size:
                cells[led_y * size + led_x] = paint[dot]
        column += 1
        if column == side:
            column = 0
            x += down_x
            y += down_y


class Art:
    def __init__(self, size: int) -> None:
        if size == 8:
            from glowtown.routes.art.small_art import MARGIN, PITCH, TILES
        elif size == 16:
            from glowtown.routes.art.medium_art import MARGIN, PITCH, TILES
        else:
            from glowtown.routes.art.large_art import MARGIN, PITCH, TILES
        self.pitch = PITCH
        self.margin = MARGIN  # to the middle of the first square; with none, the grid has no rim
        self._tiles = read_tiles(TILES, PITCH)

    def middle(self, square: int) -> tuple[int, int]:
        return square % SIDE * self.pitch + self.margin, square // SIDE * self.pitch + self.margin

    def draw_town(self, frame: Frame, puzzle: Puzzle) -> None:
        """All that is fixed, but the goals."""
        if self.margin:
            frame.fill(0, 0, frame.size, frame.size, _FLOOR)
            frame.fill(1, 1, frame.size - 2, frame.size - 2, ink.OFF)
        for square in range(SQUARES if self.pitch > 1 else 0):
            x, y = self.middle(square)
            frame.cells[y * frame.size + x] = _FLOOR
        self.draw(frame, mirror_parts(puzzle.streets))
        for colour in puzzle.colours:
            self.draw(frame, start_parts(puzzle.starts[colour]), LAID[colour])

    def draw_goal(self, frame: Frame, square: int, colour: int, is_lit: bool) -> None:
        self.draw(frame, [(square, LIT_GOAL if is_lit else GOAL, 0)], LAID[colour])

    def draw(self, frame: Frame, parts: list[Part], paint: bytes = GHOST) -> None:
        for square, kind, facing in parts:
            x, y = self.middle(square)
            if kind == WALL:
                x, y = x + DX[facing] * self.margin, y + DY[facing] * self.margin
            elif kind in (GOAL, LIT_GOAL, MIRROR, CURSOR) and not self.margin:
                # These would lose their shape if clipped, so at the edge they step in by an LED.
                x, y = min(max(x, 1), frame.size - 2), min(max(y, 1), frame.size - 2)
            stamp(frame, self._tiles[kind], self.pitch, x, y, facing, paint)

    def draw_light(self, frame: Frame, route: Route, legs: int) -> None:
        """Its first `legs`. Where two lights share a street, they take an LED each in turn."""
        cells, size, pitch = frame.cells, frame.size, self.pitch
        lights = _LIGHTS if pitch > 3 else _HUES  # thin arrows leave red and blue to the light
        # Where a square is one LED, only its dimness tells light from a piece, and it hides none.
        style, steps, brightest_hidden = (FLOW, FLOW_LENGTH, MID) if pitch > 1 else (HUM, 1, FAINT)
        own, other = lights[route.colour] | style, lights[1 - route.colour] | style
        travelled = 0
        for leg in route.legs[:legs]:
            x, y = self.middle(leg >> SQUARE_SHIFT)
            cell = y * size + x
            stride = DY[leg & HEADING_MASK] * size + DX[leg & HEADING_MASK]
            for _ in range(pitch if STEP[leg] < SQUARES else self.margin + 1):
                under = cells[cell]
                if under & STYLE_MASK <= brightest_hidden or (
                    travelled & 1 and other <= under < other + steps
                ):
                    cells[cell] = own + travelled % steps
                cell += stride
                travelled += 1

    def draw_progress(self, frame: Frame, lit: int, goals: int) -> None:
        """Lights chase round a share of the rim for each goal that is lit."""
        cells, size = frame.cells, frame.size
        cell = 0
        for step in range(4 * (size - 1) * lit // goals):
            if cells[cell] == _FLOOR:
                cells[cell] = ink.GREEN | FLOW + step % FLOW_LENGTH
            cell += (1, size, -1, -size)[step // (size - 1)]
