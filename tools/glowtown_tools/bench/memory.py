"""Free heap on every screen, the deepest stack, and what switching between games loses."""

from __future__ import annotations

from collections.abc import Iterator

from glowtown_tools.bench.figures import Figure
from glowtown_tools.bench.scenes import Bench
from glowtown_tools.bench.tour import tour
from glowtown_tools.emulator import pilot
from glowtown_tools.emulator.device import Device

LEAST_FREE = 30_000
SMALLEST_STACK = 1536  # CircuitPython 9's; 10 has 2,048
SWITCHES = 100


def measure(bench: Bench) -> Iterator[Figure]:
    with bench.device() as device:
        # Names stay on the heap for good, so only a second tour meets the least that is free.
        places = sum(1 for _ in tour(device))
        yield Figure("The tour of every screen", "handheld", places, "stops")
        free = [(free_heap(device), place) for place in tour(device)]
        for game in bench.games:
            title = pilot.words(device, f"shell.{game}")
            least, place = min(stop for stop in free if stop[1].startswith(title))
            yield Figure("Least free heap", place, least, "B", at_least=LEAST_FREE)
        depth = device.pico.deepest_stack
        yield Figure("Deepest Python stack", "handheld", depth, "B", at_most=SMALLEST_STACK)
        _switch(device, bench.games, len(bench.games))
        before = free_heap(device)
        _switch(device, bench.games, SWITCHES)
        lost = before - free_heap(device)
        yield Figure(f"Heap lost in {SWITCHES} switches", "handheld", lost, "B", at_most=999)


def free_heap(device: Device) -> int:
    return int(device.ask("gc.collect() or gc.mem_free()"))


def _switch(device: Device, games: tuple[str, ...], count: int) -> None:
    """Resume each game in turn, ending with the last, and come back to the launcher."""
    for turn in range(-count, 0):
        pilot.choose(device, f"shell.{games[turn % len(games)]}")
        device.play("a")
        pilot.go_back_to(device, 1)
