"""The demonstration of a whole puzzle, and the win."""

import sys

import pytest

from glowtown.entry import entry_of
from glowtown.frame import Frame
from glowtown.ink import BRIGHT, GREEN, HUE_MASK, MID, STYLE_MASK
from glowtown.routes.art.finale_art import RAINBOW, Finale
from glowtown.routes.art.grid_art import Art
from glowtown.routes.art.scene_art import Scene
from glowtown.saves.record import PUZZLE, Record
from glowtown.shell.parts import DEMO
from rig import Rig
from routes_notation import CROSSTOWN, CROSSTOWN_SOLUTION, position, setup
from routes_player import presses_to_lay, sights_in, solve

SEEDS = range(13)


@pytest.mark.parametrize("is_calm", [False, True])
@pytest.mark.parametrize(("seed", "size"), [(seed, 8 << seed % 3) for seed in SEEDS])
def test_a_demonstration_keeps_moving_until_it_is_won(seed, size, is_calm):
    rig = Rig(size, reduced_motion=is_calm)
    rig.shell.open(DEMO, entry_of("routes").demonstration(rig.shell, seed))
    rig.wait(16)
    assert rig.game.over
    frames = []
    while not rig.screen.fireworks:
        frames.append(bytes(rig.shell.frame.cells))
        rig.wait(1000)
    assert not {"glowtown.routes.art.chase_art", "glowtown.routes.art.comet_art"} & set(sys.modules)
    assert 4 <= len(frames) <= 25
    assert len(set(frames)) >= len(frames) - is_calm
    assert GREEN | BRIGHT not in frames[0]
    assert any(GREEN | BRIGHT in frame for frame in frames)


def won(size, **settings):
    rig = Rig(size, **settings).play(Record("routes", PUZZLE, setup(**CROSSTOWN)))
    solve(rig)
    return rig.press("wait:2000")


@pytest.mark.parametrize("size", [8, 16])
def test_a_goal_sends_out_a_wave_that_leaves_nothing_behind(size):
    record = Record("routes", PUZZLE, setup(red="a2 right a3 f6"))
    rig = Rig(size).play(record).press("wait:2000")
    (arrow,) = position("red hook c2 right", red="a2 right a3 f6").arrows
    rig.press(" ".join(presses_to_lay(rig.screen.view, arrow)))
    seen = set()
    for _ in range(50):
        rig.wait(32)
        seen.update(rig.shell.frame.cells)
    assert GREEN | MID in seen
    assert seen > set(rig.shell.frame.cells)
    assert GREEN | MID not in rig.shell.frame.cells
    assert "glowtown.routes.art.comet_art" not in sys.modules


def hues(rig):
    return {ink & HUE_MASK for ink in rig.shell.frame.cells}


@pytest.mark.parametrize("size", [8, 16])
def test_a_win_lights_up_a_sight_with_no_rockets_over_it(size):
    rig = won(size)
    rig.wait(700)
    assert rig.screen.fireworks and not rig.screen.fireworks.is_finished
    assert sights_in([rig.shell.frame.cells])


@pytest.mark.parametrize("size", [16, 32])
def test_a_win_runs_a_rainbow_along_its_routes(size):
    rig = won(size).press("wait:5000" if size == 16 else "wait:3000")
    assert hues(rig) >= set(RAINBOW)
    before = str(rig.shell.frame)
    assert str(rig.press("wait:300").shell.frame) != before


@pytest.mark.parametrize("size", [8, 16, 32])
def test_a_win_gives_back_the_solution_that_reduced_motion_never_hides(size):
    rig, calm = won(size), won(size, reduced_motion=True)
    assert str(rig.shell.frame) != str(calm.shell.frame)
    assert str(rig.press("wait:11000").shell.frame) == str(calm.shell.frame)


@pytest.mark.parametrize("steps_to_a_draw", [1, 2, 6])
def test_a_rainbow_that_is_touched_up_matches_one_painted_afresh(steps_to_a_draw):
    game = position(*CROSSTOWN_SOLUTION, **CROSSTOWN)
    running, fresh = (Finale(game, Scene(Art(32), game), 32) for _ in range(2))
    touched_up, afresh = Frame(32), Frame(32)
    for step in range(1, 25):
        running.tick(1000)
        fresh.tick(1000)
        if step % steps_to_a_draw == 0:
            running.draw(touched_up)
    fresh.draw(afresh)
    touched_up, afresh = (
        [ink if ink & STYLE_MASK == BRIGHT else 0 for ink in frame.cells]
        for frame in (touched_up, afresh)
    )
    assert {ink & HUE_MASK for ink in afresh} >= set(RAINBOW)
    assert touched_up == afresh
