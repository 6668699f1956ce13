"""Plays Belts as a person does: by looking at the view and pressing buttons."""

from glowtown.belts.box import rotations
from glowtown.belts.opponents import choose
from glowtown.belts.puzzle import roll_and_landing
from glowtown.belts.race import LAY, SWAP
from glowtown.chance import Chance


def steer_to(view, landing):
    """Key names, one at a time, until the pawn is on its way to `landing`."""
    while view.rides[view.chosen][-1] != landing:
        yield "down"
    yield "a"


def keys_of_puzzle_move(view, move):
    roll, landing = roll_and_landing(move)
    while view.roll != roll:
        yield "right"
    yield from steer_to(view, landing)


def keys_of_race_move(view, move):
    if view.is_handing_over:
        yield "a"
    if move < 36:
        yield from steer_to(view, move)
        return
    if move >= LAY:
        while view.picked < 0 or view.choices[view.picked] not in rotations(move - LAY):
            yield "right"
        while view.choices[view.picked] != move - LAY:
            yield "up"
    elif move >= SWAP:
        while view.picked < 0 or view.choices[view.picked] != move - SWAP:
            yield "right"
    yield "a"


def keys_of_race(view, pick=lambda game: list(choose(game, 3, Chance(1)))[-1]):
    """Every press of the people at a table, to the end of the game."""
    while not view.game.over or view.busy:
        if view.busy or view.seats[view.game.turn]:
            yield "wait:200"
        else:
            yield from keys_of_race_move(view, pick(view.game))
