"""How a pawn moves. A floor is 36 masks, one a square, with `1 << heading` for each arrow."""

from __future__ import annotations

from glowtown.compass import DOWN, LEFT, RIGHT, SIDE, SQUARES, UP

TYPE_CHECKING = False
if TYPE_CHECKING:
    Floor = bytes | bytearray
    Ride = tuple[int, ...]

ENTRY = 0
GOAL = SQUARES - 1
FOUR_WAY = 15
STRIDE = (-SIDE, 1, SIDE, -1)

# HEADINGS[mask] lists the arrows in a mask.
HEADINGS = tuple(bytes(way for way in range(4) if mask >> way & 1) for mask in range(16))
# _ROOM[square * 4 + heading] is the number of steps to the wall.
_ROOM = bytes(
    room
    for row in range(SIDE)
    for column in range(SIDE)
    for room in (row, SIDE - 1 - column, SIDE - 1 - row, column)
)
_WALLS = bytes(
    sum(1 << way for way in range(4) if not _ROOM[square * 4 + way]) for square in range(SQUARES)
)


def turned(mask: int, quarters: int) -> int:
    """Arrows after 0 to 3 quarter turns clockwise."""
    return (mask << quarters | mask >> 4 - quarters) & FOUR_WAY


def exits(floor: Floor, square: int) -> int:
    """The ways out of a square: an arrow that points off the board counts as its opposite."""
    mask = floor[square]
    blocked = mask & _WALLS[square]
    return mask ^ blocked | turned(blocked, 2) if blocked else mask


def rides(floor: Floor, start: int, roll: int) -> list[Ride]:
    """Every way to spend a roll, each as its stops: the start, any walls met, the landing."""
    complete = []
    unfinished: list[tuple[Ride, int]] = [((start,), roll)]
    for stops, steps in unfinished:
        square = stops[-1]
        for way in HEADINGS[exits(floor, square)]:
            room = _ROOM[square * 4 + way]
            if steps <= room:
                complete.append(stops + (square + steps * STRIDE[way],))
            else:
                unfinished.append((stops + (square + room * STRIDE[way],), steps - room))
    return complete


def landings(floor: Floor, start: int, roll: int) -> list[int]:
    """The squares on which a roll can end, each once."""
    found = []
    for ride in rides(floor, start, roll):
        if ride[-1] not in found:
            found.append(ride[-1])
    return found


def heading(ride: Ride, leg: int) -> int:
    """The way that a ride runs after its stop numbered `leg`."""
    offset = ride[leg + 1] - ride[leg]
    if abs(offset) < SIDE:
        return RIGHT if offset > 0 else LEFT
    return DOWN if offset > 0 else UP
