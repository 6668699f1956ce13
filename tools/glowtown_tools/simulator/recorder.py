"""Plays a key script on a simulator, filming it if asked."""

from collections.abc import Iterable

from glowtown_tools.simulator.film import FRAME_MS, Film
from glowtown_tools.simulator.script import Step
from glowtown_tools.simulator.simulator import Simulator


def perform(simulator: Simulator, steps: Iterable[Step], film: Film | None = None) -> None:
    until_frame = 0
    for step in steps:
        simulator.act(step)
        left = step.ms
        while film and left > until_frame:
            simulator.wait(until_frame)
            film.add(simulator.look)
            left -= until_frame
            until_frame = FRAME_MS
        simulator.wait(left)
        until_frame -= left
    if film:
        film.add(simulator.look)
