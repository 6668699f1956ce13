"""The panel's supply, the battery, deep sleep, the watchdog and resets."""

from __future__ import annotations

import sys
import time

import digitalio
import microcontroller

from glowtown_hardware.pins import pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

_WATCHDOG_SECONDS = 8
_REFERENCE_MV = 3300


class Power:
    """The panel starts switched off. `free_buttons` releases their pins for sleep."""

    def __init__(self, profile: dict[str, Any], free_buttons: Callable[[], None]) -> None:
        self._profile = profile
        self._free_buttons = free_buttons
        self._watchdog: Any = None
        self.is_unattended = False
        self._switch = None
        if "power_pin" in profile["grid"]:
            self._switch = digitalio.DigitalInOut(pin(profile["grid"]["power_pin"]))
            self._switch.switch_to_output(value=False)
        if "battery" in profile:
            from analogio import AnalogIn

            self._sense = AnalogIn(pin(profile["battery"]["pin"]))
        if profile["settings"].get("kiosk"):
            self.guard()

    def guard(self) -> None:
        """For a kiosk: from now on, reset the board unless `feed` is called every few seconds."""
        self.is_unattended = True
        self._arm()

    def guard_if_reversible(self) -> None:
        """The same for any build. An nRF's watchdog would run on through sleep and the REPL."""
        if not getattr(sys, "platform", "").startswith("nRF"):
            self._arm()

    def _arm(self) -> None:
        self._watchdog = microcontroller.watchdog
        if self._watchdog:
            from watchdog import WatchDogMode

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
        total = 0
        for _ in range(8):
            total += self._sense.value
        divider: int = self._profile["battery"]["divider"]
        return (total >> 7) * _REFERENCE_MV * divider >> 12

    def nap(self) -> None:
        """Halt the processor for a moment. Presses still queue."""
        time.sleep(0.05)

    @property
    def can_switch_off(self) -> bool:
        try:
            import alarm  # noqa: F401
        except ImportError:
            return False
        # A gamepad has no pin that could wake the board.
        return not self.is_unattended and "menu" in self._profile["buttons"]

    def switch_off(self) -> None:
        """Deep sleep, which Menu ends with a fresh start."""
        import alarm

        if self._watchdog:
            self._watchdog.mode = None
        self._free_buttons()
        menu = pin(self._profile["buttons"]["menu"])
        alarm.exit_and_deep_sleep_until_alarms(alarm.pin.PinAlarm(menu, value=False, pull=True))

    @property
    def was_switched_on(self) -> bool:
        """As against reset after a fault, or restarted by a computer's write to the drive."""
        import supervisor

        is_cold = microcontroller.cpu.reset_reason == microcontroller.ResetReason.POWER_ON
        return is_cold and supervisor.runtime.run_reason == supervisor.RunReason.STARTUP

    def write_file(self, name: str, pieces: Iterable[bytes]) -> None:
        """RuntimeError while a computer has the drive. Only for when someone is watching."""
        import storage

        storage.remount("/", readonly=False)
        try:
            with open("/" + name, "wb") as file:
                for piece in pieces:
                    file.write(piece)
        finally:
            storage.remount("/", readonly=True)

    def open_drive(self) -> None:
        """Restart in safe mode, which skips boot.py and so shows a locked drive."""
        microcontroller.on_next_reset(microcontroller.RunMode.SAFE_MODE)
        microcontroller.reset()
