"""A 128x64 OLED on I2C, SSD1306 or SH1106, which may come and go."""

from __future__ import annotations

import busio
import displayio
from i2cdisplaybus import I2CDisplayBus

from glowtown_hardware.display.text_display import TextDisplay
from glowtown_hardware.pins import pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_OFF = 0xAE
_ON = 0xAF
_PROBE_MS = 75  # a probe takes 2 ms, for which a press would have to wait
_RETRY_MS = 2000
_OTHER_ADDRESS = 0x3C ^ 0x3D


class Oled(TextDisplay):
    columns = 21
    rows = 6
    width = 128
    height = 64
    margin = 1
    rule_y = 11
    row_tops = (0, 14, 24, 34, 44, 54)
    pixels_a_frame = 1200
    _is_advancing = _has_just_answered = False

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
            print("No display answers: check its four wires. Playing on.")

    def shader(self, sheet: Any, hue: int) -> displayio.Palette:
        return self._white

    def sleep(self, asleep: bool) -> None:
        self.asleep = asleep
        self.refresh()
        self.command(_OFF if asleep else _ON)

    def advance(self) -> bool:
        """One probe serves all the writes of a frame."""
        self._is_advancing = True
        has_more = super().advance()
        self._is_advancing = self._has_just_answered = False
        return has_more

    def check(self, elapsed: int) -> None:
        self.waited += elapsed
        if self.waited >= (_PROBE_MS if self.panel else _RETRY_MS):
            self.waited = 0
            if self.panel:
                self.answers()
            elif not self.asleep:
                self._attach()

    def answers(self) -> bool:
        """Let go of a panel that has gone. Writes to it would fail in silence, and slowly."""
        if self.panel and not self._has_just_answered:
            self._has_just_answered = self._is_advancing
            try:
                if not self._is_at(self._address):
                    self._let_go()
            except Exception as error:  # a clock that is held low times out after a second
                self.lose(error)
        return self.panel is not None

    def lose(self, error: Exception) -> None:
        self._let_go()
        super().lose(error)

    def _is_at(self, address: int) -> bool:
        if not self._i2c.try_lock():
            return False
        try:
            return bool(self._i2c.probe(address))
        finally:
            self._i2c.unlock()  # or the next command would wait for the lock for ever

    def _let_go(self) -> None:
        self.panel = self.bus = None
        displayio.release_displays()
        self._i2c.deinit()

    def _attach(self) -> None:
        try:
            self._i2c = busio.I2C(self._scl, self._sda, frequency=400_000)
        except (RuntimeError, ValueError, OSError):  # usually no pull-ups: the display has them
            return
        self._find()

    def _find(self) -> None:
        try:
            self._address = self._wiring["address"]
            if not self._is_at(self._address):
                self._address ^= _OTHER_ADDRESS
            if self._is_at(self._address):
                self._start()
            else:
                self._let_go()
        except Exception as error:
            self.lose(error)

    def _start(self) -> None:
        self.bus = I2CDisplayBus(self._i2c, device_address=self._address)
        options: dict[str, Any] = {
            "width": self.width,
            "height": self.height,
            "rotation": self._wiring["rotation"],
            "auto_refresh": False,
        }
        if self._wiring["driver"] == "sh1106":
            from adafruit_displayio_sh1106 import SH1106

            # The glass is centred on the controller's 132 columns.
            self.panel = SH1106(self.bus, colstart=2, **options)
        else:
            from adafruit_displayio_ssd1306 import SSD1306

            self.panel = SSD1306(self.bus, **options)
        self.panel.root_group = self.scene
        self.panel.refresh()
