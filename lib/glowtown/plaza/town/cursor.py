"""Where the arrows lead: a hop to the next square or spot, and a figure stretched along a line."""

from __future__ import annotations

from glowtown.compass import DOWN, DX, DY, RIGHT
from glowtown.plaza.pavement import LONGEST, SQUARE_SHIFT, UPRIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from glowtown.plaza.pavement import Pavement

    Point = tuple[int, int]

ANY_WAY = -1
_ASIDE = 1000  # added to the distance of what lies more to one side than ahead


def hop(
    choices: Iterable[int], position: Callable[[int], Point], start: Point, heading: int
) -> int:
    """The nearest of `choices` in that direction, or 0.

    What lies in the quarter straight ahead comes first, so that every choice can be reached.
    """
    best = least = 0
    (left, top), dx, dy = start, DX[heading], DY[heading]
    for choice in choices:
        x, y = position(choice)
        x -= left
        y -= top
        ahead = x * dx + y * dy
        if ahead <= 0 and heading != ANY_WAY:
            continue
        distance = (x if x > 0 else -x) + (y if y > 0 else -y)  # abs() is a slow call
        if heading != ANY_WAY:
            aside = distance - ahead
            # Of two that are as near, the straighter.
            distance = distance * 8 + aside + (_ASIDE if aside > ahead else 0)
        if not best or distance < least:
            best, least = choice, distance
    return best


def squares_of(pavement: Pavement, colour: int) -> list[int]:
    """Those that no figure covers."""
    squares = []
    wanted = bytes((colour,))
    square = pavement.cells.find(wanted)
    while square >= 0:
        squares.append(square)
        square = pavement.cells.find(wanted, square + 1)
    return squares


def lane(pavement: Pavement, square: int, heading: int) -> list[int]:
    """The squares in line from `square`, as far as a figure reaches or up to what blocks it."""
    squares = [square]
    while len(squares) < LONGEST and pavement.cells[square] < pavement.barrier:
        square = pavement.after(square, heading)
        if square < 9:  # off the tiles
            break
        squares.append(square)
    return squares


def figure_along(squares: list[int], heading: int) -> int:
    first = squares[0 if heading in (RIGHT, DOWN) else -1]
    return first << SQUARE_SHIFT | (UPRIGHT if DY[heading] else 0) | len(squares)
