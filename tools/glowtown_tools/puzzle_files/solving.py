"""Counts a puzzle's solutions with the device's own search, and gives up rather than hang."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from glowtown_tools import games
from glowtown_tools.puzzle_files import PuzzleFile

CAP = 1000
PATIENCE_S = 10.0
# Each puzzle gets a moment. Longer searches draw on one reserve, so a whole file ends too.
_MOMENT_S = 0.1
_RESERVE_S = 60.0

Solution = tuple[int, ...]


@dataclass(frozen=True)
class Verdict:
    found: list[Solution]  # CAP at most
    gave_up: bool

    @property
    def count(self) -> int | None:
        return None if self.gave_up else len(self.found)

    def __str__(self) -> str:
        found = len(self.found)
        solutions = f"{found or 'no'} solution{'s' * (found > 1)}"
        if self.gave_up:
            return f"gave up, having found {solutions} so far"
        return f"{CAP} solutions or more" if found == CAP else solutions


def solve_file(
    puzzles: PuzzleFile, clock: Callable[[], float] = time.monotonic
) -> Iterator[Verdict]:
    """The limits are in time as a person waits it, so they hold on a busy machine too."""
    search = games.need(puzzles.game, games.SEARCH).solutions
    reserve = _RESERVE_S
    for entry in puzzles.puzzles:
        started = clock()
        deadline = started + min(PATIENCE_S, _MOMENT_S + reserve)
        verdict = _collect(search(entry.setup), deadline, clock)
        reserve = max(0.0, reserve - max(0.0, clock() - started - _MOMENT_S))
        yield verdict


def _collect(
    search: Iterator[Solution | None], deadline: float, clock: Callable[[], float]
) -> Verdict:
    found = []
    for solution in search:
        if solution is not None:
            found.append(solution)
            if len(found) == CAP:
                break
        elif clock() > deadline:
            return Verdict(found, gave_up=True)
    return Verdict(found, gave_up=False)
