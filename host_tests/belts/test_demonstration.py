"""The race that computers play, and the winner's dance."""

import pytest

from glowtown.belts.entry import ENTRY
from glowtown.belts.match import Match
from glowtown.belts.opponents import choose
from glowtown.belts.parade.demonstration import closing_stages
from glowtown.belts.parade.parade_art import draw_cheer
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
def test_the_winner_dances_large_and_in_its_colour_by_turns_with_the_cup(size):
    rig = demonstrating(size)
    while not (rig.screen.fireworks and rig.screen.fireworks.is_finished):
        rig.shell.step(100)
    seen = set()
    for _ in range(60):
        rig.shell.step(100)
        seen.add(bytes(rig.shell.frame.cells))
    ink = PAWN_HUES[rig.game.race.winner] | BRIGHT
    assert len(seen) == 4
    assert max(cells.count(ink) for cells in seen) > size * size // 6


def test_each_winner_has_a_shape_of_its_own():
    shapes = set()
    for seat in range(len(PAWN_HUES)):
        frame = Frame(16)
        draw_cheer(frame, seat, 0)
        shapes.add(tuple(map(bool, frame.cells)))
    assert len(shapes) == len(PAWN_HUES)


@pytest.mark.parametrize("build", ["faire", "pocket"])
def test_the_win_does_not_flash(build):
    simulator = Simulator(build)
    simulator.circuit.draws_display = False
    with simulator.inside():
        simulator.shell.open("play.play", ENTRY.demonstration(simulator.shell, 77))
    while not simulator.shell.screens[-1].fireworks:
        simulator.wait(500)
    assert 1 <= flashing(simulator, "wait:9000").rate <= MOST_FLASHES
