"""Solves a puzzle: always the figure with the fewest places left, striking out what it crosses.

This search lists every solution, for the solver and the generator, whose puzzles for a seed depend
on its order and its pauses. It copies its lists at each level, so hints have a leaner one.
"""

from __future__ import annotations

from glowtown.plaza.pavement import LENGTH_MASK, lengths
from glowtown.plaza.puzzle import Puzzle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

# A place's box is left, top, 31 - right and 31 - bottom, in fields of six bits. Taking it from
# another's `_probe` compares all four edges at once: they overlap if no field has to borrow.
_GUARDS = 0x820820
_SLICE = 700  # boxes compared between pauses


def _box(puzzle: Puzzle, figure: int) -> int:
    _, length, left, top, upright = puzzle.locate(figure)
    right, bottom = (left, top + length - 1) if upright else (left + length - 1, top)
    return left << 18 | top << 12 | 31 - right << 6 | 31 - bottom


def _probe(box: int) -> int:
    return ((box & 0xFFF) << 12 | box >> 12) ^ 0xFFFFFF


def solutions(setup: bytes) -> Iterator[tuple[int, ...] | None]:
    """Each solution once, as figures; None is a pause."""
    return completions(Puzzle(setup))


def completions(puzzle: Puzzle) -> Iterator[tuple[int, ...] | None]:
    """Each way to place the figures still in hand, the most constrained first."""
    figures = {}
    open_places = []
    for colour, hand in enumerate(puzzle.hands):
        if hand:
            yield None
            boxes = {_box(puzzle, place): place for place in puzzle.pavement.places(colour, hand)}
            figures.update(boxes)
            for length in lengths(hand):
                open_places.append(
                    sorted(box for box in boxes if boxes[box] & LENGTH_MASK == length)
                )
    if not open_places:
        yield ()
        return
    # Each level holds its own figure's places first, of which the last is being tried.
    levels = [_fewest_first(open_places)]
    work = _SLICE
    while levels:
        if work >= _SLICE:
            work = 0
            yield None
        level = levels[-1]
        if not level[0]:
            levels.pop()
            if levels:
                levels[-1][0].pop()
            continue
        probe = _probe(level[0][-1])
        rest = []
        work += 15
        for places in level[1:]:
            work += len(places) + 8
            rest.append([box for box in places if (probe - box) & _GUARDS != _GUARDS])
            if not rest[-1]:
                break
        if not rest:
            yield tuple(figures[tried[0][-1]] for tried in levels)
        if rest and rest[-1]:
            levels.append(_fewest_first(rest))
        else:
            level[0].pop()


def _fewest_first(open_places: list[list[int]]) -> list[list[int]]:
    # Not a sort: MicroPython's is unstable, and a hint must be the same on every runtime.
    sizes = [len(places) for places in open_places]
    open_places.insert(0, open_places.pop(sizes.index(min(sizes))))
    return open_places
