"""Plays Belts as a person does: by looking at the view and pressing buttons."""

from glowtown.belts.box import rotations
from glowtown.belts.opponents import choose
from glowtown.belts.race import LAY, SWAP
from glowtown.belts.ride_view import heading
from glowtown.chance import Chance
from glowtown.keys import KEY_NAMES


def steer_to(view, landing):
    """Key names, one at a time, until the pawn is on its way to `landing`."""
    while view.rides:
        ride = next(ride for ride in view.rides if ride[-1] == landing)
        way, leg = heading(ride, view.leg), view.leg
        if way != view.way:
            yield KEY_NAMES[way]
        yield "a"
        if view.leg <= leg:
            return
        while view.busy:
            yield "wait:200"


def keys_of_race_move(view, move):
    if move < 36:
        yield from steer_to(view, move)
        return
    if move >= LAY:
        while not view.choice or view.choices[view.choice] not in rotations(move - LAY):
            yield "right"
        while view.choices[view.choice] != move - LAY:
            yield "up"
    elif move >= SWAP:
        while not view.choice or view.choices[view.choice] != move - SWAP:
            yield "right"
    yield "a"


def keys_of_race(view, pick=lambda game: list(choose(game, 3, Chance(1)))[-1]):
    """Every press of the people at a table, to the end of the game."""
    while not view.game.over or view.busy:
        if view.busy or view.seats[view.game.turn]:
            yield "wait:200"
        else:
            yield from keys_of_race_move(view, pick(view.game))
