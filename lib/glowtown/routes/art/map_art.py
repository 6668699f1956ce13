"""The whole board on the display, beside a grid that is too small to draw every piece in full."""

from __future__ import annotations

from glowtown.compass import SIDE, SQUARES
from glowtown.ink import ICE, PINK, YELLOW
from glowtown.picture import KEYS, STATUS
from glowtown.routes.arrows import SQUARE_SHIFT, colour_of, shape_of
from glowtown.routes.pieces import (
    GOAL,
    LIT_GOAL,
    arrow_parts,
    box_tile,
    mirror_parts,
    obstacles,
    start_parts,
)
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
_BEFORE_BOX = 68
_NO_PIPS = 92  # then one pip, two and so on
_MAP_PITCH = 10
_MAP_TOP = 2
_BESIDE = 62
_BOX_PITCH = 16


class Map:
    def __init__(self, puzzle: Puzzle, routes: list[Route]) -> None:
        lanes = bytearray(SQUARES)
        for route in routes:
            for leg in route.legs:
                lanes[leg >> SQUARE_SHIFT] |= 1 + (leg & 1)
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


def show_position(picture: Picture, game: Routes, scene: Scene, cursor: int, lie: int) -> None:
    """The map, and beside it the box, lying as the arrow `lie` does, over the caption."""
    held = scene.held
    if scene.map is None:
        scene.map = town = Map(game.puzzle, scene.routes)
        for arrow in game.arrows:
            town.lay(arrow_parts(arrow), colour_of(arrow))
        if held is not None:
            parts = arrow_parts(held)
            town.lay(parts, colour_of(held))
            town.mark(obstacles(parts, game.cover), _OBSTACLE)
    scene.map.show(picture, cursor)
    for shape, count in enumerate(game.box):
        x = _BESIDE + 3 + shape * _BOX_PITCH
        if count:
            tile = _BEFORE_BOX + box_tile(shape, lie)
            picture.tile("routes/map", x, 0, tile, ICE if colour_of(lie) else PINK)
            picture.tile("routes/map", x, 3, _NO_PIPS + count)
        if held is not None and shape == shape_of(held):
            for side in (x - 3, x + _MAP_PITCH + 2):
                picture.bar(side, 0, 1, 13, YELLOW)
    picture.caption(_BESIDE, 14, 11, 5)


def show_draft(picture: Picture, puzzle: Puzzle, cursor: int) -> None:
    Map(puzzle, trace(puzzle, [])).show(picture, cursor)
    picture.caption(SIDE * _MAP_PITCH + 3, _MAP_TOP, 11, 6, STATUS | KEYS)
