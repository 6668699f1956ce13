"""How long the player waits for the device to start, and for a game to open or close."""

from __future__ import annotations

from collections.abc import Iterator

from glowtown.entry import entry_of
from glowtown.saves.record import LESSON, PUZZLE, TABLE
from glowtown_tools.bench import scenes
from glowtown_tools.bench.figures import Figure
from glowtown_tools.bench.scenes import Bench
from glowtown_tools.bench.stopwatch import time_press
from glowtown_tools.emulator import pilot
from glowtown_tools.emulator.device import Device

_CELEBRATION_MS = 2000


def measure(bench: Bench) -> Iterator[Figure]:
    for board in bench.boards:
        yield from _start_up(bench, board)
        with bench.device(board) as device:
            for game in bench.games:
                yield from _opening(device, game, f"{game}, {board}")


def _start_up(bench: Bench, board: str) -> Iterator[Figure]:
    with bench.device(board, has_probe=False) as device:
        device.wait(500)
        started = device.code_started_ms
        lit = [frame for frame in device.frames if frame.ms > started and any(frame.data)]
        menu = next(frame for frame in lit if frame.data != lit[0].data)
    yield Figure("code.py to first light", board, lit[0].ms - started, "ms", at_most=500)
    yield Figure("code.py to the menu", board, menu.ms - started, "ms", at_most=2500)


def _opening(device: Device, game: str, where: str) -> Iterator[Figure]:
    """The saved games are the slowest to open, since they are replayed and found in their packs."""
    pilot.go_back_to(device, 1)
    pilot.point_at(device, pilot.words(device, f"shell.{game}"))
    opening, leaving = [(time_press(device, "a"), "its menu")], []
    slots = [
        (TABLE, "a table", game in scenes.TABLE_GAMES),
        (LESSON, "a lesson", entry_of(game).lessons),
        (PUZZLE, "a puzzle", scenes.has_puzzles(game)),
    ]
    for slot, name in [(slot, name) for slot, name, is_saved in slots if is_saved]:
        pilot.point_at_saved_game(device, slot)
        opening.append((time_press(device, "a"), name))
        if slot == PUZZLE:
            yield from _winning(device, where)
        device.tap("menu")
        # A lesson that is still showing its move closes at once, and is not timed.
        if device.ask(f"len(shell.screens) > 2 and {pilot.IS_MENU}"):
            pilot.point_at(device, pilot.words(device, "shell.leave"))
            leaving.append((time_press(device, "a"), name))
    for name, waits, budget in (("Opening a game", opening, 1000), ("Leaving it", leaving, 500)):
        for wait, what in sorted(waits)[-1:]:
            yield Figure(f"{name}, at worst", f"{where}: {what}", wait, "ms", at_most=budget)


def _winning(device: Device, where: str) -> Iterator[Figure]:
    pilot.solve_by_hints(device)
    device.ask("longest_gap()")
    device.wait(_CELEBRATION_MS)
    gap = device.ask("longest_gap()")
    yield Figure("Longest gap while a win is cheered", where, gap, "ms", at_most=100)
    yield Figure("The next puzzle", where, time_press(device, "a"), "ms", at_most=300)
