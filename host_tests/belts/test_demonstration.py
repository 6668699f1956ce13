"""The race that the attract loop shows, and the winner's dance."""

import pytest

from glowtown.belts.demonstration import closing_stages
from glowtown.belts.entry import ENTRY
from glowtown.belts.match import Match
from glowtown.belts.opponents import choose
from glowtown.belts.show.token_art import PAWN_HUES
from glowtown.chance import Chance
from glowtown.frame import Frame
from glowtown.ink import BRIGHT
from glowtown_tools.simulator.flashing import MOST_FLASHES, flashing
from glowtown_tools.simulator.simulator import Simulator
from rig import Rig


def rides_to_win(seed):
    game, rides = Match(closing_stages(seed)), 0
    while not game.over:
        move = list(choose(game, 2, Chance(1)))[-1]
        rides += move < 36
        game.play(move)
    return rides


def test_most_demonstrations_are_won_within_seven_rides():
    assert sum(rides_to_win(seed * 977 + 1) <= 7 for seed in range(10)) >= 8


@pytest.mark.parametrize("size", [8, 16, 32])
def test_it_opens_on_a_large_pawn_and_ends_on_the_winner(size):
    rig = Rig(size).play(ENTRY.demonstration(None, 77))
    cells = rig.shell.frame.cells
    assert cells.count(PAWN_HUES[0] | BRIGHT) > size * size // 8
    while not (rig.screen.fireworks and rig.screen.fireworks.is_finished):
        rig.shell.step(100)
    rig.wait(100)
    assert cells.count(PAWN_HUES[rig.game.race.winner] | BRIGHT) > size * size // 8


@pytest.mark.parametrize("size", [8, 16])
def test_the_camera_keeps_the_rider_whole(size):
    rig, rides = Rig(size).play(ENTRY.demonstration(None, 77)), 0
    view = rig.screen.view
    while not rig.screen.fireworks:
        rig.shell.step(100)
        if view.rider and view.rides[0][-1] not in view.places:
            rides += 1
            assert rig.shell.frame.cells.count(PAWN_HUES[view.actor] | BRIGHT) >= 12
    assert rides > 20


def test_a_race_begun_on_a_large_grid_can_be_drawn_on_a_small_one():
    rig, frame = Rig(32).play(ENTRY.demonstration(None, 77)), Frame(8)
    view = rig.screen.view
    while not view.rider:
        rig.shell.step(100)
    view.draw(frame)
    assert frame.cells.count(PAWN_HUES[view.actor] | BRIGHT) >= 12


@pytest.mark.parametrize("build", ["faire", "pocket"])
def test_nothing_in_it_flashes(build):
    simulator = Simulator(build)
    simulator.circuit.draws_display = False
    with simulator.inside():
        simulator.shell.open("kiosk.demo", ENTRY.demonstration(None, 77))
    assert 1 <= flashing(simulator, "wait:18000").rate <= MOST_FLASHES
