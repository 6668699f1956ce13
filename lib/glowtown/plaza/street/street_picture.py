"""A figure that has just been placed springs from its squares; on a win, the whole town comes out.

In the art, a hue's initial is bright as a capital and mid otherwise, and `-` is the figure's own
colour, dim. `*` is a white lamp and `+` a yellow one, and the digits are drifting smoke. `<` and
`>` take turns in the figure's own colour, and `[` and `]` in red.
"""

from __future__ import annotations

from glowtown.ink import (
    BLUE,
    BRIGHT,
    DIM,
    FAINT,
    FLOW,
    GREEN,
    HUE_LETTERS,
    HUE_MASK,
    MID,
    PULSE,
    RED,
    SHIMMER,
    WHITE,
    YELLOW,
)
from glowtown.plaza.pavement import LENGTH_MASK
from glowtown.plaza.town.grid_picture import HUES
from glowtown.shell.modules import Borrowed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from glowtown.frame import Frame
    from glowtown.plaza.pavement import Pavement
    from glowtown.plaza.town.camera import Camera

STEP_MS = 170  # no LED changes sooner, so none can flash more than three times a second
FULL = 8  # a figure's size is counted in eighths
_SPRING = (3, 6) + (FULL,) * 6  # an arriving figure's size at each step
_TOWN_STEPS = 48
_TURN_STEPS = 8  # for each figure, on a grid that has room for only one
_LONG = 5  # the shortest figure that has the larger picture
_TURNS = ".<>[]"  # among inks, each of these stands as its index

# The scene is laid out in sixteenths of the grid.
_STARS = ((1, 1), (9, 0), (14, 2))
NIGHT = BLUE | FAINT
GROUND = 14  # under a figure that is alone
_LAWN = 9  # under the town's tree and house
_PLOTS = (12, 8, 20, 4)  # by colour, where each figure of the town starts
_MOVERS = (1, 2)  # cars and residents; trees and houses stay where they are
_LAP = 22


class Street:
    """Shows the newest figure, and then all the town if `is_won`."""

    def __init__(self, camera: Camera, pavement: Pavement, is_won: bool) -> None:
        figure = pavement.figures[-1]
        self._kind = pavement.colour(figure) * 2 + (figure & LENGTH_MASK >= _LONG)
        x, y = pavement.position(pavement.under(figure)[(figure & LENGTH_MASK) // 2])
        self._start = x * camera.pitch - camera.origin[0], y * camera.pitch - camera.origin[1]
        self._is_won = is_won
        self._age = -STEP_MS
        self._sprites: Sprites | None = None

    @property
    def is_over(self) -> bool:
        return self._age // STEP_MS >= len(_SPRING) + self._is_won * _TOWN_STEPS

    @property
    def hides_town(self) -> bool:
        return self._age // STEP_MS >= _SPRING.index(FULL)

    def tick(self, elapsed: int, size: int) -> bool:
        """Whether the picture has changed."""
        if not (self._sprites and self._sprites.size == size):
            self._sprites = Sprites(size)  # in a frame of its own, since an import is slow
            return False
        self._age += elapsed
        return self._age >= 0 and self._age % STEP_MS < elapsed

    def draw(self, frame: Frame) -> None:
        """Over the town, unless `hides_town`."""
        step, size, sprites = self._age // STEP_MS, frame.size, self._sprites
        if step < 0 or not sprites:
            return
        if step >= len(_SPRING) and size > 8:
            sprites.town(frame, (0, 3, 2, 1), step, size - size // 16)
            return
        middle, ground = size // 2, GROUND * size // 16
        if self.hides_town:
            landscape(frame, ground)
            kind = (self._kind + step // _TURN_STEPS * 2) % 8
            sprites.star(frame, kind, middle, ground, step)
            return
        dimmed = bytes(frame.cells) if size < 32 else b""
        for ink in set(dimmed):  # the town leaves its light to the figure
            dimmed = dimmed.replace(bytes((ink,)), bytes((min(ink, ink & HUE_MASK | DIM),)))
        frame.cells[: len(dimmed)] = dimmed
        (x, y), grown = self._start, _SPRING[step]
        x, y = x + (middle - x) * grown // FULL, y + (ground - y) * grown // FULL
        sprites.stand(frame, self._kind, x, y, step, sprites.large * grown // FULL)


class Sprites:
    """A grid's figures. Each colour has a short one and a long one, which are kinds 0 to 7."""

    def __init__(self, size: int) -> None:
        name = "small" if size == 8 else "medium" if size == 16 else "large"
        with Borrowed("plaza.street.art_" + name) as art:
            self._art: tuple[bytes, ...] = art.SPRITES
        self._inks: dict[int, bytes] = {}
        self.size = size
        self.large = FULL * max(1, size // 16)  # the size at which one fills the grid

    def town(self, frame: Frame, colours: Iterable[int], step: int, road: int) -> None:
        """A tree and a house on the lawn. A resident and a car pass by, above the row `road`."""
        size, unit = frame.size, frame.size // 16
        landscape(frame, _LAWN * unit)
        for x in range(0, size, 4 * unit):
            frame.fill(x, size - unit, 2 * unit, 1, WHITE | DIM)
        for colour in colours:
            x, ground = _PLOTS[colour], (_LAWN + 1) * unit
            if colour in _MOVERS:
                x, ground = (x + 3 + step) % _LAP - 3, road
            kind = 8 + colour if unit == 1 else colour * 2 + (not colour)
            self.stand(frame, kind, x * unit, ground, step, FULL)

    def star(self, frame: Frame, kind: int, middle: int, ground: int, step: int) -> None:
        """A figure alone, as large as the grid. Cars and residents bounce."""
        bounce = kind // 2 in _MOVERS and step // 2 % 2 and self.size > 8
        self.stand(frame, kind, middle, ground - bounce, step, self.large)

    def stand(
        self, frame: Frame, kind: int, middle: int, ground: int, step: int, eighths: int
    ) -> None:
        art, hue = self._art[kind], HUES[kind // 2 if kind < 8 else kind - 8]
        if kind not in self._inks:
            rows = art.split()
            known = {letter: _ink(chr(letter), hue) for letter in set(b"".join(rows))}
            # Row by row: a list of all its inks would need a gap of 1 KB in the heap.
            self._inks[kind] = b"".join([bytes([known[dot] for dot in row]) for row in rows])
        inks, turn = self._inks[kind], step // 2 % 2
        for first, shade in ((1, hue), (3, RED)):
            inks = inks.replace(bytes((first + turn,)), bytes((shade | BRIGHT,)))
            inks = inks.replace(bytes((first + 1 - turn,)), b"\0")
        size, width = frame.size, art.find(b"\n", 1) - 1
        x, top = (
            middle - width * eighths // FULL // 2,
            ground - len(inks) // width * eighths // FULL,
        )
        left, right = max(0, -x), min(width * eighths // FULL, size - x)
        columns = [(n * FULL + FULL // 2) // eighths for n in range(left, right)]
        last, runs = -1, []
        for y in range(max(0, top), min(ground, size) if columns else 0):
            start = ((y - top) * FULL + FULL // 2) // eighths * width
            if start != last:
                last, runs = start, bytes([inks[start + n] for n in columns]).split(b"\0")
            at = y * size + x + left
            for run in runs:  # the scene shows between them
                if run:
                    frame.cells[at : at + len(run)] = run
                at += len(run) + 1


def landscape(frame: Frame, horizon: int) -> None:
    """A lawn at night. It is dark, so that the figures stand out and have most of the light."""
    size = frame.size
    frame.fill(0, 0, size, horizon, NIGHT)
    frame.fill(0, horizon, size, size // 8, GREEN | DIM)
    for x, y in _STARS if size > 8 else ():
        frame.dot(x * size // 16, y * size // 16, WHITE | SHIMMER)


def _ink(letter: str, hue: int) -> int:
    if letter in _TURNS:
        return _TURNS.find(letter)
    if letter == "-":
        return hue | DIM
    if letter in "*+":
        return (WHITE if letter == "*" else YELLOW) | PULSE
    if letter.isdigit():
        return WHITE | FLOW + int(letter)
    return HUE_LETTERS.find(letter.lower()) << 4 | (BRIGHT if letter.isupper() else MID)
