"""How quickly the grid answers a press, and how long it ever stands still."""

from __future__ import annotations

import math
import random
import statistics
from collections.abc import Iterator

from glowtown.saves.record import Record
from glowtown_tools.bench import scenes
from glowtown_tools.bench.figures import Figure
from glowtown_tools.bench.scenes import Bench
from glowtown_tools.bench.stopwatch import press_to_light
from glowtown_tools.emulator import pilot
from glowtown_tools.emulator.device import Device
from glowtown_tools.emulator.pilot import IS_PLAY, SCREEN

PRESSES = 100
_QUICK_PRESSES = 30
_KEYS = ("up", "down", "left", "right") * 2 + ("a",) * 4 + ("b",)
_BETWEEN_MS = (200, 400)
_PATIENCE_MS = 500
# By the grid's size: the median and the 99th percentile. At 32x32 they are for several pins.
_BUDGETS_MS = {8: (40, 80), 16: (40, 80), 32: (50, None)}


def measure(bench: Bench) -> Iterator[Figure]:
    for board in bench.boards:
        with bench.device(board) as device:
            for game in bench.games:
                yield from _timing(
                    device, board, game, _QUICK_PRESSES if bench.is_quick else PRESSES
                )
            miscounted = abs(device.ask("presses()") - device.presses)
        where = f"{board}, {device.presses} presses that bounce"
        yield Figure("Presses doubled or lost", where, miscounted, "", at_most=0)


def _timing(device: Device, board: str, game: str, count: int) -> Iterator[Figure]:
    waits, longest_gap = press_at_random(device, game, count)
    where = f"{game}, {board}, {len(waits)} presses"
    median, slowest = statistics.median(waits), sorted(waits)[math.ceil(0.99 * len(waits)) - 1]
    for_median, for_slowest = _BUDGETS_MS[device.profile.size]
    is_one_long_wire = device.profile.size == 32 and device.panel.chains == 1  # which takes 31 ms
    budget = None if is_one_long_wire else for_median
    yield Figure("Press to light, median", where, median, "ms", at_most=budget)
    yield Figure("Press to light, 99th percentile", where, slowest, "ms", at_most=for_slowest)
    yield Figure("Longest gap between frames", where, longest_gap, "ms", at_most=100)
    if game in scenes.TABLE_GAMES and (gap := _late_undo(device, game)):
        yield Figure("Gap for an undo late in a game", f"{game}, {board}", gap, "ms", at_most=100)


def press_at_random(device: Device, game: str, count: int = PRESSES) -> tuple[list[float], int]:
    """Press at random, in a hard puzzle and then at a table of two people."""
    # Compiled once: in play a kiosk's heap has no gap in which to parse so long a line.
    pilot.go_back_to(device, 2)
    device.do(f"has_ended = lambda: not {IS_PLAY} or {SCREEN}.history.game.over")
    chance = random.Random(1)
    waits: list[float] = []
    longest_gap = 0
    scene = None
    while len(waits) < count:
        wanted = game in scenes.TABLE_GAMES and len(waits) >= count // 2
        if scene != wanted or device.ask("has_ended()"):
            scene = wanted
            scenes.enter(device, _record(game, wanted, len(waits)))
            device.wait(_BETWEEN_MS[0])
        device.ask("longest_gap()")
        device.wait(chance.uniform(20, 60))
        pressed_at = device.pico.ms
        if waited := press_to_light(device, chance.choice(_KEYS), _PATIENCE_MS):
            waits.append(waited)
        device.wait(max(0, pressed_at + chance.uniform(*_BETWEEN_MS) - device.pico.ms))
        longest_gap = max(longest_gap, device.ask("longest_gap()"))
    return waits, longest_gap


def _late_undo(device: Device, game: str) -> int | None:
    """Undo replays the whole record, so it is the slowest press. None if it is not allowed."""
    record = scenes.table_under_way(game, scenes.TWO_PEOPLE, is_late=True)
    scenes.enter(device, record)
    device.ask("gc.collect()")  # as in play, where one follows each press
    # Which button undoes, and after how many others, is the view's affair.
    device.ask(f"longest_gap(), soon({SCREEN}.undo)")
    device.wait(400)
    gap = int(device.ask("longest_gap()"))
    return gap if device.ask(f"{SCREEN}.history.can_redo") else None


def _record(game: str, at_table: bool, seed: int) -> Record:
    if at_table:
        return scenes.table_under_way(game, scenes.TWO_PEOPLE, seed)
    if not scenes.has_puzzles(game):
        return scenes.animated(game)
    record = scenes.nearly_solved(game)
    del record.moves[(len(record.moves) + 1) // 2 :]
    return record
