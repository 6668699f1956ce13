"""Solo puzzles of Belts: a random floor, mended one square at a time until one solution is left."""

import random
from bisect import bisect
from itertools import islice

from glowtown.belts.puzzle import HIGHEST_ROLL, decode, encode, roll_and_landing
from glowtown.belts.search import solutions
from glowtown.belts.travel import ENTRY, HEADINGS, exits
from glowtown.compass import SIDE, SQUARES
from glowtown_tools.belts.design import random_arrows
from glowtown_tools.belts.grading import grade
from glowtown_tools.generate.candidate import Candidate

MODES = ("",)

# By level: numbers of rolls, weights of one to four arrows a square, and band of difficulty.
_LEVELS = (
    ((2, 3, 3, 3, 3, 3, 3, 3), (12, 3, 0, 0), (1.0, 3.2)),
    ((3, 4), (10, 5, 0, 0), (3.2, 4.6)),
    ((4, 5), (9, 5, 1, 0), (4.6, 6.0)),
    ((5, 6), (8, 6, 1, 0.2), (6.0, 7.3)),
    ((6,), (7, 7, 1, 0.3), (7.3, 12.0)),
)
_MENDINGS = 40
_ENOUGH = 12  # solutions worth counting


def candidate(mode: str, level: int, seed: int) -> Candidate | None:
    counts, weights, (easiest, hardest) = _LEVELS[level]
    chance = random.Random(seed)
    rolls = sorted(chance.randint(1, HIGHEST_ROLL) for _ in range(chance.choice(counts)))
    if len(set(rolls)) < max(2, len(rolls) - 2):
        return None

    def arrows() -> int:
        return random_arrows(chance.choices((1, 2, 3, 4), weights)[0], chance)

    floor = [arrows() for _ in range(SQUARES)]
    found = _some_solutions(floor, rolls)
    for _ in range(_MENDINGS):
        if len(found) <= 1:
            break
        trial = floor.copy()
        trial[roll_and_landing(chance.choice(chance.choice(found)[:-1]))[1]] = arrows()
        fewer = _some_solutions(trial, rolls)
        if 0 < len(fewer) <= len(found):
            floor, found = trial, fewer
    if len(found) != 1:
        return None
    # The LEDs show where a belt really runs, so the file should say the same.
    setup = encode([exits(bytes(floor), square) for square in range(SQUARES)], rolls)
    marks = grade(setup, found[0])
    if not easiest <= marks.difficulty < hardest:
        return None
    stops = [ENTRY] + [roll_and_landing(move)[1] for move in found[0]]
    order = [roll_and_landing(move)[0] for move in found[0]]
    roaming = len({square // SIDE for square in stops} | {~(square % SIDE) for square in stops})
    quality = (
        0.4 * marks.decisions
        + 0.3 * roaming / min(2 * SIDE, 2 * len(stops))
        + 0.2 * min(1, marks.near_misses / len(rolls))
        + 0.1 * (order != rolls)
    )
    traits = {f"rolls {rolls}", f"first {stops[1]}", f"last {stops[-2]}"}
    return Candidate(setup, marks.difficulty, quality, marks.tricks, frozenset(traits))


def level_of(setup: bytes, solution: tuple[int, ...]) -> int:
    floors = [easiest for _, _, (easiest, _) in _LEVELS[1:]]
    return bisect(floors, grade(setup, solution).difficulty)


def canonical(setup: bytes) -> bytes:
    """The only symmetry that keeps both a1 and f6 in place is the mirror through them."""
    floor, rolls = decode(setup)
    ways = [exits(floor, square) for square in range(SQUARES)]
    mirrored = [
        sum(1 << 3 - heading for heading in HEADINGS[ways[square % SIDE * SIDE + square // SIDE]])
        for square in range(SQUARES)
    ]
    return encode(min(ways, mirrored), sorted(rolls))


def _some_solutions(floor: list[int], rolls: list[int]) -> list[tuple[int, ...]]:
    return list(islice(filter(None, solutions(encode(floor, rolls))), _ENOUGH))
