"""Free heap on every screen, the deepest stack, and what switching between games loses."""

from __future__ import annotations

from collections.abc import Iterator

from glowtown.view import PERSON
from glowtown_tools.bench import scenes
from glowtown_tools.bench.figures import Figure
from glowtown_tools.bench.scenes import Bench
from glowtown_tools.bench.tour import tour
from glowtown_tools.emulator import pilot
from glowtown_tools.emulator.device import Device

LEAST_FREE = 40_000
LEAST_FREE_AT_32 = 25_000
SMALLEST_STACK = 1536  # CircuitPython 9's; 10 has 2,048
SWITCHES = 100

_BLOCK_STEP = 1024
_LARGEST_BLOCK = f"""
def block(size):
    while size > 0:
        try:
            bytearray(size)
            break
        except MemoryError:
            size -= max({_BLOCK_STEP}, size // {8 * _BLOCK_STEP} * {_BLOCK_STEP})
    return size
"""
_WEIGH_THINKING = f"""
least = [1 << 20]
def weigh():
    if {pilot.SCREEN}.busy and not {pilot.SCREEN}.view.busy:
        least[0] = min(least[0], gc.collect() or gc.mem_free())
    return 0
watch(weigh, 2)
"""
_PRESSES_AT_A_TABLE = 24


def measure(bench: Bench) -> Iterator[Figure]:
    for board in bench.boards:
        with bench.device(board) as device:
            probe = _weigh_probe(device)
        with bench.device(board) as device:
            yield from _touring(device, board, bench.games, probe)
        for game in [] if bench.is_quick else bench.games:
            if game in scenes.TABLE_GAMES:
                with bench.device(board) as device:
                    dip = _least_while_thinking(device, game) + probe
                yield Figure("Least free while an opponent thinks", f"{game}, {board}", dip, "B")
    if not bench.is_quick:
        with bench.device(bench.main_board) as device:
            _switch(device, bench.games, 2 * len(bench.games))
            before = free_heap(device)
            _switch(device, bench.games, SWITCHES)
            lost = before - free_heap(device)
        yield Figure(f"Heap lost in {SWITCHES} switches", bench.main_board, lost, "B", at_most=999)


def free_heap(device: Device) -> int:
    return int(device.ask("gc.collect() or gc.mem_free()"))


def _weigh_probe(device: Device) -> int:
    """Before a tour: after one, garbage that a stale pointer held can go with the probe."""
    device.do(_LARGEST_BLOCK)
    next(tour(device))
    device.wait(1000)
    return device.remove_probe()


def _least_while_thinking(device: Device, game: str) -> int:
    """A dip that lasts for a few frames, which the stops of a tour meet only by luck."""
    scenes.enter(device, scenes.table_under_way(game, bytes((PERSON, scenes.STRONGEST))))
    device.do(_WEIGH_THINKING)
    for _ in range(_PRESSES_AT_A_TABLE):
        if device.ask(f"not {pilot.SCREEN}.history.game.over"):
            device.play("a wait:500")
    return int(device.ask("least[0]"))


def _touring(device: Device, board: str, games: tuple[str, ...], probe: int) -> Iterator[Figure]:
    budget = LEAST_FREE_AT_32 if device.profile.size == 32 else LEAST_FREE
    titles = [pilot.words(device, f"shell.{game}") for game in games]
    _, room_at_start = device.pico.names
    device.do(_LARGEST_BLOCK)
    block = 32 * _BLOCK_STEP
    stops = []
    for place in tour(device):
        # Only the least matters, so each search starts from the least so far.
        free, block = device.ask(f"gc.collect() or (gc.mem_free(), block({block}))")
        stops.append((free, place))
    (names, room), depth = device.pico.names, device.pico.deepest_stack
    groups = [[stop for stop in stops if stop[1].startswith(title)] for title in titles]
    groups.append([stop for stop in stops if not stop[1].startswith(tuple(titles))])
    for free, place in map(min, groups):
        yield Figure("Least free heap", f"{board}: {place}", free + probe, "B", at_least=budget)
    yield Figure("The probe's heap, counted as free", board, probe, "B")
    where = f"{board}, {len(stops)} stops"
    yield Figure("Largest free block, at worst", where, block, "B")
    yield Figure("Names", f"{board}, in a pool of {room:,}", names, "")
    yield Figure("Growth of that pool after start-up", where, room - room_at_start, "", at_most=0)
    yield Figure("Deepest Python stack", where, depth, "B", at_most=SMALLEST_STACK)


def _switch(device: Device, games: tuple[str, ...], count: int) -> None:
    """Resume each game in turn, ending with the last, and come back to the launcher."""
    for turn in range(-count, 0):
        pilot.choose(device, f"shell.{games[turn % len(games)]}")
        device.tap("a")
        pilot.go_back_to(device, 1)
    device.wait(1500)
