"""The demonstration and the win."""

import sys

import pytest

from glowtown.entry import entry_of
from glowtown.frame import Frame
from glowtown.ink import BRIGHT, GREEN, HUE_MASK, MID
from glowtown.routes.art.finale_art import RAINBOW, Finale
from glowtown.routes.art.grid_art import Art
from glowtown.routes.art.neon_art import SKETCHES, read_sketch
from glowtown.routes.art.scene_art import Scene
from glowtown.saves.record import PUZZLE, Record
from glowtown.shell.parts import DEMO
from glowtown_tools.simulator.simulator import Simulator
from rig import Rig
from routes_notation import CROSSTOWN, position, setup
from routes_player import presses_to_lay, solve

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
    assert 6 <= len(frames) <= 25
    assert len(set(frames)) >= len(frames) - is_calm
    assert GREEN | BRIGHT not in frames[0]
    assert any(GREEN | BRIGHT in frame for frame in frames)


@pytest.mark.parametrize("sketch", SKETCHES)
def test_a_sketch_is_a_puzzle_that_its_arrows_solve(sketch):
    _, routes = read_sketch(sketch)
    assert not any(route.goals_left for route in routes)
    assert sum(len(route.caught_by) for route in routes) == sum(dot in b"THth" for dot in sketch)


def test_a_handheld_has_the_current_to_keep_the_demonstration_bright():
    device = Simulator("handheld")
    device.wait(600)
    settings = device.shell.settings
    settings.attract, settings.idle_reset = 1, 0
    settings.games = settings.defaults["games"] = ("routes",)
    device.wait(3000)
    tops = []
    for _ in range(60):
        device.wait(300)
        tops.append(max(max(led) for led in device.look.leds))
    assert sorted(tops)[len(tops) // 2] >= 28  # of 32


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


@pytest.mark.parametrize("size", [8, 16, 32])
def test_a_win_runs_a_rainbow_and_then_gives_the_solution_back(size):
    rig, calm = won(size), won(size, reduced_motion=True)
    assert hues(rig.press("wait:3000")) >= set(RAINBOW)
    assert not hues(calm) >= set(RAINBOW)
    before = str(rig.shell.frame)
    assert str(rig.press("wait:300").shell.frame) != before
    assert str(rig.press("wait:6000").shell.frame) == str(calm.shell.frame)


@pytest.mark.parametrize("step_ms", [16, 100, 400])
def test_a_rainbow_that_is_touched_up_matches_one_painted_afresh(step_ms):
    game = position("red hook c2 right", red="a2 right a3")
    running, fresh = (Finale(game, Scene(Art(16), game), 16) for _ in range(2))
    touched_up, afresh = Frame(16), Frame(16)
    for _ in range(1200 // step_ms):
        running.tick(step_ms)
        running.draw(touched_up)
    fresh.tick(1200)
    fresh.draw(afresh)
    assert str(touched_up) == str(afresh)
