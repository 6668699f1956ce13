"""How long the player waits for the device to start, and for a game or a puzzle to open."""

from __future__ import annotations

from collections.abc import Iterator

from glowtown_tools import profile
from glowtown_tools.bench import scenes
from glowtown_tools.bench.figures import Figure
from glowtown_tools.bench.scenes import Bench
from glowtown_tools.bench.stopwatch import press_to_light
from glowtown_tools.build.compiler import Compiler
from glowtown_tools.emulator import pilot
from glowtown_tools.emulator.device import Device, FirmwareError, drive_for

_PATIENCE_MS = 10_000
_CELEBRATION_MS = 2000


def measure(bench: Bench) -> Iterator[Figure]:
    for board in profile.names():
        yield from _start_up(bench, board)
    for game in bench.games:
        with bench.device() as device:
            yield from _opening(device, game)


def _start_up(bench: Bench, board: str) -> Iterator[Figure]:
    chosen = profile.load(board)
    with Device(bench.uf2, chosen, drive_for(chosen, Compiler())) as device:
        device.boot()
        device.wait(500)
        started = device.code_started_ms
        lit = [frame for frame in device.frames if frame.ms > started and any(frame.data)]
        menu = next(frame for frame in lit if frame.data != lit[0].data)
    yield Figure("code.py to first light", board, lit[0].ms - started, "ms", at_most=500)
    yield Figure("code.py to the menu", board, menu.ms - started, "ms", at_most=2500)


def _opening(device: Device, game: str) -> Iterator[Figure]:
    pilot.point_at(device, pilot.words(device, f"shell.{game}"))
    yield Figure("Opening a game", f"{game}, its menu", _time_a(device), "ms", at_most=1500)
    depth = device.ask("len(shell.screens)")
    if game in scenes.TABLE_GAMES:
        pilot.choose(device, scenes.TABLE_GAMES[game])
        yield Figure("Opening a game", f"{game}, a table", _time_a(device), "ms", at_most=1500)
        pilot.go_back_to(device, depth)
    pilot.choose(device, "shell.puzzles")
    while not device.ask(f'hasattr({pilot.SCREEN}, "record")'):
        opening = _time_a(device)
    yield Figure("Opening a game", f"{game}, a puzzle", opening, "ms", at_most=1500)
    pilot.solve_by_hints(device)
    device.ask("longest_gap()")
    device.wait(_CELEBRATION_MS)
    gap = device.ask("longest_gap()")
    yield Figure("Longest gap while a win is cheered", game, gap, "ms", at_most=100)
    yield Figure("The next puzzle", game, _time_a(device), "ms", at_most=300)


def _time_a(device: Device) -> float:
    device.wait(500)
    waited = press_to_light(device, "a", _PATIENCE_MS)
    if waited is None:
        raise FirmwareError("a press of A changed nothing on the grid")
    return waited
