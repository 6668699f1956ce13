"""What `glowtown bench` measures in Routes alone: the puzzles that the device makes itself."""

from __future__ import annotations

from collections.abc import Iterator

from glowtown_tools.bench.figures import Figure
from glowtown_tools.bench.stopwatch import time_press, time_until
from glowtown_tools.bench.thinking import ENDLESS_TRIALS
from glowtown_tools.emulator import pilot
from glowtown_tools.emulator.device import Device
from glowtown_tools.emulator.pilot import IS_PLAY, SCREEN

_CELEBRATION_MS = 2000


def measure(device: Device) -> Iterator[Figure]:
    waits = []
    for trial in range(ENDLESS_TRIALS):
        pilot.go_back_to(device, 1)
        device.do(
            f'{pilot.LOAD}("saves.record").forget_record(shell.store, "routes", 0)'
        )  # or it would ask before replacing the saved puzzle
        pilot.choose(device, "shell.routes")
        pilot.choose(device, "routes.endless")
        pilot.point_at(device, pilot.labels(device)[trial % 2 - 2])
        waits.append(time_until(device, "a", IS_PLAY))
    where = f"routes, {len(waits)} at the top level"
    yield Figure("First endless puzzle, at worst", where, max(waits), "ms", at_most=10_000)
    device.ask("longest_gap()")
    while not device.ask(f"bool({SCREEN}.course.ready)"):
        device.wait(500)
    gap = device.ask("longest_gap()")
    yield Figure("Longest gap while the next is made", "routes", gap, "ms", at_most=100)
    pilot.solve_by_hints(device)
    device.wait(_CELEBRATION_MS)
    yield Figure("The next endless puzzle", "routes", time_press(device, "a"), "ms", at_most=300)
