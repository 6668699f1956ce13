"""One try at a Routes puzzle: planted as on the device, then graded and judged."""

from collections.abc import Iterator
from itertools import combinations

from glowtown.chance import Chance
from glowtown.compass import OUTSIDE, SQUARES, STEP, square_name
from glowtown.routes.arrows import course, shape_of
from glowtown.routes.puzzle import STANDARD_STREETS, Puzzle, decode
from glowtown.routes.trace import trace
from glowtown.routes.workshop import planter
from glowtown_tools.generate.candidate import Candidate, Option
from glowtown_tools.generate.symmetry import SYMMETRIES
from glowtown_tools.routes.model import Grade, grade
from glowtown_tools.routes.trails import blocks_apart, footprint

MODES = planter.MODES
OPTIONS = (Option("streets", ("any", "standard"), "standard keeps to the boxed game's board"),)

# The lowest level at which the harder tricks may come.
FIRST_LEVEL = {"doubling back": 1, "far goal first": 1, "rivalry": 2}


def candidate(mode: str, level: int, seed: int, streets: str = "any") -> Candidate | None:
    for setup, solution, _ in filter(None, planter.plant(Chance(seed), mode, level)):
        puzzle = decode(setup)
        if streets == "standard" and puzzle.streets != STANDARD_STREETS:
            break  # one try plants all its puzzles on the same streets
        graded = grade(puzzle, solution)
        if graded.level == level and all(FIRST_LEVEL.get(i, 0) <= level for i in graded.ideas):
            quality = _quality(puzzle, solution, graded)
            traits = frozenset(_traits(puzzle, solution))
            return Candidate(setup, graded.difficulty, quality, graded.ideas, traits)
    return None


def level_of(setup: bytes, solution: tuple[int, ...]) -> int:
    return grade(decode(setup), solution).level


def canonical(setup: bytes) -> bytes:
    """The box is left out: the same town with other arrows still looks like a repeat."""
    puzzle = decode(setup)
    keys = []
    for symmetry in SYMMETRIES:
        routes = [
            bytes(
                [symmetry.square(start >> 2) * 4 + symmetry.heading(start & 3)]
                + sorted(map(symmetry.square, goals))
                + [OUTSIDE]
            )
            for start, goals in zip(puzzle.starts, puzzle.goals, strict=True)
            if goals
        ]
        streets = bytearray(SQUARES)
        for square, street in enumerate(puzzle.streets):
            if street:  # which is the heading that it gives a route going up
                streets[symmetry.square(square)] = symmetry.heading(0) ^ symmetry.heading(street)
        keys.append(bytes(streets) + b"".join(sorted(routes)))
    return min(keys)


def _quality(puzzle: Puzzle, solution: tuple[int, ...], graded: Grade) -> float:
    routes = trace(puzzle, list(solution))
    lengths = [len(route.legs) for route in routes]
    pairs = list(combinations(solution, 2))
    merits = (
        min(1, len({leg >> 2 for route in routes for leg in route.legs}) / 26),  # tours the town
        min(lengths) / max(lengths),  # neither route is an afterthought
        len(set(map(shape_of, solution))) / min(4, len(solution)),
        sum(not _feeds(*pair) for pair in pairs) / len(pairs),  # easy to tell apart on LEDs
        min(1, graded.choices / graded.arrows),  # asks for decisions, not only for laying
    )
    return round(sum(merits) / len(merits), 6)


def _feeds(arrow: int, later: int) -> bool:
    """Whether the route goes straight from one arrow's head onto the other."""
    return bool(footprint(later) >> STEP[course(arrow)[-1]] & 1)


def _traits(puzzle: Puzzle, solution: tuple[int, ...]) -> Iterator[str]:
    yield f"{len(solution)} arrows"
    yield f"box of {sum(puzzle.box)}"
    yield f"colours {puzzle.colours}"
    for colour in puzzle.colours:
        start = puzzle.starts[colour] >> 2
        yield f"start on {square_name(start)}"
        yield f"goal {blocks_apart(start, puzzle.goals[colour][0])} away"
    yield from (f"arrow {arrow}" for arrow in solution)
