"""A 128x64 OLED on I2C, SSD1306 or SH1106, which may come and go."""

from __future__ import annotations

import busio
import displayio
from i2cdisplaybus import I2CDisplayBus

from glowtown_hardware.pins import pin
from glowtown_hardware.text_display import TextDisplay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_OFF = 0xAE
_ON = 0xAF
_RETRY_MS = 2000


class Oled(TextDisplay):
    columns = 21
    rows = 6
    width = 128
    height = 64
    margin = 1
    rule_y = 11
    row_tops = (0, 14, 24, 34, 44, 54)
    pixels_a_frame = 1200

    def __init__(self, wiring: dict[str, Any]) -> None:
        super().__init__()
        self._wiring = wiring
        # Clear, lit and black.
        self._white = displayio.Palette(3)
        self._white.make_transparent(0)
        self._white[1] = 0xFFFFFF
        self._address: int = wiring["address"]
        self._scl, self._sda = pin(wiring["scl"]), pin(wiring["sda"])
        displayio.release_displays()
        self._attach()
        if not self.panel:
            print("No display answers: check its four wires and its address. Playing on.")

    def shader(self, sheet: Any, hue: int) -> displayio.Palette:
        return self._white

    def sleep(self, asleep: bool) -> None:
        self.asleep = asleep
        self.refresh()
        if self.panel:
            self._bus.send(_OFF if asleep else _ON, b"")

    def check(self, elapsed: int) -> None:
        if not self._answers() and not self.asleep:
            self.waited += elapsed
            if self.waited >= _RETRY_MS:
                self.waited = 0
                self._attach()

    def _answers(self) -> bool:
        """Let go of a panel that has gone. Writes to it would fail in silence, and slowly."""
        if self.panel and self._i2c.try_lock():
            found = self._i2c.probe(self._address)
            self._i2c.unlock()
            if not found:
                self.panel = None
                displayio.release_displays()
                self._i2c.deinit()
        return self.panel is not None

    def _attach(self) -> None:
        try:
            self._i2c = busio.I2C(self._scl, self._sda, frequency=400_000)
        except (RuntimeError, ValueError):  # usually no pull-ups: the display carries them
            return
        try:
            self._bus = I2CDisplayBus(self._i2c, device_address=self._address)
        except ValueError:  # nothing answers
            self._i2c.deinit()
            return
        if self._wiring["driver"] == "sh1106":
            from adafruit_displayio_sh1106 import SH1106

            # The glass is centred on the controller's 132 columns.
            self.panel = SH1106(self._bus, colstart=2, **self._options())
        else:
            from adafruit_displayio_ssd1306 import SSD1306

            self.panel = SSD1306(self._bus, **self._options())
        self.panel.root_group = self.scene
        self.panel.refresh()

    def _options(self) -> dict[str, Any]:
        return {
            "width": self.width,
            "height": self.height,
            "rotation": self._wiring["rotation"],
            "auto_refresh": False,
        }
