"""The panel's supply, the battery, deep sleep, the watchdog and resets."""

from __future__ import annotations

import time

import board
import digitalio
import microcontroller

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_WATCHDOG_SECONDS = 8
_REFERENCE_MV = 3300


class Power:
    """Make this first: it turns the panel on. `free_buttons` releases their pins for sleep."""

    def __init__(self, profile: dict[str, Any], free_buttons: Callable[[], None]) -> None:
        self.hung = microcontroller.cpu.reset_reason == microcontroller.ResetReason.WATCHDOG
        self._profile = profile
        self._free_buttons = free_buttons
        self._watchdog: Any = None
        self._switch = None
        if "power_pin" in profile["grid"]:
            self._switch = digitalio.DigitalInOut(getattr(board, profile["grid"]["power_pin"]))
            self._switch.switch_to_output(value=True)
        if profile["settings"].get("kiosk"):
            self.guard()

    def guard(self) -> None:
        """From now on, reset the board unless `feed` is called every few seconds."""
        from watchdog import WatchDogMode

        self._watchdog = microcontroller.watchdog
        self._watchdog.timeout = _WATCHDOG_SECONDS
        self._watchdog.mode = WatchDogMode.RESET

    def feed(self) -> None:
        if self._watchdog:
            self._watchdog.feed()

    def panel(self, on: bool) -> None:
        if self._switch:
            self._switch.value = on

    def millivolts(self) -> int:
        """The battery's voltage, on a profile that has a [battery] table."""
        from analogio import AnalogIn

        battery = self._profile["battery"]
        with AnalogIn(getattr(board, battery["pin"])) as sense:
            reading = sum([sense.value for _ in range(8)]) >> 7
        return int(reading * _REFERENCE_MV * battery["divider"]) >> 12

    def nap(self) -> None:
        """Halt the processor for a moment. Presses still queue."""
        time.sleep(0.05)

    def switch_off(self) -> None:
        """Sleep until Menu is pressed, then start afresh. Returns on a chip that cannot."""
        try:
            import alarm
        except ImportError:
            return
        if self._watchdog:
            return
        self._free_buttons()
        pin = getattr(board, self._profile["buttons"]["menu"])
        alarm.exit_and_deep_sleep_until_alarms(alarm.pin.PinAlarm(pin, value=False, pull=True))

    def open_drive(self) -> None:
        """Restart in safe mode, which skips boot.py and so shows a locked drive."""
        microcontroller.on_next_reset(microcontroller.RunMode.SAFE_MODE)
        microcontroller.reset()
