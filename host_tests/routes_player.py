"""The presses that lay a given arrow, as a player who has it in mind would make them."""

from glowtown.compass import SIDE
from glowtown.routes.arrows import back_of
from glowtown.routes.offers import offers
from glowtown.routes.search import solutions


def _shortest(distance, around, forward, backward):
    distance %= around
    return [forward] * distance if distance <= around // 2 else [backward] * (around - distance)


def presses_to_lay(view, arrow):
    back = back_of(arrow)
    choices = offers(view.game, back)
    return [
        *_shortest(back % SIDE - view.cursor % SIDE, SIDE, "right", "left"),
        *_shortest(back // SIDE - view.cursor // SIDE, SIDE, "down", "up"),
        "a",
        *_shortest(choices.index(arrow), len(choices), "right", "left"),
        "a",
    ]


def solve(rig):
    """Win the open puzzle by presses, and return those that each arrow took."""
    taken = []
    for arrow in next(moves for moves in solutions(rig.game.setup) if moves is not None):
        taken.append(presses_to_lay(rig.screen.view, arrow))
        rig.press(" ".join(taken[-1]))
    return taken
