"""Whatever the panels, the picture is the one that a plain panel shows."""

import pytest

from glowtown_tools.simulator.simulator import Simulator
from panels import FOUR_PINS, GRIDS, LARGE, own_profile

STILL = {"reduced_motion": True, "brightness": 1}


@pytest.mark.parametrize("grid", GRIDS.values(), ids=GRIDS)
def test_the_picture_is_a_plain_panels(grid, tmp_path):
    room = {"size": grid.get("size", 16), "budget_ma": 9000}
    own, plain = (
        Simulator(own_profile(tmp_path, "handheld", facts, settings=STILL)).play("a a wait:600")
        for facts in (grid | room, room)
    )
    assert len(set(plain.leds)) > 3 and own.leds == plain.leds
    assert own.circuit.wire != plain.circuit.wire


def running(tmp_path, grid, lines):
    start = (
        "import time\nfrom board_profile import PROFILE\n"
        "from glowtown_hardware.grid import open_grid\nleds = open_grid(PROFILE['grid'])\n"
    )
    code = f"{start}{lines}\ntime.sleep(99)".encode()
    return Simulator(own_profile(tmp_path, grid=grid), drive={"code.py": code})


def test_hidden_leds_stay_dark_and_white_uses_its_own_die(tmp_path):
    lines = "leds[0] = 0x010203; leds[1] = 0x070707; leds.show()"
    wire = running(tmp_path, {"colour_order": "GRBW", "skip": 1}, lines).circuit.wire
    assert (len(wire), wire.rstrip(b"\0")) == (257 * 4, bytes((0, 0, 0, 0, 1, 2, 3, 0, 0, 0, 0, 7)))


def test_a_frame_waits_until_the_one_before_has_latched(tmp_path):
    lines = "for level in range(1, 6): leds[1023] = level; leds.show()"
    circuit = running(tmp_path, GRIDS["four pins"], lines).circuit
    assert (circuit.frames, circuit.wire[-1]) == (6, 5)


@pytest.mark.parametrize("pin", ["GP16", FOUR_PINS], ids=["one pin", "four pins"])
def test_the_limit_counts_the_hidden_leds(pin, tmp_path):
    hidden = 64 * (1 if pin == "GP16" else 4)
    grid = {"pin": pin, "panel_size": 8, "skip": 64, "colour_order": "GRBW"}
    board = own_profile(tmp_path, grid=grid | {"budget_ma": 340 + hidden})
    simulator = Simulator(board, held=["a"]).play("release:a wait:7000")
    assert 300 + hidden < simulator.circuit.peak_ma <= 340 + hidden


def test_four_pins_go_dark_after_a_crash(tmp_path):
    board = own_profile(tmp_path, "handheld", LARGE | GRIDS["four pins"])
    simulator = Simulator(board, survives_crashes=True)
    assert any(simulator.circuit.wire)
    simulator.chip.fault = KeyboardInterrupt()
    simulator.wait(100)
    assert not any(simulator.circuit.wire)


def test_a_plain_build_loads_none_of_these_drivers():
    with Simulator("handheld").inside() as firmware:
        assert not [name for name in firmware.modules if ".panels" in name or ".gamepad" in name]
