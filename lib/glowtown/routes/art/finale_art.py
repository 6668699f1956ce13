"""A win: a sight lights up, and the routes become a neon sign with a rainbow running along it."""

from __future__ import annotations

from glowtown.compass import DX, DY
from glowtown.frame import Frame
from glowtown.ink import BLUE, BRIGHT, CYAN, GREEN, MAGENTA, MID, ORANGE, RED, STYLE_MASK, YELLOW
from glowtown.routes.arrows import HEADING_MASK, SQUARE_SHIFT
from glowtown.routes.art.script import Script

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from glowtown.routes.art.scene_art import Scene
    from glowtown.routes.rules import Routes

RAINBOW = (GREEN, YELLOW, ORANGE, RED, MAGENTA, BLUE, CYAN)
_SIGHT_POSES = 9
_SQUARE_MS = 240
_SIGN_MS = 6000  # then the solution comes back, to be studied


class Finale(Script):
    """32x32 has rockets in place of the sight. 8x8 has no sign: its routes would run together."""

    def __init__(self, game: Routes, scene: Scene, size: int) -> None:
        self._game, self._scene = game, scene
        self._sight: Frame | None = None
        self._tubes: list[list[int]] = []  # by route, the cell of each LED along it
        self._sign = b""  # the last picture, and how far the rainbow had run in it
        self._signed = -1  # the first picture has only dots, to be quick
        self._travelled = 0
        super().__init__(self._play(size))

    def draw(self, frame: Frame) -> None:
        if self._sight:
            frame.restore(self._sight.cells)
        elif self._tubes:
            self._draw_sign(frame)
        else:
            self._scene.draw(frame)

    def _play(self, size: int) -> Iterator[int]:
        game, art = self._game, self._scene.art
        if size < 32:
            # The sight's modules come a frame apart, since no frame has time for them all.
            yield 0
            from glowtown.routes.sights.cel_art import new_key  # noqa: F401

            yield 0
            from glowtown.routes.sights.sight_art import light_up

            yield 0
            self._sight = Frame(size)
            self._scene.draw(self._sight)
            x, y = art.middle(game.routes[-1].end)
            yield from light_up(self._sight, sum(game.arrows), x, y, _SIGHT_POSES)
            self._sight = None
        if size == 8:
            return
        for route in game.routes:
            tube: list[int] = []
            for leg in route.legs:
                x, y = art.middle(leg >> SQUARE_SHIFT)
                stride = DY[leg & HEADING_MASK] * size + DX[leg & HEADING_MASK]
                tube.extend(range(y * size + x, y * size + x + art.pitch * stride, stride))
            self._tubes.append(tube)
        while self._travelled < _SIGN_MS * art.pitch // _SQUARE_MS:
            yield _SQUARE_MS // art.pitch
            self._travelled += 1
        self._tubes, self._sign = [], b""

    def _draw_sign(self, frame: Frame) -> None:
        """Paints only the front of each band of colour: the rest is as it was."""
        cells, size, art = frame.cells, frame.size, self._scene.art
        travelled, pitch = self._travelled, art.pitch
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
        for colour, goals in enumerate(self._game.puzzle.goals):
            for goal in goals:
                art.draw_goal(frame, goal, colour, True)
