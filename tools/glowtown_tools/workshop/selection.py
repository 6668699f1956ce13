"""Picks the best of many candidates, and puts them in an order that teaches."""

from collections import Counter
from collections.abc import Iterable, Sequence

from glowtown_tools.workshop.candidate import Candidate

VARIETY = 1.5  # how much likeness to the puzzles already picked counts against quality


def best(pool: Sequence[Candidate], count: int) -> list[Candidate]:
    """One from each of `count` bands of difficulty: the best that is least like the others."""
    ranked = sorted(pool, key=lambda candidate: (candidate.difficulty, candidate.setup))
    picked: list[Candidate] = []
    uses: Counter[str] = Counter()

    def merit(candidate: Candidate) -> float:
        marks = candidate.ideas | candidate.traits
        likeness = sum(uses[mark] for mark in marks) / max(1, len(marks) * len(picked))
        return candidate.quality - VARIETY * likeness

    for band in range(count):
        rivals = ranked[band * len(ranked) // count : (band + 1) * len(ranked) // count]
        winner = max(rivals, key=merit)
        picked.append(winner)
        uses.update(winner.ideas | winner.traits)
    return picked


def teaching_order(puzzles: Iterable[Candidate]) -> list[Candidate]:
    """Easiest first, but a puzzle with two new ideas waits until another has brought one."""
    waiting = sorted(puzzles, key=lambda candidate: (candidate.difficulty, candidate.setup))
    ordered: list[Candidate] = []
    known: set[str] = set()
    while waiting:
        following = min(waiting, key=lambda candidate: max(1, len(candidate.ideas - known)))
        waiting.remove(following)
        ordered.append(following)
        known |= following.ideas
    return ordered
