"""Measures flashing from the LED wire, after the general flash threshold of WCAG 2.

A swing is a rise or a fall in light of a tenth of a bright white LED's, and a flash is two
opposing swings. The rate is the most flashes in any one second that either a quarter of the LEDs
each make, or that the panel's whole light makes. For the whole light, a swing is as much as a
quarter of the LEDs would add, and at least a quarter of the light that there is.
"""

from __future__ import annotations

import random
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from glowtown_tools.desktop.glow import Colour
from glowtown_tools.simulator.script import Step, parse
from glowtown_tools.simulator.simulator import Simulator

MOST_FLASHES = 3
_SWING = 0.1
_SHARE = 0.25
_SECOND_MS = 1000
_DIMMEST_WHITE = 12
_TAP: Final = ("press", "release")


@dataclass(frozen=True)
class Flashing:
    """Flashes in the worst second, by each measure, and when that second began."""

    of_a_quarter: float
    of_the_whole: float
    at_ms: float

    @property
    def rate(self) -> float:
        return max(self.of_a_quarter, self.of_the_whole)


def flashing(simulator: Simulator, keys: str | Sequence[Step]) -> Flashing:
    """Play a key script, or its steps, and measure what it sends to the LEDs."""
    circuit = simulator.circuit
    start = circuit.now_ms
    frames = [(0, simulator.leds)]
    watcher = circuit.on_frame
    circuit.on_frame = lambda _: frames.append((circuit.now_ms - start, simulator.leds))
    try:
        for step in parse(keys) if isinstance(keys, str) else keys:
            simulator.act(step)
            simulator.wait(step.ms)
    finally:
        circuit.on_frame = watcher
    return measure(frames)


def mashing(keys: Sequence[str], presses: int, seed: int = 0) -> list[Step]:
    """Presses of `keys` at random, about ten a second."""
    chance = random.Random(seed)
    return [
        Step(action, key, chance.randrange(30, 70))
        for key in chance.choices(keys, k=presses)
        for action in _TAP
    ]


def measure(frames: Sequence[tuple[float, Sequence[Colour]]]) -> Flashing:
    """`frames` are (milliseconds, LEDs). White is taken to be the strongest channel ever sent."""
    times = [ms for ms, _ in frames]
    colours = {colour for _, leds in frames for colour in leds}
    light = {c: 0.2126 * c[0] + 0.7152 * c[1] + 0.0722 * c[2] for c in colours}
    least = _SWING * max(_DIMMEST_WHITE, *map(max, colours))
    lights = [[light[colour] for colour in leds] for _, leds in frames]
    each = [_swings(times, levels, least) for levels in zip(*lights, strict=True)]
    quarter = round(len(each) * _SHARE)
    whole = _swings(times, list(map(sum, lights)), least * quarter, _SHARE)
    seconds = [
        (sorted(_flashes(swings, ms) for swings in each)[-quarter], _flashes(whole, ms), ms)
        for ms in {0, *whole, *(ms for swings in each for ms in swings)}
    ]
    worst = max(seconds, key=lambda second: max(second[:2]))
    return Flashing(max(s[0] for s in seconds), max(s[1] for s in seconds), worst[2])


def _swings(
    times: Sequence[float], levels: Sequence[float], least: float, share: float = 0
) -> list[float]:
    """When the light turned round and went the other way by `least`, and by `share` of itself."""
    swings = []
    low = high = levels[0]
    heading = 0
    for ms, level in zip(times, levels, strict=True):
        if heading <= 0 and level - low >= max(least, share * level):
            heading, high = 1, level
            swings.append(ms)
        elif heading >= 0 and high - level >= max(least, share * high):
            heading, low = -1, level
            swings.append(ms)
        elif level < low:
            low = level
        elif level > high:
            high = level
    return swings


def _flashes(swings: list[float], start: float) -> float:
    return (bisect_left(swings, start + _SECOND_MS) - bisect_left(swings, start)) / 2
