"""What play costs the battery and the flash, recorded from the LED wire and from `nvm`."""

import random
from dataclasses import dataclass

from glowtown_tools.simulator.simulator import Simulator

_KEYS = ("up", "right", "down", "left", "a", "a", "a", "a", "b")
_SAMPLE_MS = 100
_PRESS_EVERY_MS = 2000
_HOUR_MS = 3_600_000


@dataclass(frozen=True)
class Usage:
    mean_ma: float
    peak_ma: float
    saves_an_hour: float
    erases_an_hour: float


def record(board: str, game: int, minutes: int) -> Usage:
    """Open the launcher's `game`th entry, and press a seeded key every two seconds."""
    simulator = Simulator(board)
    circuit = simulator.circuit
    circuit.draws_display = False
    simulator.play("down " * game + "a")
    chance = random.Random(game)
    samples = []
    for _ in range(minutes * 60_000 // _PRESS_EVERY_MS):
        # In a menu, only go further in.
        is_playing = hasattr(simulator.shell.screens[-1], "record")
        key = chance.choice(_KEYS) if is_playing else "a"
        for sample in range(_PRESS_EVERY_MS // _SAMPLE_MS):
            simulator.set_key(key, sample == 0)
            simulator.wait(_SAMPLE_MS, _SAMPLE_MS)
            samples.append(circuit.panel.milliamps(circuit.wire))
    hours = len(samples) * _SAMPLE_MS / _HOUR_MS
    flash = circuit.flash
    mean_ma = sum(samples) / len(samples)
    return Usage(mean_ma, circuit.peak_ma, flash.writes / hours, flash.erases / hours)
