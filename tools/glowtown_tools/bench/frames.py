"""The frame rate, what a frame allocates, and what a maker would get without Glowtown's output."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

from glowtown_tools.bench import framebuf, scenes
from glowtown_tools.bench.figures import Figure
from glowtown_tools.bench.scenes import Bench
from glowtown_tools.bench.stopwatch import watching
from glowtown_tools.emulator.device import Device
from glowtown_tools.emulator.hot_spots import SAMPLE_MS
from glowtown_tools.emulator.pico import Signal

_LEAST_RATE = {8: 60, 16: 60, 32: 25}
_SPAN_MS = 2000
_HESITATION_MS = 4500


def measure(bench: Bench) -> Iterator[Figure]:
    for board in bench.boards:
        with bench.device(board) as device:
            size = device.profile.size
            least = _LEAST_RATE[16 if len(device.profile.data_pins) == 4 else size]
            allocated = 0
            for game in bench.games:
                scenes.enter(device, scenes.animated(game))
                _let_text_pass(device)
                if not _frames(device):  # a table may wait in stillness for the device to be passed
                    device.tap("a")
                    _let_text_pass(device)
                where = f"{game}, {board} {size}x{size}"
                rate = len(_frames(device)) * 1000 / _SPAN_MS
                yield Figure("Frames a second", where, rate, "fps", at_least=least)
                allocated = max(allocated, _most_allocated(device))
            yield Figure("Allocated by an animation frame", board, allocated, "B", at_most=0)
    with bench.device(bench.main_board) as device:
        yield from _comparison(bench, device, bench.games[0])


def _frames(device: Device) -> list[Signal]:
    before = len(device.frames)
    device.wait(_SPAN_MS)
    return device.frames[before:]


def _most_allocated(device: Device) -> int:
    with watching(device, "gc.mem_alloc()") as spells:
        device.wait(_SPAN_MS)
    # The first value was read before the question's own garbage was made.
    return max([0, *(after - before for (before, _), (after, _) in pairwise(spells[1:]))])


def _comparison(bench: Bench, device: Device, game: str) -> Iterator[Figure]:
    scenes.enter(device, scenes.animated(game))
    _let_text_pass(device)
    frames = _frames(device)
    rival_ms, rival_garbage = framebuf.replay(bench, device, frames)
    where = f"{game}, {bench.main_board}"
    yield Figure("A frame: the wire alone", where, frames[0].lasted_ms, "ms")
    yield Figure("A frame: all of Glowtown's work", where, _working_ms(device), "ms")
    yield Figure("A frame: adafruit_pixel_framebuf", where, rival_ms, "ms")
    yield Figure("Allocated by adafruit_pixel_framebuf", where, rival_garbage, "B")


def _working_ms(device: Device) -> float:
    """The time that the main loop spends outside its sleep, for each frame sent."""
    device.pico.sample_every_ms = SAMPLE_MS
    frames = _frames(device)
    device.pico.sample_every_ms = 0
    working = sum(
        sample.ms - earlier.ms
        for earlier, sample in pairwise(device.take_samples())
        if sample.calls[-1][1] != "run"
    )
    return working / len(frames)


def _let_text_pass(device: Device) -> None:
    """Wait out the save and, with no display, the legend that scrolls when a player hesitates."""
    device.wait(1500)
    if not device.display:
        device.wait(_HESITATION_MS)
        device.ask("shell.captions.dismiss()")
        device.wait(_HESITATION_MS)
