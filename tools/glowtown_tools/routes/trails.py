"""A route as a player builds it: one arrow at a time, from the start."""

from functools import cache, cached_property, lru_cache

from glowtown.compass import SIDE
from glowtown.routes.arrows import course
from glowtown.routes.puzzle import Puzzle
from glowtown.routes.search import AHEAD, LOST


@cache
def footprint(arrow: int) -> int:
    """A bit for each square under an arrow; none if it hangs over the edge."""
    return sum(1 << (leg >> 2) for leg in course(arrow))


def blocks_apart(square: int, other: int) -> int:
    return abs(square % SIDE - other % SIDE) + abs(square // SIDE - other // SIDE)


class Trail:
    """The route of one colour after `arrows`, which may begin with all of the other colour's."""

    def __init__(
        self,
        puzzle: Puzzle,
        colour: int,
        arrows: tuple[int, ...],
        entry: int,
        goals: frozenset[int],
        entered: frozenset[int] = frozenset((LOST,)),
    ) -> None:
        self.puzzle = puzzle
        self.colour = colour
        self.arrows = arrows
        self.entry = entry
        self.goals = goals
        # For each entry on the stretch ahead: the goals still wanted, and the entries made.
        self._stretch: list[tuple[int, frozenset[int], frozenset[int]]] = []
        while goals and entry not in entered:
            entered |= {entry}
            goals -= {entry >> 2}
            self._stretch.append((entry, goals, entered))
            entry = AHEAD[entry ^ puzzle.streets[entry >> 2]]
        self.complete = not goals

    @classmethod
    def from_start(cls, puzzle: Puzzle, colour: int, arrows: tuple[int, ...] = ()) -> "Trail":
        return cls(puzzle, colour, arrows, puzzle.starts[colour], frozenset(puzzle.goals[colour]))

    @cached_property
    def branches(self) -> "list[Trail]":
        """A trail for each arrow in the box that fits on the stretch ahead."""
        puzzle = self.puzzle
        covered = _fixed(puzzle) + sum(map(footprint, self.arrows))
        used = [arrow & 3 for arrow in self.arrows]
        shapes = [shape for shape in range(4) if used.count(shape) < puzzle.box[shape]]
        return [
            Trail(puzzle, self.colour, (*self.arrows, arrow), _exit(arrow), goals, entered)
            for entry, goals, entered in ([] if self.complete else self._stretch)
            for arrow in (entry << 3 | self.colour << 2 | shape for shape in shapes)
            if footprint(arrow) and not footprint(arrow) & covered
        ]

    @cached_property
    def choices(self) -> "list[Trail]":
        """The branches that a glance does not rule out: they arrive, or another arrow fits."""
        return [branch for branch in self.branches if branch.complete or branch.branches]

    @cached_property
    def depth(self) -> int:
        """How many more arrows can go down before the route arrives or is plainly stuck."""
        return max((1 + choice.depth for choice in self.choices), default=0)

    @cached_property
    def can_arrive(self) -> bool:
        return self.complete or any(choice.can_arrive for choice in self.choices)


@lru_cache(maxsize=1)
def _fixed(puzzle: Puzzle) -> int:
    return sum(1 << square for square in puzzle.fixed_squares())


@cache
def _exit(arrow: int) -> int:
    return AHEAD[course(arrow)[-1]]
