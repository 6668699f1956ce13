"""Makes a puzzle from its solution: lays the arrows first, and plants the last goal afterwards.

Few random set-ups have one solution. One search through every way of laying the arrows shows,
for all squares at once, which are reached in exactly one way; the last goal goes on one of those.
"""

from __future__ import annotations

from glowtown.compass import SQUARES
from glowtown.routes import puzzle
from glowtown.routes.arrows import colour_of
from glowtown.routes.rules import Routes
from glowtown.routes.search import Search

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from glowtown.chance import Chance

    # A set-up, its one solution, and the solver's work in proving that.
    Planted = tuple[bytes, tuple[int, ...], int]

MODES = ("double", "express")
# The difficulty at which each level after Starter begins.
LEVEL_FLOORS = (5, 9, 13, 17)
# By level, the arrows that a solution may use.
ARROWS_USED = (range(2, 4), range(2, 5), range(3, 6), range(4, 7), range(5, 7))
MOST_WORK = 4000  # for the solver, so that a hint's two searches fit in a second on an RP2040
# With all six arrows a lone route nearly always has several ways, so easy ones get smaller boxes.
_EXPRESS_BOXES = (b"\3\4\4\5\6", b"\4\5\6\6", b"\5\6\6\6", b"\6", b"\6")


def plant(chance: Chance, mode: str, level: int) -> Iterator[Planted | None]:
    """One try, which gives a few puzzles with a level's number of arrows, or none. None pauses."""
    town = _random_town(chance, mode, level)
    if not town.is_well_formed():
        return
    ends = bytearray(SQUARES)
    goals = town.goals[town.colours[-1]][:-1]
    search = Search(Routes(_with_last_goals(town, goals)))
    yield None
    for _ in search.solutions(ends):
        if search.work > MOST_WORK:
            return
        yield None
    sites = [square for square in range(SQUARES) if ends[square] - 1 in ARROWS_USED[level]]
    chance.shuffle(sites)
    for site in sites:
        yield None
        # Solved afresh, since a route might also touch the new goal before its other one.
        setup = _with_last_goals(town, goals + (site,))
        search = Search(Routes(setup))
        only = None
        for solution in search.solutions():
            if solution is None:
                yield None
            elif only is None:
                only = solution
            else:
                break
        else:
            # No route may be complete from the start.
            if only and len(set(map(colour_of, only))) == len(town.colours):
                yield setup, only, search.work


def _with_last_goals(town: puzzle.Puzzle, goals: tuple[int, ...]) -> bytes:
    both = (town.goals[0], goals) if town.colours[-1] else (goals, ())
    return puzzle.Puzzle(town.starts, both, town.streets, town.box).encode()


def _random_town(chance: Chance, mode: str, level: int) -> puzzle.Puzzle:
    """Its pieces may overlap."""
    streets = puzzle.STANDARD_STREETS if chance.below(4) else _random_streets(chance)
    counts = (1, 1)
    box: tuple[int, ...] = puzzle.STANDARD_BOX
    if mode == "express":
        arrows = _EXPRESS_BOXES[level][chance.below(len(_EXPRESS_BOXES[level]))]
        # Hardly any town on the standard streets has just one way to one goal with the whole box.
        needs_two = arrows == 6 and streets == puzzle.STANDARD_STREETS
        count = 2 if needs_two or chance.below(2) else 1
        counts = (count, 0) if chance.below(2) else (0, count)
        shapes = [shape for shape in range(4) for _ in range(box[shape])]
        chance.shuffle(shapes)
        box = tuple([shapes[:arrows].count(shape) for shape in range(4)])
    starts = [chance.below(SQUARES * 4) if count else puzzle.NO_START for count in counts]
    goals = [tuple([chance.below(SQUARES) for _ in range(count)]) for count in counts]
    return puzzle.Puzzle(tuple(starts), tuple(goals), streets, box)


def _random_streets(chance: Chance) -> bytes:
    streets = bytearray(SQUARES)
    bends = 1 + chance.below(4)
    while bends:
        square = chance.below(SQUARES)
        if not streets[square]:
            streets[square] = (puzzle.SLASH, puzzle.BACKSLASH)[chance.below(2)]
            bends -= 1
    return bytes(streets)
