"""Long work: hints and opponents, and whether the grid keeps moving meanwhile."""

from __future__ import annotations

from collections.abc import Iterator

from glowtown.saves.record import Record
from glowtown.view import PERSON
from glowtown_tools.bench import scenes
from glowtown_tools.bench.figures import Figure
from glowtown_tools.bench.scenes import Bench
from glowtown_tools.bench.stopwatch import time_until, watching
from glowtown_tools.emulator import pilot
from glowtown_tools.emulator.device import Device
from glowtown_tools.emulator.pilot import SCREEN

HINTED_PUZZLES = 8
ENDLESS_TRIALS = 6  # for a game that makes puzzles on the device
_LEAST_MOVES = 40
_MOST_PRESSES_IN_A_TURN = 20


def measure(bench: Bench) -> Iterator[Figure]:
    for game in bench.games:
        with bench.device(bench.main_board) as device:
            if scenes.has_puzzles(game):
                yield from _hints(device, game)
            if game in scenes.TABLE_GAMES:
                yield from _opponents(device, game)
            if own := scenes.own_scenes(game):
                yield from own.measure(device)


def _hints(device: Device, game: str) -> Iterator[Figure]:
    """The first hint of a hard puzzle searches the most, and loads the solver too."""
    waits = [time_hint(device, record) for record in scenes.hardest_puzzles(game, HINTED_PUZZLES)]
    where = f"{game}, {len(waits)} hardest puzzles"
    yield Figure("A hint, at worst", where, max(waits), "ms", at_most=1000)
    if waits := [time_hint(device, record) for record in scenes.unreasonable_puzzles(game)]:
        where = f"{game}, {len(waits)} made to be slow"
        yield Figure("A hint or giving up, at worst", where, max(waits), "ms", at_most=5000)


def time_hint(device: Device, record: Record) -> float:
    scenes.enter(device, record)
    pilot.wait_for(device, f"not {SCREEN}.busy")
    device.tap("menu")
    pilot.point_at(device, pilot.words(device, "shell.hint"))
    depth = device.ask("len(shell.screens)")
    return time_until(device, "a", f"len(shell.screens) < {depth} and not {SCREEN}.busy")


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
    for _ in range(_MOST_PRESSES_IN_A_TURN):
        if not device.ask(f"{SCREEN}.history.game.turn or {SCREEN}.history.game.over"):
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
            device.wait(1000)
    return [ms for moves, ms in spells[:-1] if moves >= 0]
