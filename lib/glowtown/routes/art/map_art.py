"""The whole board on the display, beside an 8x8 grid that has only an LED for each square."""

from __future__ import annotations

from glowtown.compass import SIDE, SQUARES
from glowtown.picture import KEYS, STATUS
from glowtown.routes.arrows import colour_of
from glowtown.routes.pieces import GOAL, LIT_GOAL, arrow_parts, mirror_parts, obstacles, start_parts
from glowtown.routes.trace import trace

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.picture import Picture
    from glowtown.routes.art.scene_art import Scene
    from glowtown.routes.pieces import Part
    from glowtown.routes.puzzle import Puzzle
    from glowtown.routes.rules import Routes
    from glowtown.routes.trace import Route

# In sheets/map.txt: the first red tile of each kind of part, and how much later blue's come.
_FIRST_TILES = (1, 9, 17, 21, 25, 29, 30)
_BLUE_TILES = 30
_SLASH = 61
_BACKSLASH = 62
_FLOOR = 63
_CURSOR = 67
_OBSTACLE = 68
_MAP_PITCH = 10
_MAP_TOP = 2


class Map:
    def __init__(self, puzzle: Puzzle, routes: list[Route]) -> None:
        lanes = bytearray(SQUARES)
        for route in routes:
            for leg in route.legs:
                lanes[leg >> 2] |= 1 + (leg & 1)
        self._cells = cells = bytearray(_FLOOR + lane for lane in lanes)
        for square, _, is_mirrored in mirror_parts(puzzle.streets):
            cells[square] = _BACKSLASH if is_mirrored else _SLASH
        for colour, goals in enumerate(puzzle.goals):
            self.lay([(goal, GOAL, 0) for goal in goals], colour)
        for route in routes:
            colour = route.colour
            lit = [goal for goal in puzzle.goals[colour] if goal not in route.goals_left]
            self.lay([(goal, LIT_GOAL, 0) for goal in lit], colour)
            self.lay(start_parts(puzzle.starts[colour]), colour)

    def lay(self, parts: list[Part], colour: int) -> None:
        for square, kind, facing in parts:
            self._cells[square] = _FIRST_TILES[kind] + facing + colour * _BLUE_TILES

    def mark(self, parts: list[Part], tile: int) -> None:
        for part in parts:
            self._cells[part[0]] = tile

    def show(self, picture: Picture, cursor: int) -> None:
        picture.tiles("routes/map", 0, _MAP_TOP, SIDE, self._cells)
        x, y = cursor % SIDE * _MAP_PITCH, cursor // SIDE * _MAP_PITCH
        picture.tile("routes/map", x, _MAP_TOP + y, _CURSOR)


def show_position(picture: Picture, game: Routes, scene: Scene, cursor: int) -> None:
    town = Map(game.puzzle, scene.routes)
    for arrow in game.arrows:
        town.lay(arrow_parts(arrow), colour_of(arrow))
    if scene.held is not None:
        parts = arrow_parts(scene.held)
        town.lay(parts, colour_of(scene.held))
        town.mark(obstacles(parts, game.cover), _OBSTACLE)
    town.show(picture, cursor)


def show_draft(picture: Picture, puzzle: Puzzle, cursor: int) -> None:
    Map(puzzle, trace(puzzle, [])).show(picture, cursor)
    picture.caption(SIDE * _MAP_PITCH + 3, _MAP_TOP, 11, 6, STATUS | KEYS)
