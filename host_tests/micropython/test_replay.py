"""The compiled lib/ on real MicroPython sends out just what the source does on CPython."""

import os
import random
import subprocess
import sys
from pathlib import Path

import pytest

import bytecode
from glowtown_tools import build, profile
from glowtown_tools.build.compiler import MICROPYTHON
from rig import FRAME_MS, Rig
from routes_player import solve

REPLAY = Path(__file__).with_name("replay.py")
# A Pico leaves the games about 130 KB, and a 64-bit build's objects are up to twice the size.
HEAP = "256K"
GRIDS = [(16, True), (16, False), (8, True), (32, True)]


@pytest.fixture(scope="module")
def micropython():
    return bytecode.micropython()


@pytest.fixture(scope="module")
def compiled(micropython, tmp_path_factory):
    root = tmp_path_factory.mktemp("compiled")
    build.build_tree(profile.load("handheld"), root, runtime=MICROPYTHON)
    assert not list(root.glob("lib/**/*.py"))
    return root


class RecordingRig(Rig):
    def __init__(self, *arguments):
        self.events = []
        super().__init__(*arguments)
        take_key = self.shell.key

        def note_key(key, pressed):
            self.events.append(f"key {key} {pressed}\n")
            take_key(key, pressed)

        self.shell.key = note_key

    def wait(self, milliseconds):
        self.events += [f"step {FRAME_MS}\n"] * len(range(0, milliseconds, FRAME_MS))
        super().wait(milliseconds)


def routes_puzzles(rig):
    rig.choose("Routes").press("a")
    for _ in range(6):
        solve(rig)
        rig.wait(1500)
        assert rig.game.winners() == (0,)
        rig.press("a wait:100").past_the_showing()
    rig.press("menu").choose("Hint").press("wait:1500")


def to_the_end(rig, keys=("a", "a", "right")):
    chance = random.Random(4)
    for _ in range(2000):
        if rig.game.over:
            rig.wait(2000)
            return
        rig.press(chance.choice(keys) + " wait:64")
    raise AssertionError("the game did not end")


def belts_race(rig):
    to_the_end(rig.choose("Belts").choose("Race").choose("Start"))


def plaza_table(rig):
    to_the_end(rig.choose("Plaza").choose("Table").choose("Start"), ("a",) * 4 + ("right", "b"))


def wandering(rig):
    """Whatever else there is: menus, lessons, hints, the editor and the settings."""
    chance = random.Random(rig.shell.size)
    for first in range(4):
        for second in range(5):
            while len(rig.shell.screens) > 1 and chance.random() < 0.98:
                rig.press(chance.choice(["b", "b", "menu up a"]))
            rig.press(f"{'down ' * first} a {'down ' * second} a")
            keys = ["a", "a", "a", "up", "down", "left", "right", "menu", "wait:300"]
            rig.press(" ".join(chance.choices(keys, k=25)))


def replay(command, root, grid, events):
    arguments = [*command, REPLAY, root, *map(str, grid)]
    environment = {**os.environ, "PYTHONUTF8": "1"}
    result = subprocess.run(arguments, input=events.encode(), capture_output=True, env=environment)
    lines = (result.stdout + result.stderr).decode().splitlines()
    assert result.returncode == 0, "\n".join(lines[-25:])
    return lines


@pytest.mark.parametrize("grid", GRIDS, ids=["handheld", "faire", "pocket", "kiosk"])
@pytest.mark.parametrize("playthrough", [routes_puzzles, belts_race, plaza_table, wandering])
def test_both_runtimes_send_the_same(playthrough, grid, micropython, compiled, drive):
    rig = RecordingRig(*grid, drive)
    playthrough(rig)
    events = "".join(rig.events)
    expected = replay([sys.executable], drive, grid, events)
    assert len(set(expected)) > 50
    assert replay([micropython, "-X", f"heapsize={HEAP}"], compiled, grid, events) == expected


def test_the_heap_cap_bites(micropython, compiled):
    with pytest.raises(AssertionError, match="MemoryError"):
        replay([micropython, "-X", "heapsize=48K"], compiled, GRIDS[0], "")
