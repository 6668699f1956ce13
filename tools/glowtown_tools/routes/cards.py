"""Routes on paper. Red is dark and solid; blue is pale and outlined, and its route is dashed."""

import math

from glowtown.compass import SIDE, STEP, UP
from glowtown.routes import arrows, puzzle
from glowtown.routes.trace import trace
from glowtown_tools.booklet import lettering
from glowtown_tools.booklet.pen import CENTRE, INK, PAPER, SOFT, WASH, Pen, centre_of, towards
from glowtown_tools.puzzle_files.solving import Solution
from glowtown_tools.routes import notation

TITLE = "Routes"
RULES = (
    "Lay arrows from the box so that each route leaves its start and touches every star of its "
    "colour. You may not need them all.",
    "A route runs straight, and turns at a bend as light does at a mirror. It is lost if it leaves "
    "the board or goes round for ever.",
    "An arrow catches only a route of its own colour that comes in along its tail, beside the "
    "dot. Otherwise routes pass through everything.",
    "Turn an arrow any way. Flip it to make it blue, which is red's mirror image. Arrows cover no "
    "bend, start, star or other arrow.",
)

# Printed with its answer, so it is none of the shipped puzzles, and not in the manual.
EXAMPLE = notation.read(
    {"red": {"start": "e6 up", "goals": "f5"}, "blue": {"start": "a5 right", "goals": "f3"}}
)

_EDGE = ("#a3121f", "#14589e")
_FILL = ("#a3121f", "#d3e9ff")
_LETTER = (PAPER, "#14589e")
_DASHES = ((), (0.1, 0.14))
_LANE = 0.07  # routes keep to the right, so that two in one street both show


def size(setup: bytes) -> tuple[int, int]:
    return SIDE, SIDE


def board(pen: Pen, setup: bytes, solution: Solution | None) -> None:
    fixed = puzzle.decode(setup)
    for square in fixed.fixed_squares():
        pen.box((square % SIDE, square // SIDE), (1, 1), WASH)
    pen.squared_board()
    for route in trace(fixed, list(solution)) if solution is not None else ():
        pen.line(_lane(route.legs), _EDGE[route.colour], 0.055, _DASHES[route.colour])
    for square, street in enumerate(fixed.streets):
        if street:
            x, y = centre_of(square)
            rise = 0.33 if street == puzzle.SLASH else -0.33
            pen.line([(x - 0.33, y + rise), (x + 0.33, y - rise)], INK, 0.13)
    for arrow in solution or ():
        _arrow(pen, arrow)
    for colour in fixed.colours:
        _start(pen, fixed.starts[colour], colour)
        for goal in fixed.goals[colour]:
            _goal(pen, goal, colour)


def pieces(pen: Pen, setup: bytes) -> None:
    """The box, in the colour of the first route."""
    fixed = puzzle.decode(setup)
    colour = fixed.colours[0]
    shapes = [shape for shape, count in enumerate(fixed.box) if count]
    for place, shape in enumerate(shapes):
        arrow = arrows.make_arrow(SIDE + 1, UP, colour, shape)
        xs, ys = zip(*(centre_of(leg >> 2) for leg in arrows.course(arrow)), strict=True)
        middle, scale = place * 1.55 + 0.48, 0.48
        corner = ((0.5 - min(xs)) * scale, middle - (min(ys) + max(ys)) / 2 * scale)
        for x, y in zip(xs, ys, strict=True):
            pen.within(corner, scale).box((x - 0.5, y - 0.5), (1, 1), WASH, SOFT, 0.025)
        _arrow(pen.within(corner, scale), arrow)
        pen.text((1.04, middle), f"×{fixed.box[shape]}", 0.32, font=lettering.BOLD)
        pen.text(
            (0, corner[1] + (max(ys) + 0.5) * scale + 0.17), arrows.SHAPE_NAMES[shape], 0.26, SOFT
        )
    if not shapes:
        pen.text((0, 0.4), "no arrows", 0.3, SOFT)


def answer(setup: bytes, solution: Solution) -> str:
    return ""


def _lane(legs: list[int]) -> list[tuple[float, float]]:
    points = []
    for before, leg in zip(
        [legs[0], *legs], [*legs, STEP[legs[-1]] * 4 + legs[-1] % 4], strict=True
    ):
        point = towards(centre_of(leg >> 2), leg & 3, 0, _LANE)
        points.append(point if before & 3 == leg & 3 else towards(point, before & 3, 0, _LANE))
    return points


def _ribbon(pen: Pen, spine: list[tuple[float, float]], heading: int, colour: int) -> None:
    """A broad arrow along `spine`, with its head in the last square."""
    neck = towards(spine[-1], heading, -0.08)
    head = [towards(neck, heading, *offset) for offset in ((0, -0.3), (0.44, 0), (0, 0.3))]
    for ink, border in ((_EDGE[colour], 0.12), (_FILL[colour], 0)):
        pen.line([*spine[:-1], neck], ink, 0.16 + border)
        pen.shape(head, ink, ink, border)


def _arrow(pen: Pen, arrow: int) -> None:
    legs, colour = arrows.course(arrow), arrows.colour_of(arrow)
    spine = [centre_of(leg >> 2) for leg in legs]
    heading = legs[-1] & 3
    tail = towards(spine[0], arrows.heading_of(arrow), -0.34)
    _ribbon(pen, [tail, *spine], heading, colour)
    pen.disc(spine[0], 0.17, PAPER, _EDGE[colour], 0.08)


def _start(pen: Pen, start: int, colour: int) -> None:
    circle = centre_of(start >> 2)
    _ribbon(pen, [circle, centre_of(STEP[start])], start & 3, colour)
    pen.disc(circle, 0.36, _FILL[colour], _EDGE[colour], 0.05)
    pen.text(circle, "RB"[colour], 0.5, _LETTER[colour], lettering.BOLD, CENTRE)


def _goal(pen: Pen, square: int, colour: int) -> None:
    x, y = centre_of(square)
    y += 0.03
    turns = [(n * math.pi / 5, 0.25 if n % 2 else 0.45) for n in range(10)]
    star = [(x + reach * math.sin(angle), y - reach * math.cos(angle)) for angle, reach in turns]
    pen.shape(star, _FILL[colour], _EDGE[colour], 0.045)
    pen.text((x, y), "RB"[colour], 0.36, _LETTER[colour], lettering.BOLD, CENTRE)
