"""Routes positions written as a player would say them."""

from glowtown.compass import HEADING_NAMES, SQUARES, square_name
from glowtown.routes.arrows import COLOUR_NAMES, SHAPE_NAMES, make_arrow
from glowtown.routes.puzzle import NO_START, STANDARD_BOX, STANDARD_STREETS, Puzzle
from glowtown.routes.rules import Routes

SQUARE = {square_name(square): square for square in range(SQUARES)}


def arrow(words):
    """For example "red turn b5 left": the back's square and the heading that enters it."""
    colour, shape, square, heading = words.split()
    return make_arrow(
        SQUARE[square],
        HEADING_NAMES.index(heading),
        COLOUR_NAMES.index(colour),
        SHAPE_NAMES.index(shape),
    )


def setup(red="", blue="", streets=STANDARD_STREETS, box=STANDARD_BOX):
    """Each colour is "START HEADING GOAL..."."""
    starts, goals = [], []
    for words in (red.split(), blue.split()):
        starts.append(SQUARE[words[0]] * 4 + HEADING_NAMES.index(words[1]) if words else NO_START)
        goals.append(tuple(SQUARE[name] for name in words[2:]))
    return Puzzle(tuple(starts), tuple(goals), streets, box).encode()


def position(*arrows, **puzzle):
    game = Routes(setup(**puzzle))
    for words in arrows:
        game.play(arrow(words))
    return game


CROSSTOWN = {"red": "d6 right b1", "blue": "d1 down a4"}
CROSSTOWN_SOLUTION = (
    "red backhook f6 right",
    "red turn b5 left",
    "blue jog c3 left",
    "blue turn a2 left",
)
