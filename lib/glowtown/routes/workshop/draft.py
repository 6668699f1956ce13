"""A puzzle in the making. A piece is `kind * 4 + heading`; a bend's heading is its street."""

from __future__ import annotations

from glowtown.compass import OUTSIDE, STEP
from glowtown.routes.arrows import HEADING_MASK, SQUARE_SHIFT
from glowtown.routes.puzzle import BACKSLASH, MOST_GOALS, NO_START, SLASH, Puzzle, decode

KIND_SHIFT = 2

# Kinds. Blue's is red's plus one.
START = 0
GOAL = 2
BEND = 4

EMPTY = Puzzle((NO_START, NO_START), ((), ())).encode()


class Draft:
    """Never changes: an edit gives new set-up bytes, which may hold goals that have no start."""

    def __init__(self, setup: bytes) -> None:
        self.setup = setup
        self.puzzle = puzzle = decode(setup)
        self._pieces = {at: BEND * 4 + street for at, street in enumerate(puzzle.streets) if street}
        for colour, start in enumerate(puzzle.starts):
            if start != NO_START:
                self._pieces[start >> SQUARE_SHIFT] = (START + colour) * 4 + (start & HEADING_MASK)
                self._pieces[STEP[start]] = self._pieces[start >> SQUARE_SHIFT]
            for goal in puzzle.goals[colour]:
                self._pieces[goal] = (GOAL + colour) * 4

    def piece_on(self, square: int) -> int | None:
        return self._pieces.get(square)

    def lacking(self) -> int | None:
        """The kind of piece without which this is no puzzle yet."""
        puzzle = self.puzzle
        for colour in (0, 1):
            if bool(puzzle.goals[colour]) != (colour in puzzle.colours):
                return colour + (START if puzzle.goals[colour] else GOAL)
        return None if puzzle.colours else START

    def offers(self, square: int) -> list[list[int]]:
        """For each kind that fits on a free square, the ways that it can lie; likeliest first."""
        offers = []
        for colour in (0, 1):
            start = (START + colour) * 4
            # A start that is on the board already will move here, so it is in nobody's way.
            headings = [
                start + heading
                for heading in range(4)
                if STEP[square * 4 + heading] != OUTSIDE
                and self._pieces.get(STEP[square * 4 + heading], start) & ~HEADING_MASK == start
            ]
            if headings:
                offers.append(headings)
            if len(self.puzzle.goals[colour]) < MOST_GOALS:
                offers.append([(GOAL + colour) * 4])
        offers.append([BEND * 4 + SLASH, BEND * 4 + BACKSLASH])
        wanted = self.lacking()
        if wanted is None:
            colours = self.puzzle.colours
            wanted = BEND if len(colours) == 2 else START + 1 - colours[0]
        first = ([ways[0] >> KIND_SHIFT for ways in offers] + [wanted]).index(wanted)
        return offers[first:] + offers[:first]

    def with_piece(self, square: int, piece: int | None) -> bytes:
        """Put an offered piece on a free square, or with None lift the piece that is there."""
        puzzle = self.puzzle
        starts, goals, streets = list(puzzle.starts), list(puzzle.goals), bytearray(puzzle.streets)
        kind = (self._pieces[square] if piece is None else piece) >> KIND_SHIFT
        colour = kind & 1
        if kind == BEND:
            streets[square] = 0 if piece is None else piece & HEADING_MASK
        elif kind < GOAL:
            starts[colour] = NO_START if piece is None else square * 4 + (piece & HEADING_MASK)
        elif piece is None:
            goals[colour] = tuple([goal for goal in goals[colour] if goal != square])
        else:
            goals[colour] += (square,)
        return _encode(Puzzle(tuple(starts), tuple(goals), bytes(streets), puzzle.box))

    def with_box(self, box: tuple[int, ...]) -> bytes:
        puzzle = self.puzzle
        return _encode(Puzzle(puzzle.starts, puzzle.goals, puzzle.streets, box))


def _encode(puzzle: Puzzle) -> bytes:
    puzzle.colours = [0, 1]  # so that goals are kept while their start is off the board
    return puzzle.encode()
