"""What goes wrong in a museum. A fault strikes during a visit, and any mending comes later."""

import random
from collections.abc import Callable

from glowtown.keys import KEY_NAMES
from glowtown_tools.simulator.simulator import Simulator

Fault = Callable[[Simulator, random.Random], None]


class InjectedError(MemoryError):
    """Tells the soak's own exceptions from the firmware's."""


def stuck_button(simulator: Simulator, chance: random.Random) -> None:
    simulator.set_key(chance.choice(KEY_NAMES), True)


def missing_display(simulator: Simulator, chance: random.Random) -> None:
    simulator.circuit.plug_display(False)


def button_storm(simulator: Simulator, chance: random.Random) -> None:
    """More events between two frames than the queue holds."""
    for _ in range(50):
        key = chance.choice(KEY_NAMES)
        simulator.set_key(key, True)
        simulator.set_key(key, False)


def exception(simulator: Simulator, chance: random.Random) -> None:
    simulator.chip.fault = InjectedError("injected by the soak")


def hang(simulator: Simulator, chance: random.Random) -> None:
    simulator.chip.is_hung = True


def power_cut(simulator: Simulator, chance: random.Random) -> None:
    simulator.reset()


def cut_while_saving(simulator: Simulator, chance: random.Random) -> None:
    simulator.circuit.flash.steps_left = chance.randrange(60)


def safe_mode(simulator: Simulator, chance: random.Random) -> None:
    simulator.reset("SOFTWARE", chance.choice(("HARD_FAULT", "BROWNOUT")))


def mend(simulator: Simulator) -> None:
    """What a member of staff would do. Nobody ever restarts it."""
    for key in list(simulator.circuit.held):
        simulator.set_key(key, False)
    if not simulator.circuit.display:
        simulator.circuit.plug_display(True)
    simulator.circuit.flash.steps_left = None


GENTLE: tuple[Fault, ...] = (stuck_button, missing_display, button_storm)
RESETTING: tuple[Fault, ...] = (exception, hang, power_cut, cut_while_saving, safe_mode)
