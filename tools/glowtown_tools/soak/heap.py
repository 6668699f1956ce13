"""How much memory the simulated firmware holds, apart from the simulator's own."""

import gc
import sys
from types import CodeType, FunctionType, ModuleType

from glowtown_tools.simulator.simulator import Simulator


def live_bytes(simulator: Simulator) -> int:
    """The desktop's size of all that the firmware can reach: a measure of growth, not of fit."""
    with simulator.inside() as firmware:
        waiting: list[object] = [simulator.shell, *map(vars, firmware.modules.values())]
    seen = set()
    total = 0
    while waiting:
        thing = waiting.pop()
        if id(thing) not in seen and not _is_the_desktops(thing):
            seen.add(id(thing))
            total += sys.getsizeof(thing)
            waiting += gc.get_referents(thing)
    return total


def _is_the_desktops(thing: object) -> bool:
    if isinstance(thing, FunctionType):
        return not thing.__code__.co_filename.startswith("CIRCUITPY")
    if isinstance(thing, ModuleType):
        return sys.modules.get(thing.__name__) is thing
    kind = thing if isinstance(thing, type) else type(thing)
    if kind.__module__ == "builtins":
        return isinstance(thing, (type, CodeType))
    return getattr(sys.modules.get(kind.__module__), kind.__name__, None) is kind
