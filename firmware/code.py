"""Glowtown. CircuitPython runs this file at power-on; the games themselves are in lib/."""

from board_profile import PROFILE

from glowtown_hardware.grid import first_light, open_grid
from glowtown_hardware.power import Power

device = None


def free_buttons() -> None:
    if device:
        device.buttons.close()


try:
    power = Power(PROFILE, free_buttons)
    leds = open_grid(PROFILE["grid"])
    # The imports below take a second or two, so show a sign of life before them.
    first_light(leds, PROFILE["grid"])

    from glowtown.shell.shell import Shell
    from glowtown_hardware.device import Device
    from glowtown_hardware.loop import run

    device = Device(PROFILE, leds, power)
    run(Shell(device), device)
except Exception as error:
    from glowtown_hardware.recovery import recover

    recover(error, device)
