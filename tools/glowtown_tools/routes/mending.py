"""Small changes that leave a Routes puzzle with exactly one solution.

Few set-ups have one by chance, but nearly all are one or two changes from a puzzle that does. The
changes are tried from the least to the greatest. The streets come last, since the boxed game's
board cannot change them.
"""

from collections.abc import Generator, Iterator

from glowtown.compass import HEADING_NAMES, SQUARES, square_name
from glowtown.routes import puzzle
from glowtown.routes.arrows import COLOUR_NAMES, SHAPE_NAMES, colour_of
from glowtown.routes.puzzle import Puzzle
from glowtown.routes.search import solutions
from glowtown_tools.puzzle_files.review import Suggestion
from glowtown_tools.routes.notation import STREET_SIGNS
from glowtown_tools.routes.trails import blocks_apart

Change = tuple[str, Puzzle]


def suggestions(setup: bytes) -> Iterator[Suggestion | None]:
    """The least change of each kind that works, or else pairs of changes. None is a pause."""
    first = puzzle.decode(setup)
    needs_two = True
    for kind in _KINDS:
        for words, changed in _well_formed(kind(first)):
            if (yield from _has_one_solution(changed)):
                needs_two = False
                yield Suggestion(words, changed.encode())
                break
    for words, halfway in _every_change(first) if needs_two else ():
        for more_words, changed in _every_change(halfway):
            if (yield from _has_one_solution(changed)):
                yield Suggestion(f"{words}, and {more_words}", changed.encode())
                return


def _has_one_solution(changed: Puzzle) -> Generator[None, None, bool]:
    """A route that is complete before any arrow is laid makes no puzzle."""
    yield None
    found: list[tuple[int, ...]] = []
    for solution in solutions(changed.encode()):
        if solution is None:
            yield None
        elif found:
            return False
        else:
            found.append(solution)
    return bool(found) and set(map(colour_of, found[0])) == set(changed.colours)


def _well_formed(changes: Iterator[Change]) -> Iterator[Change]:
    return (change for change in changes if change[1].is_well_formed())


def _every_change(old: Puzzle) -> Iterator[Change]:
    return (change for kind in _KINDS for change in _well_formed(kind(old)))


def _goals_moved(old: Puzzle) -> Iterator[Change]:
    moves = [
        (blocks_apart(goal, square), colour, goal, square)
        for colour in old.colours
        for goal in old.goals[colour]
        for square in range(SQUARES)
        if square != goal
    ]
    for _, colour, goal, square in sorted(moves):
        goals = [square if each == goal else each for each in old.goals[colour]]
        words = f"move {COLOUR_NAMES[colour]}'s goal from {square_name(goal)} to "
        yield words + square_name(square), _with_goals(old, colour, goals)


def _starts_moved(old: Puzzle) -> Iterator[Change]:
    moves = [
        (blocks_apart(start >> 2, new >> 2), start % 4 != new % 4, colour, new)
        for colour in old.colours
        for start in [old.starts[colour]]
        for new in range(SQUARES * 4)
        if new != start
    ]
    for _, _, colour, new in sorted(moves):
        starts = tuple(new if each == colour else start for each, start in enumerate(old.starts))
        square, heading = divmod(new, 4)
        words = f"start {COLOUR_NAMES[colour]} at {square_name(square)} {HEADING_NAMES[heading]}"
        yield words, Puzzle(starts, old.goals, old.streets, old.box)


def _boxes(old: Puzzle) -> Iterator[Change]:
    for by, words in ((-1, "take a {} out of the box"), (1, "put a {} in the box")):
        for shape, name in enumerate(SHAPE_NAMES):
            box = tuple(count + by * (each == shape) for each, count in enumerate(old.box))
            # No more of a shape than the boxed game has.
            if 0 <= box[shape] <= max(old.box[shape], puzzle.STANDARD_BOX[shape]):
                yield words.format(name), Puzzle(old.starts, old.goals, old.streets, box)


def _goals_added_or_removed(old: Puzzle) -> Iterator[Change]:
    for colour in old.colours:
        name, goals = COLOUR_NAMES[colour], old.goals[colour]
        for goal in goals:
            others = [each for each in goals if each != goal]
            yield f"remove {name}'s goal at {square_name(goal)}", _with_goals(old, colour, others)
        for square in range(SQUARES):
            words = f"give {name} another goal at {square_name(square)}"
            yield words, _with_goals(old, colour, [*goals, square])


def _streets(old: Puzzle) -> Iterator[Change]:
    for square, was in enumerate(old.streets):
        for street, sign in STREET_SIGNS.items():
            if street != was:
                streets = old.streets[:square] + bytes([street]) + old.streets[square + 1 :]
                words = f"make {square_name(square)} a " + (
                    f"{sign} bend" if street else "crossroads"
                )
                yield words, Puzzle(old.starts, old.goals, streets, old.box)


def _with_goals(old: Puzzle, colour: int, goals: list[int]) -> Puzzle:
    both = tuple(tuple(goals) if each == colour else kept for each, kept in enumerate(old.goals))
    return Puzzle(old.starts, both, old.streets, old.box)


_KINDS = (_goals_moved, _starts_moved, _boxes, _goals_added_or_removed, _streets)
