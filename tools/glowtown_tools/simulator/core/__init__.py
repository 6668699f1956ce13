"""Strict stand-ins for CircuitPython's core modules.

Each has only what the firmware and its libraries use, with the real signatures, limits and
errors, so that a call that would fail on a board fails here.
"""

from collections.abc import Callable
from typing import Any

from glowtown_tools.simulator.chip import Chip
from glowtown_tools.simulator.core import buses, displayio, keypad, os, pins, rp2pio, sound, system

# By module name: what it holds on a given chip.
STAND_INS: dict[str, Callable[[Chip], dict[str, Any]]] = {
    name: contents
    for group in (buses, displayio, keypad, os, pins, rp2pio, sound, system)
    for name, contents in group.MODULES.items()
}
