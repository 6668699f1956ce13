"""The comet that runs along a light, and the waves that it sends over the dark LEDs."""

from __future__ import annotations

from glowtown.compass import DX, DY
from glowtown.ink import BLUE, BRIGHT, DIM, GREEN, MID, RED, STYLE_MASK, WHITE, YELLOW
from glowtown.routes.arrows import HEADING_MASK, SQUARE_SHIFT
from glowtown.shell import modules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame
    from glowtown.routes.art.grid_art import Art
    from glowtown.routes.rules import Routes

# The rings of a wave, from its front.
GOAL_WAVE = (YELLOW | BRIGHT, GREEN | BRIGHT, GREEN | MID, GREEN | DIM)
ARROW_WAVE = (YELLOW | MID,)


def unload() -> None:
    """Between comets, play has a better use for this module's heap."""
    modules.unload_all_but([name for name in modules.loaded() if name != __name__])


def draw_wave(frame: Frame, x: int, y: int, front: int, rings: tuple[int, ...]) -> None:
    cells, size = frame.cells, frame.size
    # 32x32 has no time for all the rings, and 16x16 no current.
    for ring, ink in enumerate(rings if size == 8 else rings[:2] if size == 32 else rings[-3:]):
        radius = front - ring
        corner = radius * 3 // 2  # squares with their corners cut look round
        for across in range(max(-radius, -x), min(radius + 1, size - x)):
            down = min(radius, corner - abs(across))
            for row in range(-down, down + 1) if abs(across) == radius else (-down, down):
                cell = (y + row) * size + x + across
                if 0 <= y + row < size and cells[cell] & STYLE_MASK <= DIM:
                    cells[cell] = ink


def draw_comet(frame: Frame, spots: list[tuple[int, int]], colour: int, is_fat: bool) -> None:
    """Its head is the last of `spots`. A fat one has a flame on each side."""
    cells, size, flame = frame.cells, frame.size, (RED, BLUE)[colour] | BRIGHT
    for x, y in spots if is_fat else ():
        for heading in range(4):
            column, row = x + DX[heading], y + DY[heading]
            cell = row * size + column
            if 0 <= column < size and 0 <= row < size and cells[cell] & STYLE_MASK <= DIM:
                cells[cell] = flame
    x, y = spots[-1]
    frame.fill(x - is_fat, y, 1 + 2 * is_fat, 1, WHITE | BRIGHT)
    frame.fill(x, y - is_fat, 1, 1 + 2 * is_fat, WHITE | BRIGHT)


def draw_run(frame: Frame, art: Art, game: Routes, firsts: list[int], travelled: int) -> None:
    """Each light's comet, `travelled` LEDs on from its leg in `firsts`, or none if that is -1."""
    pitch = art.pitch
    for index, route in enumerate(game.routes):
        if firsts[index] < 0:
            continue
        start, legs = firsts[index] * pitch, route.legs
        head = start + travelled
        squares = [leg >> SQUARE_SHIFT for leg in legs] + [route.end]
        if start and travelled < 2 * pitch:
            x, y = art.middle(squares[firsts[index]])
            draw_wave(frame, x, y, travelled + 1, ARROW_WAVE)
        for goal in game.puzzle.goals[route.colour]:
            reached = squares.index(goal) * pitch if goal in squares else -1
            if start <= reached <= head < reached + 4 * pitch:
                x, y = art.middle(goal)
                draw_wave(frame, x, y, (head - reached + 1) * (1 + (pitch < 5)), GOAL_WAVE)
        spots = []
        for along in range(max(start, head - 5), head + 1) if head < len(legs) * pitch else ():
            leg, rest = legs[along // pitch], along % pitch
            x, y = art.middle(leg >> SQUARE_SHIFT)
            spots.append((x + DX[leg & HEADING_MASK] * rest, y + DY[leg & HEADING_MASK] * rest))
        if spots:
            draw_comet(frame, spots, route.colour, pitch > 1)
