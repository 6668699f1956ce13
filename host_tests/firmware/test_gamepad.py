"""The I2C gamepad, against a model of its chip."""

import pytest

from glowtown.keys import KEY_NAMES
from glowtown_tools.simulator.simulator import Simulator
from panels import GAMEPAD, own_profile


def listening(board="solderless", **options):
    """A simulator whose presses and releases go to a list, as "+a" and "-a"."""
    simulator, heard = Simulator(board, **options), []
    simulator.shell.key = lambda key, pressed: heard.append("-+"[pressed] + KEY_NAMES[key])
    return simulator, heard


def taps(*keys):
    return [sign + key for key in keys for sign in "+-"]


@pytest.mark.parametrize(
    ("base", "wiring"),
    [
        ("handheld", {}),
        ("handheld", {"sda": "GP10", "scl": "GP11", "address": 0x53}),
        ("faire", {}),
        ("kiosk", {"sda": "GP8", "scl": "GP9"}),
    ],
    ids=["the display's bus", "its own bus", "no display", "beside an SPI display"],
)
def test_every_key_works_on_any_build(base, wiring, tmp_path):
    simulator, heard = listening(own_profile(tmp_path, base, buttons=GAMEPAD | wiring))
    simulator.play(" ".join(KEY_NAMES))
    assert heard == taps(*KEY_NAMES)
    assert base == "faire" or "Routes" in simulator.text


def test_the_spare_buttons_double_the_others():
    simulator, heard = listening()
    for button in ("x", "y", "select"):
        for down in (True, False):
            simulator.set_key(button, down)
            simulator.wait(60)
    assert heard == taps("a", "b", "menu")


def test_a_wavering_stick_is_one_press():
    simulator, heard = listening()
    for stick in ((600, 430), (830, 800), (780, 860), (820, 790), (720, 512), (560, 512)):
        simulator.circuit.gamepad.stick = stick
        simulator.wait(30)
    assert heard == taps("left")


def during_a_long_frame(simulator, work):
    """Has the firmware call `work(firmware)` in its next frame."""
    with simulator.inside() as firmware:
        simulator.shell.later(work, firmware)
    simulator.wait(20)


def test_a_tap_that_falls_between_two_reads_is_kept():
    simulator, heard = listening()
    during_a_long_frame(simulator, lambda firmware: firmware.load("time").sleep(0.4))
    simulator.play("b wait:400")
    assert heard == taps("b")


@pytest.mark.parametrize("work", ["import time", "open('/code.py').close()"])
def test_presses_keep_their_order_while_files_load(work):
    slow = f"import time\nfor _ in range(30):\n time.sleep(0.04)\n {work}".encode()
    simulator, heard = listening(drive={"slow.py": slow})
    during_a_long_frame(simulator, lambda firmware: firmware.load("slow"))
    assert simulator.play("a a right down a") and heard == []
    simulator.wait(400)
    assert heard == taps("a", "a", "right", "down", "a")


def test_unplugging_lets_go_of_its_keys_and_spares_the_display():
    simulator, heard = listening()
    simulator.play("press:up")
    simulator.circuit.plug_gamepad(False)
    assert "Routes" in simulator.play("release:up a wait:1000").text
    simulator.circuit.plug_gamepad(True)
    simulator.play("wait:600 b")
    assert heard == taps("up", "b")


def test_it_may_be_missing_at_power_on():
    simulator = Simulator("solderless")
    simulator.circuit.plug_gamepad(False)
    assert "▶Routes" in simulator.play("cut").text
    assert "No gamepad answers" in simulator.chip.printed[0]
    simulator.circuit.plug_gamepad(True)
    assert "▶Belts" in simulator.play("wait:600 down").text


def test_it_plays_on_without_the_display():
    simulator = Simulator("solderless")
    simulator.circuit.plug_display(False)
    simulator.play("wait:100 down wait:3000")
    simulator.circuit.plug_display(True)
    assert "▶Belts" in simulator.play("wait:3000").text


@pytest.mark.parametrize("fault", ["both unplugged", "clock shorted"])
def test_a_dead_bus_stalls_the_game_only_once(fault):
    simulator = Simulator("solderless")
    circuit, steps, step = simulator.circuit, [], simulator.shell.step
    simulator.shell.step = lambda elapsed: steps.append(elapsed) or step(elapsed)
    for is_sound in (False, True):
        if fault == "clock shorted":
            circuit.scl_is_grounded = not is_sound
        else:
            circuit.plug_display(is_sound)
            circuit.plug_gamepad(is_sound)
        simulator.wait(6000)
    assert len([elapsed for elapsed in steps if elapsed >= 1000]) == 1
    assert "▶Belts" in simulator.play("down").text and not simulator.resets


def test_a_key_held_at_power_on_opens_the_self_test():
    assert "test" in Simulator("solderless", held=["a"]).text.lower()


def test_it_wakes_from_a_long_sleep(tmp_path):
    simulator = Simulator(own_profile(tmp_path, "solderless", settings={"sleep": 30}))
    simulator.wait(20 * 60_000, frame_ms=4000)
    assert not any(simulator.circuit.wire) and not simulator.chip.is_asleep
    assert any(simulator.play("wait:100 a wait:300").circuit.wire)
