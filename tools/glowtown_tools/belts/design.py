"""Design four mini-boards by simulation: python -m glowtown_tools.belts.design [--seed S]

It climbs towards floors where a good rider needs a fair number of turns and no square is a pocket,
keeps the finish reachable in every layout, and ends by racing on the result.
"""

import argparse
import random
from collections.abc import Sequence
from statistics import fmean

from glowtown.belts.box import LAYOUTS, layout
from glowtown.belts.outlook import CERTAIN, Outlook
from glowtown.belts.travel import ENTRY, GOAL, HEADINGS, landings
from glowtown.compass import SQUARES
from glowtown_tools.belts.benchmark import PLAYERS, race_lengths

# How many arrows each board's nine squares show. Few arrows keep the floor readable on LEDs.
ARROW_COUNTS = ((1, 1, 1, 1, 1, 2, 2, 2, 3),) * 3 + ((1, 1, 1, 1, 1, 2, 2, 2, 4),)
SIDES = 4
WANTED_WORTH = 0.75**8  # of the entry: about nine turns for a lone rider with no tokens
SAMPLED_LAYOUTS = 40


def cut_off(floor: bytearray, sides: int) -> set[int]:
    """The squares from which the finish cannot be reached."""
    onward = {
        square: {end for roll in range(1, sides + 1) for end in landings(floor, square, roll)}
        for square in range(GOAL)
    }
    lost = set(range(GOAL))
    while saved := {square for square in lost if not onward[square] <= lost}:
        lost -= saved
    return lost


def broken_layout(boards: Sequence[bytes], numbers: Sequence[int]) -> int | None:
    """The first of these layouts to cut a square off. What four sides reach, six reach too."""
    return next((number for number in numbers if cut_off(layout(number, boards), SIDES)), None)


def merit(boards: Sequence[bytes], numbers: Sequence[int]) -> float:
    """High when races take the wanted time in every layout, and the worst square is near that."""
    merits = []
    for number in numbers:
        outlook = Outlook(layout(number, boards), bytes(SQUARES), SIDES)
        for square in range(GOAL):
            outlook.chart(square)
        for _ in range(10):
            outlook.sweep()
        entry, worst = outlook.worth[ENTRY] / CERTAIN, min(outlook.worth) / CERTAIN
        merits.append(worst - 2 * abs(entry - WANTED_WORTH))
    return fmean(merits)


def random_arrows(count: int, chance: random.Random) -> int:
    return sum(1 << heading for heading in chance.sample(range(4), count))


def changed(boards: Sequence[bytes], chance: random.Random) -> list[bytes]:
    """The boards with two squares of one swapped, and one of those given new arrows."""
    result = list(boards)
    which = chance.randrange(len(boards))
    board = bytearray(boards[which])
    first, second = chance.randrange(9), chance.randrange(9)
    board[first], board[second] = board[second], board[first]
    board[first] = random_arrows(board[first].bit_count(), chance)
    result[which] = bytes(board)
    return result


def design(seed: int, steps: int) -> list[bytes]:
    chance = random.Random(seed)
    sample = chance.sample(range(LAYOUTS), SAMPLED_LAYOUTS)
    boards = [
        bytes(random_arrows(count, chance) for count in chance.sample(counts, 9))
        for counts in ARROW_COUNTS
    ]
    suspects: list[int] = []  # layouts that once broke, and so are cheap evidence against a change
    best = merit(boards, sample)
    while True:
        for _ in range(steps):
            trial = changed(boards, chance)
            if broken_layout(trial, suspects) is None and (score := merit(trial, sample)) > best:
                boards, best = trial, score
        broken = broken_layout(boards, range(LAYOUTS))
        if broken is None:
            return boards
        suspects.append(broken)
        best, steps = -1.0, 60


def spelt(board: bytes) -> str:
    cells = ["".join("URDL"[heading] for heading in HEADINGS[mask]).ljust(4) for mask in board]
    return "\n".join(" ".join(cells[at : at + 3]).rstrip() for at in (0, 3, 6))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=3)
    parser.add_argument("--steps", type=int, default=600, help="changes to try")
    parser.add_argument("--races", type=int, default=300, help="races to run on the result")
    args = parser.parse_args()
    boards = tuple(design(args.seed, args.steps))
    print("\n\n".join(spelt(board) for board in boards))
    print(f"\nMINI_BOARDS = {boards}")
    for name in ("top", "random"):
        print(name, race_lengths(PLAYERS[name], 2, SIDES, args.races, boards))


if __name__ == "__main__":
    main()
