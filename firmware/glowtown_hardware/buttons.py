"""The seven buttons, each between its pin and ground.

A press counts as soon as it is seen, and a release only once the contact has stayed open. Waiting
for both to settle would add 5 ms to every press.
"""

from __future__ import annotations

import digitalio
import keypad
from microcontroller import disable_interrupts, enable_interrupts
from supervisor import ticks_ms

from glowtown.keys import KEY_NAMES
from glowtown_hardware.pins import pin
from glowtown_hardware.ticks import TICKS_MASK

NO_KEY = -1
# Two scans must agree, so that a spike on a long wire is no press.
_SCAN_SECONDS = 0.001
_STEADY_SCANS = 2
_STAYS_OPEN_MS = 8


class Buttons:
    def __init__(self, names: dict[str, str]) -> None:
        self.pins = [pin(names[key]) for key in KEY_NAMES]
        self._event = keypad.Event()
        self.down = [False] * len(KEY_NAMES)
        self._opened_at: dict[int, int] = {}  # for each key whose release may be a bounce
        self._lost_track = self._is_event_unread = False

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
            disable_interrupts()
            events.clear()
            self._keys.reset()
            enable_interrupts()
            self._lost_track = True
        if self._lost_track:
            self._is_event_unread = False
            self._opened_at.clear()
            for key in range(len(down)):
                if down[key]:
                    down[key] = False
                    return key
            self._lost_track = False
        while self._is_event_unread or self._read_event():
            released = self._released_by(event.timestamp)
            self._is_event_unread = released != NO_KEY
            if self._is_event_unread:
                return released
            key = event.key_number
            if not down[key]:
                if event.pressed:
                    down[key] = True
                    return key
            elif event.pressed:
                self._opened_at.pop(key, None)
            else:
                self._opened_at[key] = event.timestamp
        return self._released_by(ticks_ms()) if self._opened_at else NO_KEY

    def _read_event(self) -> bool:
        """The scanner fills the queue from an interrupt, and CircuitPython does not lock it.

        A change that arrived in mid-read would leave it one event behind until the next restart.
        """
        disable_interrupts()
        has_event = self._keys.events.get_into(self._event)
        enable_interrupts()
        return has_event

    def _released_by(self, time: int) -> int:
        for key in self._opened_at:
            if (time - self._opened_at[key]) & TICKS_MASK >= _STAYS_OPEN_MS:
                del self._opened_at[key]
                self.down[key] = False
                return key
        return NO_KEY
