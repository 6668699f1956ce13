"""What a player has to know, or to see, to solve a puzzle."""

from collections.abc import Iterator, Mapping

from glowtown.routes.arrows import BACKHOOK, HOOK, JOG, colour_of, course, shape_of
from glowtown.routes.puzzle import STANDARD_STREETS, Puzzle
from glowtown.routes.trace import Route, trace
from glowtown_tools.routes.trails import Trail, blocks_apart

# The ideas that go against instinct, and what each adds to a puzzle's difficulty.
TRICK_POINTS = {
    "through an arrow": 0.5,
    "through a start": 0.5,
    "detour": 1.0,
    "doubling back": 1.5,
    "far goal first": 1.5,
    "rivalry": 2.0,
}
DETOUR_BLOCKS = 3


def ideas_of(
    puzzle: Puzzle, solution: tuple[int, ...], openings: Mapping[int, Trail]
) -> frozenset[str]:
    shapes = set(map(shape_of, solution))
    ideas = {"U-turn"} if shapes & {HOOK, BACKHOOK} else set()
    if JOG in shapes:
        ideas.add("jog")
    if puzzle.streets != STANDARD_STREETS:
        ideas.add("other streets")
    for route in trace(puzzle, list(solution)):
        ideas.update(_ideas_on(route, puzzle, solution))
        if _fewest_arrows(openings[route.colour]) < len(route.caught_by):
            ideas.add("rivalry")  # the short way takes an arrow, or room, that the other needs
    return frozenset(ideas)


def _ideas_on(route: Route, puzzle: Puzzle, solution: tuple[int, ...]) -> Iterator[str]:
    start = puzzle.starts[route.colour] >> 2
    goals = puzzle.goals[route.colour]
    caught = {arrow >> 3 for arrow in route.caught_by}
    passed = [entry >> 2 for entry in route.entries[2:] if entry not in caught]
    own = [arrow for arrow in solution if colour_of(arrow) == route.colour]
    if any(puzzle.streets[square] for square in passed):
        yield "bend"
    if any(leg >> 2 in passed for arrow in own for leg in course(arrow)):
        yield "through an arrow"
    if any(puzzle.starts[colour] >> 2 in passed for colour in puzzle.colours):
        yield "through a start"
    if any(entry ^ 2 in route.legs for entry in route.entries):
        yield "doubling back"
    if len(goals) > 1:
        yield "two goals"
        first = next(square for square in passed if square in goals)
        if blocks_apart(start, first) > min(blocks_apart(start, goal) for goal in goals) + 1:
            yield "far goal first"
    elif _furthest(route, goals[0]) >= blocks_apart(start, goals[0]) + DETOUR_BLOCKS:
        yield "detour"


def _furthest(route: Route, goal: int) -> int:
    return max(blocks_apart(leg >> 2, goal) for leg in route.legs)


def _fewest_arrows(trail: Trail) -> int:
    """On the shortest way to the goals, with the board and the box to itself."""
    if trail.complete:
        return 0
    return 1 + min(_fewest_arrows(choice) for choice in trail.choices if choice.can_arrive)
