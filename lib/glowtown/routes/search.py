"""Finds a puzzle's solutions by following each route and trying every arrow that could catch it.

An entry is `square * 4 + heading`. Entering twice is a loop, so a route never comes back to an
arrow's back, and to the rest of the search a laid arrow is only squares that are covered.
"""

from __future__ import annotations

from glowtown.compass import OUTSIDE, SQUARES, STEP
from glowtown.routes.arrows import (
    COLOUR_SHIFT,
    ENTRY_SHIFT,
    HEADING_MASK,
    SHAPE_MASK,
    SQUARE_SHIFT,
    course,
    make_arrow,
)
from glowtown.routes.rules import Routes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

LOST = SQUARES * 4  # the entry of a route that has left the board
SLICE = 250  # work between pauses; about 20 ms on an RP2040
SHARED = 255
_CAUGHT = 2  # in `entered`, where 1 is an entry that the route passed straight through

# AHEAD[leg] is the entry that follows from leaving a square with a heading.
AHEAD = bytes(
    LOST if STEP[leg] == OUTSIDE else STEP[leg] * 4 + (leg & HEADING_MASK) for leg in range(LOST)
)
# By `arrow & 31`, the headings in which a route leaves an arrow's back and its head.
_CENTRE = make_arrow(14, 0, 0, 0)
_FROM_BACK = bytes(course(_CENTRE + kind)[0] & HEADING_MASK for kind in range(32))
_FROM_HEAD = bytes(course(_CENTRE + kind)[-1] & HEADING_MASK for kind in range(32))


class Search:
    """The ways to finish a position without lifting any of its arrows."""

    def __init__(self, game: Routes) -> None:
        puzzle = self.puzzle = game.puzzle
        self.box = list(game.box)
        self.covered = game.cover + b"\1" * (OUTSIDE + 1 - SQUARES)
        self.laid: list[int] = []
        self.work = 0
        self._pause_at = SLICE
        streets = bytearray(AHEAD)
        for square, street in enumerate(puzzle.streets):
            if street:
                for entry in range(square * 4, square * 4 + 4):
                    streets[entry] = AHEAD[entry ^ street]
        # For each colour, where each entry leads if no further arrow is laid.
        self.onward = (streets, bytearray(streets))
        for arrow in game.arrows:
            self.onward[arrow >> COLOUR_SHIFT & 1][arrow >> ENTRY_SHIFT] = AHEAD[course(arrow)[-1]]

    def solutions(self, ends: bytearray | None = None) -> Iterator[tuple[int, ...] | None]:
        """Each set of further arrows, in the order of travel, red first. None is a pause.

        With `ends`, the last route lacks a goal, and `ways` notes where that could go.
        """
        colours = self.puzzle.colours
        double = len(colours) == 2
        for found in self.ways(colours[0], None if double else ends):
            if found and double:
                for also_found in self.ways(colours[1], ends):
                    yield tuple(self.laid) if also_found else None
            else:
                yield tuple(self.laid) if found else None

    def ways(self, colour: int, ends: bytearray | None = None) -> Iterator[bool]:
        """Yields True while `laid`, `box` and `covered` hold a complete route; False to pause.

        With `ends`, routes run on past their goals instead. A free square that just one of them
        then reaches is marked with 1 + the arrows laid by then, and one that more do with SHARED.
        """
        box, covered, laid, onward = self.box, self.covered, self.laid, self.onward[colour]
        step, ahead, from_back, from_head = STEP, AHEAD, _FROM_BACK, _FROM_HEAD
        goals = self.puzzle.goals[colour]
        touches = bytearray(SQUARES)  # for a goal, one more than the times it was entered
        for goal in goals:
            touches[goal] = 1
        goals_left = len(goals) + (ends is not None)
        entered = bytearray(LOST + 1)
        entered[LOST] = 1
        trail: list[int] = []
        bodies: list[int] = []  # the middle and the head of each arrow that this route has laid
        entry = self.puzzle.starts[colour]
        side = colour << COLOUR_SHIFT
        work = self.work + 10
        while True:
            while goals_left and not entered[entry]:
                entered[entry] = 1
                trail.append(entry)
                if touches[entry >> SQUARE_SHIFT]:
                    touches[entry >> SQUARE_SHIFT] += 1
                    goals_left -= touches[entry >> SQUARE_SHIFT] == 2
                entry = onward[entry]
            if not goals_left:
                self.work = work
                yield True
                work = self.work
            if work >= self._pause_at:
                self.work = work
                self._pause_at = work + SLICE
                yield False
            # Go back along the trail to the last place where another arrow fits.
            while trail:
                work += 1
                place = trail.pop()
                shape = 0
                square = place >> SQUARE_SHIFT
                if entered[place] == _CAUGHT:
                    covered[square] = covered[bodies.pop()] = covered[bodies.pop()] = 0
                    shape = laid.pop() & SHAPE_MASK
                    box[shape] += 1
                    shape += 1
                if not covered[square]:
                    if ends and not shape and goals_left == 1:
                        crossed = entered[place ^ 1] or entered[place ^ 2] or entered[place ^ 3]
                        if not crossed:
                            ends[square] = SHARED if ends[square] else 1 + len(laid)
                    kinds = (place & HEADING_MASK) << ENTRY_SHIFT | side
                    while shape < 4:
                        if box[shape]:
                            head = middle = step[square * 4 + from_back[kinds + shape]]
                            if not covered[middle]:
                                heading = from_head[kinds + shape]
                                if shape:  # a turn has no middle
                                    head = step[middle * 4 + heading]
                                if not covered[head]:
                                    entry = ahead[head * 4 + heading]
                                    if not entered[entry]:
                                        break
                        shape += 1
                    if shape < 4:
                        covered[square] = covered[middle] = covered[head] = 1
                        box[shape] -= 1
                        laid.append(place << ENTRY_SHIFT | side | shape)
                        trail.append(place)
                        entered[place] = _CAUGHT
                        bodies.append(middle)
                        bodies.append(head)
                        work += 2
                        break
                elif touches[square]:
                    touches[square] -= 1
                    goals_left += touches[square] == 1
                entered[place] = 0
            else:
                self.work = work
                return


def solutions(setup: bytes) -> Iterator[tuple[int, ...] | None]:
    """Each solution once, as moves that win; sooner, if part of it is a solution. None pauses."""
    return Search(Routes(setup)).solutions()
