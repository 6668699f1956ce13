"""The cartoon that Routes shows in the attract loop on the small grids."""

import importlib
import re
from itertools import groupby, pairwise

import pytest

from glowtown.compass import DX, DY, SQUARES
from glowtown.ink import BLUE, BRIGHT, CYAN, GREEN, MAGENTA, RED, YELLOW
from glowtown.routes.arrows import HEADING_MASK
from glowtown.routes.cartoon import art_16
from glowtown.routes.cartoon.story_art import Story
from glowtown.routes.entry import ENTRY
from glowtown.routes.parts import SIGHTS
from glowtown.routes.puzzle import SLASH
from glowtown.routes.sights.cel_art import new_key
from glowtown_tools.simulator.flashing import MOST_FLASHES, flashing
from glowtown_tools.simulator.simulator import Simulator
from pictured import assert_caption_fits, picture_of
from rig import Rig
from routes_notation import SQUARE, position
from routes_player import sights_in

STEP_MS = 96


def watch(size, seed=0, **settings):
    rig = Rig(size, **settings)
    rig.shell.new_seed = lambda: seed
    rig.shell.open(ENTRY.trailer)
    trailer, frames = rig.screen, []
    rig.wait(STEP_MS)
    while rig.screen is trailer:
        frames.append(bytes(rig.shell.frame.cells))
        assert len(frames) * STEP_MS < 34_000
        assert_caption_fits(rig.shell, sum(box[0] for box in picture_of(rig.shell).boxes))
        rig.wait(STEP_MS)
    return frames


def simulated(build, seed):
    simulator = Simulator(build)
    simulator.circuit.draws_display = False
    simulator.shell.new_seed = lambda: seed
    simulator.shell.settings.attract = 0
    with simulator.inside():
        simulator.shell.idle.load_timers()
        simulator.shell.open(ENTRY.trailer)
    return simulator


@pytest.mark.parametrize("is_calm", [False, True])
@pytest.mark.parametrize("size", [8, 16])
def test_the_light_misses_until_an_arrow_is_laid_and_then_the_town_lights_up(size, is_calm):
    frames = watch(size, reduced_motion=is_calm)
    wall, arrow, goal, town = (
        next(number for number, frame in enumerate(frames) if is_seen(frame))
        for is_seen in (
            lambda frame: MAGENTA | BRIGHT in frame,
            lambda frame: YELLOW | BRIGHT in frame,
            lambda frame: GREEN | BRIGHT in frame,
            lambda frame: sights_in([frame]) == [0],
        )
    )
    assert 0 < wall < arrow < goal < town
    assert len(sights_in(frames)) == 3


def test_every_sight_has_its_turn():
    seen = {sight for seed in range(4) for sight in sights_in(watch(8, seed))}
    assert len(seen) == len(SIGHTS)


def test_with_reduced_motion_a_sight_stands_still():
    frames = watch(16, reduced_motion=True)
    assert len({frame for frame in set(frames) if sights_in([frame])}) == 3


def test_with_reduced_motion_no_face_cuts_in():
    def has_tears(is_calm):
        return any(CYAN | BRIGHT in frame for frame in watch(16, reduced_motion=is_calm)[:80])

    assert has_tears(False) and not has_tears(True)


def test_each_light_turns_as_the_rules_would_turn_it():
    story, acts = Story(art_16, 16, 0, False), []
    while not story.is_over:
        steps = [(x - from_x, y - from_y) for (from_x, from_y), (x, y) in pairwise(story._path)]
        acts.append((story._hue, [step for step, _ in groupby(steps)]))
        story.tick(1000)
    bare = bytes(SQUARES)
    mirror = bytes(SLASH if square == SQUARE["c3"] else 0 for square in range(SQUARES))
    games = (
        (RED, position("red turn c1 right", red="a1 right c3", streets=bare)),
        (BLUE, position("blue turn a3 down", blue="a1 down c1", streets=mirror)),
        (RED, position("red hook c1 right", red="a1 right a2", streets=bare)),
    )
    for (act, _), (hue, game) in zip(groupby(acts), games, strict=True):
        headings = groupby(leg & HEADING_MASK for leg in game.routes[0].legs)
        assert game.over
        assert act == (hue, [(DX[heading], DY[heading]) for heading, _ in headings])


@pytest.mark.parametrize("name", SIGHTS)
def test_a_sight_covers_the_grid_in_every_pose(name):
    sight, key = importlib.import_module("glowtown." + name), new_key()
    for size, band in ((8, sight.SMALL), (16, sight.LARGE)):
        assert len(band.strip().splitlines()) == size
        assert {len(row) for row in band.split()} == {size}
        assert all(key[letter] for letter in re.sub(rb"[\s_]", b"", band))


def test_the_largest_grid_plays_a_real_puzzle():
    rig = Rig(32)
    rig.shell.open(ENTRY.trailer)
    rig.wait(500)
    assert rig.game.over and rig.screen.view.busy


@pytest.mark.parametrize(
    ("build", "seed"), [("pocket", 0), ("pocket", 2), ("faire", 0), ("faire", 2)]
)
def test_nothing_in_it_flashes(build, seed):
    assert 1 <= flashing(simulated(build, seed), "wait:32000").rate <= MOST_FLASHES


def test_a_handheld_has_the_current_to_keep_it_bright():
    device, tops = simulated("handheld", 0), []
    for _ in range(60):
        device.wait(500)
        tops.append(max(max(led) for led in device.look.leds))
    assert sorted(tops)[len(tops) // 2] >= 28
