"""How hard a solo puzzle is for a person, by a model of trial and error.

The modelled player sees a finish one roll away, and otherwise tries the moves that look best
first: those that land near the finish. It backs out of each dead end, and remembers it. Its
effort is the number of moves that it traces, averaged over many players who differ in their
whims, with a surcharge for every trick that the solution needs.
"""

import random
from dataclasses import dataclass
from functools import cache
from math import log2
from statistics import fmean

from glowtown.belts.puzzle import decode, roll_and_landing
from glowtown.belts.travel import ENTRY, GOAL, exits, landings, rides
from glowtown.compass import SIDE

PLAYERS = 24
WHIM = 2.5  # how far, in squares, a player's idea of "near the finish" strays

# What each trick adds to the difficulty, in the order of the lessons that introduce them.
TRICKS = {
    "wall": 0.1,  # turning at a wall
    "choice": 0.1,  # a square with several belts
    "rebound": 0.2,  # a wall that sends the pawn back the way it came
    "fork": 0.3,  # several belts at a wall
    "retreat": 0.4,  # a move that ends further from the finish
    "overshoot": 0.5,  # riding over the finish
}


@dataclass(frozen=True)
class Grade:
    difficulty: float  # log2 of the moves traced, plus the tricks
    tricks: frozenset[str]
    decisions: float  # the share of moves, but the last, at which there was a choice
    near_misses: int  # dead ends that were entered with one roll left


def distance(square: int) -> int:
    return 2 * (SIDE - 1) - sum(divmod(square, SIDE))


def tricks_of(floor: bytes, start: int, roll: int, landing: int) -> set[str]:
    """What a player must know to find the plainest ride to a landing."""
    ride = min((ride for ride in rides(floor, start, roll) if ride[-1] == landing), key=len)
    walls = ride[1:-1]
    turns = zip(ride, walls, ride[2:], strict=False)
    needed = {
        "wall": bool(walls),
        "choice": exits(floor, start).bit_count() > 1,
        "rebound": any(_are_on_one_side(before, after, wall) for before, wall, after in turns),
        "fork": any(exits(floor, wall).bit_count() > 1 for wall in walls),
        "retreat": distance(landing) > distance(start),
        "overshoot": GOAL in walls,
    }
    return {trick for trick, used in needed.items() if used}


def _are_on_one_side(first: int, second: int, of: int) -> bool:
    in_line = (abs(first - of) < SIDE) == (abs(second - of) < SIDE)
    return in_line and (first < of) == (second < of)


def grade(setup: bytes, solution: tuple[int, ...]) -> Grade:
    floor, all_rolls = decode(setup)
    near_misses: set[tuple[int, tuple[int, ...]]] = set()

    @cache
    def options(square: int, rolls: tuple[int, ...]) -> list[tuple[int, tuple[int, ...]]]:
        found = []
        for roll in sorted(set(rolls)):
            at = rolls.index(roll)
            rest = rolls[:at] + rolls[at + 1 :]
            found += [
                (end, rest) for end in landings(floor, square, roll) if not rest or end != GOAL
            ]
        return found

    def traced_by(player: random.Random) -> int:
        pending = [(ENTRY, tuple(sorted(all_rolls)))]
        seen = set()
        while True:
            position = pending.pop()
            if position in seen:
                continue
            seen.add(position)
            moves = options(*position)
            if len(position[1]) > 1:
                pending += sorted(moves, key=lambda move: player.gauss(-distance(move[0]), WHIM))
            elif (GOAL, ()) in moves:
                return len(seen)
            else:
                near_misses.add(position)

    effort = fmean(traced_by(random.Random(player)) for player in range(PLAYERS))
    tricks: set[str] = set()
    square, rolls, decisions = ENTRY, sorted(all_rolls), 0
    for move in solution:
        roll, landing = roll_and_landing(move)
        decisions += len(rolls) > 1 and len(options(square, tuple(rolls))) > 1
        tricks |= tricks_of(floor, square, roll, landing)
        rolls.remove(roll)
        square = landing
    difficulty = log2(effort) + sum(TRICKS[trick] for trick in sorted(tricks))
    share = decisions / max(1, len(solution) - 1)
    return Grade(round(difficulty, 3), frozenset(tricks), share, len(near_misses))
