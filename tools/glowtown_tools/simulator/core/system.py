"""Time, resets, the watchdog, sleep and USB."""

import math
import traceback
from enum import Enum
from functools import partial
from types import SimpleNamespace
from typing import Any, NoReturn

from glowtown_tools.simulator.chip import Chip, Pin, Reset, chip
from glowtown_tools.simulator.core.pins import Modules

ResetReason = Enum(
    "ResetReason", "POWER_ON BROWNOUT SOFTWARE DEEP_SLEEP_ALARM RESET_PIN WATCHDOG UNKNOWN"
)
RunReason = Enum("RunReason", "STARTUP SUPERVISOR_RELOAD")
RunMode = Enum("RunMode", "NORMAL SAFE_MODE")
SafeModeReason = Enum(
    "SafeModeReason", "NONE BROWNOUT FLASH_WRITE_FAIL HARD_FAULT PROGRAMMATIC USER WATCHDOG"
)
WatchDogMode = Enum("WatchDogMode", "RAISE RESET")

_TICKS_PERIOD = 1 << 29
_TICKS_AT_RESET = 0x1FFF0000  # so that the first wrap comes after 65 s
_CLOCK_READS_A_MILLISECOND = 50


def _uptime_ms() -> int:
    running = chip()
    # Code that waits by watching the clock must see it move.
    running.clock_reads += 1
    if running.clock_reads > _CLOCK_READS_A_MILLISECOND:
        running.sleep(1)
    return running.circuit.now_ms - running.started_ms


def ticks_ms() -> int:
    return (_TICKS_AT_RESET + _uptime_ms()) % _TICKS_PERIOD


def ticks_of(running: Chip, ms_ago: int) -> int:
    """What `ticks_ms` gave then, for code outside the firmware."""
    return (_TICKS_AT_RESET + running.circuit.now_ms - running.started_ms - ms_ago) % _TICKS_PERIOD


def sleep(seconds: float) -> None:
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    chip().sleep(round(seconds * 1000))


class WatchDogTimer:
    __slots__ = ("_timeout", "_mode")

    def __init__(self) -> None:
        self._timeout = 0.0
        self._mode: WatchDogMode | None = None

    @property
    def timeout(self) -> float:
        return self._timeout

    @timeout.setter
    def timeout(self, seconds: float) -> None:
        if not 0 <= seconds <= 8:
            raise ValueError("timeout must be <= 8")
        self._timeout = seconds
        self.feed()

    @property
    def mode(self) -> WatchDogMode | None:
        return self._mode

    @mode.setter
    def mode(self, mode: WatchDogMode | None) -> None:
        if mode is WatchDogMode.RAISE:
            raise NotImplementedError
        self._mode = mode
        self.feed()

    def feed(self) -> None:
        chip().was_fed = True
        patience_ms = self._timeout * 1000 if self._mode else math.inf
        chip().watchdog_bites_ms = chip().circuit.now_ms + patience_ms


def reset() -> NoReturn:
    raise Reset("SOFTWARE", chip().next_safe_mode)


def reload() -> NoReturn:
    """Here the chip starts afresh, boot.py and all, which only `Simulator.resets` tells apart."""
    raise Reset("RELOAD")


def on_next_reset(run_mode: RunMode) -> None:
    chip().next_safe_mode = "PROGRAMMATIC" if run_mode is RunMode.SAFE_MODE else "NONE"


class PinAlarm:
    def __init__(self, pin: Pin, value: bool, edge: bool = False, pull: bool = False) -> None:
        chip().free(chip().claim(pin))
        self.pin = pin
        self.value = value
        self._pull = pull

    def _is_ringing(self) -> bool:
        return self._pull and not self.value and chip().circuit.is_grounded(self.pin.gpio)


def exit_and_deep_sleep_until_alarms(*alarms: PinAlarm) -> NoReturn:
    running = chip()
    running.reset_pins()
    running.is_asleep = True
    running.sleep(math.inf, until=lambda: any(alarm._is_ringing() for alarm in alarms))
    raise Reset("DEEP_SLEEP_ALARM")


def remount(mount_path: str, readonly: bool = False) -> None:
    if chip().computer_has_drive:
        raise RuntimeError("Cannot remount path when visible via USB.")
    chip().may_write_drive = not readonly


def _disable(device: str) -> None:
    if chip().script != "boot.py":
        raise RuntimeError("Cannot change USB devices now")
    chip().usb_disabled.add(device)


def _alarm(running: Chip) -> dict[str, Any]:
    if "pico2" in running.circuit.profile.board:
        raise ImportError("no module named 'alarm'")
    return {
        "exit_and_deep_sleep_until_alarms": exit_and_deep_sleep_until_alarms,
        "pin": SimpleNamespace(PinAlarm=PinAlarm),
    }


def _microcontroller(running: Chip) -> dict[str, Any]:
    return {
        "Pin": Pin,
        "ResetReason": ResetReason,
        "RunMode": RunMode,
        "cpu": SimpleNamespace(
            reset_reason=getattr(ResetReason, running.cause.reason, ResetReason.UNKNOWN)
        ),
        "disable_interrupts": partial(setattr, running, "has_interrupts", False),
        "enable_interrupts": partial(setattr, running, "has_interrupts", True),
        "nvm": running.circuit.flash,
        "on_next_reset": on_next_reset,
        "reset": reset,
        "watchdog": WatchDogTimer(),
    }


class _Runtime(SimpleNamespace):
    @property
    def usb_connected(self) -> bool:
        return chip().computer_has_drive


def _supervisor(running: Chip) -> dict[str, Any]:
    reason = SafeModeReason[running.cause.safe_mode]
    return {
        "RunReason": RunReason,
        "SafeModeReason": SafeModeReason,
        "reload": reload,
        "runtime": _Runtime(
            safe_mode_reason=reason,
            autoreload=True,
            run_reason=RunReason.SUPERVISOR_RELOAD
            if running.cause.reason == "RELOAD"
            else RunReason.STARTUP,
        ),
        "ticks_ms": ticks_ms,
    }


MODULES: Modules = {
    "alarm": _alarm,
    "gc": lambda _: {"collect": lambda: None},
    "microcontroller": _microcontroller,
    "micropython": lambda _: {"const": lambda value: value},
    "storage": lambda _: {"disable_usb_drive": partial(_disable, "drive"), "remount": remount},
    "supervisor": _supervisor,
    "time": lambda _: {"monotonic": lambda: _uptime_ms() / 1000, "sleep": sleep},
    "traceback": lambda running: {
        "format_exception": traceback.format_exception,
        "print_exception": running.errors.append,
    },
    "usb_cdc": lambda _: {"disable": partial(_disable, "serial")},
    "usb_hid": lambda _: {"disable": partial(_disable, "hid")},
    "usb_midi": lambda _: {"disable": partial(_disable, "midi")},
    "watchdog": lambda _: {"WatchDogMode": WatchDogMode},
}
