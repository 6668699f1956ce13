"""`pwmio`, `audiobusio` and `synthio`: each sets the one note that the circuit sounds."""

import math

from glowtown_tools.simulator.chip import Pin
from glowtown_tools.simulator.core.pins import Modules, Peripheral


class PWMOut(Peripheral):
    def __init__(
        self,
        pin: Pin,
        *,
        duty_cycle: int = 0,
        frequency: int = 500,
        variable_frequency: bool = False,
    ) -> None:
        super().__init__(pin)
        self._is_variable = variable_frequency
        self._frequency = frequency
        self.duty_cycle = duty_cycle

    @property
    def frequency(self) -> int:
        return self._frequency

    @frequency.setter
    def frequency(self, frequency: int) -> None:
        if not self._is_variable:
            raise AttributeError("Invalid variable_frequency")
        if frequency < 8:
            raise ValueError("Invalid frequency")
        self._frequency = frequency
        self.duty_cycle = self._duty_cycle

    @property
    def duty_cycle(self) -> int:
        return self._duty_cycle

    @duty_cycle.setter
    def duty_cycle(self, duty_cycle: int) -> None:
        self._chip.circuit.use("sound")
        if not 0 <= duty_cycle <= 0xFFFF:
            raise ValueError("duty_cycle must be 0-65535")
        self._duty_cycle = duty_cycle
        if self._is_wired_to("sound.pin"):
            loudness = math.sin(math.pi * duty_cycle / 0x10000)
            self._chip.circuit.sound = (self._frequency if duty_cycle else 0, loudness)


class Note:
    __slots__ = ("frequency", "amplitude")

    def __init__(self, frequency: float, *, amplitude: float = 1.0) -> None:
        self.frequency = frequency
        self.amplitude = amplitude


class Synthesizer:
    def __init__(self, *, sample_rate: int = 11025) -> None:
        self._note: Note | None = None
        self._out: I2SOut | None = None

    def press(self, note: Note, /) -> None:
        self._set(note)

    def release_all(self) -> None:
        self._set(None)

    def _set(self, note: Note | None) -> None:
        self._note = note
        if self._out:
            self._out._sound(note)


class I2SOut(Peripheral):
    def __init__(self, bit_clock: Pin, word_select: Pin, data: Pin) -> None:
        if abs(bit_clock.gpio - word_select.gpio) != 1:
            raise ValueError("Bit clock and word select must be sequential GPIO pins")
        super().__init__(bit_clock, word_select, data)
        self._chip.circuit.use("sound")
        self._source: Synthesizer | None = None

    @property
    def playing(self) -> bool:
        return self._source is not None

    def play(self, sample: Synthesizer, *, loop: bool = False) -> None:
        self.stop()
        self._source, sample._out = sample, self
        self._sound(sample._note)

    def stop(self) -> None:
        if self._source:
            self._source._out = None
        self._source = None
        self._sound(None)

    def _sound(self, note: Note | None) -> None:
        circuit = self._chip.circuit
        circuit.use("sound")
        if self._is_wired_to("sound.bit_clock", "sound.word_select", "sound.data"):
            # The amplifier shares the panel's switch.
            heard = note if circuit.panel_is_powered else None
            circuit.sound = (round(heard.frequency), heard.amplitude) if heard else (0, 0.0)


MODULES: Modules = {
    "audiobusio": lambda _: {"I2SOut": I2SOut},
    "pwmio": lambda _: {"PWMOut": PWMOut},
    "synthio": lambda _: {"Note": Note, "Synthesizer": Synthesizer},
}
