"""The presses that lay a given arrow, as a player who has it in mind would make them."""

from glowtown.compass import SIDE
from glowtown.routes import offers
from glowtown.routes.arrows import back_of, shape_of
from glowtown.routes.search import solutions


def _shortest(distance, around, forward, backward):
    distance %= around
    return [forward] * distance if distance <= around // 2 else [backward] * (around - distance)


def _cycle(change, game, arrow):
    arrows = [arrow]
    while (arrow := change(game, arrow, 1)) != arrows[0]:
        arrows.append(arrow)
    return arrows


def presses_to_lay(view, arrow):
    game, back = view.game, back_of(arrow)
    held = offers.first_choice(game, back)
    shapes = [shape_of(other) for other in _cycle(offers.reshaped, game, held)]
    ways = _cycle(offers.turned, game, held - shape_of(held) + shape_of(arrow))
    return [
        *_shortest(back % SIDE - view.cursor % SIDE, SIDE, "right", "left"),
        *_shortest(back // SIDE - view.cursor // SIDE, SIDE, "down", "up"),
        "a",
        *_shortest(shapes.index(shape_of(arrow)), len(shapes), "right", "left"),
        *_shortest(ways.index(arrow), len(ways), "down", "up"),
        "a",
    ]


def solve(rig):
    """Win the open puzzle by presses, and return those that each arrow took."""
    taken = []
    for arrow in next(moves for moves in solutions(rig.game.setup) if moves is not None):
        taken.append(presses_to_lay(rig.screen.view, arrow))
        rig.press(" ".join(taken[-1]))
    while rig.screen.view.busy:
        rig.wait(16)
    return taken
