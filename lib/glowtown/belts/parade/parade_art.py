"""The pawns at full size: on parade before a demonstration, and crowned after a win."""

from __future__ import annotations

from glowtown.belts.show.token_art import PAWN_HUES, picture_at
from glowtown.ink import (
    BLUE,
    BRIGHT,
    FLOW,
    FLOW_LENGTH,
    GREEN,
    MAGENTA,
    MARCH,
    MARCH_LENGTH,
    OFF,
    ORANGE,
    RED,
    YELLOW,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame

# Standing, and cheering.
_SMALL = b"""
.####. #.##.#
#W##W# ######
###### #W##W#
##..## ##..##
.#..#. #....#"""
_LARGE = b"""
...######... #..######..#
..#......#.. #.#......#.#
.#.WW..WW.#. ##.WW..WW.##
.#.W...W..#. .#.W...W..#.
##........## .#........#.
##.#....#.## .#..RRRR..#.
#.#.####.#.# ..#..RR..#..
..##....##.. ..########..
..########.. .##......##."""
_SMALL_CROWN = b".#..#.\n.####."
_LARGE_CROWN = b"...#.##.#...\n...######..."
_CAT = 1  # the seat whose pawn has ears
_EARS = b".#........#.\n.##......##.\n..#......#.."
_RAYS = (RED, ORANGE, GREEN, BLUE, MAGENTA)
PARADE_PITCH = 7  # in eighths of the grid


def draw_parade(frame: Frame, seats: int, step: int) -> None:
    """The pawns ride in from the left, an eighth of the grid at each step."""
    eighth = frame.size // 8
    _draw_stage(frame)
    for seat in range(seats):
        x = (1 + step - seat * PARADE_PITCH) * eighth
        if -6 * eighth < x < frame.size:
            _draw_pawn(frame, x, seat, (step // 2 + seat) % 2, False)


def draw_cheer(frame: Frame, seat: int, pose: int, is_crowned: bool = False) -> None:
    _draw_stage(frame)
    _draw_pawn(frame, frame.size // 8, seat, pose, is_crowned)


def _draw_stage(frame: Frame) -> None:
    """A few streamers above a running belt: the fewer LEDs are lit, the brighter the pawn."""
    size, cells = frame.size, frame.cells
    scale = 2 if size > 16 else 1
    top = size - max(1, size // 16)
    for x in range(0, size, 1 if size == 8 else 3 * scale):
        hue = _RAYS[x // scale % len(_RAYS)]
        for y in range(size // 5):
            cells[y * size + x] = hue | FLOW + (y // scale + x * x // 3) % FLOW_LENGTH
    for x in range(size):
        frame.fill(x, top, 1, size, MARCH + x // scale % MARCH_LENGTH)


def _draw_pawn(frame: Frame, x: int, seat: int, pose: int, is_crowned: bool) -> None:
    is_small, scale = frame.size == 8, 2 if frame.size > 16 else 1
    picture = picture_at(_SMALL if is_small else _LARGE, pose)
    y = 2 if is_small else (6 - pose) * scale
    if not is_small:
        frame.fill(x, y, 12 * scale, 9 * scale, OFF)
    frame.stamp(picture, x, y, scale, PAWN_HUES[seat] | BRIGHT)
    if seat == _CAT and not is_small:
        frame.stamp(_EARS, x, y - 2 * scale, scale, PAWN_HUES[seat] | BRIGHT)
    if is_crowned:
        crown = _SMALL_CROWN if is_small else _LARGE_CROWN
        hue = RED if PAWN_HUES[seat] == YELLOW else YELLOW
        frame.stamp(crown, x, y - 2 * scale, scale, hue | BRIGHT)
