"""Paints pieces and light on a grid of any size, from that size's tiles.

A tile is one square, heading up; an arrow's back and elbow turn right. In a tile, `#`, `+`, `-`,
`@` and `*` are the piece's own colour: bright, medium, dim, pale and pulsing. `W`, `G`, `M` and `g`
are white, green, magenta and grey, `_` is dark and `.` is clear. Light passes over whatever is
medium or dimmer, so it never hides what a piece is.
"""

from __future__ import annotations

from glowtown import ink
from glowtown.compass import DX, DY, SIDE, SQUARES, STEP
from glowtown.ink import BRIGHT, DIM, FAINT, FLOW, FLOW_LENGTH, MID, PULSE, STYLE_MASK
from glowtown.routes.pieces import (
    CURSOR,
    GOAL,
    LIT_GOAL,
    MIRRORED,
    SPARK,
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

# A paint is the inks for `#`, `+`, `-` and `@`. Each pair is for red, then blue.
LAID = (
    (ink.RED | BRIGHT, ink.RED | MID, ink.RED | DIM, ink.PINK | BRIGHT),
    (ink.BLUE | BRIGHT, ink.BLUE | MID, ink.BLUE | DIM, ink.ICE | BRIGHT),
)
HELD = (
    (ink.YELLOW | BRIGHT, ink.YELLOW | MID, ink.YELLOW | DIM, ink.PINK | BRIGHT),
    (ink.YELLOW | BRIGHT, ink.YELLOW | MID, ink.YELLOW | DIM, ink.ICE | BRIGHT),
)
IDLE = (
    (ink.YELLOW | MID, ink.YELLOW | DIM, ink.YELLOW | FAINT, ink.PINK | MID),
    (ink.YELLOW | MID, ink.YELLOW | DIM, ink.YELLOW | FAINT, ink.ICE | MID),
)
GHOST = (ink.MAGENTA | DIM, ink.MAGENTA | DIM, ink.MAGENTA | FAINT, ink.MAGENTA | MID)
POINTER = (ink.YELLOW | BRIGHT,) * 4

_LIGHTS = (ink.PINK, ink.ICE)
# The corners where the rim would leave one LED of a slash, and of a backslash.
_CLIPPED_TO_A_DOT = ((0, 35), (5, 30))
_CLEAR = 46
_INKS = {
    ord("W"): ink.WHITE | BRIGHT,
    ord("G"): ink.GREEN | BRIGHT,
    ord("M"): ink.MAGENTA | BRIGHT,
    ord("g"): ink.WHITE | DIM,
    ord("_"): ink.OFF,
}
_BRIGHT, _MID, _DIM, _PALE, _PULSING = b"#+-@*"


class Art:
    def __init__(self, size: int) -> None:
        if size == 8:
            from glowtown.routes.art.small_art import MARGIN, PITCH, TILES
        elif size == 16:
            from glowtown.routes.art.medium_art import MARGIN, PITCH, TILES
        else:
            from glowtown.routes.art.large_art import MARGIN, PITCH, TILES
        self.pitch = PITCH
        self.margin = MARGIN  # to the middle of the first square
        rows = TILES.split()
        kinds = len(rows) // PITCH
        self._tiles = [b"".join(rows[kind::kinds]) for kind in range(kinds)]

    def middle(self, square: int) -> tuple[int, int]:
        return square % SIDE * self.pitch + self.margin, square // SIDE * self.pitch + self.margin

    def draw_town(self, frame: Frame, puzzle: Puzzle) -> None:
        """All that is fixed, but the goals."""
        if self.margin:
            frame.fill(0, 0, frame.size, frame.size, ink.WHITE | FAINT)
            frame.fill(1, 1, frame.size - 2, frame.size - 2, ink.OFF)
        if self.pitch > 1:
            for square in range(SQUARES):
                x, y = self.middle(square)
                frame.cells[y * frame.size + x] = ink.WHITE | FAINT
        mirrors = mirror_parts(puzzle.streets)
        self.draw(frame, mirrors)
        for square, _, facing in () if self.margin else mirrors:
            if square in _CLIPPED_TO_A_DOT[facing == MIRRORED]:
                x, y = self.middle(square)
                frame.dot(x, y, ink.OFF)
                frame.dot(x - 1 if x else 1, y, ink.WHITE | BRIGHT)
                frame.dot(x, y - 1 if y else 1, ink.WHITE | BRIGHT)
        for colour in puzzle.colours:
            self.draw(frame, start_parts(puzzle.starts[colour]), LAID[colour])

    def draw_goal(self, frame: Frame, square: int, colour: int, is_lit: bool) -> None:
        self.draw(frame, [(square, LIT_GOAL if is_lit else GOAL, 0)], LAID[colour])

    def draw(self, frame: Frame, parts: list[Part], paint: tuple[int, ...] = GHOST) -> None:
        _INKS[_BRIGHT], _INKS[_MID], _INKS[_DIM], _INKS[_PALE] = paint
        _INKS[_PULSING] = paint[0] & ink.HUE_MASK | PULSE
        for square, kind, facing in parts:
            x, y = self.middle(square)
            if kind == WALL:
                x, y = x + DX[facing] * self.margin, y + DY[facing] * self.margin
            elif kind in (GOAL, LIT_GOAL, CURSOR) and not self.margin:
                # A ring that is clipped is no ring, so on the rim it steps in by an LED.
                x, y = min(max(x, 1), frame.size - 2), min(max(y, 1), frame.size - 2)
            self._stamp(frame, kind, x, y, facing)

    def draw_light(self, frame: Frame, route: Route, legs: int) -> None:
        """Its first `legs`. Where two lights share a street, they take an LED each in turn."""
        cells, size, pitch = frame.cells, frame.size, self.pitch
        hue, other = _LIGHTS[route.colour] | FLOW, _LIGHTS[1 - route.colour]
        travelled = 0
        for leg in route.legs[:legs]:
            x, y = self.middle(leg >> 2)
            cell = y * size + x
            stride = DY[leg & 3] * size + DX[leg & 3]
            for _ in range(pitch if STEP[leg] < SQUARES else self.margin + 1):
                under = cells[cell]
                if under & STYLE_MASK <= MID or under & ~STYLE_MASK == other and travelled & 1:
                    cells[cell] = hue + travelled % FLOW_LENGTH
                cell += stride
                travelled += 1

    def draw_spark(self, frame: Frame, leg: int, along: int) -> None:
        x, y = self.middle(leg >> 2)
        self._stamp(frame, SPARK, x + DX[leg & 3] * along, y + DY[leg & 3] * along, 0)

    def _stamp(self, frame: Frame, kind: int, x: int, y: int, facing: int) -> None:
        cells, size, pitch = frame.cells, frame.size, self.pitch
        # One step down the tile and one across it, as they lie on the grid.
        down_x, down_y = -DX[facing & 3], -DY[facing & 3]
        across_x, across_y = (-down_y, down_x) if facing & MIRRORED else (down_y, -down_x)
        x -= (across_x + down_x) * (pitch // 2)
        y -= (across_y + down_y) * (pitch // 2)
        column = 0
        for symbol in self._tiles[kind]:
            if symbol != _CLEAR:
                led_x, led_y = x + across_x * column, y + across_y * column
                if 0 <= led_x < size and 0 <= led_y < size:
                    cells[led_y * size + led_x] = _INKS[symbol]
            column += 1
            if column == pitch:
                column = 0
                x += down_x
                y += down_y
