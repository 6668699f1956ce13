"""The LED panel."""

from __future__ import annotations

import time

import neopixel

from glowtown_hardware.pins import pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from glowtown_hardware.power import Power

_EMBER = 0x020202
_POWER_UP_SECONDS = 0.005


def open_grid(grid: dict[str, Any], power: Power | None = None) -> neopixel.NeoPixel:
    """The LEDs, dark: they hold their last frame through a reset."""
    # The shell applies the colour order itself, so that a player can change it on the device.
    leds = neopixel.NeoPixel(
        pin(grid["pin"]), grid["size"] * grid["size"], auto_write=False, pixel_order="RGB"
    )
    # Only now is the data pin driven low. A panel that is powered while it floats can latch noise.
    if power:
        power.panel(True)
        time.sleep(_POWER_UP_SECONDS)
    leds.show()
    return leds


def darken(leds: neopixel.NeoPixel | None) -> None:
    if leds:
        leds.fill(0)
        leds.show()


def first_light(leds: neopixel.NeoPixel, grid: dict[str, Any]) -> None:
    """Light the four LEDs at the centre of each panel, which are the same for every wiring."""
    side = grid["panel_size"]
    for first in range(0, len(leds), side * side):
        centre = first + (side + 1) * side // 2
        for led in (centre - side - 1, centre - side, centre - 1, centre):
            leds[led] = _EMBER
    leds.show()
