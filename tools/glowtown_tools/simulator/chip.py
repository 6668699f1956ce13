"""The microcontroller from one reset to the next. The stand-ins in core/ all act on it."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from greenlet import getcurrent

from glowtown_tools.simulator.circuit import Circuit

_running: list[Chip] = []


class Reset(BaseException):
    """Unwinds the firmware. Like the real thing, `except Exception` cannot catch it."""

    def __init__(self, reason: str = "POWER_ON", safe_mode: str = "NONE") -> None:
        self.reason = reason  # a name in microcontroller.ResetReason, or "RELOAD"
        self.safe_mode = safe_mode  # a name in supervisor.SafeModeReason


class ReloadException(BaseException):  # noqa: N818  (CircuitPython's name)
    """Ends code.py so that it can start again, as after a computer's write to the drive."""


class Pin:
    def __init__(self, name: str, gpio: int) -> None:
        self.name = name
        self.gpio = gpio

    def __repr__(self) -> str:
        return f"board.{self.name}"


class Chip:
    def __init__(self, circuit: Circuit, drive: dict[str, bytes], cause: Reset) -> None:
        self.circuit = circuit
        self.drive = drive
        self.cause = cause
        self.started_ms = circuit.now_ms
        self.script = ""  # "boot.py", "code.py" or "safemode.py"
        self.next_safe_mode = "NONE"
        self.watchdog_bites_ms: float = math.inf
        self.was_fed = False
        self.is_hung = False
        self.is_asleep = False
        self.has_read_keys = False
        self.has_interrupts = True
        self.racing_reads = 0  # of the keypad's queue, while its scanner could interrupt
        self.frame_has_begun = False
        self.usb_disabled: set[str] = set()
        self.computer_has_drive = self.may_write_drive = False
        self.printed: deque[str] = deque(maxlen=200)
        self.errors: list[BaseException] = []
        self.fault: BaseException | None = None  # raised at the next read of the keys
        self.scanners: list[Callable[[], None]] = []
        self.display_parts: list[Any] = []
        self.clock_reads = 0
        self._claimed: set[int] = set()
        self.reset_pins()

    @contextmanager
    def running(self) -> Iterator[None]:
        _running.append(self)
        try:
            yield
        finally:
            _running.pop()

    def read_keys(self, is_polled: bool = False) -> None:
        """This starts a frame, and is where an injected fault strikes.

        A gamepad is polled many times a frame, so only its first read after a feed counts.
        """
        self.frame_has_begun |= self.was_fed or not is_polled
        self.was_fed = False
        if fault := self.fault:
            self.fault = None
            raise fault

    def claim(self, pin: Pin) -> int:
        if not isinstance(pin, Pin):
            raise TypeError(f"pin must be of type Pin, not {type(pin).__name__}")
        if pin.gpio in self._claimed:
            raise ValueError(f"{pin.name} in use")
        self._claimed.add(pin.gpio)
        return pin.gpio

    def free(self, *gpios: int) -> None:
        for gpio in gpios:
            self._claimed.discard(gpio)
            self.circuit.drive(gpio, False)

    def reset_pins(self) -> None:
        self.free(*self.circuit.gpios.values())
        self.scanners.clear()
        self.circuit.sound = (0, 0.0)

    def sleep(self, ms: float, until: Callable[[], bool] | None = None) -> None:
        """The only way that time passes, and the only place where the firmware is paused."""
        circuit = self.circuit
        start = circuit.now_ms
        self.clock_reads = 0
        is_first_in_frame, self.frame_has_begun = self.frame_has_begun, False
        self.was_fed &= not is_first_in_frame
        while not (until and until()):
            # A frame stretches once when a caller asks for long strides; other delays do not.
            stride = circuit.shortest_frame_ms if is_first_in_frame else 0
            wake = math.inf if self.is_hung else start + max(ms, stride)
            if circuit.now_ms >= self.watchdog_bites_ms:
                raise Reset("WATCHDOG")
            if circuit.now_ms >= wake:
                return
            host = getcurrent().parent
            if circuit.now_ms < circuit.pause_at_ms or not host:
                pause = circuit.pause_at_ms if host else wake
                circuit.now_ms = math.ceil(min(wake, pause, self.watchdog_bites_ms))
            else:
                host.switch()


def chip() -> Chip:
    """The chip whose firmware is running."""
    return _running[-1]
