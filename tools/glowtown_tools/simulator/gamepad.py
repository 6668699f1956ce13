"""Adafruit's Mini I2C Gamepad (5743), as the seesaw firmware on its ATtiny816 behaves."""

from collections.abc import Set

# The chip's pin for each button.
PINS = {"select": 0, "b": 1, "y": 2, "a": 5, "x": 6, "menu": 16}
STICK_X, STICK_Y = 14, 15
_GPIO, _ADC = 0x01, 0x09
_DIRCLR, _BULK, _INTENSET, _INTFLAG, _PULLENSET, _PULLENCLR = 0x03, 0x04, 0x08, 0x0A, 0x0B, 0x0C
_FIRST_CHANNEL = 0x07


def stick_for(held: Set[str]) -> tuple[int, int]:
    """What the two converters read while a thumb pushes for these arrows."""

    def axis(low: str, high: str) -> int:
        return (512, 1023, 0)[(high in held) - (low in held)]

    return axis("right", "left"), axis("up", "down")


class Gamepad:
    """As at power-on. `held` is the circuit's own set, in which "menu" is the Start button."""

    def __init__(self, held: Set[str]) -> None:
        self.stick: tuple[int, int] | None = None  # overrules the arrows in `held`
        self._held = held
        self._pulled_up = self._watched = self._flags = self._seen = 0
        self._register = (0, 0)
        self._sample = b""

    def scan(self) -> None:
        """The chip's main loop flags each watched pin that has changed."""
        levels = self._levels() & self._watched
        self._flags |= levels ^ self._seen
        self._seen = levels

    def i2c_write(self, message: bytes) -> None:
        """A value is sampled when its register is named, not when it is read."""
        base, function = self._register = (message[0], message[1])
        pins = int.from_bytes(message[2:6].ljust(4, b"\0"))
        if base == _ADC:
            x, y = self.stick or stick_for(self._held)
            self._sample = {STICK_X: x, STICK_Y: y}.get(function - _FIRST_CHANNEL, 0).to_bytes(2)
        elif base == _GPIO and function == _BULK:
            self._sample = self._levels().to_bytes(4)
        elif base == _GPIO and function == _PULLENSET:
            self._pulled_up |= pins
        elif base == _GPIO and function in (_DIRCLR, _PULLENCLR):
            self._pulled_up &= ~pins
        elif base == _GPIO and function == _INTENSET:
            self._watched |= pins
        self.scan()

    def i2c_read(self, count: int) -> bytes:
        reply = self._flags.to_bytes(4) if self._register == (_GPIO, _INTFLAG) else self._sample
        if self._register in ((_GPIO, _BULK), (_GPIO, _INTFLAG)):
            self._flags = 0
        return reply.ljust(count, b"\xff")[:count]

    def _levels(self) -> int:
        """A pin with no pull-up floats. Here it reads as pressed, which is the worst case."""
        return self._pulled_up & ~sum(1 << PINS[key] for key in PINS.keys() & self._held)
