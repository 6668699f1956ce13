"""An OLED on the gamepad's bus, which stays open when the display goes."""

from __future__ import annotations

import displayio

from glowtown_hardware.display.oled import Oled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from glowtown_hardware.gamepad.buttons import Gamepad


class SharedOled(Oled):
    def __init__(self, wiring: dict[str, Any], gamepad: Gamepad) -> None:
        self._gamepad = gamepad
        super().__init__(wiring)

    def answers(self) -> bool:
        """Asked before each write, and the bus is then busy for a while."""
        self._gamepad.poll()
        return super().answers()

    def _let_go(self) -> None:
        self.panel = self.bus = None
        displayio.release_displays()

    def _attach(self) -> None:
        try:
            self._i2c = self._gamepad.seesaw.open_bus()
        except OSError:
            return
        self._find()
