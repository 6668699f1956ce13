"""Every solution of a solo puzzle, depth first, never entering a known dead end twice."""

from __future__ import annotations

from glowtown.belts.puzzle import HIGHEST_ROLL, decode, move_of
from glowtown.belts.travel import ENTRY, GOAL, landings
from glowtown.compass import SQUARES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_WORK_A_SLICE = 300  # one unit is about 60 microseconds on an RP2040
_WORK_OF_LANDINGS = 6


def solutions(setup: bytes) -> Iterator[tuple[int, ...] | None]:
    """Each solution once, with a None after each slice of work."""
    floor, rolls = decode(setup)
    return endings(floor, ENTRY, sorted(rolls))


def endings(floor: bytes, start: int, rolls: list[int]) -> Iterator[tuple[int, ...] | None]:
    """Each way to finish from `start` with `rolls`, which are sorted."""
    known: list[bytes | None] = [None] * (SQUARES * HIGHEST_ROLL)
    # A position is `unused * SQUARES + square`, where `unused` has a bit for each roll.
    dead_ends = bytearray((SQUARES << len(rolls)) // 8 + 1)
    first = ((1 << len(rolls)) - 1) * SQUARES + start
    pending = [(0, 0, first)]  # depth, the move that leads there, position
    trail: list[tuple[int, int, int]] = []  # that move, position, solutions found before it
    found = work = 0
    while pending:
        depth, move, position = pending.pop()
        while len(trail) > depth:
            _, left, found_before = trail.pop()
            if found == found_before:
                dead_ends[left >> 3] |= 1 << (left & 7)
        work += 1
        if work >= _WORK_A_SLICE:
            work = 0
            yield None
        if dead_ends[position >> 3] >> (position & 7) & 1:
            continue
        trail.append((move, position, found))
        if position == GOAL:
            found += 1
            yield tuple(step[0] for step in trail[1:])
            continue
        unused, square = divmod(position, SQUARES)
        tried = 0
        for index, roll in enumerate(rolls):
            if roll == tried or not unused >> index & 1:
                continue
            tried = roll
            rest = unused ^ 1 << index
            slot = square * HIGHEST_ROLL + roll - 1
            ends = known[slot]
            if ends is None:
                ends = known[slot] = bytes(landings(floor, square, roll))
                work += _WORK_OF_LANDINGS
            work += 1
            for landing in ends:
                if (landing == GOAL) == (rest == 0):
                    pending.append((depth + 1, move_of(roll, landing), rest * SQUARES + landing))
