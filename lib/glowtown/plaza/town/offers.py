"""For small children: the places that a figure has, one after another."""

from __future__ import annotations

from glowtown.compass import DX, DY
from glowtown.plaza.pavement import LENGTH_MASK, SQUARE_SHIFT, lengths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.plaza.pavement import Pavement


def offer(pavement: Pavement, colour: int, hand: int, shown: int, heading: int) -> int:
    """Left and right give another place for the figure `shown`, and up and down another figure.

    With none shown, it is the longest figure that fits. 0 means that none does.
    """
    if shown and DX[heading]:
        return _next_place(pavement, colour, shown & LENGTH_MASK, shown, DX[heading])
    held = lengths(hand)
    at, by = (held.index(shown & LENGTH_MASK), -DY[heading]) if shown else (0, -1)
    for count in range(1, len(held) + 1):
        place = _next_place(pavement, colour, held[(at + count * by) % len(held)], 0, 1)
        if place:
            return place
    return 0


def _next_place(pavement: Pavement, colour: int, length: int, after: int, by: int) -> int:
    """A tile at a time, since a list of all the places may not fit in the heap."""
    tiles = len(pavement.corners)
    first = max(0, (after >> SQUARE_SHIFT) // 9 - 1)
    for count in range(tiles + 1):
        corner = ((first + count * by) % tiles + 1) * 9
        places = pavement.places(colour, 1 << length, corner)
        if not count:
            places = [place for place in places if (place - after) * by > 0]
        if places:
            return places[0 if by > 0 else -1]
    return 0
