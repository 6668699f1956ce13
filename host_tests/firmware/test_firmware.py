"""The real code.py, on every profile."""

import random

import pytest

from glowtown.keys import KEY_NAMES
from glowtown_tools import paths, profile
from glowtown_tools.simulator.simulator import Simulator

BUILDS = profile.names()
OPEN_FIRST_PUZZLE = "a a"
WIN_FIRST_PUZZLE = "a a wait:2000"


def lit(simulator):
    return [place for place, led in enumerate(simulator.leds) if any(led)]


def with_settings(tmp_path, build, settings):
    text = (paths.BOARDS / f"{build}.toml").read_text().partition("[settings]")[0]
    (tmp_path / "mine.toml").write_text(f"{text}\n[settings]\n{settings}\n")
    return tmp_path / "mine.toml"


@pytest.mark.parametrize("build", BUILDS)
def test_presses_win_a_routes_puzzle(build):
    simulator = Simulator(build).play(OPEN_FIRST_PUZZLE)
    game = simulator.shell.screens[-1].history.game
    assert not game.over
    simulator.play(WIN_FIRST_PUZZLE)
    assert game.winners() == (0,)
    assert build == "faire" or "Solved" in simulator.text


@pytest.mark.parametrize("build", BUILDS)
def test_the_wire_lights_the_leds_that_the_shell_drew(build):
    simulator = Simulator(build).play(OPEN_FIRST_PUZZLE + " wait:10000")  # its lesson has ended
    inked = [place for place, ink in enumerate(simulator.shell.frame.cells) if ink]
    assert inked
    assert lit(simulator) == inked


@pytest.mark.parametrize("build", BUILDS)
def test_no_frame_on_the_wire_passes_the_current_budget(build, tmp_path):
    simulator = Simulator(with_settings(tmp_path, build, "brightness = 5"))
    simulator.circuit.draws_display = False
    loads = []
    simulator.circuit.on_frame = lambda wire: loads.append(len(wire) / 3 + sum(wire) * 20 / 255)
    chance = random.Random(1)
    for game in range(3):
        simulator.play("cut " + "right " * game + "a a")
        simulator.play(" ".join(chance.choices([*KEY_NAMES[:5], "a"], k=40)))
    budget = profile.load(build).as_dict()["grid"]["budget_ma"]
    assert len(loads) > 200
    assert budget * 0.4 < max(loads) <= budget


@pytest.mark.parametrize("layout", range(16))
def test_first_light_is_the_centre_of_any_wiring_and_needs_no_shell(layout):
    simulator = Simulator(
        "faire",
        grid={"layout": layout},
        drive={"lib/glowtown/shell/shell.py": b"import time\nwhile True: time.sleep(1)"},
    )
    assert lit(simulator) == [7 * 16 + 7, 7 * 16 + 8, 8 * 16 + 7, 8 * 16 + 8]


def test_time_runs_evenly_across_the_wrap_of_the_ticks():
    simulator = Simulator("faire")
    steps = []
    simulator.shell.step = steps.append
    simulator.wait(70_000)
    with simulator.inside() as firmware:
        assert firmware.load("supervisor").ticks_ms() < 10_000
    assert set(steps) == {15}


def test_a_press_cuts_the_wait_for_the_next_frame_short():
    simulator = Simulator("faire")
    waits = []
    simulator.shell.key = lambda *_: waits.append(simulator.circuit.now_ms - pressed_at)
    for turn in range(15):
        pressed_at = simulator.circuit.now_ms
        simulator.set_key("a", turn % 2 == 0)
        simulator.wait(20 + turn)
    assert (len(waits), max(waits) <= 2) == (15, True)


def test_a_release_lost_to_a_full_queue_leaves_no_key_stuck():
    simulator = Simulator("faire")
    events = []
    simulator.shell.key = lambda key, pressed: events.append((KEY_NAMES[key], pressed))
    simulator.play("press:left")
    for _ in range(40):
        simulator.set_key("a", True)
        simulator.set_key("a", False)
    simulator.set_key("left", False)
    simulator.set_key("up", True)
    simulator.wait(50)
    assert events == [("left", True), ("left", False), ("up", True)]


@pytest.mark.parametrize(("open_ms", "presses"), [(1, 1), (7, 1), (8, 3), (30, 3)])
@pytest.mark.parametrize("frame_ms", [0, 100])
def test_contacts_that_open_only_briefly_make_one_press_each(open_ms, presses, frame_ms):
    simulator = Simulator("faire")
    simulator.circuit.settling_ms = 0
    events = []
    simulator.shell.key = lambda key, pressed: events.append((KEY_NAMES[key], pressed))
    for is_closed, ms in [(True, 2), (False, open_ms)] * 3:
        simulator.set_key("a", is_closed)
        simulator.set_key("b", is_closed)
        if frame_ms:  # it all happens within one long frame
            simulator.circuit.now_ms += ms
        else:
            simulator.wait(ms)
    simulator.wait(200)
    for key in "ab":
        assert [pressed for name, pressed in events if name == key] == [True, False] * presses


def test_the_queue_of_keys_is_never_touched_while_its_scanner_could_interrupt():
    simulator = Simulator("faire").play("down")
    for _ in range(40):  # more than it holds
        simulator.set_key("up", True)
        simulator.set_key("up", False)
    simulator.wait(100)
    assert simulator.chip.racing_reads == 0
    assert simulator.chip.has_interrupts


def test_keys_that_are_down_at_power_on_are_reported():
    held = Simulator("faire", held=["b", "left"]).shell.board.held_at_start
    assert [KEY_NAMES[key] for key in held] == ["left", "b"]


@pytest.mark.parametrize("build", ["handheld", "pocket"])
def test_a_note_is_held_without_waiting_and_grows_with_the_volume(build):
    simulator = Simulator(build)
    started, heard = simulator.circuit.now_ms, []
    with simulator.inside():
        for note in ((880, 1), (880, 2), (880, 3), (0, 3)):
            simulator.shell.board.tone(*note)
            heard.append(simulator.circuit.sound)
    assert [hertz for hertz, _ in heard] == [880, 880, 880, 0]
    assert 0 < heard[0][1] < heard[1][1] < heard[2][1]
    assert simulator.circuit.now_ms == started


def test_a_profile_for_another_board_is_named_as_the_fault():
    facts = profile.load("pocket").as_dict()
    del facts["grid"]["power_pin"]
    with pytest.raises(ValueError, match="no pin EXTERNAL_NEOPIXELS"):
        Simulator("handheld", drive={"board_profile.py": f"PROFILE = {facts}".encode()})
