"""An I2S amplifier, fed in the background by a synthesizer."""

from __future__ import annotations

import audiobusio
import synthio

from glowtown_hardware.pins import pin

_AMPLITUDES = (0.0, 0.03, 0.1, 0.3)  # by volume
# One of the few rates that the Prop-Maker's MAX98357 amplifier accepts.
_SAMPLE_RATE = 16000


class Amplifier:
    def __init__(self, wiring: dict[str, str]) -> None:
        self._out = audiobusio.I2SOut(
            pin(wiring["bit_clock"]), pin(wiring["word_select"]), pin(wiring["data"])
        )
        self._synthesizer = synthio.Synthesizer(sample_rate=_SAMPLE_RATE)
        self._note = synthio.Note(frequency=440)

    def tone(self, hertz: int, volume: int) -> None:
        """0 Hz is a rest between notes. Volume 0 stops the stream too, for sleep."""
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
