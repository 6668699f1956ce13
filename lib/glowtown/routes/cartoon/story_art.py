"""A little light misses its goal. An arrow is laid, the light turns, and the town lights up."""

from __future__ import annotations

from glowtown.frame import Frame
from glowtown.ink import BLUE, BRIGHT, DIM, FLOW, FLOW_LENGTH, MID, RED, STYLE_MASK
from glowtown.routes.art.script import Script
from glowtown.routes.parts import SIGHTS
from glowtown.routes.sights.cel_art import draw_cel, new_key, rows_of
from glowtown.routes.sights.sight_art import light_up

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

_TOWN = 0
_STREET_MS = 900  # from one corner to the next
_DROP_MS = 400
_LOOK_MS = 700
_BUMP_MS = 800
_POSE_MS = 400
_FACE_POSES = 3
_SIGHT_POSES = 6


class Story(Script):
    """The light goes round the corners of the grid, from the top left.

    Red goes clockwise. Blue's arrows are the mirror image of red's, so its whole act is flipped.
    """

    is_steering = False  # from the laying of an arrow to the goal

    def __init__(self, cast: Any, size: int, seed: int, is_still: bool) -> None:
        """If it `is_still`, only the spark moves."""
        self._is_still = is_still
        self.canvas = Frame(size)
        self._cast = cast
        self._size = size
        self._key = new_key()
        self._set = Frame(size)  # all but the spark
        super().__init__(self._play(seed))

    def _play(self, seed: int) -> Iterator[int]:
        cast, others = self._cast, len(SIGHTS) - 1
        self._begin(RED, 2)
        yield from self._miss()
        yield from self._close_up(cast.CRYING)
        yield from self._steer(cast.TURN)
        yield from self._close_up(cast.GRIN)
        yield from self._light_up(_TOWN)

        self._begin(BLUE, 3, has_mirror=True)
        yield from self._miss()
        yield from self._close_up(cast.CRYING)
        yield from self._steer(cast.TURN)
        yield from self._light_up(1 + seed % others)

        self._begin(RED, 3)
        yield from self._steer(cast.HOOK)
        yield from self._close_up(cast.GRIN)
        yield from self._light_up(1 + (seed + 1) % others)

    def _begin(self, hue: int, streets: int, has_mirror: bool = False) -> None:
        """The goal is that many `streets` from the start."""
        cast, size = self._cast, self._size
        near, far = cast.NEAR, cast.FAR
        self._hue = hue
        for letter, style in (("#", BRIGHT), ("*", MID), ("~", DIM)):
            self._key[ord(letter)] = hue | style
        path = [(along, near) for along in range(near, far)]
        path += [(far, along) for along in range(near, far)]
        path += [(along, far) for along in range(far, near - 1, -1)]
        self._path = [self._flipped(x, y) for x, y in path[: streets * (far - near) + 1]]
        self._set.clear()
        if streets == 2:
            roofs = rows_of(cast.ROOFS, 0)
            draw_cel(self._set, roofs, self._key, 0, size - len(roofs))
        if has_mirror:
            self._put(self._set, cast.MIRROR, far, far)
        self._put(self._set, cast.GOAL, *self._path[-1])

    def _miss(self) -> Iterator[int]:
        """The spark runs straight on, into the edge of the board."""
        cast, empty = self._cast, self._set.keep()
        street = cast.FAR - cast.NEAR
        self._show(cast.SPARK, 0)
        yield _LOOK_MS
        yield from self._run(street)
        self._show(cast.DAZED, street)
        self._lay(self.canvas, cast.WALL)
        yield _BUMP_MS
        self._set.restore(empty)

    def _steer(self, arrow: bytes) -> Iterator[int]:
        cast, drop = self._cast, self._size // 2
        self.is_steering = True
        for height in range(0 if self._is_still else drop, -1, -1):
            self._show(cast.SPARK, 0)
            self._lay(self.canvas, arrow, height)
            yield _DROP_MS // drop
        self._lay(self._set, arrow)
        yield _LOOK_MS
        last = len(self._path) - 1
        yield from self._run(last)
        self._show(cast.LIT_GOAL, last)
        yield _POSE_MS
        self.is_steering = False

    def _light_up(self, sight: int) -> Iterator[int]:
        x, y = self._path[-1]
        return light_up(self.canvas, sight, x, y, _SIGHT_POSES, self._is_still)

    def _close_up(self, face: bytes) -> Iterator[int]:
        for pose in range(0 if self._is_still else _FACE_POSES):  # a cut is too abrupt
            self.canvas.clear()
            draw_cel(self.canvas, rows_of(face, pose), self._key)
            yield _POSE_MS

    def _run(self, last: int) -> Iterator[int]:
        """The spark goes as far as that step of its path, and leaves a beam behind."""
        cast, cells, size = self._cast, self._set.cells, self._size
        for step in range(last + 1):
            x, y = self._path[step]
            for row in range(y - cast.GLOW, y + cast.GLOW + 1):
                for cell in range(row * size + x - cast.GLOW, row * size + x + cast.GLOW + 1):
                    cells[cell] = cells[cell] or self._hue | DIM
            # An arrow one LED wide would vanish under the beam.
            if cast.GLOW or cells[y * size + x] & STYLE_MASK < MID:
                cells[y * size + x] = self._hue | FLOW + step % FLOW_LENGTH
            self._show(cast.SPARK, step)
            yield _STREET_MS // (cast.FAR - cast.NEAR)

    def _show(self, spark: bytes, step: int) -> None:
        self.canvas.restore(self._set.cells)
        self._put(self.canvas, spark, *self._path[step])

    def _put(self, frame: Frame, band: bytes, x: int, y: int) -> None:
        """With its middle at `x`, `y`."""
        rows = rows_of(band, 0)
        draw_cel(frame, rows, self._key, x - len(rows) // 2, y - len(rows) // 2)

    def _lay(self, frame: Frame, band: bytes, height: int = 0) -> None:
        """At the end of the first street, or still `height` LEDs away from it."""
        rows = rows_of(band, 0)
        left, top = self._flipped(self._size - len(rows[0]), -height)
        if self._hue == BLUE:
            rows = [bytes([row[x] for row in rows]) for x in range(len(rows[0]))]
        draw_cel(frame, rows, self._key, left, top)

    def _flipped(self, x: int, y: int) -> tuple[int, int]:
        return (y, x) if self._hue == BLUE else (x, y)
