"""The frame rate, what a frame allocates, and what a maker would get without Glowtown's output."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

from glowtown_tools import profile
from glowtown_tools.bench import framebuf, scenes
from glowtown_tools.bench.figures import Figure
from glowtown_tools.bench.scenes import Bench
from glowtown_tools.bench.stopwatch import watching
from glowtown_tools.emulator.device import Device
from glowtown_tools.emulator.hot_spots import SAMPLE_MS

_LEAST_RATE = {8: 60, 16: 50, 32: 20}
_SPAN_MS = 2000
_HESITATION_MS = 4500


def measure(bench: Bench) -> Iterator[Figure]:
    for board in profile.names():
        with bench.device(board) as device:
            for game in bench.games:
                scenes.enter(device, scenes.animated(game))
                yield from _animation(bench, device, game)


def _animation(bench: Bench, device: Device, game: str) -> Iterator[Figure]:
    size = device.profile.size
    where = f"{game}, {device.profile.name} {size}x{size}"
    _let_text_pass(device)
    before = len(device.frames)
    device.wait(_SPAN_MS)
    frames = device.frames[before:]
    rate = len(frames) * 1000 / _SPAN_MS
    yield Figure("Frames a second", where, rate, "fps", at_least=_LEAST_RATE[size])
    with watching(device, "gc.mem_alloc()") as spells:
        device.wait(_SPAN_MS)
    # The first value was read before the question's own garbage was made.
    growth = [after - before for (before, _), (after, _) in pairwise(spells[1:])]
    yield Figure("Allocated by an animation frame", where, max([0, *growth]), "B", at_most=0)
    if game == bench.games[0] and device.profile.name == profile.DEFAULT:
        frame_ms, garbage = framebuf.replay(bench, device, frames)
        yield Figure("adafruit_pixel_framebuf, same frames", where, 1000 / frame_ms, "fps")
        yield Figure("adafruit_pixel_framebuf, a frame", where, frame_ms, "ms")
        yield Figure("adafruit_pixel_framebuf, its garbage", where, garbage, "B")
        yield Figure("Glowtown, a frame, without its rest", where, _working_ms(device), "ms")
        yield Figure("The wire alone, a frame", where, frames[0].lasted_ms, "ms")


def _working_ms(device: Device) -> float:
    """The time that the main loop spends outside its sleep, for each frame sent."""
    before = len(device.frames)
    device.pico.sample_every_ms = SAMPLE_MS
    device.wait(_SPAN_MS)
    device.pico.sample_every_ms = 0
    working = sum(
        sample.ms - earlier.ms
        for earlier, sample in pairwise(device.take_samples())
        if sample.calls[-1][1] != "run"
    )
    return working / (len(device.frames) - before)


def _let_text_pass(device: Device) -> None:
    """Wait out the save and, with no display, the legend that scrolls when a player hesitates."""
    device.wait(1500)
    if not device.display:
        device.wait(_HESITATION_MS)
        device.ask("shell.captions.dismiss()")
        device.wait(_HESITATION_MS)
