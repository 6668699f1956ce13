"""Paints streets, pieces and routes on a grid of any of the three sizes."""

from __future__ import annotations

from glowtown import ink
from glowtown.compass import DX, DY, SIDE, SQUARES, STEP, UP
from glowtown.routes.arrows import colour_of, course, heading_of
from glowtown.routes.marks_art import MARKS, SKETCH_MARKS, SPACING
from glowtown.routes.puzzle import BACKSLASH
from glowtown.routes.trace import LOOP, OFF_BOARD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame
    from glowtown.routes.trace import Route

HUES = (ink.RED, ink.BLUE)
_CROSSROADS = ink.WHITE | ink.FAINT
_OWN_STYLE = -1
_DARK = 0xFF
_TAIL = 0xFE
_SYMBOLS = {"_": _DARK, "o": _TAIL}


class Art:
    def __init__(self, size: int, is_sketch: bool) -> None:
        marks = dict(MARKS[size])
        if is_sketch:
            marks.update(SKETCH_MARKS)
        self._size = size
        self._pitch, self._margin = SPACING[size]
        self._marks = {name: [_dots(side) for side in pair] for name, pair in marks.items()}
        # How far an arrow's body spreads to each side of its middle line.
        self._reach = 1 if size == 32 and not is_sketch else 0
        # Where the middle of each square is.
        self._xs = bytes(square % SIDE * self._pitch + self._margin for square in range(SQUARES))
        self._ys = bytes(square // SIDE * self._pitch + self._margin for square in range(SQUARES))

    def draw_crossroads(self, frame: Frame) -> None:
        for square in range(SQUARES):
            frame.cells[self._ys[square] * self._size + self._xs[square]] = _CROSSROADS

    def draw_bends(self, frame: Frame, streets: bytes) -> None:
        for square in range(SQUARES):
            if streets[square]:
                bend = self._marks["bend"][streets[square] == BACKSLASH]
                self._stamp_whole(frame, bend, square, ink.WHITE)

    def draw_start(self, frame: Frame, start: int, colour: int) -> None:
        hue, heading = HUES[colour], start & 3
        x, y = self._xs[start >> 2], self._ys[start >> 2]
        for step in range(max(1, self._pitch // 2), self._pitch):
            frame.dot(x + DX[heading] * step, y + DY[heading] * step, hue | ink.BRIGHT)
        self._stamp_whole(frame, self._marks["start"][colour], start >> 2, hue)
        if STEP[start] < SQUARES:
            x, y = self._xs[STEP[start]], self._ys[STEP[start]]
            _stamp(frame, self._marks["nose"][colour], x, y, heading, hue)

    def draw_goal(self, frame: Frame, square: int, colour: int, reached: bool = False) -> None:
        goal = self._marks["goal"][colour]
        if reached:
            self._stamp_whole(frame, goal, square, ink.GREEN, ink.BRIGHT)
        else:
            self._stamp_whole(frame, goal, square, HUES[colour])

    def draw_arrow(self, frame: Frame, arrow: int, style: int = ink.BRIGHT) -> None:
        """Any other `style` is an arrow in hand, whose back stands in for the cursor."""
        colour = colour_of(arrow)
        hue = HUES[colour]
        legs = course(arrow)
        reach = self._reach
        for leg in legs[:-1]:
            x, y = self._xs[leg >> 2], self._ys[leg >> 2]
            to_x, to_y = self._xs[STEP[leg]], self._ys[STEP[leg]]
            width, height = abs(to_x - x) + 2 * reach + 1, abs(to_y - y) + 2 * reach + 1
            frame.fill(min(x, to_x) - reach, min(y, to_y) - reach, width, height, hue | style)
        x, y = self._xs[legs[0] >> 2], self._ys[legs[0] >> 2]
        back = self._marks["back"][colour]
        if style != ink.BRIGHT:
            _stamp(frame, back, x, y, heading_of(arrow), ink.YELLOW, ink.BRIGHT)
        else:
            _stamp(frame, back, x, y, heading_of(arrow), hue)
        x, y = self._xs[legs[-1] >> 2], self._ys[legs[-1] >> 2]
        head_style = ink.MID if style == ink.DIM else _OWN_STYLE
        _stamp(frame, self._marks["head"][colour], x, y, legs[-1] & 3, hue, head_style)

    def draw_route(self, frame: Frame, route: Route) -> None:
        """Comets along the way, behind any piece. On a shared street the colours take turns."""
        cells, size, pitch = frame.cells, self._size, self._pitch
        hue = HUES[route.colour]
        travelled = 0
        for leg in route.legs:
            cell = self._ys[leg >> 2] * size + self._xs[leg >> 2]
            stride = DY[leg & 3] * size + DX[leg & 3]
            for _ in range(pitch if STEP[leg] < SQUARES else self._margin or 1):
                under = cells[cell]
                if under <= _CROSSROADS or (
                    under & ink.FLOW and (under & ink.HUE_MASK == hue or (cell + cell // size) & 1)
                ):
                    cells[cell] = hue | ink.FLOW + travelled % ink.FLOW_LENGTH
                cell += stride
                travelled += 1

    def draw_fate(self, frame: Frame, route: Route) -> None:
        """A bar across the street where a route leaves the board, or closes a loop."""
        if route.fate in (OFF_BOARD, LOOP):
            heading = route.legs[-1] & 3
            beyond = self._margin if route.fate == OFF_BOARD else 0
            x, y = self._xs[route.end], self._ys[route.end]
            x, y = x + DX[heading] * beyond, y + DY[heading] * beyond
            _stamp(frame, self._marks["lost"][route.colour], x, y, heading, ink.MAGENTA)

    def draw_cursor(self, frame: Frame, square: int, hue: int = ink.YELLOW) -> None:
        x, y = self._xs[square], self._ys[square]
        _stamp(frame, self._marks["cursor"][0], x, y, UP, hue)

    def draw_tray(self, frame: Frame, box: list[int]) -> None:
        """A pip on the rim for each arrow in the box. A 16x16 grid has no rim."""
        pip = self._size // 16 or 1
        x = self._margin
        for _ in range(sum(box) if self._margin else 0):
            frame.fill(x % self._size, self._size - 1, pip, 1, ink.YELLOW | ink.DIM)
            x += pip * 2 - 1

    def _stamp_whole(
        self, frame: Frame, dots: bytes, square: int, hue: int, style: int = _OWN_STYLE
    ) -> None:
        """On the rim of a 16x16 grid a mark steps inwards by one LED rather than be clipped."""
        x, y = self._xs[square], self._ys[square]
        last = self._size - 2
        if frame.cells[y * self._size + x] == _CROSSROADS:
            frame.dot(x, y, ink.OFF)
        _stamp(frame, dots, min(max(x, 1), last), min(max(y, 1), last), UP, hue, style)


_arts: dict[tuple[int, bool], Art] = {}


def art_for(size: int, is_sketch: bool = False) -> Art:
    """Reading the marks is slow, so it is done once for each kind of frame."""
    if (size, is_sketch) not in _arts:
        _arts[size, is_sketch] = Art(size, is_sketch)
    return _arts[size, is_sketch]


def _dots(picture: str) -> bytes:
    """A byte for each LED and one for its style, or a _SYMBOL; the LED is `(y + 2) * 5 + x + 2`."""
    rows = picture.split()
    corner = 2 - len(rows) // 2
    dots = []
    for y, row in enumerate(rows):
        for x, symbol in enumerate(row):
            if symbol != ".":
                dots += [
                    (y + corner) * 5 + x + corner,
                    _SYMBOLS.get(symbol) or ink.STYLE_LETTERS.find(symbol),
                ]
    return bytes(dots)


def _stamp(
    frame: Frame, dots: bytes, x: int, y: int, heading: int, hue: int, style: int = _OWN_STYLE
) -> None:
    cells, size = frame.cells, frame.size
    forward_x, forward_y = DX[heading], DY[heading]
    for at in range(0, len(dots), 2):
        ahead, aside = 2 - dots[at] // 5, dots[at] % 5 - 2
        column = x + forward_x * ahead - forward_y * aside
        row = y + forward_y * ahead + forward_x * aside
        if 0 <= column < size and 0 <= row < size:
            own = dots[at + 1]
            if own < _TAIL:
                paint = hue | (own if style == _OWN_STYLE else style)
            elif own == _DARK:
                paint = ink.OFF
            else:
                paint = ink.YELLOW | (ink.MID if style == _OWN_STYLE else style)
            cells[row * size + column] = paint
