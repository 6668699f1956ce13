"""Makes a puzzle from its solution: lays the arrows first, and plants the last goal afterwards.

Few random set-ups have one solution. One search through every way of laying the arrows shows,
for all squares at once, which are reached in exactly one way; the last goal goes on one of those.
"""

from __future__ import annotations

from glowtown.compass import SQUARES
from glowtown.routes.puzzle import BACKSLASH, NO_START, SLASH, STANDARD_BOX, Puzzle
from glowtown.routes.rules import Routes
from glowtown.routes.search import Search

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from glowtown.chance import Chance


def random_streets(chance: Chance, bends: int) -> bytes:
    streets = bytearray(SQUARES)
    while bends:
        square = chance.below(SQUARES)
        if not streets[square]:
            streets[square] = (SLASH, BACKSLASH)[chance.below(2)]
            bends -= 1
    return bytes(streets)


def random_box(chance: Chance, arrows: int) -> tuple[int, ...]:
    """So many of the six standard arrows."""
    shapes = [shape for shape in range(4) for _ in range(STANDARD_BOX[shape])]
    chance.shuffle(shapes)
    return tuple([shapes[:arrows].count(shape) for shape in range(4)])


def plant(
    chance: Chance, goals: tuple[int, int], streets: bytes, box: tuple[int, ...], arrows: range
) -> Iterator[tuple[bytes, tuple[int, ...], int] | None]:
    """One try. None is a pause; all else is (set-up, its one solution, the work of proving that).

    `goals` says how many each colour has, and `arrows` how many the solution may use.
    """
    starts = tuple([chance.below(SQUARES * 4) if count else NO_START for count in goals])
    red, blue = [[chance.below(SQUARES) for _ in range(count)] for count in goals]
    last_goals = blue or red

    def puzzle() -> Puzzle:
        return Puzzle(starts, (tuple(red), tuple(blue)), streets, box)

    if not puzzle().is_well_formed():
        return
    last_goals.pop()
    ends = bytearray(SQUARES)
    search = Search(Routes(puzzle().encode()))
    last_goals.append(0)
    yield None
    for _ in search.solutions(ends):
        yield None
    sites = [square for square in range(SQUARES) if ends[square] - 1 in arrows]
    chance.shuffle(sites)
    for site in sites:
        yield None
        last_goals[-1] = site
        setup = puzzle().encode()
        # Solved afresh: a route might also touch the new goal before its other one.
        search = Search(Routes(setup))
        found: list[tuple[int, ...]] = []
        for solution in search.solutions():
            if solution is None:
                yield None
            elif found:
                break
            else:
                found.append(solution)
        else:
            if found and len(found[0]) in arrows:
                yield setup, found[0], search.work
