"""A solution in words and as a small picture, for a terminal."""

from glowtown.belts import puzzle as belts
from glowtown.compass import HEADING_NAMES, SIDE, SQUARES, STEP, square_name
from glowtown.plaza import puzzle as plaza
from glowtown.routes import arrows
from glowtown.routes import puzzle as routes
from glowtown_tools.plaza.notation import COLOUR_NAMES as PLAZA_COLOURS
from glowtown_tools.puzzle_files.solving import Solution
from glowtown_tools.routes.notation import STREET_SIGNS

COLUMN_LETTERS = "abcdefghijklmnopqr"
_POINTERS = "^>v<"

Shown = tuple[list[list[str]], list[str]]  # each square's mark, row by row, and the steps


def describe(game: str, setup: bytes, solution: Solution) -> list[str]:
    """The board on the left, and the moves beside it."""
    marks, steps = {"routes": _routes, "belts": _belts, "plaza": _plaza}[game](setup, solution)
    width = max(len(mark) for row in marks for mark in row) + 1
    rows = [("", list(COLUMN_LETTERS[: len(marks[0])])), *enumerate(marks, 1)]
    board = [f"{n:>2} " + "".join(mark.ljust(width) for mark in row) for n, row in rows]
    steps = ["", *steps]
    board += [" " * len(board[0])] * (len(steps) - len(board))
    steps += [""] * (len(board) - len(steps))
    return [f"{left}  {right}".rstrip() for left, right in zip(board, steps, strict=True)]


def arrow_in_words(arrow: int) -> str:
    colour = arrows.COLOUR_NAMES[arrows.colour_of(arrow)]
    place = f"{square_name(arrows.back_of(arrow))} {HEADING_NAMES[arrows.heading_of(arrow)]}"
    return f"{colour} {arrows.SHAPE_NAMES[arrows.shape_of(arrow)]} at {place}"


def _rows(squares: list[str]) -> list[list[str]]:
    return [squares[start : start + SIDE] for start in range(0, SQUARES, SIDE)]


def _routes(setup: bytes, solution: Solution) -> Shown:
    """Starts and goals are in capitals; an arrow's squares show its number and the way on."""
    fixed = routes.decode(setup)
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
    return _rows(marks), steps or ["no arrow is needed"]


def _belts(setup: bytes, solution: Solution) -> Shown:
    marks = ["o"] + [""] * (SQUARES - 1)
    steps = []
    for number, move in enumerate(solution, 1):
        roll, landing = belts.roll_and_landing(move)
        marks[landing] += f",{number}" if marks[landing] else str(number)
        steps.append(f"{number}. ride the {roll} to {square_name(landing)}")
    return _rows([mark or "." for mark in marks]), steps


def _plaza(setup: bytes, solution: Solution) -> Shown:
    """The pavement fades to small letters, and each figure's squares show its length."""
    marks = [list(row.lower().replace(".", " ")) for row in plaza.decode(setup)[0]]
    steps = []
    for colour, length, column, row, upright in sorted(map(plaza.Puzzle(setup).locate, solution)):
        squares = [(column, row + n) if upright else (column + n, row) for n in range(length)]
        for x, y in squares:
            marks[y][x] = str(length)
        first, last = (f"{COLUMN_LETTERS[x]}{y + 1}" for x, y in (squares[0], squares[-1]))
        steps.append(f"{PLAZA_COLOURS[colour]} {length} from {first} to {last}")
    return marks, steps
