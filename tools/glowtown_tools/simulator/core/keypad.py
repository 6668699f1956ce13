"""`keypad`. A change is queued at once, and contacts bounce only if a test makes them.

A release is dated `circuit.settling_ms` back, as if its contact had been open for that long.
"""

from collections import deque
from collections.abc import Sequence

from glowtown_tools.simulator.chip import Chip, Pin
from glowtown_tools.simulator.core.pins import Modules, Peripheral
from glowtown_tools.simulator.core.system import ticks_of


class Event:
    __slots__ = ("key_number", "pressed", "timestamp")

    def __init__(self, key_number: int = 0, pressed: bool = True) -> None:
        self.key_number = key_number
        self.pressed = pressed
        self.timestamp = 0


class EventQueue:
    def __init__(self, owner: Chip, room: int) -> None:
        self._chip = owner
        self._room = room
        self._events: deque[tuple[int, bool, int]] = deque()
        self._overflowed = False

    @property
    def overflowed(self) -> bool:
        return self._overflowed

    def __len__(self) -> int:
        return len(self._events)

    def get_into(self, event: Event) -> bool:
        self._chip.has_read_keys = True
        self._chip.read_keys()
        self._chip.racing_reads += self._chip.has_interrupts
        if not self._events:
            return False
        event.key_number, event.pressed, event.timestamp = self._events.popleft()
        return True

    def clear(self) -> None:
        self._chip.racing_reads += self._chip.has_interrupts
        self._events.clear()
        self._overflowed = False

    def _record(self, key_number: int, pressed: bool) -> None:
        # It is the newest event that is lost, whatever the module's documentation says.
        if len(self._events) < self._room:
            ago = 0 if pressed else self._chip.circuit.settling_ms
            self._events.append((key_number, pressed, ticks_of(self._chip, ago)))
        else:
            self._overflowed = True


class Keys(Peripheral):
    def __init__(
        self,
        pins: Sequence[Pin],
        *,
        value_when_pressed: bool,
        pull: bool = True,
        interval: float = 0.02,
        max_events: int = 64,
        debounce_threshold: int = 1,
    ) -> None:
        if not 1 <= debounce_threshold <= 127:
            raise ValueError("debounce_threshold must be 1-127")
        super().__init__(*pins)
        self._sees_ground = pull and not value_when_pressed
        self._events = EventQueue(self._chip, max_events)
        self._down = self._read()
        self._chip.scanners.append(self._scan)

    @property
    def events(self) -> EventQueue:
        self._gpios  # noqa: B018
        return self._events

    def reset(self) -> None:
        self._down = [False] * len(self._down)
        self._scan()

    def deinit(self) -> None:
        if self._claimed:
            self._chip.scanners.remove(self._scan)
        super().deinit()

    def _read(self) -> list[bool]:
        return [self._sees_ground and self._chip.circuit.is_grounded(gpio) for gpio in self._gpios]

    def _scan(self) -> None:
        before, self._down = self._down, self._read()
        for key_number, pressed in enumerate(self._down):
            if pressed != before[key_number]:
                self._events._record(key_number, pressed)


MODULES: Modules = {"keypad": lambda _: {"Event": Event, "Keys": Keys}}
