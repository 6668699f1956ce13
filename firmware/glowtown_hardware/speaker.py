"""Sound. The hardware holds each note by itself, so nothing here waits."""

from __future__ import annotations

from glowtown_hardware.pins import pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# By volume. A piezo is loudest on a square wave, and quieter as the pulses narrow.
_DUTY_CYCLES = (0, 0x0300, 0x1000, 0x8000)
_AMPLITUDES = (0.0, 0.03, 0.1, 0.3)
# One of the few rates that the Prop-Maker's MAX98357 amplifier accepts.
_SAMPLE_RATE = 16000


class Speaker:
    """A build with no sound."""

    def tone(self, hertz: int, volume: int) -> None:
        """0 Hz is a rest between notes. Volume 0 also stops whatever draws power."""


class Piezo(Speaker):
    def __init__(self, wiring: dict[str, Any]) -> None:
        import pwmio

        self._pwm = pwmio.PWMOut(pin(wiring["pin"]), variable_frequency=True)

    def tone(self, hertz: int, volume: int) -> None:
        if hertz:
            self._pwm.frequency = hertz
        self._pwm.duty_cycle = _DUTY_CYCLES[volume if hertz else 0]


class Amplifier(Speaker):
    def __init__(self, wiring: dict[str, Any]) -> None:
        import audiobusio
        import synthio

        self._out = audiobusio.I2SOut(
            pin(wiring["bit_clock"]), pin(wiring["word_select"]), pin(wiring["data"])
        )
        self._synthesizer = synthio.Synthesizer(sample_rate=_SAMPLE_RATE)
        self._note = synthio.Note(frequency=440)

    def tone(self, hertz: int, volume: int) -> None:
        if not hertz or not volume:
            self._synthesizer.release_all()
            if not volume:
                self._out.stop()
            return
        # The stream starts with the first note and then runs on: each restart would click.
        if not self._out.playing:
            self._out.play(self._synthesizer)  # type: ignore[arg-type]  # the stubs omit it
        self._note.frequency = hertz
        self._note.amplitude = _AMPLITUDES[volume]
        self._synthesizer.press(self._note)


def open_speaker(wiring: dict[str, Any] | None) -> Speaker:
    if not wiring:
        return Speaker()
    return Amplifier(wiring) if wiring["driver"] == "i2s" else Piezo(wiring)
