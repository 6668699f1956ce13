"""A Belts solution for a terminal."""

from glowtown.belts import puzzle
from glowtown.compass import SIDE, SQUARES, square_name
from glowtown_tools.puzzle_files.solution_text import Shown, in_rows
from glowtown_tools.puzzle_files.solving import Solution


def show(setup: bytes, solution: Solution) -> Shown:
    marks = ["o"] + [""] * (SQUARES - 1)
    steps = []
    for number, move in enumerate(solution, 1):
        roll, landing = puzzle.roll_and_landing(move)
        marks[landing] += f",{number}" if marks[landing] else str(number)
        steps.append(f"{number}. ride the {roll} to {square_name(landing)}")
    return in_rows([mark or "." for mark in marks], SIDE), steps
