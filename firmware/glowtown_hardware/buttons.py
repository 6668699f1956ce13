"""The seven buttons, each between its pin and ground."""

from __future__ import annotations

import digitalio
import keypad

from glowtown.keys import KEY_NAMES
from glowtown_hardware.pins import pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.shell.shell import Shell

# A change counts once three more scans are for it than against it. To double a press, a contact
# would have to bounce through three closed scans and then three open ones, which is 10 ms.
_SCAN_SECONDS = 0.002
_STEADY_SCANS = 3


class Buttons:
    def __init__(self, names: dict[str, str]) -> None:
        self.pins = [pin(names[key]) for key in KEY_NAMES]
        self._event = keypad.Event()
        self._down = bytearray(len(KEY_NAMES))
        self._lost_track = False

    def held(self) -> tuple[int, ...]:
        """The keys that are down now. The pins must be free: call it before `open`."""
        inputs = [digitalio.DigitalInOut(button) for button in self.pins]
        for button in inputs:
            button.switch_to_input(digitalio.Pull.UP)
        held = tuple(key for key, button in enumerate(inputs) if not button.value)
        for button in inputs:
            button.deinit()
        return held

    def open(self) -> None:
        self._keys = keypad.Keys(
            self.pins,
            value_when_pressed=False,
            interval=_SCAN_SECONDS,
            debounce_threshold=_STEADY_SCANS,
        )
        self._lost_track = True

    def close(self) -> None:
        """Free the pins, so that an alarm can watch them."""
        self._keys.deinit()

    def has_news(self) -> bool:
        return bool(self._keys.events)

    def deliver(self, shell: Shell) -> bool:
        """Returns whether a key went down."""
        event = self._event
        any_pressed = False
        # A full queue drops the newest events, releases among them. After a reset the scanner
        # reports each key that is still down as pressed again.
        if self._keys.events.overflowed:
            self._keys.events.clear()
            self._keys.reset()
            self._lost_track = True
        if self._lost_track:
            self._lost_track = False
            for key in range(len(self._down)):
                self._report(shell, key, False)
        while self._keys.events.get_into(event):
            self._report(shell, event.key_number, event.pressed)
            any_pressed = any_pressed or event.pressed
        return any_pressed

    def _report(self, shell: Shell, key: int, pressed: bool) -> None:
        if self._down[key] != pressed:
            self._down[key] = pressed
            shell.key(key, pressed)
