"""A piezo on a PWM pin, which holds each note by itself."""

from __future__ import annotations

import pwmio

from glowtown_hardware.pins import pin

# By volume. A piezo is loudest on a square wave, and quieter as the pulses narrow.
_DUTY_CYCLES = (0, 0x0300, 0x1000, 0x8000)


class Piezo:
    def __init__(self, wiring: dict[str, str]) -> None:
        self._pwm = pwmio.PWMOut(pin(wiring["pin"]), variable_frequency=True)

    def tone(self, hertz: int, volume: int) -> None:
        if hertz:
            self._pwm.frequency = hertz
        self._pwm.duty_cycle = _DUTY_CYCLES[volume if hertz else 0]
