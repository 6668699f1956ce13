"""Timing what the firmware does, from its pins where possible."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from glowtown_tools.emulator import pilot
from glowtown_tools.emulator.device import Device, FirmwareError
from glowtown_tools.emulator.pico import Sample
from glowtown_tools.simulator.script import TAP_MS

_SAMPLE_MS = 0.25
_LATCH_MS = 0.3
_LONGEST_WAIT_MS = 20_000


def press_to_light(device: Device, key: str, patience_ms: float) -> float | None:
    """Milliseconds from a contact closing to the LEDs latching the first frame drawn after it.

    None if the press lit nothing. Frames of animation that were already on their way do not count.
    """
    pico = device.pico
    pico.samples.clear()
    pressed_at, known_frames = pico.ms, len(device.frames)
    device.button(key, True)
    pico.sample_every_ms = _SAMPLE_MS
    handled_at = _await_delivery(device)
    pico.sample_every_ms = 0
    device.wait(max(0, pressed_at + TAP_MS - pico.ms))
    device.button(key, False)
    while pico.ms < pressed_at + patience_ms:
        for frame in device.frames[known_frames:]:
            if frame.ms - frame.lasted_ms > handled_at + _LATCH_MS:
                return frame.ms - pressed_at
        device.wait(10)
    return None


def time_press(device: Device, key: str) -> float:
    """As `press_to_light`, from rest, for a press that must change the grid."""
    device.wait(300)
    waited = press_to_light(device, key, _LONGEST_WAIT_MS)
    if waited is None:
        raise FirmwareError(f"a press of {key} changed nothing on the grid")
    return waited


def time_until(device: Device, key: str, condition: str) -> float:
    """Milliseconds from a press to the start of the frames in which `condition` stays true."""
    with watching(device, f"int({condition})") as spells:
        pressed_at = device.pico.ms
        device.tap(key)
        pilot.wait_for(device, condition)
    return device.pico.ms - pressed_at - spells[-1][1]


def _await_delivery(device: Device) -> float:
    """When the shell was first seen to handle a key."""
    handling: list[Sample] = []

    def is_seen() -> bool:
        handling.extend(each for each in device.take_samples() if each.is_in("shell", "key"))
        return bool(handling)

    device.wait_until(is_seen, "a press did not reach the shell", 4)
    return handling[0].ms


@contextmanager
def watching(device: Device, expression: str, room: int = 100) -> Iterator[list[tuple[int, int]]]:
    """Afterwards the list holds each value that `expression` took, and for how many ms."""
    spells: list[tuple[int, int]] = []
    device.ask(f"watch(lambda: {expression}, {room})")
    yield spells
    log = device.ask("stop()")
    spells += zip(log[::2], log[1::2], strict=True)
