"""Plays a key script on a simulated or emulated device, filming it if asked."""

from collections.abc import Iterable
from pathlib import Path
from typing import Protocol

from glowtown_tools.desktop.film import FRAME_MS, Film, save_screenshot
from glowtown_tools.desktop.portrait import Look
from glowtown_tools.errors import UserError
from glowtown_tools.simulator.script import Step

_LONGEST_FILM_MS = 120_000


class Performer(Protocol):
    def act(self, step: Step) -> None: ...

    def wait(self, ms: int) -> None: ...

    @property
    def look(self) -> Look: ...

    @property
    def text(self) -> str: ...


def film_for(steps: Iterable[Step]) -> Film:
    """A blank film, if the script is short enough for one."""
    if sum(step.ms for step in steps) > _LONGEST_FILM_MS:
        raise UserError(f"--gif films {_LONGEST_FILM_MS // 1000} s at most; shorten the script")
    return Film()


def perform(device: Performer, steps: Iterable[Step], film: Film | None = None) -> None:
    until_frame = 0
    for step in steps:
        device.act(step)
        left = step.ms
        while film and left > until_frame:
            device.wait(until_frame)
            film.add(device.look)
            left -= until_frame
            until_frame = FRAME_MS
        device.wait(left)
        until_frame -= left
    if film:
        film.add(device.look)


def report(device: Performer, screenshot: Path | None, film: Film | None, gif: Path) -> None:
    """Save the pictures that were asked for, and print the display's text."""
    if film:
        film.save(gif)
    if screenshot:
        save_screenshot(device.look, screenshot)
    if text := device.text.rstrip():
        print(text)
