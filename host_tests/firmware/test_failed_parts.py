"""A failed display or speaker costs only that part."""

import pytest

from glowtown_tools.simulator.simulator import Simulator

PARTS = [
    ("handheld", "display"),
    ("kiosk", "display"),
    ("handheld", "sound"),
    ("pocket", "sound"),
]
ERRORS = [OSError(5), TimeoutError(), RuntimeError("no"), ValueError("no"), MemoryError()]


def assert_plays_on(simulator):
    before = simulator.shell.screens[-1].chosen, simulator.leds
    simulator.play("down wait:400")
    assert simulator.shell.screens[-1].chosen == before[0] + 1
    assert simulator.leds != before[1]
    assert simulator.resets == []


def assert_is_mended(simulator, part):
    simulator.wait(2500)
    simulator.set_key("up", True)
    heard = set()
    for _ in range(60):
        simulator.wait(5)
        heard.add(simulator.circuit.sound[0])
    assert "Routes" in simulator.text if part == "display" else any(heard)


@pytest.mark.parametrize(("build", "part"), PARTS)
def test_play_goes_on_while_a_driver_raises_and_the_part_comes_back(build, part):
    simulator = Simulator(build)
    simulator.shell.settings.volume = 2
    for error in ERRORS:
        simulator.circuit.broken[part] = error
        assert_plays_on(simulator)
        simulator.play("up wait:2200")
    assert sum("Playing on" in line for line in simulator.chip.printed) == 1
    simulator.circuit.broken.clear()
    simulator.play("down")
    assert_is_mended(simulator, part)


@pytest.mark.parametrize(("build", "part"), PARTS)
def test_play_goes_on_if_a_driver_raises_at_power_on(build, part):
    simulator = Simulator(build)
    simulator.circuit.broken[part] = RuntimeError("no such part")
    simulator.reset()
    assert_plays_on(simulator)
    assert "no such part" in simulator.chip.printed[0]


def test_a_grounded_clock_costs_one_second_and_the_display_comes_back():
    simulator = Simulator("handheld")
    simulator.circuit.scl_is_grounded = True
    simulator.wait(1100)
    assert_plays_on(simulator)
    with simulator.inside():
        simulator.shell.board.display.sleep(False)  # this once waited for the lock for ever
    simulator.wait(4000)
    assert_plays_on(simulator)
    simulator.circuit.scl_is_grounded = False
    simulator.wait(2500)
    assert "▶Plaza" in simulator.text


def test_an_oled_is_found_at_the_other_address():
    simulator = Simulator("handheld")
    simulator.circuit.oled_address = 0x3D
    simulator.reset()
    assert "Routes" in simulator.text
