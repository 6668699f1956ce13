"""A player of Routes: the presses that lay a given arrow, and the sights that are seen."""

import importlib
import math

from glowtown.compass import SIDE
from glowtown.frame import Frame
from glowtown.routes import offers
from glowtown.routes.arrows import back_of, shape_of
from glowtown.routes.parts import SIGHTS
from glowtown.routes.search import solutions
from glowtown.routes.sights.cel_art import draw_cel, new_key, rows_of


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


def sights_in(frames):
    """Which of SIGHTS are seen whole, in the order that they first appear."""
    size = math.isqrt(len(frames[0]))
    known = {}
    for number, name in enumerate(SIGHTS):
        sight = importlib.import_module("glowtown." + name)
        for pose in range(4):
            frame = Frame(size)
            draw_cel(frame, rows_of(sight.SMALL if size == 8 else sight.LARGE, pose), new_key())
            known[bytes(frame.cells)] = number
    return list(dict.fromkeys(known[cells] for cells in map(bytes, frames) if cells in known))
