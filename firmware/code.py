"""Glowtown. CircuitPython runs this file at power-on; the games themselves are in lib/."""

import microcontroller
import supervisor
from board_profile import PROFILE

from glowtown_hardware import grid
from glowtown_hardware.power import Power

leds = device = None


def free_buttons() -> None:
    if device:
        device.buttons.close()  # type: ignore[union-attr]  # a gamepad never switches off


# However this file ends, the LEDs would hold their last frame.
try:
    try:
        power = Power(PROFILE, free_buttons)
        leds = grid.open_grid(PROFILE["grid"], power)
        if (
            microcontroller.cpu.reset_reason == microcontroller.ResetReason.WATCHDOG
            and supervisor.runtime.run_reason == supervisor.RunReason.STARTUP
        ):
            from glowtown_hardware.recovery import count_failure, wait

            # Here and not in boot.py, so that a computer sees the drive meanwhile.
            wait(count_failure())
        # The imports below take a second or two, so show a sign of life before them.
        grid.first_light(leds, PROFILE["grid"])

        from glowtown.shell.shell import Shell
        from glowtown_hardware.loop import run

        if "driver" in PROFILE["buttons"]:
            from glowtown_hardware.gamepad.device import GamepadDevice as Device
        else:
            from glowtown_hardware.device import Device  # type: ignore[assignment]

        device = Device(PROFILE, leds, power)
        run(Shell(device), device)
    except Exception as error:
        grid.darken(leds)
        from glowtown_hardware.recovery import recover

        recover(error, device)
except KeyboardInterrupt:
    grid.darken(leds)
    from glowtown_hardware.recovery import stop

    stop(device)
except ReloadException:  # type: ignore[name-defined]  # noqa: F821
    grid.darken(leds)  # a computer has written to the drive
    raise
