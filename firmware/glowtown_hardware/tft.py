"""A 320x240 ST7789 on SPI, in large type."""

from __future__ import annotations

import busio
import displayio
from adafruit_st7789 import ST7789
from fourwire import FourWire

from glowtown_hardware.pins import pin
from glowtown_hardware.text_display import TextDisplay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_OFF = 0x28
_ON = 0x29
# What the driver's start-up leaves set: awake, 16-bit colour, orientation, inverted, on.
_SET_UP = ((0x11, b""), (0x3A, b"\x55"), (0x36, b"\xc0"), (0x21, b""), (_ON, b""))
_SWEEP_ROWS = 2
_SWEEP_MS = 250


class Tft(TextDisplay):
    width = 320
    height = 240
    margin = 3
    rule_y = 42
    row_tops = (6, 54, 91, 128, 165, 202)
    font_name = "large"
    title_colour = 0xFFC040

    def __init__(self, wiring: dict[str, Any]) -> None:
        super().__init__()
        clear = displayio.Palette(1)
        clear.make_transparent(0)
        self._sweep = displayio.TileGrid(
            displayio.Bitmap(self.width, _SWEEP_ROWS, 1), pixel_shader=clear
        )
        self.scene.append(self._sweep)
        displayio.release_displays()
        self._bus = FourWire(
            busio.SPI(pin(wiring["clock"]), pin(wiring["data"])),
            command=pin(wiring["command"]),
            chip_select=pin(wiring["chip_select"]),
            reset=pin(wiring["reset"]) if "reset" in wiring else None,
        )
        self._has_backlight = "backlight" in wiring
        self.panel = ST7789(
            self._bus,
            width=self.width,
            height=self.height,
            rotation=wiring["rotation"],
            backlight_pin=pin(wiring["backlight"]) if self._has_backlight else None,
            auto_refresh=False,
        )
        self.panel.root_group = self.scene

    def sleep(self, asleep: bool) -> None:
        self.asleep = asleep
        self.refresh()
        self._bus.send(_OFF if asleep else _ON, b"")
        if self.panel and self._has_backlight:
            self.panel.brightness = 0 if asleep else 1

    def check(self, elapsed: int) -> None:
        """This panel cannot be asked whether it has lost power, so it is always being mended:
        each turn repeats one setting, and moves an invisible strip to repaint a few rows."""
        self.waited += elapsed
        if self.waited < _SWEEP_MS:
            return
        self.waited = 0
        if not self.asleep:
            self._sweep.y = (self._sweep.y + _SWEEP_ROWS) % self.height
            command, value = _SET_UP[self._sweep.y // _SWEEP_ROWS % len(_SET_UP)]
            self._bus.send(command, value)
            self.refresh()
