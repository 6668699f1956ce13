"""Prints each pack's make-up and how endless puzzles are graded, and draws the manual's plot.

python -m glowtown_tools.routes.survey docs/reference/levels.svg
"""

import argparse
from collections import Counter
from pathlib import Path
from statistics import median

from glowtown.chance import Chance
from glowtown.routes.puzzle import decode
from glowtown.routes.search import solutions
from glowtown.routes.workshop.endless import fresh_puzzle
from glowtown_tools import paths
from glowtown_tools.puzzle_files import LEVELS, MODES, read
from glowtown_tools.routes.levels_plot import plot
from glowtown_tools.routes.model import Grade, grade

_SEEDS = 100


def graded(setup: bytes) -> Grade:
    return grade(decode(setup), next(filter(None, solutions(setup))))


def shipped_grades() -> dict[str, list[list[Grade]]]:
    def pack(mode: str, level: str) -> list[Grade]:
        entries = read(paths.PUZZLES / f"routes-{mode}-{level}.toml").puzzles
        return [graded(entry.setup) for entry in entries]

    return {mode: [pack(mode, level) for level in LEVELS] for mode in MODES}


def _shipped_row(name: str, pack: list[Grade]) -> str:
    arrows = [puzzle.arrows for puzzle in pack]
    figures = (
        f"{min(arrows)} to {max(arrows)}",
        f"{median(puzzle.choices for puzzle in pack):.1f}",
        f"{median(puzzle.false_trails for puzzle in pack):.1f}",
        f"{median(puzzle.tricks for puzzle in pack):.1f}",
        str(sum("other streets" in puzzle.ideas for puzzle in pack)),
    )
    return f"| {name} | {' | '.join(figures)} |"


def _endless_row(level: int) -> str:
    made = (
        next(filter(None, fresh_puzzle(Chance(seed), level * 2 + express)))
        for express in (0, 1)
        for seed in range(_SEEDS)
    )
    counts = Counter(graded(setup).level for setup in made)
    figures = (str(counts[found]) for found in range(len(LEVELS)))
    return f"| {LEVELS[level].title()} | {' | '.join(figures)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("plot", type=Path)
    path = parser.parse_args().plot
    grades = shipped_grades()
    path.write_text(plot(grades), encoding="utf-8", newline="\n")
    print("| Pack | Arrows | Choices | False trails | Tricks | On other streets |")
    for mode, packs in grades.items():
        for name, pack in zip(LEVELS, packs, strict=True):
            print(_shipped_row(f"{mode} {name}".title(), pack))
    print("\n| Asked for |", " | ".join(LEVELS).title(), "|")
    for level in range(len(LEVELS)):
        print(_endless_row(level))


if __name__ == "__main__":
    main()
