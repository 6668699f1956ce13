"""A win: the finished routes become a neon sign, with a rainbow that runs from start to goal."""

from __future__ import annotations

from glowtown.compass import DX, DY
from glowtown.ink import (
    BLUE,
    BRIGHT,
    CYAN,
    GREEN,
    MAGENTA,
    MID,
    ORANGE,
    RED,
    STYLE_MASK,
    YELLOW,
)
from glowtown.routes.arrows import HEADING_MASK, SQUARE_SHIFT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame
    from glowtown.routes.art.scene_art import Scene
    from glowtown.routes.rules import Routes

RAINBOW = (GREEN, YELLOW, ORANGE, RED, MAGENTA, BLUE, CYAN)
_FIRE_AND_ICE = ((RED,) * 8 + (ORANGE, YELLOW), (BLUE,) * 8 + (CYAN, CYAN))
_SQUARE_MS = 240
_RUNS_FOR_MS = 7000  # then the solution comes back, to be studied


class Finale:
    is_busy = False
    is_lasting = True

    def __init__(self, game: Routes, scene: Scene, size: int) -> None:
        self._game, self._scene = game, scene
        self._age = 0
        self._sign = b""  # the last picture, and how far the rainbow had run in it
        self._signed = -1  # the first picture has only dots, to be quick
        self._tubes: list[list[int]] = []  # by route, the cell of each LED along it
        for route in game.routes:
            tube: list[int] = []
            for leg in route.legs:
                x, y = scene.art.middle(leg >> SQUARE_SHIFT)
                stride = DY[leg & HEADING_MASK] * size + DX[leg & HEADING_MASK]
                tube.extend(range(y * size + x, y * size + x + scene.art.pitch * stride, stride))
            self._tubes.append(tube)

    def tick(self, elapsed: int) -> bool:
        """Whether the picture has changed."""
        before = self._travelled()
        self._age = min(self._age + elapsed, _RUNS_FOR_MS)
        return self._travelled() != before

    def draw(self, frame: Frame) -> None:
        if self._age == _RUNS_FOR_MS:
            self._sign = b""
            self._scene.draw(frame)
            return
        if frame.size == 8:
            self._draw_in_a_frame(frame)
        else:
            self._draw_sign(frame)
        for colour, goals in enumerate(self._game.puzzle.goals):
            for goal in goals:
                self._scene.art.draw_goal(frame, goal, colour, True)

    def _draw_in_a_frame(self, frame: Frame) -> None:
        """Routes that lie side by side would merge as rainbows, so the rainbow takes the rim."""
        for index, tube in enumerate(self._tubes):
            hues = _FIRE_AND_ICE[self._game.routes[index].colour]
            for along, cell in enumerate(tube):
                frame.cells[cell] = hues[(along - self._travelled()) % len(hues)] | BRIGHT
        cell = 0
        for along in range(28):
            if (along - self._travelled() // 2) & 1:  # bulbs, as a solid rim swamps the routes
                frame.cells[cell] = RAINBOW[along // 4] | MID
            cell += (1, 8, -1, -8)[along // 7]

    def _draw_sign(self, frame: Frame) -> None:
        """Paints only the front of each band of colour: the rest is as it was."""
        cells, size = frame.cells, frame.size
        travelled, pitch = self._travelled(), self._scene.art.pitch
        sides = (-1, 1, -size, size) if size == 32 else ()
        fresh = min(pitch, travelled - self._signed)
        if self._sign:
            frame.restore(self._sign)
        for tube in self._tubes:
            for behind in range(fresh):
                for along in range((travelled - 1 - behind) % pitch, len(tube), pitch):
                    cell, hue = tube[along], RAINBOW[(along - travelled) // pitch % len(RAINBOW)]
                    cells[cell] = hue | BRIGHT
                    for side in sides:
                        if cells[cell + side] & STYLE_MASK != BRIGHT:
                            cells[cell + side] = hue | MID
        self._sign, self._signed = frame.keep(), travelled

    def _travelled(self) -> int:
        """In LEDs, or -1 when it is over."""
        if self._age == _RUNS_FOR_MS:
            return -1
        return self._age * max(2, self._scene.art.pitch) // _SQUARE_MS
