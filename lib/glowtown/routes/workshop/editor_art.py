"""What the editor draws, over and above the pieces that play has."""

from __future__ import annotations

from glowtown import ink
from glowtown.compass import SIDE
from glowtown.digits import digit
from glowtown.routes.pieces import CURSOR
from glowtown.routes.trace import trace

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame
    from glowtown.routes.art.grid_art import Art
    from glowtown.routes.puzzle import Puzzle

_PLUS = b".#.\n###\n.#."


def draw_draft(frame: Frame, art: Art, puzzle: Puzzle) -> None:
    art.draw_town(frame, puzzle)
    routes = trace(puzzle, [])
    for route in routes:
        art.draw_light(frame, route, len(route.legs))
    for colour, goals in enumerate(puzzle.goals):
        for goal in goals:
            art.draw_goal(frame, goal, colour, False)


def draw_pointer(frame: Frame, art: Art, square: int, hue: int, is_holding: bool) -> None:
    """Corners, which pulse round a piece in hand. A lone LED shows the piece instead."""
    style = ink.PULSE if is_holding else ink.BRIGHT
    if art.pitch > 1 or not is_holding:
        art.draw(frame, [(square, CURSOR, 0)], bytes((hue | style,)))


def draw_badge(frame: Frame, cursor: int, count: int, hue: int) -> None:
    """0, 1 or 2+, in the corner furthest from the cursor."""
    scale = frame.size // 16
    width, height = (9 if count > 1 else 5) * scale, 7 * scale
    x = frame.size - width if cursor % SIDE < SIDE // 2 else 0
    y = frame.size - height if cursor // SIDE < SIDE // 2 else 0
    frame.fill(x, y, width, height, ink.OFF)
    frame.stamp(digit(count), x + scale, y + scale, scale, hue | ink.BRIGHT)
    if count > 1:
        frame.stamp(_PLUS, x + 5 * scale, y + 2 * scale, scale, hue | ink.BRIGHT)
