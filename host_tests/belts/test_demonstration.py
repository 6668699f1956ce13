"""The race that the attract loop shows, and the winner's dance."""

import pytest

from glowtown.belts.entry import ENTRY
from glowtown.belts.match import Match
from glowtown.belts.opponents import choose
from glowtown.belts.parade.demonstration import SPRINTS, closing_stages
from glowtown.belts.show.token_art import PAWN_HUES
from glowtown.chance import Chance
from glowtown.frame import Frame
from glowtown.ink import BRIGHT
from glowtown_tools.simulator.flashing import MOST_FLASHES, flashing
from glowtown_tools.simulator.simulator import Simulator
from rig import Rig


def demonstrating(size, seed=77):
    rig = Rig(size)
    return rig.play(ENTRY.demonstration(rig.shell, seed))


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
    rig = demonstrating(size)
    cells = rig.shell.frame.cells
    assert cells.count(PAWN_HUES[0] | BRIGHT) > size * size // 16
    while not (rig.screen.fireworks and rig.screen.fireworks.is_finished):
        rig.shell.step(100)
    rig.wait(100)
    assert cells.count(PAWN_HUES[rig.game.race.winner] | BRIGHT) > size * size // 8


@pytest.mark.parametrize("seed", range(len(SPRINTS)))
def test_in_lanes_both_racers_stay_whole_and_only_go_forward_to_a_close_finish(seed):
    rig, lefts = demonstrating(16, seed), [[], []]
    while rig.screen.view.winner < 0:
        for seat, seen in enumerate(lefts):
            body = [
                at
                for at, ink in enumerate(rig.shell.frame.cells)
                if ink == PAWN_HUES[seat] | BRIGHT
            ]
            assert len(body) >= 18
            seen.append(min(at % 16 for at in body))
        rig.shell.step(100)
    for seen in lefts:
        assert seen == sorted(seen) and seen[0] == 0 and seen[-1] >= 7


def test_a_race_begun_on_a_large_grid_can_be_drawn_on_a_small_one():
    view, frame = demonstrating(32).screen.view, Frame(8)
    view.draw(frame)
    assert frame.cells.count(PAWN_HUES[0] | BRIGHT) >= 12


@pytest.mark.parametrize("build", ["faire", "pocket"])
def test_nothing_in_it_flashes(build):
    simulator = Simulator(build)
    simulator.circuit.draws_display = False
    with simulator.inside():
        simulator.shell.open("kiosk.demo", ENTRY.demonstration(simulator.shell, 77))
    assert 1 <= flashing(simulator, "wait:18000").rate <= MOST_FLASHES
