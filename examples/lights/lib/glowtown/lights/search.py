"""Finds the shortest solutions, for hints on the device and for the tools.

Once the top row's presses are chosen, each lamp still lit can only be put out from the row below.
So there are just 32 ways to try.
"""

from __future__ import annotations

from glowtown.lights.rules import FLIPS, LAMPS, SIDE, Lights, lamps_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def solutions(setup: bytes) -> Iterator[tuple[int, ...] | None]:
    return shortest_ways(Lights(setup).lit)


def shortest_ways(lit: int) -> Iterator[tuple[int, ...] | None]:
    """Each as the lamps to press. None is a pause, in which the device draws a frame."""
    ways = []
    for top_row in range(1 << SIDE):
        presses, left = lamps_in(top_row), lit
        for lamp in presses:
            left ^= FLIPS[lamp]
        for lamp in range(SIDE, LAMPS):
            if left >> lamp - SIDE & 1:
                presses.append(lamp)
                left ^= FLIPS[lamp]
        if not left:
            ways.append(tuple(presses))
        if top_row % 8 == 7:
            yield None
    for way in ways:
        if len(way) == min(map(len, ways)):
            yield way
