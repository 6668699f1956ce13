"""What the editor draws, over and above the pieces that play has."""

from __future__ import annotations

from glowtown import ink
from glowtown.compass import SIDE
from glowtown.icons import digit
from glowtown.routes.marks_art import SPACING
from glowtown.routes.trace import trace

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame
    from glowtown.routes.art import Art
    from glowtown.routes.puzzle import Puzzle

_PLUS = b".#.\n###\n.#."


def draw_draft(frame: Frame, art: Art, puzzle: Puzzle) -> None:
    art.draw_crossroads(frame)
    for route in trace(puzzle, []):
        art.draw_route(frame, route)
    art.draw_bends(frame, puzzle.streets)
    for colour in puzzle.colours:
        art.draw_start(frame, puzzle.starts[colour], colour)
    for colour, goals in enumerate(puzzle.goals):
        for goal in goals:
            art.draw_goal(frame, goal, colour)


def draw_pointer(frame: Frame, art: Art, square: int, hue: int, is_holding: bool) -> None:
    """The cursor; or four dots round a piece in hand, which the cursor would hide."""
    if not is_holding:
        art.draw_cursor(frame, square, hue)
        return
    pitch, margin = SPACING[frame.size]
    x, y = square % SIDE * pitch + margin, square // SIDE * pitch + margin
    reach = pitch // 2 + 1
    for across in (-reach, reach):
        for down in (-reach, reach):
            frame.dot(x + across, y + down, hue | ink.BRIGHT)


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
