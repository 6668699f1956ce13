"""The main loop. It allocates nothing, so the collector runs only when the games need it."""

from __future__ import annotations

import gc
from time import sleep

from supervisor import ticks_ms

from glowtown_hardware.buttons import NO_KEY
from glowtown_hardware.ticks import TICKS_MASK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.shell.shell import Shell
    from glowtown_hardware.device import Device

FRAME_MS = 15
# The wait for the next frame is taken in naps, so that a press can cut it short. With shorter
# ones CircuitPython would never halt the processor.
_NAP_MS = 2
_QUIET_FRAME_MS = 40  # at 32x32, one pin alone takes 31
_anchors: list[list[None]] = []


def _settle(shell: Shell, device: Device) -> None:
    from glowtown_hardware.settling import prepare_heap, unload

    prepare_heap(shell, device, _anchors)
    unload("settling")


def run(shell: Shell, device: Device) -> None:
    buttons, display, power = device.buttons, device.display, device.power
    _settle(shell, device)
    power.guard_if_reversible()
    has_garbage = False
    device.frame_began = ticks_ms()
    while True:
        now = ticks_ms()
        elapsed = (now - device.frame_began) & TICKS_MASK
        device.frame_began = now
        power.feed()
        while (key := buttons.next_change()) != NO_KEY:
            has_garbage = has_garbage or buttons.down[key]
            shell.key(key, buttons.down[key])
        shell.step(elapsed)
        if display:
            display.check(elapsed)
        while not buttons.has_news():
            spent = (ticks_ms() - now) & TICKS_MASK
            if has_garbage and spent < _QUIET_FRAME_MS and shell.has_spare_time:
                # Now, in the lull after a press, rather than in the middle of the next one.
                has_garbage = False
                gc.collect()
            elif spent < FRAME_MS:
                sleep(min(FRAME_MS - spent, _NAP_MS) / 1000)
            else:
                break
