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
from glowtown_tools.emulator.device import Device, FirmwareError
from glowtown_tools.emulator.pilot import SCREEN

PRESSES = 100
_KEYS = ("up", "down", "left", "right") * 2 + ("a",) * 4 + ("b",)
_BETWEEN_MS = (200, 400)
_PATIENCE_MS = 1000


def measure(bench: Bench) -> Iterator[Figure]:
    for game in bench.games:
        with bench.device() as device:
            waits, longest_gap = press_at_random(device, game)
            undo_gap = _late_undo(device, game) if game == "plaza" else 0
        where = f"{game}, {len(waits)} presses"
        yield Figure("Press to light, median", where, statistics.median(waits), "ms", at_most=50)
        slowest = sorted(waits)[math.ceil(0.99 * len(waits)) - 1]
        yield Figure("Press to light, 99th percentile", where, slowest, "ms", at_most=100)
        yield Figure("Longest gap between frames", where, longest_gap, "ms", at_most=100)
        if undo_gap:
            yield Figure("Gap for an undo late in a game", game, undo_gap, "ms", at_most=100)


def press_at_random(device: Device, game: str) -> tuple[list[float], int]:
    """Press at random, in a hard puzzle and then at a table of two people."""
    chance = random.Random(1)
    waits: list[float] = []
    longest_gap = 0
    scene = None
    while len(waits) < PRESSES:
        wanted = game in scenes.TABLE_GAMES and len(waits) >= PRESSES // 2
        if scene != wanted or device.ask(f"{SCREEN}.history.game.over"):
            scene = wanted
            scenes.enter(device, _record(game, wanted, len(waits)))
        device.ask("longest_gap()")
        device.wait(chance.uniform(20, 60))
        pressed_at = device.pico.ms
        if waited := press_to_light(device, chance.choice(_KEYS), _PATIENCE_MS):
            waits.append(waited)
        device.wait(max(0, pressed_at + chance.uniform(*_BETWEEN_MS) - device.pico.ms))
        longest_gap = max(longest_gap, device.ask("longest_gap()"))
    return waits, longest_gap


def _late_undo(device: Device, game: str) -> int:
    """Undo replays the whole record, and Plaza's are the slowest to replay."""
    scenes.enter(device, scenes.table_under_way(game, b"\0\0", is_late=True))
    device.play("right left wait:1000")  # as in play, where a collection follows each press
    device.ask("longest_gap()")
    device.play("b wait:300")
    if not device.ask(f"{SCREEN}.history.can_redo"):
        raise FirmwareError("B did not undo the last move")
    return int(device.ask("longest_gap()"))


def _record(game: str, at_table: bool, seed: int) -> Record:
    if at_table:
        return scenes.table_under_way(game, b"\0\0", seed)
    record = scenes.hardest_puzzles(game, 1)[0]
    moves = scenes.solution(record)
    record.moves = moves[: len(moves) // 2]
    return record
