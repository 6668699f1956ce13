"""The gamepad as the main loop's buttons.

Nothing scans it in the background, so three things keep a press from being lost. It is read
between frames. It is read before each import and each opening of a file, which are what make a
frame long. And after a gap all the same, its chip is asked which buttons have changed meanwhile.
"""

from __future__ import annotations

import builtins
from time import sleep

from supervisor import ticks_ms

from glowtown.keys import DOWN, KEY_NAMES, LEFT, MENU, RIGHT, UP, A, B
from glowtown_hardware.buttons import NO_KEY
from glowtown_hardware.gamepad import seesaw
from glowtown_hardware.ticks import TICKS_MASK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The chip's pins for each key: A and X, B and Y, Start and Select.
_BUTTONS = ((A, 1 << 5 | 1 << 6), (B, 1 << 1 | 1 << 2), (MENU, 1 << 16 | 1 << 0))
_CENTRE = 512
_PUSHED, _LET_GO = 280, 180  # from the centre; between them the stick stays as it was
_ARROWS = 0b1111
_READ_EVERY_MS = 6  # longer than a contact bounces
_SETTLED_MS = 12  # a bounce, and the 3 ms that the chip takes to notice it
_SHORTEST_TAP_MS = 25
# A gamepad that has lost its power, however briefly, has forgotten its set-up.
_SET_UP_EVERY_MS = 500
_MOST_WAITING = 64

_import, _open = builtins.__import__, builtins.open
_gamepad: Any = None


class Gamepad:
    """Has the methods of `Buttons` that the loop calls. Sets of keys are a bit for each."""

    def __init__(self, wiring: dict[str, Any]) -> None:
        self.seesaw = seesaw.Seesaw(wiring)
        self.down = [False] * len(KEY_NAMES)
        self._waiting: list[int] = []  # each key that has changed, in order
        self._keys = self._unsettled = 0
        self._is_there = False
        self._read_at = self._changed_at = self._set_up_at = ticks_ms() - _SET_UP_EVERY_MS

    def held(self) -> tuple[int, ...]:
        self.poll()
        if not self._is_there:
            print("No gamepad answers: check its cable. Playing on.")
        return tuple(self._waiting)

    def open(self) -> None:
        global _gamepad
        _gamepad = self
        builtins.__import__ = _poll_and_import
        builtins.open = _poll_and_open

    def has_news(self) -> bool:
        self.poll()
        return bool(self._waiting)

    def next_change(self) -> int:
        if not self.has_news():
            return NO_KEY
        key = self._waiting.pop(0)
        self.down[key] = not self.down[key]
        return key

    def poll(self) -> None:
        """This may run at the top of the stack, so it talks to the chip through no helper."""
        now, chip = ticks_ms(), self.seesaw
        gap = (now - self._read_at) & TICKS_MASK
        if gap < _READ_EVERY_MS or len(self._waiting) > _MOST_WAITING:
            return
        try:
            if (now - self._set_up_at) & TICKS_MASK >= _SET_UP_EVERY_MS:
                self._set_up_at = now
                chip.ask(seesaw.PULL_UP_BUTTONS)
                chip.ask(seesaw.WATCH_BUTTONS)
                if not self._is_there:
                    self._is_there, self._unsettled, self._changed_at = True, -1, now
            if self._is_there:
                changed = _keys_on(chip.ask(seesaw.CHANGED)) if gap >= _SHORTEST_TAP_MS else 0
                keys = _keys_on(~chip.ask(seesaw.LEVELS))
                # A key that has changed, yet is as it was, has been tapped or is bouncing.
                tapped = changed & ~(self._unsettled | keys ^ self._keys)
                if tapped:
                    sleep(_READ_EVERY_MS / 1000)
                    keys = _keys_on(~chip.ask(seesaw.LEVELS))
                    tapped &= ~(keys ^ self._keys)
                keys |= self._arrow(chip.ask(seesaw.STICK_X), chip.ask(seesaw.STICK_Y))
                if (now - self._changed_at) & TICKS_MASK >= _SETTLED_MS:
                    self._unsettled = 0
                self._queue(tapped)
                self._queue(tapped)
                self._queue(self._keys & ~keys)
                self._queue(keys & ~self._keys)
        except RuntimeError:  # no stack to spare: the next call will do
            return
        except OSError:
            self._is_there = False
            self._queue(self._keys)
        self._read_at = ticks_ms()

    def _arrow(self, x: int, y: int) -> int:
        """One at most, and it holds until the stick comes back: a diagonal must not chatter."""
        left, down = x - _CENTRE, y - _CENTRE
        across = 1 << (LEFT if left > 0 else RIGHT)
        along = 1 << (DOWN if down > 0 else UP)
        left, down = abs(left), abs(down)
        held = self._keys & _ARROWS
        if held == across and left > _LET_GO or held == along and down > _LET_GO:
            return held
        if max(left, down) < _PUSHED:
            return 0
        return across if left > down else along

    def _queue(self, changed: int) -> None:
        if changed:
            self._unsettled |= changed
            self._changed_at = ticks_ms()
            for key in range(len(KEY_NAMES)):
                if changed >> key & 1:
                    self._waiting.append(key)
                    self._keys ^= 1 << key


def _poll_and_import(
    name: str, globals: Any = None, locals: Any = None, fromlist: Any = None, level: int = 0
) -> Any:
    """Imports nest, so this is no method and takes no *arguments: each would cost more stack."""
    _gamepad.poll()
    return _import(name, None, None, fromlist)


def _poll_and_open(*arguments: Any, **options: Any) -> Any:
    _gamepad.poll()
    return _open(*arguments, **options)


def _keys_on(pins: int) -> int:
    keys = 0
    for key, its_pins in _BUTTONS:
        if pins & its_pins:
            keys |= 1 << key
    return keys
