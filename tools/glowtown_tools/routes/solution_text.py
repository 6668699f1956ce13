"""A Routes solution for a terminal."""

from glowtown.compass import HEADING_NAMES, SIDE, STEP, square_name
from glowtown.routes import arrows, puzzle
from glowtown_tools.puzzle_files.solution_text import Shown, in_rows
from glowtown_tools.puzzle_files.solving import Solution
from glowtown_tools.routes.notation import STREET_SIGNS

_POINTERS = "^>v<"


def show(setup: bytes, solution: Solution) -> Shown:
    """Starts and goals are in capitals; an arrow's squares show its number and the way on."""
    fixed = puzzle.decode(setup)
    marks = [STREET_SIGNS[street] for street in fixed.streets]
    for colour in fixed.colours:
        start, letter = fixed.starts[colour], "RB"[colour]
        marks[start >> 2], marks[STEP[start]] = f"{letter}o", letter + _POINTERS[start & 3]
        for goal in fixed.goals[colour]:
            marks[goal] = f"{letter}*"
    for number, arrow in enumerate(solution, 1):
        for leg in arrows.course(arrow):
            marks[leg >> 2] = f"{number}{_POINTERS[leg & 3]}"
    steps = [f"{number}. {arrow_in_words(arrow)}" for number, arrow in enumerate(solution, 1)]
    return in_rows(marks, SIDE), steps or ["no arrow is needed"]


def arrow_in_words(arrow: int) -> str:
    colour = arrows.COLOUR_NAMES[arrows.colour_of(arrow)]
    place = f"{square_name(arrows.back_of(arrow))} {HEADING_NAMES[arrows.heading_of(arrow)]}"
    return f"{colour} {arrows.SHAPE_NAMES[arrows.shape_of(arrow)]} at {place}"
