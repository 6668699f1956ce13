"""How hard a puzzle is for a model player. No human times have calibrated these weights.

The player builds one route at a time from its start, takes the easier colour first, and is
lured by arrows that bring the route nearer a goal. It rules out at a glance any arrow after which
the route neither arrives nor has room for another.
"""

import itertools
import math
from bisect import bisect
from dataclasses import dataclass

from glowtown.routes.arrows import colour_of
from glowtown.routes.puzzle import Puzzle
from glowtown.routes.workshop.planter import LEVEL_FLOORS
from glowtown_tools.routes.ideas import TRICK_POINTS, ideas_of
from glowtown_tools.routes.trails import Trail, blocks_apart

ARROW_POINTS = 0.5  # for finding and turning an arrow, even with no choice
LURE_PER_BLOCK = 0.75  # an arrow that ends one block further from the goal tempts this much
LURE_OF_ARRIVAL = 3.0  # against 1 for an arrow that ends beside the goal
DECOY_DEPTH = 2  # a false trail that arrives is found out only on the other route


@dataclass(frozen=True)
class Grade:
    arrows: int
    choices: float  # bits: how unlikely the player is to pick every right arrow at once
    false_trails: float  # arrows laid on a wrong first pick at each step, as expected
    ideas: frozenset[str]

    @property
    def tricks(self) -> float:
        return sum(points for idea, points in TRICK_POINTS.items() if idea in self.ideas)

    @property
    def difficulty(self) -> float:
        # Rounded, so that the last digit of a platform's logarithm cannot reorder a pack.
        return round(ARROW_POINTS * self.arrows + self.choices + self.false_trails + self.tricks, 3)

    @property
    def level(self) -> int:
        return bisect(LEVEL_FLOORS, self.difficulty)


def grade(puzzle: Puzzle, solution: tuple[int, ...]) -> Grade:
    """`solution` is the puzzle's only one, in the order of travel."""
    openings = {colour: Trail.from_start(puzzle, colour) for colour in puzzle.colours}
    efforts = []
    for first, *others in itertools.permutations(puzzle.colours):
        steps = _steps(openings[first], solution)
        laid = tuple(arrow for arrow in solution if colour_of(arrow) == first)
        for colour in others:
            steps += _steps(Trail.from_start(puzzle, colour, laid), solution)
        efforts.append((sum(step[0] for step in steps), sum(step[1] for step in steps)))
    choices, false_trails = min(efforts, key=sum)
    return Grade(len(solution), choices, false_trails, ideas_of(puzzle, solution, openings))


def _steps(trail: Trail, solution: tuple[int, ...]) -> list[tuple[float, float]]:
    """For each of a route's arrows: the surprise of the right pick, and the cost of a wrong one."""
    steps = []
    while not trail.complete:
        total = sum(map(_lure, trail.choices))
        right = next(choice for choice in trail.choices if choice.arrows[-1] in solution)
        astray = sum(
            _lure(choice) * (1 + choice.depth + DECOY_DEPTH * choice.can_arrive)
            for choice in trail.choices
            if choice is not right
        )
        steps.append((math.log2(total / _lure(right)), astray / total))
        trail = right
    return steps


def _lure(choice: Trail) -> float:
    if choice.complete:
        return LURE_OF_ARRIVAL
    return LURE_PER_BLOCK ** min(blocks_apart(choice.entry >> 2, goal) for goal in choice.goals)
