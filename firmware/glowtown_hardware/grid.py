"""The LED panel."""

from __future__ import annotations

import time

from glowtown_hardware.pins import pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from adafruit_pixelbuf import PixelBuf

    from glowtown_hardware.power import Power

_EMBER = 0x020202
_POWER_UP_SECONDS = 0.005


def open_grid(grid: dict[str, Any], power: Power | None = None) -> PixelBuf:
    """The LEDs, dark: they hold their last frame through a reset."""
    leds: PixelBuf
    if isinstance(grid["pin"], list) or "skip" in grid or "W" in grid["colour_order"]:
        from glowtown_hardware.panels.choice import open_chains

        leds = open_chains(grid)
    else:
        from neopixel import NeoPixel

        # The shell applies the colour order itself, so that a player can change it on the device.
        leds = NeoPixel(pin(grid["pin"]), grid["size"] ** 2, auto_write=False, pixel_order="RGB")
    # Only now is the data pin driven low. A panel that is powered while it floats can latch noise.
    if power:
        power.panel(True)
        time.sleep(_POWER_UP_SECONDS)
    darken(leds)
    return leds


def darken(leds: PixelBuf | None) -> None:
    if leds:
        leds.fill(0)
        leds.show()


def first_light(leds: PixelBuf, grid: dict[str, Any]) -> None:
    """Light the four LEDs at the centre of each panel, which are the same for every wiring."""
    side = grid["panel_size"]
    if isinstance(side, list):  # an oblong has no such four, so it shows how its chain starts
        count = side[0] * side[1]
        side = 2
    else:
        count = side * side
    for first in range(0, grid["size"] ** 2, count):
        centre = first + (side + 1) * side // 2
        for led in (centre - side - 1, centre - side, centre - 1, centre):
            leds[led] = _EMBER
    leds.show()
