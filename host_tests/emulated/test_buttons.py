"""The buttons, against CircuitPython's own scanner."""

import random
import re
from dataclasses import replace

import pytest

from glowtown_tools import build, profile
from glowtown_tools.emulator.device import Device

PINS = range(9, 16)
# It reads at uneven moments, as frames do, and says how many keys are down whenever it is asked.
READER = b"""
import random, supervisor, sys
from board_profile import PROFILE
from glowtown_hardware.buttons import Buttons
buttons = Buttons(PROFILE["buttons"])
buttons.open()
while True:
    for _ in range(random.randrange(200)):
        pass
    while buttons.next_change() >= 0:
        pass
    if supervisor.runtime.serial_bytes_available:
        print("down", sys.stdin.read(1), sum(buttons.down))
"""


@pytest.fixture
def device(uf2):
    board = profile.load("handheld")
    drive = build.assemble(board, None, as_written=True)
    needed = ("lib/glowtown_hardware/", "lib/glowtown/keys", "lib/glowtown/compass", "board_")
    files = {name: data for name, data in drive.files.items() if name.startswith(needed)}
    with Device(uf2, board, replace(drive, files=files | {"code.py": READER})) as switched_on:
        yield switched_on


def test_no_change_is_left_behind_in_the_queue_by_a_storm_of_them(device):
    device.start_code()
    device.wait(2000)
    chance, pico = random.Random(1), device.pico
    for beat in range(8000):
        for pin in PINS[beat % 3 :: 3]:
            pico.ground(pin, beat // 3 % 2 == 0)
        pico.run(chance.uniform(0.9, 1.3))
    for pin in PINS:
        pico.ground(pin, False)
    device.wait(50)
    for pin in PINS:
        pico.ground(pin, True)
        device.wait(50)
        pico.type("?")
        device.wait(50)
    assert re.findall(r"down \? (\d)", device.console) == list("1234567")
