"""The LED panel."""

from __future__ import annotations

import neopixel

from glowtown_hardware.pins import pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_EMBER = 0x020202


def open_grid(grid: dict[str, Any]) -> neopixel.NeoPixel:
    """The LEDs, dark: they hold their last frame through a reset."""
    # The shell applies the colour order itself, so that a player can change it on the device.
    leds = neopixel.NeoPixel(
        pin(grid["pin"]), grid["size"] * grid["size"], auto_write=False, pixel_order="RGB"
    )
    leds.show()
    return leds


def first_light(leds: neopixel.NeoPixel, grid: dict[str, Any]) -> None:
    """Light the four LEDs at the centre of each panel, which are the same for every wiring."""
    side = grid["panel_size"]
    for first in range(0, len(leds), side * side):
        centre = first + (side + 1) * side // 2
        for led in (centre - side - 1, centre - side, centre - 1, centre):
            leds[led] = _EMBER
    leds.show()
