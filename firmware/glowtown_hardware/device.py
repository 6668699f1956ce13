"""The shell's Board, on CircuitPython. Only the drivers that the profile names are loaded."""

from __future__ import annotations

import microcontroller

from glowtown.shell.board import Board
from glowtown_hardware.buttons import Buttons

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from glowtown.shell.board import Leds
    from glowtown_hardware.amplifier import Amplifier
    from glowtown_hardware.lettering import Lettering
    from glowtown_hardware.piezo import Piezo
    from glowtown_hardware.power import Power
    from glowtown_hardware.text_display import TextDisplay


class Device(Board):
    display: TextDisplay | None

    def __init__(self, profile: dict[str, Any], leds: Leds, power: Power) -> None:
        self.profile = profile
        self.leds = leds
        self.power = power
        self.nvm = microcontroller.nvm
        self.buttons = Buttons(profile["buttons"])
        self.held_at_start = self.buttons.held()
        self.buttons.open()
        self._speaker = _open_speaker(profile.get("sound"))
        self.display = _open_display(profile.get("display"))
        self._lettering: Lettering | None = None

    def lettering(self, text: str) -> bytes:
        if not self._lettering:
            from glowtown_hardware.lettering import Lettering

            self._lettering = Lettering()
        return self._lettering.columns(text)

    def tone(self, hertz: int, volume: int) -> None:
        if self._speaker:
            self._speaker.tone(hertz, volume)


def _open_speaker(wiring: dict[str, str] | None) -> Amplifier | Piezo | None:
    if not wiring:
        return None
    if wiring["driver"] == "i2s":
        from glowtown_hardware.amplifier import Amplifier

        return Amplifier(wiring)
    from glowtown_hardware.piezo import Piezo

    return Piezo(wiring)


def _open_display(wiring: dict[str, Any] | None) -> TextDisplay | None:
    if not wiring:
        return None
    if wiring["driver"] == "st7789":
        from glowtown_hardware.tft import Tft

        return Tft(wiring)
    from glowtown_hardware.oled import Oled

    return Oled(wiring)
