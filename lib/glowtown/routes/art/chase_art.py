"""The demonstration: comets light up the town, as arrows land just in time to turn them."""

from __future__ import annotations

from glowtown.compass import DX, DY
from glowtown.frame import Frame
from glowtown.ink import (
    BLUE,
    BRIGHT,
    CYAN,
    DIM,
    FAINT,
    FLOW,
    FLOW_LENGTH,
    GREEN,
    PINK,
    RED,
    STYLE_MASK,
)
from glowtown.routes.arrows import HEADING_MASK, SQUARE_SHIFT, back_of
from glowtown.routes.art.comet_art import ARROW_WAVE, GOAL_WAVE, draw_comet, draw_wave, unload
from glowtown.routes.art.grid_art import HELD, Art
from glowtown.routes.art.script import Script
from glowtown.routes.pieces import arrow_parts
from glowtown.shell import modules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from glowtown.routes.puzzle import Puzzle
    from glowtown.routes.rules import Routes
    from glowtown.routes.trace import Route

_SQUARE_MS = 100  # the attract loop runs a puzzle at a third of this speed
_GOLD = HELD[:1] * 4 + HELD[4:]  # an arrow in hand, with its whole body bright
_TUBES = ((PINK, RED), (CYAN, BLUE))  # by colour, the hues of a light's core and of its sides
_TAIL = 7
_WIDEST_WAVE = 14


class Chase(Script):
    """Replays a won `game`, with no waves if it `is_still`."""

    holds_up_play = True

    def __init__(self, game: Routes, size: int, is_still: bool) -> None:
        self._is_still = is_still
        self._art = Art(size)
        self._town = Frame(size)
        self._colour = 0
        self._tail: list[tuple[int, int]] = []
        self._waves: list[list[int]] = []  # x, y, its radius now and at its widest
        super().__init__(self._play(game))

    def draw(self, frame: Frame) -> None:
        frame.restore(self._town.cells)
        if self._tail:
            draw_comet(frame, self._tail, self._colour, frame.size > 8)
        for x, y, front, widest in self._waves:
            draw_wave(frame, x, y, front, GOAL_WAVE if widest == _WIDEST_WAVE else ARROW_WAVE)

    def _play(self, game: Routes) -> Iterator[int]:
        self._art.draw_town(self._town, game.puzzle)
        for colour, goals in enumerate(game.puzzle.goals):
            for goal in goals:
                self._art.draw_goal(self._town, goal, colour, False)
        for route in game.routes:
            yield from self._follow(route, game.puzzle)
            for _ in range(self._art.pitch):
                yield self._spread_waves()
        while self._waves:
            yield self._spread_waves()
        # While the picture is still, so that the win opens without a stutter.
        from glowtown.routes.art.finale_art import Finale  # noqa: F401

        yield 0
        modules.drop([__name__])  # the win needs the heap of both modules
        unload()
        yield 0

    def _follow(self, route: Route, puzzle: Puzzle) -> Iterator[int]:
        art, town, legs, waiting = self._art, self._town, route.legs, list(route.caught_by)
        self._colour = route.colour
        x, y = art.middle(legs[0] >> SQUARE_SHIFT)
        for index, leg in enumerate(legs):
            ahead = [other >> SQUARE_SHIFT for other in legs[index : index + 3]]
            while waiting and back_of(waiting[0]) in ahead:
                arrow = waiting.pop(0)
                art.draw(town, arrow_parts(arrow), _GOLD)
                self._start_wave(back_of(arrow), art.pitch + 1)
            for along in range(art.pitch):
                self._light(x, y, index * art.pitch + along)
                x, y = x + DX[leg & HEADING_MASK], y + DY[leg & HEADING_MASK]
                self._tail = self._tail[1 - _TAIL :] + [(x, y)]
                yield self._spread_waves()
            for goal in puzzle.goals[route.colour]:
                if art.middle(goal) == (x, y):
                    art.draw_goal(town, goal, route.colour, True)
                    self._start_wave(goal, _WIDEST_WAVE)
        self._tail = []

    def _start_wave(self, square: int, widest: int) -> None:
        if not self._is_still:
            x, y = self._art.middle(square)
            self._waves.append([x, y, self._art.pitch // 2, widest])

    def _spread_waves(self) -> int:
        """Returns how long the comet takes over an LED."""
        for wave in self._waves:
            wave[2] += 1
        self._waves = [wave for wave in self._waves if wave[2] <= min(wave[3], self._town.size)]
        return _SQUARE_MS // self._art.pitch

    def _light(self, x: int, y: int, travelled: int) -> None:
        """One LED of the tube, and its sides."""
        cells, size = self._town.cells, self._town.size
        core, side = _TUBES[self._colour]
        glow = side | FLOW + travelled % FLOW_LENGTH
        if size < 32:  # in single dies, or the current limit would dim the picture
            core, glow = side, side | DIM
        if cells[y * size + x] != GREEN | BRIGHT:
            cells[y * size + x] = core | BRIGHT
        for row in range(max(0, y - 1), min(size, y + 2)) if size > 8 else ():
            for cell in range(row * size + max(0, x - 1), row * size + min(size, x + 2)):
                if cells[cell] & STYLE_MASK == FAINT:
                    cells[cell] = glow
