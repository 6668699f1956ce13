"""The demonstration: comets light up the town, as arrows land just in time to turn them."""

from __future__ import annotations

from glowtown.compass import DOWN, DX, DY, RIGHT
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
    MAGENTA,
    MID,
    OFF,
    ORANGE,
    PALE,
    PINK,
    RED,
    STYLE_MASK,
    YELLOW,
)
from glowtown.routes.arrows import HEADING_MASK, SQUARE_SHIFT, TURN, back_of, make_arrow
from glowtown.routes.art.comet_art import ARROW_WAVE, GOAL_WAVE, draw_comet, draw_wave
from glowtown.routes.art.grid_art import HELD, LAID, Art
from glowtown.routes.pieces import arrow_parts, mirror_parts, start_parts
from glowtown.routes.puzzle import NO_START, SLASH, Puzzle
from glowtown.routes.trace import Route
from glowtown.shell import modules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from glowtown.routes.rules import Routes

_SQUARE_MS = 100  # the attract loop runs a puzzle at a third of this speed
_BARB = YELLOW | PALE
_GOLD = HELD[:1] * 4 + HELD[4:]  # an arrow in hand, with its whole body bright
_TUBES = ((PINK, RED), (CYAN, BLUE))  # by colour, the hues of a light's core and of its sides
_NIGHT = MAGENTA | FAINT
_TAIL = 7
# Where a square is one LED, only its hues show which way a comet has come.
_FLAMES = ((YELLOW,) * 2 + (ORANGE,) * 2 + (RED,) * 3, (CYAN,) * 4 + (BLUE,) * 3)
_WIDEST_WAVE = 14

# Puzzles of three squares by three: the colour, the heading of the start at the top left, and
# the rows. The back of a turn lands on A, and O is the goal.
_SKETCHES = (
    (0, RIGHT, b"..A ... ..O"),
    (1, DOWN, b"... ... A.O"),
    (0, RIGHT, b"..A ... O./"),
    (1, DOWN, b"..O ... A./"),
)


class Chase:
    """Replays a won `game`. 8x8 opens with sketches, in the art of 16x16.

    With reduced motion there is just the whole town, and no wave. Only then is it used on
    16x16, which otherwise has `neon_art.py`.
    """

    is_lasting = False

    def __init__(self, game: Routes, size: int, is_still: bool) -> None:
        self.is_busy = True
        self._is_still = is_still
        self._age = 0
        self._art = Art(size if is_still else min(32, 2 * size))
        self._town = Frame(size)
        self._colour = 0
        self._tail: list[tuple[int, int]] = []
        self._waves: list[list[int]] = []  # x, y, its radius now and at its widest
        self._waiting: list[int] = []  # arrows that have yet to land
        self._steps = self._story(game, size)
        next(self._steps)

    @property
    def _beats(self) -> int:
        """Steps to a square."""
        return max(2, self._art.pitch)

    def tick(self, elapsed: int) -> bool:
        """Whether the picture has changed."""
        self._age += elapsed
        step_ms = _SQUARE_MS // max(3, self._beats)
        if self._age < step_ms:
            return False
        self._age %= step_ms
        for wave in self._waves:
            wave[2] += 1
        self._waves = [wave for wave in self._waves if wave[2] <= wave[3] and not self._is_still]
        try:
            next(self._steps)
        except StopIteration:
            self.is_busy = False
        return True

    def draw(self, frame: Frame) -> None:
        frame.cells[:] = self._town.cells
        if self._art.pitch == 1:
            for behind, (x, y) in enumerate(reversed(self._tail)):
                frame.dot(x, y, _FLAMES[self._colour][behind] | BRIGHT)
        if self._tail:
            draw_comet(frame, self._tail, self._colour, frame.size > 8)
        for x, y, front, widest in () if self._is_still else self._waves:
            draw_wave(frame, x, y, front, GOAL_WAVE if widest == _WIDEST_WAVE else ARROW_WAVE)

    def _story(self, game: Routes, size: int) -> Iterator[int]:
        """Yields after each step."""
        if size == 8 and not self._is_still:
            for number in range(len(_SKETCHES)):
                yield from self._sketch(_SKETCHES[(sum(game.arrows) + number) % len(_SKETCHES)])
            self._art = Art(size)
        self._clear()
        self._art.draw_town(self._town, game.puzzle)
        if size == 8:  # colour in place of the grey rim and the black streets
            cells = self._town.cells
            cells[:] = bytes([ink if ink & STYLE_MASK else _NIGHT for ink in cells])
        self._draw_goals(game.puzzle)
        for route in game.routes:
            self._waiting = list(route.caught_by)
            yield from self._follow(route, game.puzzle, 0, len(route.legs))
            yield from range(self._beats)
        yield from range(_WIDEST_WAVE // 2)
        self._waves = []
        yield 0
        # While the picture is still, so that the win opens without a stutter.
        from glowtown.routes.art.finale_art import Finale  # noqa: F401

        yield 0
        modules.tidy_heap()
        yield 0

    def _sketch(self, sketch: tuple[int, int, bytes]) -> Iterator[int]:
        """The light misses. An arrow lands, and takes it to its goal."""
        colour, heading, plan = sketch
        rows = b"".join([row + b"..." for row in plan.split()]) + b"." * 18
        streets = bytes([SLASH if letter == ord("/") else 0 for letter in rows])
        goal = rows.find(b"O")
        starts = (NO_START, heading) if colour else (heading, NO_START)
        puzzle = Puzzle(starts, ((), (goal,)) if colour else ((goal,), ()), streets)
        arrow = make_arrow(rows.find(b"A"), heading, colour, TURN)
        art = self._art
        for arrows in ([], [arrow]):
            self._clear()
            art.draw(self._town, mirror_parts(streets))
            art.draw(self._town, start_parts(heading), LAID[colour])
            self._draw_goals(puzzle)
            route = Route(puzzle, arrows, colour)
            self._waiting = arrows
            yield from self._follow(route, puzzle, *((2, len(route.legs)) if arrows else (0, 3)))
        yield from range(_WIDEST_WAVE // 2)

    def _clear(self) -> None:
        town = self._town
        town.fill(0, 0, town.size, town.size, _NIGHT if town.size == 8 else OFF)
        self._tail, self._waves = [], []

    def _draw_goals(self, puzzle: Puzzle) -> None:
        for colour, goals in enumerate(puzzle.goals):
            for goal in goals:
                self._art.draw_goal(self._town, goal, colour, False)

    def _follow(self, route: Route, puzzle: Puzzle, first: int, last: int) -> Iterator[int]:
        """Runs the comet from leg `first` to `last`. The legs before are lit at once."""
        art, town, legs, waiting = self._art, self._town, route.legs, self._waiting
        self._colour = route.colour
        x, y = art.middle(legs[0] >> SQUARE_SHIFT)
        for index, leg in enumerate(legs[:last]):
            ahead = [other >> SQUARE_SHIFT for other in legs[index : index + 3]]
            while waiting and back_of(waiting[0]) in ahead:
                arrow = waiting.pop(0)
                art.draw(town, arrow_parts(arrow), _GOLD)
                if town.size > 8:
                    self._start_wave(back_of(arrow), art.pitch + 1)
            if first and index == first:
                yield from range(self._beats * 3 // 2)
            for beat in range(self._beats):
                if beat < art.pitch:
                    self._light(x, y, index * art.pitch + beat)
                    x, y = x + DX[leg & HEADING_MASK], y + DY[leg & HEADING_MASK]
                    self._tail = self._tail[1 - _TAIL :] + [(x, y)]
                if index >= first:
                    yield beat
            for goal in puzzle.goals[route.colour]:
                if art.middle(goal) == (x, y):
                    art.draw_goal(town, goal, route.colour, True)
                    self._start_wave(goal, _WIDEST_WAVE)
        self._tail = []

    def _start_wave(self, square: int, widest: int) -> None:
        x, y = self._art.middle(square)
        self._waves.append([x, y, self._art.pitch // 2 + 1, widest])

    def _light(self, x: int, y: int, travelled: int) -> None:
        """One LED of the tube, and its sides."""
        cells, size, pitch = self._town.cells, self._town.size, self._art.pitch
        if x >= size or y >= size:
            return
        core, side = _TUBES[self._colour]
        flow = side | FLOW + travelled % FLOW_LENGTH
        if size == 8:
            # In a sketch, the arrow stays in sight. In the town, an old trail fades.
            if pitch == 1 and cells[y * size + x] != GREEN | BRIGHT:
                cells[y * size + x] = side | MID
            elif pitch > 1 and cells[y * size + x] not in (_GOLD[0], _BARB):
                cells[y * size + x] = flow
            return
        if size == 32:
            glow, covered = flow, OFF
        else:  # in single dies where it can be, or the current limit would dim the picture
            core, glow, covered = side, side | DIM, _BARB
        if cells[y * size + x] != GREEN | BRIGHT:
            cells[y * size + x] = core | BRIGHT
        for row in range(max(0, y - 1), min(size, y + 2)):
            for cell in range(row * size + max(0, x - 1), row * size + min(size, x + 2)):
                if cells[cell] & STYLE_MASK == FAINT or cells[cell] == covered:
                    cells[cell] = glow
