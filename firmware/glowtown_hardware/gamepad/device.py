"""The shell's Board, for a profile whose buttons are a gamepad."""

from __future__ import annotations

import displayio

from glowtown_hardware.device import Device
from glowtown_hardware.gamepad.buttons import Gamepad

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from glowtown_hardware.display.text_display import TextDisplay


class GamepadDevice(Device):
    def open_buttons(self, wiring: dict[str, Any]) -> Gamepad:
        displayio.release_displays()  # a display keeps its bus through a reload
        self._gamepad = Gamepad(wiring)
        return self._gamepad

    def open_display(self, wiring: dict[str, Any]) -> TextDisplay:
        if wiring.get("sda") != self.profile["buttons"]["sda"]:
            return super().open_display(wiring)
        from glowtown_hardware.gamepad.shared_oled import SharedOled

        return SharedOled(wiring, self._gamepad)
