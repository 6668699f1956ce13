"""Other panels and the gamepad, on real CircuitPython."""

import pytest

from glowtown.keys import KEY_NAMES
from glowtown_tools.simulator.simulator import Simulator
from panels import GRIDS, own_profile


@pytest.mark.parametrize("name", ["white first, hidden", "four pins", "everything"])
def test_each_frame_is_one_of_the_simulators(name, switch_on, tmp_path):
    board = own_profile(tmp_path, "handheld", GRIDS[name])
    simulator, cycle = Simulator(board).play("a a wait:3000"), set()
    simulator.circuit.on_frame = cycle.add
    simulator.wait(8000)  # several cycles, so that every phase comes up
    device = switch_on(board).boot().play("a a wait:4000")
    seen = len(device.frames)
    frames = [frame.data for frame in device.play("wait:1000").frames[seen:]]
    assert len(set(frames)) > 5 and set(frames) <= cycle


def heard_by(device):
    device.do(
        "heard = []\n"
        "def spy(key, pressed, heard=heard, deliver=shell.key):\n"
        " heard.extend([key] * pressed); deliver(key, pressed)\n"
        "shell.key = spy"
    )
    return lambda: " ".join(KEY_NAMES[key] for key in device.ask("heard"))


def test_the_gamepad_loses_no_press_while_a_game_loads(switch_on):
    device = switch_on("solderless", probe=True).boot()
    heard = heard_by(device)
    keys = "a a right left up down right right b a b left left up menu down up b"
    device.play("".join(f"hold:{key}:90 " for key in keys.split()) + "wait:1500")
    assert heard() == keys


def test_the_gamepad_comes_back_after_unplugging_and_after_a_reload(switch_on):
    device = switch_on("solderless").boot()
    device.pico.plug_gamepad(False)
    assert "▶Routes" in device.play("down wait:700").text
    device.pico.plug_gamepad(True)
    assert "▶Belts" in device.play("wait:600 down wait:400").text
    device.pico.type("\x03")
    device.pico.run(500)
    device.pico.type("\x04")
    device.pico.run(100)
    device.pico.serial = ""
    assert "▶Belts" in device.boot().play("wait:500 down wait:400").text
