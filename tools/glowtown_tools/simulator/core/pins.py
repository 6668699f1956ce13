"""`board`, `digitalio`, `analogio` and `neopixel_write`."""

from collections.abc import Callable
from enum import Enum
from typing import Any, Self

from glowtown_tools.profile.boards import ANALOGUE_GPIOS, BOARDS
from glowtown_tools.simulator.chip import Chip, Pin, chip

Modules = dict[str, Callable[[Chip], dict[str, Any]]]

Direction = Enum("Direction", "INPUT OUTPUT")
Pull = Enum("Pull", "UP DOWN")


class Peripheral:
    """Holds its pins until `deinit`, and cannot be used after that."""

    def __init__(self, *pins: Pin) -> None:
        self._chip = chip()
        self._claimed = [self._chip.claim(pin) for pin in pins]

    def deinit(self) -> None:
        self._chip.free(*self._claimed)
        self._claimed = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.deinit()

    def __setattr__(self, name: str, value: object) -> None:
        if not name.startswith("_") and not hasattr(type(self), name):
            raise AttributeError(f"can't set attribute '{name}'")
        super().__setattr__(name, value)

    @property
    def _gpios(self) -> list[int]:
        if not self._claimed:
            raise ValueError("Object has been deinitialized and can no longer be used.")
        return self._claimed

    def _is_wired_to(self, *roles: str) -> bool:
        return self._gpios == [self._chip.circuit.wired.get(role) for role in roles]


class DigitalInOut(Peripheral):
    def __init__(self, pin: Pin) -> None:
        super().__init__(pin)
        self.switch_to_input()

    def switch_to_input(self, pull: Pull | None = None) -> None:
        self._direction, self._level = Direction.INPUT, pull is Pull.UP
        self._chip.circuit.drive(self._gpios[0], False)

    def switch_to_output(self, value: bool = False) -> None:
        self._direction = Direction.OUTPUT
        self.value = value

    @property
    def direction(self) -> Direction:
        return self._direction

    @direction.setter
    def direction(self, direction: Direction) -> None:
        (self.switch_to_output if direction is Direction.OUTPUT else self.switch_to_input)()

    @property
    def value(self) -> bool:
        return self._level and not self._chip.circuit.is_grounded(self._gpios[0])

    @value.setter
    def value(self, value: bool) -> None:
        if self._direction is Direction.INPUT:
            raise AttributeError("Cannot set value when direction is input.")
        self._level = bool(value)
        self._chip.circuit.drive(self._gpios[0], self._level)


class AnalogIn(Peripheral):
    reference_voltage = 3.3

    def __init__(self, pin: Pin) -> None:
        if chip().circuit.profile.board in BOARDS and pin.gpio not in ANALOGUE_GPIOS:
            raise ValueError("Invalid pin")
        super().__init__(pin)

    @property
    def value(self) -> int:
        circuit = self._chip.circuit
        if not self._is_wired_to("battery.pin"):
            return 0
        return min(
            65535, int(circuit.battery_mv / circuit.facts["battery"]["divider"] / 3300 * 65536)
        )


def neopixel_write(pin: DigitalInOut, buffer: bytearray, /) -> None:
    if pin.direction is Direction.OUTPUT:
        chip().circuit.send_pixels(pin._gpios[0], bytes(buffer))


def _board(running: Chip) -> dict[str, Any]:
    by_gpio: dict[int, Pin] = {}
    gpios = running.circuit.gpios
    pins = {name: by_gpio.setdefault(gpio, Pin(name, gpio)) for name, gpio in gpios.items()}
    return {"board_id": running.circuit.profile.board, **pins}


MODULES: Modules = {
    "analogio": lambda _: {"AnalogIn": AnalogIn},
    "board": _board,
    "digitalio": lambda _: {"DigitalInOut": DigitalInOut, "Direction": Direction, "Pull": Pull},
    "neopixel_write": lambda _: {"neopixel_write": neopixel_write},
}
