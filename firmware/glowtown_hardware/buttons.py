"""The seven buttons, each between its pin and ground."""

from __future__ import annotations

import digitalio
import keypad

from glowtown.keys import KEY_NAMES
from glowtown_hardware.pins import pin

NO_KEY = -1
# A change counts once three more scans are for it than against it. To double a press, a contact
# would have to bounce through three closed scans and then three open ones, which is 10 ms.
_SCAN_SECONDS = 0.002
_STEADY_SCANS = 3


class Buttons:
    def __init__(self, names: dict[str, str]) -> None:
        self.pins = [pin(names[key]) for key in KEY_NAMES]
        self._event = keypad.Event()
        self.down = [False] * len(KEY_NAMES)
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

    def next_change(self) -> int:
        """The key whose entry in `down` has just been changed, or NO_KEY when all is up to date.

        The caller tells the shell, since a call from here would deepen the whole Python stack.
        """
        events, event, down = self._keys.events, self._event, self.down
        # A full queue drops the newest events, releases among them. After a reset the scanner
        # reports each key that is still down as pressed again.
        if events.overflowed:
            events.clear()
            self._keys.reset()
            self._lost_track = True
        if self._lost_track:
            for key in range(len(down)):
                if down[key]:
                    down[key] = False
                    return key
            self._lost_track = False
        while events.get_into(event):
            if down[event.key_number] != event.pressed:
                down[event.key_number] = event.pressed
                return event.key_number
        return NO_KEY
