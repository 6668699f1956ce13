"""The shell's Board, on CircuitPython. Only the drivers that the profile names are loaded."""

from __future__ import annotations

import microcontroller
from supervisor import ticks_ms

from glowtown.shell.board import Board
from glowtown_hardware.ticks import TICKS_MASK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from glowtown.shell.board import Leds
    from glowtown_hardware.amplifier import Amplifier
    from glowtown_hardware.buttons import Buttons
    from glowtown_hardware.display.text_display import TextDisplay
    from glowtown_hardware.gamepad.buttons import Gamepad
    from glowtown_hardware.piezo import Piezo
    from glowtown_hardware.power import Power

# The display's share of a frame can take 55 ms, and no frame should take 100.
_LONG_FRAME_MS = 40


class Device(Board):
    display: TextDisplay | None
    frame_began = 0

    def __init__(self, profile: dict[str, Any], leds: Leds, power: Power) -> None:
        self.profile = profile
        self.leds = leds
        self.power = power
        self.nvm = microcontroller.nvm
        self.buttons = self.open_buttons(profile["buttons"])
        self.held_at_start = self.buttons.held()
        self.buttons.open()
        self._speaker = open_part("speaker", open_speaker, profile.get("sound"))
        self._speaker_has_failed = False
        self.display = open_part("display", self.open_display, profile.get("display"))
        if not self.display:
            from glowtown_hardware.lettering import Lettering

            self._lettering = Lettering()

    def open_buttons(self, wiring: dict[str, Any]) -> Buttons | Gamepad:
        from glowtown_hardware.buttons import Buttons

        return Buttons(wiring)

    def open_display(self, wiring: dict[str, Any]) -> TextDisplay:
        if wiring["driver"] == "st7789":
            from glowtown_hardware.display.tft import Tft

            return Tft(wiring)
        from glowtown_hardware.display.oled import Oled

        return Oled(wiring)

    def has_news(self) -> bool:
        return self.buttons.has_news()

    def is_pressed_for_time(self) -> bool:
        spent = (ticks_ms() - self.frame_began) & TICKS_MASK
        return spent > _LONG_FRAME_MS or self.buttons.has_news()

    def lettering(self, text: str) -> bytes:
        return self._lettering.columns(text)

    def tone(self, hertz: int, volume: int) -> None:
        if self._speaker:
            try:
                self._speaker.tone(hertz, volume)
            except Exception as error:  # the next note may do better
                if not self._speaker_has_failed:
                    print("The speaker failed:", repr(error), "Playing on.")
                self._speaker_has_failed = True


def open_part(name: str, opener: Callable[[Any], Any], wiring: dict[str, Any] | None) -> Any:
    """Whatever a driver raises, the games can do without its part."""
    try:
        return opener(wiring) if wiring else None
    except Exception as error:
        print("The", name, "did not start:", repr(error), "Playing on.")
        return None


def open_speaker(wiring: dict[str, str]) -> Amplifier | Piezo:
    if wiring["driver"] == "i2s":
        from glowtown_hardware.amplifier import Amplifier

        return Amplifier(wiring)
    from glowtown_hardware.piezo import Piezo

    return Piezo(wiring)
