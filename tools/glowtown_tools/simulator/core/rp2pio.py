"""`rp2pio`, for LEDs only. The program really runs, to see what pulses it makes of each bit."""

from collections.abc import Sequence

from glowtown_tools.simulator.chip import Pin
from glowtown_tools.simulator.core.pins import Modules, Peripheral

_OUT_X_1, _MOV_PINS_X, _SET_PINS_0, _SET_PINS_1 = 0x6021, 0xA001, 0xE000, 0xE001
_DELAY = 0x1F00
# For how long a WS2812B wants the line high, for a 0 and for a 1, and a whole bit.
_HIGH_NS = (range(220, 381), range(580, 1001))
_BIT_NS = range(1100, 1401)
_LATCH_MS = 0.28


class StateMachine(Peripheral):
    def __init__(
        self,
        program: Sequence[int],
        frequency: int,
        *,
        first_out_pin: Pin,
        first_set_pin: Pin,
        auto_pull: bool = False,
        pull_threshold: int = 32,
        out_shift_right: bool = True,
    ) -> None:
        super().__init__(*{first_out_pin, first_set_pin})
        sends_bytes = auto_pull and pull_threshold == 8 and not out_shift_right
        if first_out_pin is not first_set_pin or not sends_bytes:
            raise NotImplementedError("the simulator's state machines send bytes to one pin")
        for bit in (0, 1):
            levels = _levels(program, bit)
            high_ns, bit_ns = (cycles * 10**9 // frequency for cycles in (sum(levels), len(levels)))
            is_one_pulse = "".join(map(str, levels)).count("01") == 1 and not levels[-1]
            if not (is_one_pulse and high_ns in _HIGH_NS[bit] and bit_ns in _BIT_NS):
                raise ValueError(f"an LED would not read this program's {bit}")
        self._byte_ms = 8 * bit_ns / 1e6
        self._latches_at_ms = 0.0

    def background_write(self, once: bytearray) -> None:
        circuit = self._chip.circuit
        # Too soon, it only lengthens the frame before, and passes out of the chain's end.
        if circuit.now_ms >= self._latches_at_ms:
            circuit.send_pixels(self._gpios[0], bytes(once))
        self._latches_at_ms = circuit.now_ms + len(once) * self._byte_ms + _LATCH_MS


def _levels(program: Sequence[int], bit: int) -> list[int]:
    """The pin in each cycle of one pass."""
    levels, level, x = [], 0, 0
    for instruction in program:
        operation = instruction & ~_DELAY
        if operation == _OUT_X_1:
            x = bit
        elif operation in (_SET_PINS_0, _SET_PINS_1, _MOV_PINS_X):
            level = x if operation == _MOV_PINS_X else operation & 1
        else:
            raise NotImplementedError(f"the simulator lacks PIO instruction {instruction:#06x}")
        levels += [level] * (1 + ((instruction & _DELAY) >> 8))
    return levels


MODULES: Modules = {"rp2pio": lambda _: {"StateMachine": StateMachine}}
