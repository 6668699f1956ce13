"""One try at a Lights Out puzzle: some presses from dark, if no other way is as short."""

import random

from glowtown.lights.rules import LAMPS, Lights, lamps_in, setup_of
from glowtown.lights.search import solutions
from glowtown_tools.lights.notation import rows_of

from glowtown_tools.generate.candidate import Candidate
from glowtown_tools.generate.symmetry import SYMMETRIES

MODES = ("",)
_PRESSES = (3, 5, 7, 9, 11)  # by level


def candidate(mode: str, level: int, seed: int) -> Candidate | None:
    presses = sorted(random.Random(seed).sample(range(LAMPS), _PRESSES[level]))
    setup = setup_of(presses)
    if list(filter(None, solutions(setup))) != [tuple(presses)]:
        return None
    # Presses that overlap hide each other, so fewer lamps lit make a harder puzzle.
    darkness = 1 - len(lamps_in(Lights(setup).lit)) / LAMPS
    return Candidate(setup, difficulty=darkness, quality=darkness)


def level_of(setup: bytes, solution: tuple[int, ...]) -> int:
    return sum(len(solution) >= presses for presses in _PRESSES[1:])


def canonical(setup: bytes) -> bytes:
    turned = (symmetry.grid(rows_of(setup)) for symmetry in SYMMETRIES)
    return min("".join(map("".join, rows)) for rows in turned).encode()
