"""The main loop. It allocates nothing, so the collector runs only when the games need it."""

from __future__ import annotations

from time import sleep

from supervisor import ticks_ms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.shell.shell import Shell
    from glowtown_hardware.device import Device

FRAME_MS = 15
# Ticks first wrap about 65 s after power-on; a masked difference is right across a wrap.
_TICKS_MASK = (1 << 29) - 1


def run(shell: Shell, device: Device) -> None:
    buttons, display = device.buttons, device.display
    before = ticks_ms()
    while True:
        now = ticks_ms()
        elapsed = (now - before) & _TICKS_MASK
        before = now
        buttons.deliver(shell)
        shell.step(elapsed)
        if display:
            display.check(elapsed)
        spare = FRAME_MS - ((ticks_ms() - now) & _TICKS_MASK)
        if spare > 0:
            sleep(spare / 1000)
