"""Belts on paper."""

from glowtown.belts import puzzle, travel
from glowtown.compass import SIDE, SQUARES, square_name
from glowtown_tools.belts import notation
from glowtown_tools.booklet import lettering
from glowtown_tools.booklet.pen import CENTRE, INK, PAPER, SOFT, Pen, centre_of, towards
from glowtown_tools.puzzle_files.solving import Solution

TITLE = "Belts"
RULES = (
    "Begin on a1. Use each die once, in any order, and land on f6 with the last, not before.",
    "For each die, choose one of the arrows on your square and go straight for that many squares. "
    "The arrows that you pass do nothing.",
    "If you meet the edge with steps left, choose again among the arrows there. An arrow that "
    "points off the board counts as its opposite.",
    "In the example, a 4 goes to e1. Then a 6 meets the edge at f1, and turns down to f6.",
)
_EXAMPLE_FLOOR = "R D L D R D\nU L R UD L U\nD R U L D L\nR U D R L U\nU L R U D L\nR U L U R U"
EXAMPLE = notation.read({"rolls": [6, 4], "belts": _EXAMPLE_FLOOR})

_START, _FINISH, _TRAIL = "#d5f0d2", "#ffe9a8", "#f6b86b"
_PIPS = ((0, 0), (1, -1), (1, 1), (1, 0))  # the middle, then those that come in opposite pairs


def size(setup: bytes) -> tuple[int, int]:
    return SIDE, SIDE


def board(pen: Pen, setup: bytes, solution: Solution | None) -> None:
    floor, _ = puzzle.decode(setup)
    pen.box((0, 0), (1, 1), _START, radius=0.1)
    pen.box((SIDE - 1, SIDE - 1), (1, 1), _FINISH, radius=0.1)
    pen.squared_board()
    rides = _rides(floor, solution or ())
    for ride in rides:
        pen.line([centre_of(stop) for stop in ride], _TRAIL, 0.3)
    for square in range(SQUARES):
        _belt(pen, square, floor[square], SOFT if rides else INK)
    for square, word in ((travel.ENTRY, "START"), (travel.GOAL, "FINISH")):
        x, y = centre_of(square)
        pen.text((x, y - 0.35), word, 0.22, INK, lettering.BOLD, CENTRE)
    landings = [ride[-1] for ride in rides]
    for number, landing in enumerate(landings):
        x, y = centre_of(landing)
        earlier = landings[:number].count(landing)
        corner = towards((x, y), (earlier + 1) % 4, 0.27, 0.27)
        pen.badge(corner, str(number + 1), 0.21, INK, PAPER)


def pieces(pen: Pen, setup: bytes) -> None:
    rolls = puzzle.decode(setup)[1]
    for place, roll in enumerate(rolls):
        x, y = 0.33, place * 0.76 + 0.33
        pen.box((x - 0.31, y - 0.31), (0.62, 0.62), PAPER, INK, 0.035, 0.12)
        for dx, dy in _PIPS[1 - roll % 2 : 1 + roll // 2]:
            for side in (-0.16, 0.16):
                pen.disc((x + dx * side, y + dy * side), 0.055, INK)


def answer(setup: bytes, solution: Solution) -> str:
    moves = map(puzzle.roll_and_landing, solution)
    return ", ".join(f"{roll}\xa0to\xa0{square_name(landing)}" for roll, landing in moves)


def _rides(floor: bytes, solution: Solution) -> list[tuple[int, ...]]:
    rides, pawn = [], travel.ENTRY
    for roll, landing in map(puzzle.roll_and_landing, solution):
        rides.append(next(way for way in travel.rides(floor, pawn, roll) if way[-1] == landing))
        pawn = landing
    return rides


def _belt(pen: Pen, square: int, mask: int, colour: str) -> None:
    headings = travel.HEADINGS[mask]
    x, y = centre_of(square)
    is_labelled = square in (travel.ENTRY, travel.GOAL)
    pen = pen.within((x, y + 0.1), 0.85) if is_labelled else pen.within((x, y))
    for heading in headings:
        tail = towards((0, 0), heading, -0.27 if len(headings) == 1 else 0)
        pen.line([tail, towards((0, 0), heading, 0.2)], colour, 0.06)
        pen.pointer(towards((0, 0), heading, 0.36), heading, 0.18, colour)
