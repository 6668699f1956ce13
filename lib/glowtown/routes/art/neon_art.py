"""The demonstration on 16x16: comets draw neon lines, and each goal goes up as a firework.

A handheld can light some hundred dies brightly. So lines are one LED wide, a trail fades behind
its comet, and a scene's pieces go out before its routes turn to rainbows.
"""

from __future__ import annotations

from glowtown.compass import DOWN, DX, DY, RIGHT, SQUARES
from glowtown.frame import Frame
from glowtown.ink import BLUE, BRIGHT, CYAN, ICE, MID, OFF, ORANGE, RED, WHITE
from glowtown.routes.arrows import HEADING_MASK, SQUARE_SHIFT, back_of, make_arrow
from glowtown.routes.art.finale_art import RAINBOW
from glowtown.routes.art.grid_art import HELD, LAID, Art, read_tiles, stamp
from glowtown.routes.pieces import arrow_parts, mirror_parts, start_parts
from glowtown.routes.puzzle import BACKSLASH, NO_START, SLASH, Puzzle
from glowtown.routes.trace import Route, trace
from glowtown.shell import modules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from glowtown.routes.pieces import Part
    from glowtown.routes.rules import Routes

# Puzzles of four squares by four. Red starts right from R, and blue down from B. O is a goal, and
# the back of a turn or a hook lands on T or H. Blue's are in small letters.
SKETCHES = (
    rb"R..T .... /.O. \../",
    rb"B./\ ..o. .... t./o",
    rb".B/\ ..O. R../ .t.o",
    rb"R..H /... .... \O.O",
    rb"B/\. ...o .... \/h.",
    rb"..B. R..T /o.. \./O",
)
_STREETS = {ord("/"): SLASH, ord("\\"): BACKSLASH}
_SHAPES = (b"TH", b"th")

# In the order of the kinds in pieces.py. Neighbours share their outer row.
_TILES = b"""
..... ..... ..A.. ..#.. ..... .###. .GGG. .....
..... ..... .AAA. .###. ..... #...# G...G ...W.
..AAA ..AAA A.A.A .#W#. ..... #...# G.#.G ..W..
..A.. ..A.. ..A.. .###. ..... #...# G...G .W...
..A.. ..A.. ..A.. ..... ..... .###. .GGG. .....
"""

_STEP_MS = 15  # the attract loop runs a puzzle at a third of this speed
_LANDS_AHEAD = 9  # of the comet, in LEDs
_ENCORE = 26  # steps
# By colour, from a comet's head backwards. The last ink stays.
_TAILS = tuple(
    bytes([hue | BRIGHT for hue in flame] + [flame[-1] | MID])
    for flame in (
        (WHITE, WHITE, ORANGE, ORANGE, ORANGE) + (RED,) * 16,
        (WHITE, WHITE, CYAN, ICE, ICE) + (BLUE,) * 16,
    )
)
_SPENT = tuple(bytes([hue | MID]) * len(HELD) for hue in (RED, BLUE))  # an arrow that was used
# A quarter of a firework's rays, in eighths of an LED a step.
_RAYS = ((8, 0), (7, 3), (6, 6), (3, 7))
_RAY_LENGTH = 3
_BURST_STEPS = 20


class _CloseUp(Art):
    def __init__(self) -> None:
        self.pitch, self.margin = 4, 1
        self._tiles = read_tiles(_TILES, 5)

    def draw(self, frame: Frame, parts: list[Part], paint: bytes = HELD) -> None:
        for square, kind, facing in parts:
            x, y = self.middle(square)
            stamp(frame, self._tiles[kind], 5, x, y, facing, paint)


def read_sketch(sketch: bytes) -> tuple[Puzzle, list[Route]]:
    """With the routes of its solution."""
    rows = b"".join([row + b".." for row in sketch.split()]) + b"." * 12
    red, blue = rows.find(b"R"), rows.find(b"B")
    starts = (NO_START if red < 0 else red * 4 + RIGHT, NO_START if blue < 0 else blue * 4 + DOWN)
    goals = [tuple(at for at in range(SQUARES) if rows[at] == letter) for letter in b"Oo"]
    puzzle = Puzzle(starts, (goals[0], goals[1]), bytes([_STREETS.get(dot, 0) for dot in rows]))
    arrows = []
    for route in trace(puzzle, []):
        for entry in route.entries:
            square = entry >> SQUARE_SHIFT
            shape = _SHAPES[route.colour].find(rows[square : square + 1])
            if shape >= 0:
                arrows.append(make_arrow(square, entry & HEADING_MASK, route.colour, shape))
    return puzzle, trace(puzzle, arrows)


class _Comet:
    """`path` has the cell of each LED along the route. `reach` says how far on each square is."""

    def __init__(self, art: Art, route: Route) -> None:
        self.colour, self.arrows = route.colour, route.caught_by
        self.path = bytearray()
        self.reach: dict[int, int] = {}
        for leg in route.legs:
            x, y = art.middle(leg >> SQUARE_SHIFT)
            stride = DY[leg & HEADING_MASK] * 16 + DX[leg & HEADING_MASK]
            self.reach.setdefault(leg >> SQUARE_SHIFT, len(self.path))
            for along in range(art.pitch):
                self.path.append(y * 16 + x + along * stride)
        self.reach[route.end] = len(self.path)

    def draw(self, frame: Frame, head: int) -> None:
        cells, path, tail = frame.cells, self.path, _TAILS[self.colour]
        oldest = len(tail) - 1
        for along in range(min(head + 1, len(path))):
            behind = head - along
            if behind < oldest or not cells[path[along]]:
                cells[path[along]] = tail[min(behind, oldest)]
        if head < len(path):
            for heading in range(4):
                frame.dot(path[head] % 16 + DX[heading], path[head] // 16 + DY[heading], tail[2])


class Neon:
    """Plays some sketches, and then replays a won `game`."""

    is_lasting = False

    def __init__(self, game: Routes) -> None:
        self.is_busy = True
        self._age = 0
        self._town = Frame(16)
        self._comets: list[_Comet] = []
        self._head = 0
        self._is_won = False
        self._bursts: list[tuple[int, int, int]] = []  # x, y, and the step that set it off
        self._steps = self._story(game)
        next(self._steps)

    def tick(self, elapsed: int) -> bool:
        """Whether the picture has changed."""
        self._age += elapsed
        if self._age < _STEP_MS:
            return False
        self._age %= _STEP_MS
        try:
            next(self._steps)
        except StopIteration:
            self.is_busy = False
        return True

    def draw(self, frame: Frame) -> None:
        cells, head = frame.cells, self._head
        cells[:] = self._town.cells
        for comet in self._comets:
            if not self._is_won:
                comet.draw(frame, head)
                continue
            # The rainbow runs back from the goal as the firework thins, and takes over its current.
            lit_from = len(comet.path) - (head - self._bursts[-1][2]) ** 2 // 5
            for along, cell in enumerate(comet.path):
                hue = RAINBOW[(along - head) // 4 % len(RAINBOW)]
                cells[cell] = cells[cell] or hue | (BRIGHT if along >= lit_from else MID)
        for x, y, start in self._bursts:
            if head - start < _BURST_STEPS:
                _draw_burst(frame, x, y, (head - start) * 2 // 3 + 3)

    def _story(self, game: Routes) -> Iterator[int]:
        """Yields after each step."""
        art = _CloseUp()
        for number in range(len(SKETCHES)):
            puzzle, routes = read_sketch(SKETCHES[(sum(game.arrows) + number) % len(SKETCHES)])
            yield from self._scene(art, puzzle, routes, _ENCORE)
        yield from self._scene(Art(16), game.puzzle, game.routes, _BURST_STEPS)
        modules.tidy_heap()  # now, so that the win opens without a stutter
        yield 0

    def _scene(self, art: Art, puzzle: Puzzle, routes: list[Route], encore: int) -> Iterator[int]:
        town = self._town
        comets = self._comets = [_Comet(art, route) for route in routes]
        self._is_won, self._bursts = False, []
        town.fill(0, 0, 16, 16, OFF)
        art.draw(town, mirror_parts(puzzle.streets), HELD)
        for colour in puzzle.colours:
            art.draw(town, start_parts(puzzle.starts[colour])[:1], LAID[colour])
            for goal in puzzle.goals[colour]:
                art.draw_goal(town, goal, colour, False)
        last = max(len(comet.path) for comet in comets)
        for head in range(last + encore):
            self._head = head
            if head == last:
                self._is_won = True
                town.fill(0, 0, 16, 16, OFF)
            for comet in comets:
                for arrow in comet.arrows if head < last else ():
                    reach = comet.reach[back_of(arrow)]
                    if head == max(0, reach - _LANDS_AHEAD):
                        art.draw(town, arrow_parts(arrow), HELD)
                    elif head == reach + 3 * art.pitch:
                        art.draw(town, arrow_parts(arrow), _SPENT[comet.colour])
                for goal in puzzle.goals[comet.colour]:
                    if head in (comet.reach[goal], last):
                        art.draw_goal(town, goal, comet.colour, True)
                    if head == comet.reach[goal]:
                        x, y = art.middle(goal)
                        self._bursts.append((x, y, head))
            yield head


def _draw_burst(frame: Frame, x: int, y: int, front: int) -> None:
    """It changes hue as it spreads. With a hue to each ray it would look like confetti."""
    for radius in range(max(3, front + 1 - _RAY_LENGTH), front + 1):
        ink = RAINBOW[(2 - radius) // 2 % len(RAINBOW)] | BRIGHT
        for ray in _RAYS:
            across, down = (ray[0] * radius + 4) // 8, (ray[1] * radius + 4) // 8
            for _ in range(4):
                frame.dot(x + across, y + down, ink)
                across, down = -down, across
