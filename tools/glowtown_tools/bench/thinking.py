"""Long work: hints, opponents and endless puzzles, and whether the grid keeps moving meanwhile."""

from __future__ import annotations

from collections.abc import Iterator

from glowtown.saves.record import Record
from glowtown.view import PERSON
from glowtown_tools.bench import scenes
from glowtown_tools.bench.figures import Figure
from glowtown_tools.bench.scenes import Bench
from glowtown_tools.bench.stopwatch import press_to_light, watching
from glowtown_tools.emulator import pilot
from glowtown_tools.emulator.device import Device
from glowtown_tools.emulator.pilot import SCREEN

HINTED_PUZZLES = 8
ENDLESS_TRIALS = 6
_LEAST_MOVES = 40
_IS_THINKING = f'int(hasattr({SCREEN}, "record") and {SCREEN}._work is not None)'


def measure(bench: Bench) -> Iterator[Figure]:
    for game in bench.games:
        with bench.device() as device:
            yield from _hints(device, game)
            yield from _opponents(device, game) if game in scenes.TABLE_GAMES else _endless(device)


def _hints(device: Device, game: str) -> Iterator[Figure]:
    """The first hint of a hard puzzle searches the most, and loads the solver too."""
    waits = []
    for record in scenes.hardest_puzzles(game, HINTED_PUZZLES):
        scenes.enter(device, record)
        with watching(device, _IS_THINKING) as spells:
            pilot.take_hint(device)
        waits.append(sum(ms for is_thinking, ms in spells if is_thinking))
    where = f"{game}, {len(waits)} hardest puzzles"
    yield Figure("A hint, at worst", where, max(waits), "ms", at_most=1000)


def _opponents(device: Device, game: str) -> Iterator[Figure]:
    waits: list[int] = []
    longest_gap = _first_reply(device, game)
    seed = 0
    while len(waits) < _LEAST_MOVES:
        seed += 1
        waits += _machine_game(device, scenes.new_table(game, bytes([scenes.STRONGEST] * 2), seed))
        longest_gap = max(longest_gap, device.ask("longest_gap()"))
    where = f"{game}, {len(waits)} moves"
    yield Figure("Strongest opponent's move, at worst", where, max(waits), "ms", at_most=2000)
    yield Figure("Longest gap while it thinks", where, longest_gap, "ms", at_most=100)


def _first_reply(device: Device, game: str) -> int:
    """The longest gap up to an opponent's first move, for which its code is loaded."""
    scenes.enter(device, scenes.table_under_way(game, bytes((PERSON, scenes.STRONGEST))))
    device.ask("longest_gap()")
    while not device.ask(f"{SCREEN}.history.game.turn or {SCREEN}.history.game.over"):
        device.play("a wait:300")
    device.wait(3000)
    return int(device.ask("longest_gap()"))


def _machine_game(device: Device, record: Record) -> list[int]:
    """How long each move took, from the end of the last one's animation."""
    scenes.enter(device, record)
    moves_made = f"len({SCREEN}.record.moves)"
    with watching(device, f"-1 if {SCREEN}.view.busy else {moves_made}", 400) as spells:
        device.ask("longest_gap()")
        while not device.ask(f"{SCREEN}.history.game.over"):
            device.wait(3000)
    return [ms for moves, ms in spells[:-1] if moves >= 0]


def _endless(device: Device) -> Iterator[Figure]:
    waits = []
    for trial in range(ENDLESS_TRIALS):
        pilot.go_back_to(device, 1)
        pilot.choose(device, "shell.routes")
        pilot.choose(device, "routes.endless")
        pilot.point_at(device, pilot.labels(device)[trial % 2 - 2])
        with watching(device, f'int(hasattr({SCREEN}, "record"))') as spells:
            pressed_at = device.pico.ms
            device.play("a")
            while not device.ask(f'hasattr({SCREEN}, "record")'):
                device.wait(500)
            seen_at = device.pico.ms
        waits.append(seen_at - pressed_at - spells[-1][1])
    where = f"routes, {len(waits)} at the top level"
    yield Figure("First endless puzzle, at worst", where, max(waits), "ms", at_most=10_000)
    device.ask("longest_gap()")
    while not device.ask(f"bool({SCREEN}.course.ready)"):
        device.wait(500)
    gap = device.ask("longest_gap()")
    yield Figure("Longest gap while the next is made", "routes", gap, "ms", at_most=100)
    pilot.solve_by_hints(device)
    waited = press_to_light(device, "a", 20_000) or 20_000
    yield Figure("The next endless puzzle", "routes", waited, "ms", at_most=300)
